const variables = /** @type {const} */ ([
  "STRIPE_API_BASE",
  "STRIPE_API_KEY",
  "SLACK_API_URL",
  "SLACK_BOT_TOKEN",
  "SLACK_WEBHOOK_URL",
  "GITHUB_API_URL",
  "GITHUB_TOKEN",
  "TWINCHECK_URL",
]);

const stripeHosts = ["api.stripe.com", "files.stripe.com", "connect.stripe.com", "meter-events.stripe.com"];
const githubHosts = ["api.github.com", "uploads.github.com"];

/**
 * Where a request goes in place of the vendor, and the credential that replaces the program's own.
 * @typedef {{url: URL, authorization: string}} Twin
 */

/**
 * Returns a function that maps a vendor's URL to its twin, and any other to undefined. It throws unless twincheck
 * has set the environment, so that a program started by mistake does not run against the real services.
 * @param {NodeJS.ProcessEnv} environment
 * @returns {(address: string) => Twin | undefined}
 */
export function twinRoutes(environment) {
  const missing = variables.filter((name) => !environment[name]);
  if (missing.length > 0) {
    throw new Error(`twincheck's preload needs ${missing.join(", ")}. Start the program with: twincheck run SCENARIO -- node ...`);
  }
  const env = /** @type {Record<(typeof variables)[number], string>} */ (environment);

  return (address) => {
    if (!URL.canParse(address)) return undefined;
    const { hostname, pathname, search } = new URL(address);
    const path = pathname + search;
    if (stripeHosts.includes(hostname)) return twin(env.STRIPE_API_BASE, path, env.STRIPE_API_KEY);
    if (githubHosts.includes(hostname)) return twin(env.GITHUB_API_URL, path, env.GITHUB_TOKEN);
    if (hostname === "hooks.slack.com" && path.startsWith("/services/")) {
      return twin(env.SLACK_WEBHOOK_URL, "", env.SLACK_BOT_TOKEN);
    }
    if (/(^|\.)slack\.com$/.test(hostname) && path.startsWith("/api/")) {
      return twin(env.SLACK_API_URL, path.slice("/api".length), env.SLACK_BOT_TOKEN);
    }
    return undefined;
  };
}

/**
 * @param {string} base
 * @param {string} path
 * @param {string} token
 * @returns {Twin}
 */
function twin(base, path, token) {
  return { url: new URL(base.replace(/\/$/, "") + path), authorization: `Bearer ${token}` };
}

/** @param {string} host */
export function isVendorHost(host) {
  return /(^|\.)(stripe|slack|github)\.com\.?$/i.test(host);
}
