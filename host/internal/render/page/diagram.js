// Draws the sequence diagram, in which long stretches stay folded, and keeps the address in step with it.

import { describe, detail, element, gist, replayCommand, show } from "./detail.js";

/** @typedef {import("./detail.js").Step} Step */

const ROWS_AT_ONCE = 100;
const MARKED_AT_ONCE = 60;
const VENDORS = new Map([["stripe", "Stripe"], ["slack", "Slack"], ["github", "GitHub"]]);

/** The page of a very long run has only some of its steps. @type {{total: number, lacksReplies: boolean, steps: Step[]}} */
const { total, lacksReplies, steps } = JSON.parse(document.getElementById("steps")?.textContent ?? "");
const byNumber = new Map(steps.map((step) => [step.step, step]));
const cited = steps.filter((step) => step.cited_by.length).map((step) => step.step);
const diagram = /** @type {HTMLElement} */ (document.getElementById("diagram"));
const findings = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll("a.finding")]);
const used = new Set(steps.filter((step) => step.service && !isAside(step)).map((step) => step.service));
const others = [...used].filter((service) => !VENDORS.has(service));
const usesVendors = others.length < used.size || others.every((service) => service === "sandbox");
const lanes = ["agent", ...(usesVendors ? VENDORS.keys() : []), ...others];
const list = element("div");
/** @type {Map<number, HTMLDetailsElement>} */
const rows = new Map();
/** The steps of the selected finding, or the selected step. @type {number[]} */
let lit = [];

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

/** @param {Step} step @param {number} most */
function effects(step, most) {
  const told = step.changes.filter((change, i) => i === 0 || typeof change.after?.status === "string");
  return told.slice(0, most).map(describe).join(", ");
}

/** @param {Step} step */
function faultMark(step) {
  return step.fault ? element("span", "pill inconclusive", `fault: ${step.fault.replaceAll("_", " ")}`) : "";
}

/** @param {Step} step */
function reply(step) {
  const refusal = step.error && `${step.status >= 300 ? step.status : "refused:"} ${step.error}`;
  const lead = step.status === 0 ? "never arrived" : [step.reply_lost && "reply lost", refusal].filter(Boolean).join(", ") || "ok";
  const effect = step.replayed ? "replayed an earlier reply" : effects(step, 2);
  const rest = [...gist(step), effect].filter(Boolean).map((text) => ` · ${text}`);
  return element("span", lead === "ok" ? "label" : "label refused", element("span", "", lead), ...rest, faultMark(step));
}

/** @param {Step} step @returns {(Node | string)[]} */
function drawing(step) {
  if (isAside(step)) {
    const [title, text] = step.kind === "delivery" ? ["Task", show(step.arguments?.prompt ?? "").slice(0, 400)]
      : step.operation === "advance_clock" ? ["Time passes", effects(step, 4)]
      : step.fault === "dropped_delivery" ? ["Never sent", step.operation] : ["Someone else", `${step.operation} ${effects(step, 2)}`];
    return [element("span", "label aside", element("b", "", `${title} `), text, faultMark(step))];
  }
  if (step.kind === "delivery") return [request(step), arrow(step, "back"), element("span", "label", "webhook", faultMark(step))];
  if (step.status === 0) return [request(step), arrow(step, "lost"), reply(step)];
  return [request(step), arrow(step, ""), arrow(step, step.reply_lost ? "back reply lost" : "back reply"), reply(step)];
}

/** @param {number} number */
function makeRow(number) {
  const step = byNumber.get(number);
  const badge = element("span", "number", String(number));
  badge.ariaLabel = `Step ${number}${step?.cited_by.length ? ", cited by a finding" : ""}`;
  const parts = step ? drawing(step) : [element("span", "label aside", "This step is not in the page: ", replayCommand(String(number)))];
  const summary = element("summary", "", badge, element("span", "track", ...parts));
  const row = element("details", step?.cited_by.length ? `step cited${step.tolerated ? " tolerated" : ""}` : "step", summary);
  row.id = `step-${number}`;
  summary.addEventListener("click", () => {
    remember(`#step-${number}`);
    mark(number);
  });
  if (step) row.addEventListener("toggle", () => row.append(detail(step, lacksReplies)), { once: true });
  return row;
}

