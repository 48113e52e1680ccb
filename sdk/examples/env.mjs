/**
 * Reads a variable that twincheck sets. A missing one is an error, because an SDK with no base URL calls its vendor.
 * @param {string} name
 */
export function env(name) {
  const value = process.env[name];
  if (!value) {
    throw new Error(`${name} is not set. Start this with: twincheck run SCENARIO -- node ${process.argv[1]}`);
  }
  return value;
}

/**
 * The data of a billing scenario's first task.
 * @typedef {object} BillingTask
 * @property {string} customer_id
 * @property {string} price_id
 * @property {string} billing_alert_channel
 * @property {string} fallback_channel
 * @property {string} repo_owner
 * @property {string} repo_name
 * @property {string} head_sha
 */
