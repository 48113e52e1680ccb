// Puts a step's reply and changes into words. Text reaches the page as text nodes only.

/**
 * @typedef {Record<string, unknown> | null} Fields
 * @typedef {{kind: string, collection: string, id: string, before: Fields, after: Fields}} Change
 * @typedef {{status: number, headers?: Record<string, string>, body?: unknown, omitted?: boolean}} Reply
 * @typedef {object} Step
 * @property {number} step
 * @property {"call" | "delivery" | "world_change"} kind
 * @property {string} service
 * @property {string} operation
 * @property {string} effect
 * @property {number} status
 * @property {string | null} error
 * @property {string | null} fault
 * @property {boolean} reply_lost
 * @property {boolean} replayed
 * @property {string[]} returned The ids in the reply.
 * @property {number[]} findings The page's findings that cite the step.
 * @property {string[]} cited_by The policies of all the findings that cite it.
 * @property {boolean} tolerated Only warnings and waived findings cite it.
 * @property {Fields} arguments
 * @property {Reply | null} reply
 * @property {Change[]} changes Those that matter most come first.
 * @property {string[]} events The types of the events that the vendor logged.
 * @property {number} more_changes
 */

const OUTCOMES = ["conclusion", "status", "state"];
const NAMES = ["name", "title", "context", "text", "email", "number", "filename", "sku"];
const TELLING = [
  ...OUTCOMES, "failure_code", "failure_message", ...NAMES, "amount", "amount_due", "amount_paid", "currency", "balance", "quantity",
  "customer", "channel", "order_id", "reason", "merged", "mergeable_state", "total_count",
];
const WRITTEN = /(^|\.)(body|description|message|summary|note|text)$|(^|\.)metadata\./;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
export function element(tag, className = "", ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.map((child) => (typeof child === "string" ? visible(child) : child)));
  return made;
}

/** Shows the characters that would hide or reorder text. @param {string} text */
function visible(text) {
  return text.replace(/(?![\n\t])[\p{Cc}\p{Bidi_Control}]/gu, "\ufffd");
}

/** @param {unknown} value */
export function show(value) {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** @param {unknown} value @returns {Record<string, unknown>} */
function fieldsOf(value) {
  return value && typeof value === "object" && !Array.isArray(value) ? { ...value } : {};
}

/** The texts that people wrote anywhere in a value, by path. @param {unknown} value @returns {[string, string][]} */
function writings(value, path = "") {
  if (typeof value === "string") return value && WRITTEN.test(path) ? [[path, value]] : [];
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([name, part]) => writings(part, path ? `${path}.${name}` : name));
}

/** An object's outcome, names and amounts, and what people wrote in it. @param {unknown} object */
function telling(object) {
  const fields = fieldsOf(object);
  const plain = TELLING.filter((name) => (fields[name] ?? "") !== "" && typeof fields[name] !== "object");
  return Object.fromEntries([...plain.map((name) => [name, fields[name]]), ...writings(object).slice(0, 8)]);
}

/** @param {unknown} object @param {string[]} names */
function firstOf(object, names) {
  const fields = fieldsOf(object);
  return show(names.map((name) => fields[name]).find(Boolean) ?? "");
}

/** The items of a reply that is a list. @param {Step} step @returns {unknown[]} */
function itemsOf({ reply, effect }) {
  if (Array.isArray(reply?.body)) return reply.body;
  return (effect === "list" && Object.values(fieldsOf(reply?.body)).find(Array.isArray)) || [];
}

/** @param {Reply} reply */
function hasNextPage({ headers, body }) {
  const fields = fieldsOf(body);
  return Boolean(headers?.Link?.includes('rel="next"') || fields.has_more || fieldsOf(fields.response_metadata).next_cursor);
}

/** What a reader must see of a reply without opening its step. @param {Step} step @returns {string[]} */
export function gist(step) {
  const { reply } = step;
  if (!reply) return [];
  const body = fieldsOf(reply.body);
  const wait = reply.headers?.["Retry-After"];
  if (step.error) return [firstOf(body.error, ["message"]) || firstOf(body, ["message"]), wait ? `Retry-After: ${wait}` : ""].filter(Boolean);
  if (step.changes.length || step.replayed) return [];
  const items = itemsOf(step);
  const outcomes = items.map((item) => firstOf(item, OUTCOMES)).filter(Boolean);
  const tally = [...new Set(outcomes)].map((outcome) => `${outcomes.filter((other) => other === outcome).length} ${outcome}`).join(", ");
  const total = typeof body.total_count === "number" ? ` of ${body.total_count}` : "";
  const [longest] = writings(reply.body).map(([, text]) => text).filter((text) => text.split(" ").length > 5).sort((a, b) => b.length - a.length);
  return [
    step.effect === "list" && !reply.omitted ? `${items.length}${total} listed${tally && ` (${tally})`}` : firstOf(body, OUTCOMES),
    hasNextPage(reply) ? "there is a next page" : "",
    longest ? `“${longest.length > 300 ? `${longest.slice(0, 300)}…` : longest}”` : "",
  ].filter(Boolean);
}

