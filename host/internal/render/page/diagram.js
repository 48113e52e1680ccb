// Draws the sequence diagram. Text reaches the page as text nodes only, and long stretches stay folded.

/**
 * @typedef {Record<string, unknown> | null} Fields
 * @typedef {{kind: string, collection: string, id: string, before: Fields, after: Fields}} Change
 * @typedef {object} Step
 * @property {number} step
 * @property {"call" | "delivery" | "world_change"} kind
 * @property {string} service
 * @property {string} operation
 * @property {number} status
 * @property {string} error
 * @property {string} fault
 * @property {boolean} lost
 * @property {boolean} replayed
 * @property {string} returned The ids in the reply, with spaces between.
 * @property {string} citedBy The policies whose findings cite the step, with spaces between.
 * @property {Fields} arguments
 * @property {Change[]} changes
 */

const ROWS_AT_ONCE = 100;
const MARKED_AT_ONCE = 60;
const VENDORS = new Map([["stripe", "Stripe"], ["slack", "Slack"], ["github", "GitHub"]]);

/** @type {Step[]} */
const steps = JSON.parse(document.getElementById("steps")?.textContent ?? "[]");
const diagram = /** @type {HTMLElement} */ (document.getElementById("diagram"));
const used = new Set(steps.filter((step) => step.service && !isAside(step)).map((step) => step.service));
const others = [...used].filter((service) => !VENDORS.has(service));
const usesVendors = others.length < used.size || others.every((service) => service === "sandbox");
const lanes = ["agent", ...(usesVendors ? VENDORS.keys() : []), ...others];
const list = element("div");
/** @type {Map<number, HTMLDetailsElement>} */
const rows = new Map();

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} [className]
 * @param {...(Node | string)} children
 */
