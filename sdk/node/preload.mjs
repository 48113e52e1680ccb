// node --import ./sdk/node/preload.mjs service.js
//
// Sends what a program addresses to Stripe, Slack or GitHub to the twins. It works below the SDKs, on fetch and
// https, so it does not matter how an SDK was loaded or which version it is.
import http from "node:http";
import https from "node:https";
import { syncBuiltinESMExports } from "node:module";
import net from "node:net";
import { urlToHttpOptions } from "node:url";
import { isVendorHost, twinRoutes } from "./routes.mjs";

const route = twinRoutes(process.env);

redirectFetch();
redirectHttps();
refuseVendorConnections();
syncBuiltinESMExports();

function redirectFetch() {
  const fetch = globalThis.fetch;
  globalThis.fetch = async (input, init) => {
    const twin = route(input instanceof Request ? input.url : String(input));
    if (!twin) return fetch(input, init);

    const request = new Request(input, init);
    if (request.headers.has("authorization")) request.headers.set("authorization", twin.authorization);
    // Building the request anew leaves behind any proxy or TLS settings that were meant for the vendor.
    const { method, headers, redirect } = request;
    const signal = init?.signal ?? (input instanceof Request ? input.signal : undefined);
    return fetch(twin.url, { method, headers, redirect, signal, body: request.body && (await request.arrayBuffer()) });
  };
}

function redirectHttps() {
  const request = https.request;

  /** @param {any[]} args A URL, options, or both, then perhaps a callback. */
  https.request = (...args) => {
    const url = typeof args[0] === "string" || args[0] instanceof URL ? new URL(args[0]) : undefined;
    const given = args[url ? 1 : 0];
    /** @type {https.RequestOptions} */
    const options = { ...(url && urlToHttpOptions(url)), ...(typeof given === "object" && given) };
    const twin = route(`https://${options.hostname ?? options.host}${options.path ?? "/"}`);
    if (!twin) return Reflect.apply(request, https, args);

    const { method, headers, auth, timeout, signal } = options;
    const plain = twin.url.protocol === "http:";
    const callback = args.find((arg) => typeof arg === "function");
    const outgoing = (plain ? http.request : request)(twin.url, { method, headers, auth, timeout, signal }, callback);
    if (outgoing.hasHeader("authorization")) outgoing.setHeader("authorization", twin.authorization);
    if (plain) outgoing.once("socket", announceHandshake);
    return outgoing;
  };

  /** @param {any[]} args */
  https.get = (...args) => Reflect.apply(https.request, https, args).end();
}

/**
 * Older versions of Stripe's SDK write nothing until the TLS handshake is over.
 * @param {net.Socket} socket
 */
function announceHandshake(socket) {
  if (socket.connecting) socket.once("connect", () => socket.emit("secureConnect"));
}

/** A client with a transport of its own escapes the redirection. It must fail, rather than reach the vendor. */
function refuseVendorConnections() {
  const connect = net.Socket.prototype.connect;

  /** @param {any[]} args Options, a port and a host, or either of those as Node has packed them into a list. */
  net.Socket.prototype.connect = function (...args) {
    const [first, second] = args.flat();
    const host = typeof first === "object" ? first?.host : second;
    if (typeof host !== "string" || !isVendorHost(host)) return Reflect.apply(connect, this, args);

    const refusal = new Error(`twincheck refused a connection to ${host}. Set this client's base URL to its twin.`);
    // While a socket is connecting it holds writes back, so the caller sees the refusal and not a write error.
    Object.assign(this, { connecting: true });
    process.nextTick(() => this.destroy(refusal));
    return this;
  };
}