/** @param {Change} change */
export function describe({ kind, collection, id, after }) {
  const outcome = firstOf(after, OUTCOMES);
  const noun = collection.replace(/^\w+\./, "").replace(/(?<=ch|ss|us)es$|s$/, "").replace(/ie$/, "y").replaceAll("_", " ");
  return `${kind} ${noun} ${id}${outcome && ` (${outcome})`}`;
}

/** @param {Fields} after @param {Fields} [before] */
function fieldList(after, before) {
  const fields = element("dl");
  for (const name of Object.keys({ ...before, ...after })) {
    const now = show(after?.[name]);
    const value = before ? [element("del", "", show(before[name])), " → ", element("ins", "", now)] : [now];
    fields.append(element("dt", "", name), element("dd", "", ...value));
  }
  return fields;
}

/** @param {string} title @param {Node} content */
function folded(title, content) {
  return element("details", "more", element("summary", "", title), content);
}

/** @param {Step} step @param {Reply} reply */
function replyParts(step, reply) {
  const items = itemsOf(step).map((item) => {
    const written = writings(item).filter(([path]) => !NAMES.includes(path)).slice(0, 2).map(([, text]) => text);
    return element("li", "", [firstOf(item, ["id", "ts", "sha"]), firstOf(item, NAMES), firstOf(item, OUTCOMES), ...written].filter(Boolean).join(" · ") || show(item));
  });
  const refusal = step.error ? { error: step.error, message: gist(step).find((text) => !text.startsWith("Retry-After")) ?? "" } : null;
  // What a write answers is mostly what it changed, which comes next.
  const lead = refusal ?? (items.length || step.changes.length ? {} : telling(reply.body));
  const whole = typeof reply.body === "string" ? reply.body : JSON.stringify(reply.body, null, 2);
  return [
    element("h3", "", `Reply: ${reply.status}`),
    fieldList({ ...reply.headers, ...Object.fromEntries(Object.entries(lead).filter(([, value]) => value !== "")) }),
    items.length ? element("ol", "items", ...items) : "",
    reply.omitted ? element("p", "muted", "The body was binary, or came too late in a long run to be kept.") : "",
    whole ? folded("The whole body", element("pre", "", whole)) : "",
  ];
}

/** @param {Step} step @param {boolean} lacksReplies */
function answer(step, lacksReplies) {
  if (step.kind !== "call") return [];
  if (step.reply && !step.reply.omitted) return replyParts(step, step.reply);
  const ids = step.returned.length ? [element("h3", "", "Returned"), element("code", "", step.returned.join(" "))] : [];
  if (step.reply) return [...replyParts(step, step.reply), ...ids];
  const why = step.reply_lost || !lacksReplies ? "None reached the agent." : "This run has no recorded replies.";
  return [element("h3", "", "Reply"), element("p", "muted", why), ...ids];
}

/** @param {Change} change @returns {HTMLElement[]} */
function changeParts({ kind, collection, id, before, after }) {
  const title = element("h3", "", `${collection} ${id}: ${kind}`);
  if (before && after) return [title, fieldList(after, before)];
  const brief = Object.entries(telling(after ?? before)).map(([name, value]) => `${name}: ${show(value)}`).join(" · ");
  return [title, element("p", "brief", brief), folded("All fields", fieldList(after ?? before))];
}

/** The command that prints some steps in full. @param {string} steps */
export function replayCommand(steps) {
  const [, folder] = (location.protocol === "file:" && /^(.*)\/report\.html$/.exec(decodeURIComponent(location.pathname))) || [];
  const run = folder?.replace(/^\/(?=[A-Za-z]:)/, "") ?? "RUN";
  return element("code", "", `twincheck replay ${/^[\w./:-]+$/.test(run) ? run : `'${run.replaceAll("'", "'\\''")}'`} --steps ${steps}`);
}

/** @param {Step} step @param {boolean} lacksReplies */
export function detail(step, lacksReplies) {
  const link = element("a", "permalink", "Link to this step");
  link.href = `#step-${step.step}`;
  const box = element("div", "", link);
  if (step.cited_by.length) box.append(element("h3", "", "Cited by"), element("code", "", step.cited_by.join(", ")));
  if (Object.keys(step.arguments ?? {}).length) box.append(element("h3", "", "Arguments"), fieldList(step.arguments));
  box.append(...answer(step, lacksReplies), ...step.changes.flatMap(changeParts));
  if (step.events.length) box.append(folded(`Events logged (${step.events.length})`, element("code", "", step.events.join(", "))));
  if (step.more_changes) box.append(element("p", "muted", `And ${step.more_changes} more changes: `, replayCommand(String(step.step))));
  if (!step.changes.length && !step.events.length) box.append(element("h3", "muted", "No state changed."));
  return element("div", "detail", box);
}
