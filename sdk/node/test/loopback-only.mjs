// Load this before the preload. Whatever the preload gets wrong, the process then exits before a name is looked up
// or a packet leaves the machine. Every TCP and TLS connection in Node, fetch's too, starts in this one method.
import net from "node:net";

const connect = net.Socket.prototype.connect;

net.Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = typeof first === "object" ? first.host : second;
  if (host !== "127.0.0.1") {
    console.error(`blocked a connection to ${host}`);
    process.exit(99);
  }
  return connect.apply(this, args);
};

globalThis.loopbackOnly = true;
