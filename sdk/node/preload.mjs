// node --import ./sdk/node/preload.mjs service.js
//
// The redirect for a program that twincheck does not start, such as one that is given a server's session. It throws
// without the session's variables, so that a program started by mistake does not run against the real services.
import "./redirect.cjs";

const missing = ["TWINCHECK_URL", "TWINCHECK_TOKEN", "TWINCHECK_DOMAINS"].filter((name) => !process.env[name]);
if (missing.length > 0) {
  throw new Error(`twincheck's preload needs ${missing.join(", ")}. Start the program with: twincheck run SCENARIO -- node ...`);
}
