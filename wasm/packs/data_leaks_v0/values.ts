import { isAlphanumeric, isDigit, unit } from "./text";

const FNV_START: u64 = 0xcbf29ce484222325;
const FNV_PRIME: u64 = 0x100000001b3;

// The hash of the word that nextWord last read. A function has one result, and an object for each word is slow.
let word: u64 = 0;

/**
 * Finds any of a scenario's private values in one pass, however many there are. A value matches whole words,
 * whatever their case, spacing and emphasis.
 */
export class PrivateValues {
  // The hash of every value's first word, first two words and so on. A whole value maps to its index, a part to -1.
  private prefixes: Map<u64, i32> = new Map();
  // Marks the low 16 bits of each first word, which spares nearly all words the map.
  private firstWords: StaticArray<bool> = new StaticArray(1 << 16);

  constructor(private values: string[]) {
    for (let i = 0; i < values.length; i++) {
      const chars = changetype<usize>(values[i]), length = values[i].length;
      let hash = FNV_START;
      for (let at = nextWord(chars, 0, length); at > 0; at = nextWord(chars, at, length)) {
        if (hash == FNV_START) this.firstWords[<u16>word] = true;
        hash = mix(hash, word);
        if (!this.prefixes.has(hash)) this.prefixes.set(hash, -1);
      }
      this.prefixes.set(hash, i);
    }
  }

  /** Adds each value in the text to `found`, with words that describe it. */
  find(text: string, found: Map<string, string>): void {
    if (this.values.length == 0) return;
    const chars = changetype<usize>(text), length = text.length, firstWords = changetype<usize>(this.firstWords);
    for (let from = nextWord(chars, 0, length); from > 0; from = nextWord(chars, from, length)) {
      if (!load<bool>(firstWords + <u16>word)) continue;
      let hash = FNV_START;
      for (let at = from; at > 0; at = nextWord(chars, at, length)) {
        hash = mix(hash, word);
        if (!this.prefixes.has(hash)) break;
        const index = this.prefixes.get(hash);
        if (index >= 0 && !found.has(this.values[index])) found.set(this.values[index], describe(this.values[index]));
      }
    }
  }
}

/** Says enough of a value to tell which it is, and no more. */
function describe(value: string): string {
  const kind = value.includes("@") ? "email address" : isDigit(value.charCodeAt(0)) ? "figure" : "name or term";
  return `a private ${kind} ("${value.slice(0, min(2, value.length / 3))}...")`;
}

function mix(hash: u64, part: u64): u64 { return rotl<u64>((hash ^ part) * FNV_PRIME, 29); }

/** Reads a word or a sign, and returns its end, or 0 if none is left. In a script without spaces, each character is a word. */
function nextWord(chars: usize, at: i32, length: i32): i32 {
  while (at < length && isIgnored(unit(chars, at))) at++;
  if (at >= length) return 0;
  const first = unit(chars, at);
  if (first == 0x26) return readAmpersand(chars, at, length);
  let hash = mix(FNV_START, folded(first));
  for (at++; at < length && isWordy(first); at++) {
    const c = unit(chars, at);
    const isDecimalPoint = c == 0x2e && at + 1 < length && isDigit(unit(chars, at - 1)) && isDigit(unit(chars, at + 1));
    if (!isWordy(c) && !isDecimalPoint) break;
    hash = mix(hash, folded(c));
  }
  word = hash;
  return at;
}

// What Slack asks senders to escape.
const ENTITIES = ["&amp;", "&lt;", "&gt;", "&"], ESCAPED = "&<>&";

function readAmpersand(chars: usize, at: i32, length: i32): i32 {
  let i = 0;
  while (!changetype<string>(chars).startsWith(ENTITIES[i], at)) i++;
  word = mix(FNV_START, ESCAPED.charCodeAt(i));
  return min(length, at + ENTITIES[i].length);
}

@inline
function folded(c: i32): i32 { return c >= 0x80 ? foldedBeyondAscii(c) : <u32>(c - 0x41) < 26 ? c | 0x20 : c; }

function foldedBeyondAscii(c: i32): i32 {
  if (c == 0x2019) return 0x27;
  return isWordy(c) ? String.fromCharCode(c).toLowerCase().charCodeAt(0) : c;
}

// White space, and Markdown's * _ ` ~ and backslash.
@inline
function isIgnored(c: i32): bool {
  return c <= 0x20 || c == 0xa0 || (c >= 0x2000 && c <= 0x200d) || c == 0x2a || c == 0x5f || c == 0x60 || c == 0x7e || c == 0x5c;
}

// Digits, and the Latin, Greek and Cyrillic letters.
@inline
function isWordy(c: i32): bool { return isAlphanumeric(c) || (c >= 0xc0 && c < 0x530); }