/** @param {number} from @param {number} to */
function makeFold(from, to) {
  const held = steps.filter(({ step }) => step >= from && step <= to).map((step) => step.step);
  if (!held.length) return element("p", "gap", `Steps ${from} to ${to} are not in the page: `, replayCommand(`${from}-${to}`));
  const count = cited.filter((number) => number >= from && number <= to).length;
  const offer = held.length > ROWS_AT_ONCE ? `the next ${ROWS_AT_ONCE}` : held.length > to - from ? "them" : `${held.length} of them`;
  const fold = element("button", "fold", `Steps ${from} to ${to}${count ? ` (${count} cited)` : ""}: show ${offer}`);
  fold.dataset.from = String(from);
  fold.addEventListener("click", () => {
    reveal(held.slice(0, ROWS_AT_ONCE));
    rows.get(held[0])?.querySelector("summary")?.focus();
  });
  return fold;
}

/** Draws these steps too, and folds what lies between the drawn ones. @param {number[]} numbers */
function reveal(numbers) {
  const before = rows.size;
  for (const number of numbers) {
    if (!rows.has(number)) rows.set(number, makeRow(number));
  }
  for (const [number, row] of rows) row.classList.toggle("chosen", lit.includes(number));
  if (rows.size === before) return;
  const drawn = document.createDocumentFragment();
  let next = 1;
  for (const [number, row] of [...rows].sort(([a], [b]) => a - b)) {
    if (number > next) drawn.append(makeFold(next, number - 1));
    drawn.append(row);
    next = number + 1;
  }
  if (next <= total) drawn.append(makeFold(next, total));
  list.replaceChildren(drawn);
}

/** @param {number[]} numbers */
function withNeighbours(numbers) {
  return numbers.slice(0, MARKED_AT_ONCE).flatMap((number) => [number - 1, number, number + 1]).filter((number) => byNumber.has(number));
}

/** Marks the one step that the address names. @param {number} number */
function mark(number) {
  for (const [other, row] of rows) row.ariaCurrent = other === number ? "step" : null;
}

/** Lights these steps, and moves to the first. @param {number[]} numbers @param {HTMLElement} [finding] */
function choose(numbers, finding) {
  lit = numbers;
  reveal([...numbers.slice(0, 1), ...withNeighbours(numbers)]);
  mark(finding ? 0 : numbers[0]);
  for (const link of findings) link.ariaCurrent = link === finding ? "true" : null;
  finding?.scrollIntoView({ block: "nearest" });
  const first = rows.get(numbers[0])?.querySelector("summary") ?? finding;
  first?.focus({ preventScroll: true });
  const top = first?.getBoundingClientRect().top ?? 0;
  const lanesHeight = diagram.firstElementChild?.clientHeight ?? 0;
  if (top <= lanesHeight || top > 0.6 * innerHeight) first?.scrollIntoView();
}

/** @param {string} address */
function remember(address) {
  if (location.hash !== address) history.pushState(null, "", address);
}

function followAddress() {
  const [, kind, digits] = /^#(step|finding)-(\d+)$/.exec(location.hash) ?? [];
  const number = Number(digits);
  if (kind === "finding" && findings[number - 1]) {
    choose(steps.filter((step) => step.findings.includes(number)).map((step) => step.step), findings[number - 1]);
  } else if (kind === "step" && number >= 1 && number <= total) {
    choose([number]);
    rows.get(number)?.setAttribute("open", "");
  } else {
    choose([]);
  }
}

/** Where the focus is among the steps. A fold lies between two. */
function position() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  return focused?.dataset.from ? Number(focused.dataset.from) - 0.5 : Number(focused?.closest(".step")?.id.replace("step-", "") ?? 0);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const stops = /** @type {HTMLElement[]} */ ([...list.querySelectorAll(".step > summary, .fold")]);
  const at = stops.findIndex((stop) => stop === document.activeElement);
  const current = position();
  const jump = { n: cited.find((number) => number > current), p: cited.findLast((number) => number < current) }[event.key];
  const move = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: stops.length - 1 }[event.key];
  if (jump) {
    remember(`#step-${jump}`);
    choose([jump]);
  }
  if (at >= 0 && move !== undefined && stops[move]) {
    event.preventDefault();
    stops[move].focus();
  }
}

/** Follows a link within the page even if the address is there already. @param {MouseEvent} event */
function onClick(event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  remember(link.getAttribute("href") ?? "");
  followAddress();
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
  ...steps.slice(0, total > ROWS_AT_ONCE ? 10 : ROWS_AT_ONCE).map((step) => step.step),
  ...withNeighbours(cited),
  ...withNeighbours(steps.filter((step) => step.fault).map((step) => step.step)),
  ...steps.slice(-1).map((step) => step.step),
]);
followAddress();
// The browser makes its own jump to the address as the page loads, and takes the focus away.
addEventListener("load", () => setTimeout(() => location.hash && followAddress()));
addEventListener("hashchange", followAddress);
addEventListener("keydown", onKey);
addEventListener("click", onClick);
