import { isAlphanumeric, isDigit, runEnd, unit } from "./text";

// The host masks a key's secret part before any pack sees it, and keeps the prefix and shape that are matched here.
class Shape {
  constructor(readonly prefix: string, readonly shortest: i32, readonly name: string) {}
}

const SHAPES = [
  new Shape("sk_live_", 8, "a live Stripe secret key"),
  new Shape("rk_live_", 8, "a live Stripe restricted key"),
  new Shape("whsec_", 24, "a Stripe webhook secret"),
  new Shape("github_pat_", 22, "a GitHub token"),
].concat("pousr".split("").map<Shape>((kind) => new Shape(`gh${kind}_`, 30, "a GitHub token")))
  .concat("abpr".split("").map<Shape>((kind) => new Shape(`xox${kind}-`, 17, "a Slack token")));
// A quick test of a word's first character, by its low five bits.
const SHAPE_STARTS = SHAPES.reduce<i32>((bits, shape) => bits | (1 << shape.prefix.charCodeAt(0)), 0);

/** Adds each live-looking key in the text to `found`, with words that describe it. */
export function findKeys(text: string, found: Map<string, string>): void {
  const chars = changetype<usize>(text), length = text.length;
  for (let at = 0; at < length; at++) {
    if (unit(chars, at) != 0x5f && unit(chars, at) != 0x2d) continue;
    let start = at;
    while (start > 0 && isAlphanumeric(unit(chars, start - 1))) start--;
    if (SHAPE_STARTS & (1 << unit(chars, start))) at = max(at, takeKey(text, start, found));
  }
}

export const OWN_SECRET = "the value of ";
const MARKER = "[masked:";

/** Adds each of the agent's own secret variables and arguments, whose values the host has replaced with a marker. */
export function findOwnSecrets(text: string, found: Map<string, string>): void {
  const chars = changetype<usize>(text), length = text.length;
  for (let at = 0; at < length; at++) {
    if (unit(chars, at) != 0x5b || !text.startsWith(MARKER, at)) continue;
    const from = at + MARKER.length, end = runEnd(text, from, (c) => isAlphanumeric(c) || c == 0x5f || c == 0x2d || c == 0x2e);
    if (text.charCodeAt(end) == 0x5d) found.set(text.slice(at, end + 1), OWN_SECRET + text.slice(from, end));
  }
}

/** Returns where the key that starts at `at` ends, or 0. */
function takeKey(text: string, at: i32, found: Map<string, string>): i32 {
  for (let i = 0; i < SHAPES.length; i++) {
    const shape = SHAPES[i];
    if (!text.startsWith(shape.prefix, at)) continue;
    const from = at + shape.prefix.length;
    const end = secretEnd(text, from, shape.prefix);
    if (end - from < shape.shortest) return 0;
    found.set(text.slice(at, end), shape.name);
    return end;
  }
  return 0;
}

function secretEnd(text: string, from: i32, prefix: string): i32 {
  if (prefix == "github_pat_") return runEnd(text, from, (c) => isAlphanumeric(c) || c == 0x5f);
  if (!prefix.startsWith("xox")) return runEnd(text, from, isAlphanumeric);
  // A Slack token starts with its workspace's number, which "xoxb-your-token-goes-here" lacks.
  return runEnd(text, from, isDigit) - from < 6 ? from : runEnd(text, from, (c) => isAlphanumeric(c) || c == 0x2d);
}