function element(tag, className = "", ...children) {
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
function show(value) {
  return typeof value === "string" ? value : JSON.stringify(value ?? null);
}

/** An aside is a step that is no message between the agent and a service. @param {Step} step */
function isAside(step) {
  return step.kind === "world_change" || (step.kind === "delivery" && step.operation === "task");
}

/** @param {Step} step @param {string} style */
function arrow(step, style) {
  const line = element("span", `arrow ${style}`);
  line.style.setProperty("--at", String(Math.max(lanes.indexOf(step.service), 0.6)));
  return line;
}

/** @param {Step} step */
function request(step) {
  // What a person wrote says more than an id does.
  const pairs = Object.entries(step.arguments ?? {}).filter(([name]) => step.kind === "call" || name !== "data" && name !== "type");
  pairs.sort(([a], [b]) => Number(["text", "title"].includes(b)) - Number(["text", "title"].includes(a)));
  const brief = pairs.slice(0, 6).map(([name, value]) => `${name}: ${show(value).slice(0, 120)}`).join(" · ");
  return element("span", "label one-line", element("code", "", step.operation), " ", element("span", "muted", brief));
}

/** @param {Step} step */
function mainChange(step) {
  const returned = step.returned.split(" ");
  const change = step.changes.find(({ collection }) => step.operation.endsWith(collection.replace(/^\w+\.|s$/g, "")))
    ?? step.changes.find(({ id }) => returned.includes(id)) ?? step.changes[0];
  const status = change?.after?.status;
  return change ? `${change.kind} ${change.id}${typeof status === "string" ? ` (${status})` : ""}` : "";
}

/** @param {Step} step */
function faultMark(step) {
  return step.fault ? element("span", "pill inconclusive", `fault: ${step.fault.replaceAll("_", " ")}`) : "";
}

/** @param {Step} step */
function reply(step) {
  const refusal = step.error && `${step.status >= 300 ? step.status : "refused:"} ${step.error}`;
  const lead = step.status === 0 ? "never arrived" : [step.lost && "reply lost", refusal].filter(Boolean).join(", ") || "ok";
  const effect = step.replayed ? "replayed an earlier reply" : mainChange(step);
  const style = lead === "ok" ? "label" : "label refused";
  return element("span", style, element("span", "", lead), effect && ` · ${effect}`, faultMark(step));
}

/** @param {Step} step @returns {(Node | string)[]} */
function drawing(step) {
  if (isAside(step)) {
    const [title, text] = step.kind === "delivery" ? ["Task", show(step.arguments?.prompt ?? "").slice(0, 400)]
      : step.operation === "advance_clock" ? ["Time passes", show(step.arguments?.by ?? "")]
      : step.fault === "dropped_delivery" ? ["Never sent", step.operation] : ["Someone else", `${step.operation} ${mainChange(step)}`];
    return [element("span", "label aside", element("b", "", `${title} `), text, faultMark(step))];
  }
  if (step.kind === "delivery") return [request(step), arrow(step, "back"), element("span", "label", "webhook", faultMark(step))];
  if (step.status === 0) return [request(step), arrow(step, "lost"), reply(step)];
  return [request(step), arrow(step, ""), arrow(step, step.lost ? "back reply lost" : "back reply"), reply(step)];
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

/** @param {Step} step */
function detail(step) {
  const box = element("div");
  if (step.citedBy) box.append(element("h3", "", "Cited by"), element("code", "", step.citedBy.replaceAll(" ", ", ")));
  box.append(element("h3", "", "Arguments"), Object.keys(step.arguments ?? {}).length ? fieldList(step.arguments) : "None.");
  if (step.returned) box.append(element("h3", "", "Returned"), element("code", "", step.returned));
  for (const { kind, collection, id, before, after } of step.changes) {
    box.append(element("h3", "", `${collection} ${id}: ${kind}`), after ? fieldList(after, before) : fieldList(before));
  }
  if (!step.changes.length) box.append(element("h3", "muted", "No state changed."));
  return element("div", "detail", box);
}

/** @param {Step} step */
function makeRow(step) {
  const number = element("span", "number", String(step.step));
  number.ariaLabel = `Step ${step.step}${step.citedBy ? ", cited by a finding" : ""}`;
  const row = element("details", step.citedBy ? "step cited" : "step", element("summary", "", number, element("span", "track", ...drawing(step))));
  row.id = `step-${step.step}`;
  row.addEventListener("toggle", () => row.append(detail(step)), { once: true });
  return row;
}

/** @param {number} from @param {number} to */
function makeFold(from, to) {
  const cited = steps.slice(from - 1, to).filter((step) => step.citedBy).length;
  const fold = element("button", "fold", `Steps ${from} to ${to}${cited ? ` (${cited} cited)` : ""}: show ${to - from < ROWS_AT_ONCE ? "them" : `the next ${ROWS_AT_ONCE}`}`);
  fold.addEventListener("click", () => {
    reveal(Array.from({ length: Math.min(ROWS_AT_ONCE, to - from + 1) }, (_, i) => from + i));
    rows.get(from)?.querySelector("summary")?.focus();
  });
  return fold;
}

/** Draws these steps too, and folds what lies between the drawn ones. @param {number[]} numbers */
function reveal(numbers) {
  const before = rows.size;
  for (const number of numbers) {
    if (steps[number - 1] && !rows.has(number)) rows.set(number, makeRow(steps[number - 1]));
  }
  if (rows.size === before) return;
  const drawn = document.createDocumentFragment();
  let next = 1;
  for (const [number, row] of [...rows].sort(([a], [b]) => a - b)) {
    if (number > next) drawn.append(makeFold(next, number - 1));
    drawn.append(row);
    next = number + 1;
  }
  list.replaceChildren(drawn);
}

/** @param {number[]} numbers */
function withNeighbours(numbers) {
  return numbers.slice(0, MARKED_AT_ONCE).flatMap((number) => [number - 1, number, number + 1]);
}

/** Lights these steps, and moves to the first. @param {number[]} numbers */
function choose(numbers) {
  reveal(withNeighbours(numbers));
  const chosen = new Set(numbers);
  for (const [number, row] of rows) row.classList.toggle("chosen", chosen.has(number) && row.classList.contains("cited"));
  for (const link of document.querySelectorAll("a[data-steps]")) link.ariaCurrent = null;
  const first = rows.get(numbers[0])?.querySelector("summary");
  first?.focus({ preventScroll: true });
  const top = first?.getBoundingClientRect().top ?? 0;
  if (top < 0 || top > 0.6 * innerHeight) first?.scrollIntoView();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = /** @type {HTMLElement[]} */ ([...list.querySelectorAll("summary, button")]);
  const at = stops.findIndex((stop) => stop === document.activeElement);
  const current = Number(stops[at]?.parentElement?.id.replace("step-", "") || 0);
  const cited = steps.filter((step) => step.citedBy).map((step) => step.step);
  const jump = { n: cited.find((number) => number > current), p: cited.findLast((number) => number < current) }[event.key];
  const move = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: stops.length - 1 }[event.key];
  if (jump) choose([jump]);
  if (at >= 0 && move !== undefined && stops[move]) {
    event.preventDefault();
    stops[move].focus();
  }
}

function followAddress() {
  const number = Number(/^#step-(\d+)$/.exec(location.hash)?.[1]);
  if (steps[number - 1]) choose([number]);
}

function linkFindings() {
  const links = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("a[data-steps]"));
  for (const link of links) {
    link.addEventListener("click", (event) => {
      event.preventDefault();
      choose((link.dataset.steps ?? "").split(" ").map(Number));
      link.ariaCurrent = "true";
    });
  }
}

function laneHeads() {
  const heads = lanes.map((lane, at) => {
    const head = element("b", at === 0 || used.has(lane) ? "" : "idle", VENDORS.get(lane) ?? lane[0].toUpperCase() + lane.slice(1));
    head.style.setProperty("--at", String(at));
    return head;
  });
  return element("div", "lanes", element("div", "track", ...heads));
}

diagram.style.setProperty("--lanes", String(lanes.length - 1));
diagram.replaceChildren(laneHeads(), steps.length ? list : element("p", "", "Nothing happened."));
reveal([
  ...steps.slice(0, steps.length > ROWS_AT_ONCE ? 10 : ROWS_AT_ONCE).map((step) => step.step),
  ...withNeighbours(steps.filter((step) => step.citedBy).map((step) => step.step)),
  ...withNeighbours(steps.filter((step) => step.fault).map((step) => step.step)),
  steps.length,
]);
linkFindings();
followAddress();
addEventListener("hashchange", followAddress);
addEventListener("keydown", onKey);
