@inline export function isDigit(c: i32): bool { return <u32>(c - 0x30) < 10; }
@inline export function isLetter(c: i32): bool { return <u32>((c | 0x20) - 0x61) < 26; }
@inline export function isAlphanumeric(c: i32): bool { return isDigit(c) || isLetter(c); }

/** Where a run of characters that starts at `from` ends. Past the text, charCodeAt gives -1. */
export function runEnd(text: string, from: i32, belongs: (c: i32) => bool): i32 {
  while (belongs(text.charCodeAt(from))) from++;
  return from;
}

/** A UTF-16 unit by address, for the loops that visit every character: a string's own methods cost several times more. */
@inline
export function unit(chars: usize, at: i32): i32 { return load<u16>(chars + (<usize>at << 1)); }
