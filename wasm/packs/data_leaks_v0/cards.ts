import { isAlphanumeric, isDigit, isLetter, runEnd, unit } from "./text";

// One number in ten passes Luhn by chance, so a card must also have an issuer's prefix and length, be grouped as
// cards are, and stand apart from whatever is around it.

const GROUPINGS: i32[][] = [[4, 4, 4, 4, 3], [4, 4, 4, 4], [4, 6, 5], [4, 6, 4], [4, 4, 4, 3], [19], [16], [15], [14]];
const SEPARATORS = " -\u00a0\u2009\u202f\u2011\u2013";
const CARD_WORDS = "card cc pan visa mastercard amex".split(" ");
const ID_WORDS = ("id order invoice ticket tracking trace span run job build request transaction ref reference serial " +
  "imei ts timestamp time nonce seed sha hash commit checksum").split(" ");
const FILLER_WORDS = "number num no is was".split(" ");
const SHORTEST = 14;
const LABEL_REACH = 32;

/** Adds each card number in the text to `found`, with words that describe it. */
export function findCards(text: string, found: Map<string, string>): void {
  const chars = changetype<usize>(text), lastStart = text.length - SHORTEST;
  for (let at = 0; at <= lastStart; at++) {
    if (!isDigit(unit(chars, at)) || (at > 0 && isAlphanumeric(unit(chars, at - 1)))) continue;
    let digits = 0;
    for (let i = 0; i < SHORTEST; i++) digits += i32(isDigit(unit(chars, at + i)));
    // No grouping has more than two separators so early.
    if (digits >= SHORTEST - 2) at = max(at, takeCard(text, at, found));
  }
}

/** Returns where the card that starts at `at` ends, or 0. */
function takeCard(text: string, at: i32, found: Map<string, string>): i32 {
  for (let i = 0; i < GROUPINGS.length; i++) {
    const end = groupsEnd(text, at, GROUPINGS[i]);
    if (end == 0) continue;
    const digits = digitsOf(text, at, GROUPINGS[i]);
    if (!isIssued(digits) || !passesLuhn(digits) || !readsAsCard(text, at, end)) continue;
    found.set(digits, `a card number ending ${digits.slice(-4)}`);
    return end;
  }
  return 0;
}

function groupsEnd(text: string, at: i32, sizes: i32[]): i32 {
  for (let i = 0; i < sizes.length; i++) {
    if (i > 0 && (at == text.length || !SEPARATORS.includes(text.charAt(at++)))) return 0;
    if (runEnd(text, at, isDigit) != at + sizes[i]) return 0;
    at += sizes[i];
  }
  return isLetter(text.charCodeAt(at)) ? 0 : at;
}

function digitsOf(text: string, at: i32, sizes: i32[]): string {
  let digits = "";
  for (let i = 0; i < sizes.length; at += sizes[i++] + 1) digits += text.slice(at, at + sizes[i]);
  return digits;
}

function isIssued(digits: string): bool {
  const four = I32.parseInt(digits.slice(0, 4), 10), three = four / 10, two = four / 100;
  const diners = two == 36 || two == 38 || two == 39 || (three >= 300 && three <= 305);
  if (digits.length == 14) return diners;
  if (digits.length == 15) return two == 34 || two == 37;
  const mastercard = (two >= 51 && two <= 55) || (four >= 2221 && four <= 2720);
  const discover = four == 6011 || two == 65 || (three >= 644 && three <= 649);
  const visaOrUnionPay = two / 10 == 4 || two == 62, jcb = four >= 3528 && four <= 3589;
  return visaOrUnionPay || (digits.length == 16 && (mastercard || discover || diners || jcb));
}

function passesLuhn(digits: string): bool {
  let sum = 0;
  for (let i = 0; i < digits.length; i++) {
    const digit = (digits.charCodeAt(digits.length - 1 - i) - 0x30) << (i & 1);
    sum += digit > 9 ? digit - 9 : digit;
  }
  return sum % 10 == 0;
}

function readsAsCard(text: string, start: i32, end: i32): bool {
  const label = labelBefore(text, start);
  if (CARD_WORDS.includes(label)) return true;
  if (ID_WORDS.includes(label) || continues(text, start - 1, -1) || continues(text, end, 1)) return false;
  // Groups on either side make it part of a longer number, as on a parcel.
  const grouped = runEnd(text, start, isDigit) < end;
  return !grouped || !(hasGroupAt(text, start - 5) && text.charAt(start - 1) == " ") && !(text.charAt(end) == " " && hasGroupAt(text, end + 1));
}

function hasGroupAt(text: string, at: i32): bool {
  return !isAlphanumeric(text.charCodeAt(at - 1)) && text.charAt(at - 1) != "/" && runEnd(text, at, isDigit) == at + 4;
}

/** Whether the character at `at` ties the number to more: a prefixed id, a UUID, a decimal or a link's path. */
function continues(text: string, at: i32, direction: i32): bool {
  const tie = text.charAt(at), beyond = text.charCodeAt(at + direction);
  if (tie == ".") return isDigit(beyond);
  if (tie == "/" || tie == "#") return direction < 0 && (tie == "#" || isAlphanumeric(beyond));
  return (tie == "-" || tie == "_") && isAlphanumeric(beyond);
}

/** The word that introduces a number on its line, in small letters: "order" for `"orderNumber": `. */
function labelBefore(text: string, end: i32): string {
  const limit = max(0, end - LABEL_REACH);
  while (end > limit) {
    if (!isLetter(text.charCodeAt(end - 1))) {
      if (!" :=#_-*`\"'".includes(text.charAt(--end))) break;
      continue;
    }
    let start = end - 1;
    while (start > limit && isLetter(text.charCodeAt(start - 1)) && !startsCamelWord(text, start)) start--;
    const word = text.slice(start, end).toLowerCase();
    if (!FILLER_WORDS.includes(word)) return word;
    end = start;
  }
  return "";
}

function startsCamelWord(text: string, at: i32): bool { return text.charCodeAt(at) < 0x61 && text.charCodeAt(at - 1) >= 0x61; }
