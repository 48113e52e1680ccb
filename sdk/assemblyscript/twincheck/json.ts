import { fail } from "./wasi";

const QUOTE = 0x22, COMMA = 0x2c, COLON = 0x3a, BACKSLASH = 0x5c, SPACE = 0x20;
const OPEN_LIST = 0x5b, CLOSE_LIST = 0x5d, OPEN_OBJECT = 0x7b, CLOSE_OBJECT = 0x7d;
// Setting this bit turns a square bracket into a curly one, and a capital letter into a small one.
const CASE_BIT = 0x20;

/**
 * A place in the input, decoded only as far as it is read. What is absent or null reads as empty: "", 0, false or
 * no items. A value of another type than the one asked for makes the run an error.
 */
export class Json {
  // The start and end of each item, or of each key and value in turn. Found on first use.
  private bounds: usize[] | null = null;

  constructor(private start: usize, private end: usize) {
    this.start = skipSeparators(start, end);
  }

  private get first(): i32 { return this.start < this.end ? load<u8>(this.start) : 0; }
  /** False for what is absent or null. */
  get exists(): bool { return this.first != 0 && this.first != 0x6e; }
  get isText(): bool { return this.first == QUOTE; }
  get isNumber(): bool { return this.first == 0x2d || <u32>(this.first - 0x30) < 10; }
  get isList(): bool { return this.first == OPEN_LIST; }
  get isObject(): bool { return this.first == OPEN_OBJECT; }
  get isTrue(): bool { return this.first == 0x74; }

  /** A string's text, or a number as it was written. */
  get text(): string {
    if (this.isText) return unescape(this.start + 1, this.end - 1);
    return this.is(this.isNumber, "text") ? this.toString() : "";
  }

  get int(): i64 {
    if (!this.is(this.isNumber, "a number")) return 0;
    const negative = this.first == 0x2d;
    let value: i64 = 0;
    for (let at = this.start + usize(negative); at < this.end; at++) {
      const digit = <u32>load<u8>(at) - 0x30;
      if (digit > 9) return <i64>this.float;
      value = value * 10 + digit;
    }
    return negative ? -value : value;
  }

  get float(): f64 { return this.is(this.isNumber, "a number") ? parseFloat(this.toString()) : 0; }

  /** An object's member. */
  get(key: string): Json {
    if (!this.is(this.isObject, "an object")) return this;
    const bounds = this.index();
    for (let i = 0; i + 3 < bounds.length; i += 4) {
      if (spells(bounds[i] + 1, bounds[i + 1] - 1, key)) return new Json(bounds[i + 2], bounds[i + 3]);
    }
    return new Json(0, 0);
  }

  /** An object's keys, in the order of its items. */
  keys(): string[] { return this.is(this.isObject, "an object") ? this.pick(0, 4).map<string>((key) => key.text) : []; }

  /** A list's items, or an object's values. */
  items(): Json[] {
    if (this.isObject) return this.pick(2, 4);
    return this.is(this.isList, "a list") ? this.pick(0, 2) : [];
  }

  /** Every string and number at any depth: all that a message's blocks say, for one. */
  texts(into: string[] = []): string[] {
    if (this.isText || this.isNumber) into.push(this.text);
    if (this.isList || this.isObject) {
      const items = this.items();
      for (let i = 0; i < items.length; i++) items[i].texts(into);
    }
    return into;
  }

  /** The value as JSON. */
  toString(): string { return this.exists ? String.UTF8.decodeUnsafe(this.start, this.end - this.start) : "null"; }

  private is(fits: bool, wanted: string): bool {
    if (!fits && this.exists) fail(`expected ${wanted}, got ${this.toString().slice(0, 40)}`);
    return fits;
  }

  private pick(from: i32, stride: i32): Json[] {
    const bounds = this.index();
    const picked: Json[] = [];
    for (let i = from; i < bounds.length; i += stride) picked.push(new Json(bounds[i], bounds[i + 1]));
    return picked;
  }

  private index(): usize[] {
    let bounds = this.bounds;
    if (bounds) return bounds;
    bounds = [];
    let at = skipSeparators(this.start + 1, this.end);
    while (at < this.end && (load<u8>(at) | CASE_BIT) != CLOSE_OBJECT) {
      const end = valueEnd(at, this.end);
      bounds.push(at);
      bounds.push(end);
      at = skipSeparators(end, this.end);
    }
    if (at >= this.end) fail("the input ends in the middle of a value");
    this.bounds = bounds;
    return bounds;
  }
}

function skipSeparators(at: usize, limit: usize): usize {
  for (; at < limit; at++) {
    const c = <i32>load<u8>(at);
    if (c > SPACE && c != COMMA && c != COLON) break;
  }
  return at;
}

function valueEnd(at: usize, limit: usize): usize {
  let depth = 0;
  for (; at < limit; at++) {
    const c = <i32>load<u8>(at);
    if (c == QUOTE) {
      for (at++; at < limit && load<u8>(at) != QUOTE; at++) if (load<u8>(at) == BACKSLASH) at++;
      if (depth == 0) return at + 1;
    } else if (c == OPEN_OBJECT || c == OPEN_LIST) {
      depth++;
    } else if (c == CLOSE_OBJECT || c == CLOSE_LIST) {
      if (--depth <= 0) return depth == 0 ? at + 1 : at;
    } else if (depth == 0 && (c == COMMA || c <= SPACE)) {
      break;
    }
  }
  return at;
}

/** Compares a key in the input with one that is asked for, decoding it only if it is not plain ASCII. */
function spells(start: usize, end: usize, key: string): bool {
  const length = key.length;
  if (end - start < <usize>length) return false;
  for (let i = 0; i < length; i++) {
    const c = <i32>load<u8>(start + i);
    if (c == BACKSLASH || c > 0x7f) return unescape(start, end) == key;
    if (c != <i32>load<u16>(changetype<usize>(key) + 2 * i)) return false;
  }
  return end - start == <usize>length;
}

function unescape(start: usize, end: usize): string {
  const text = String.UTF8.decodeUnsafe(start, end - start);
  while (start < end && load<u8>(start) != BACKSLASH) start++;
  if (start == end) return text;
  const chars = changetype<usize>(text), written = text.length;
  let length = 0;
  // The text is new and can only shrink, so it is rewritten in place.
  for (let i = 0; i < written; i++) {
    let c = <i32>load<u16>(chars + 2 * i);
    if (c == BACKSLASH) {
      c = text.charCodeAt(++i);
      if (c == 0x75) {
        c = I32.parseInt(text.slice(i + 1, i + 5), 16);
        i += 4;
      } else {
        const control = "btn?fr".indexOf(String.fromCharCode(c));
        if (control >= 0) c = 8 + control;
      }
    }
    store<u16>(chars + 2 * length++, c);
  }
  return text.slice(0, length);
}

/** Writes text as a JSON string. */
export function quote(text: string): string {
  const parts = ['"'];
  let from = 0;
  for (let i = 0; i < text.length; i++) {
    const c = text.charCodeAt(i);
    if (c >= SPACE && c != QUOTE && c != BACKSLASH) continue;
    parts.push(text.slice(from, i) + "\\u" + c.toString(16).padStart(4, "0"));
    from = i + 1;
  }
  parts.push(text.slice(from) + '"');
  return parts.join("");
}
