// Values that came from upstream or from a caller, and so can be anything.

/** Only our own notes may say these. */
const RESERVED = /incomplete|invented|\br_[a-z0-9]/gi;
/** Far beyond any real reply or argument, and far within what `JSON.stringify` can follow. */
export const DEEPEST = 100;

export const escapeCharacter = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** The text with our reserved words and the rarer line breaks escaped, so that it cannot pose as a note. */
export const defused = (text: string): string =>
  text
    .replace(RESERVED, (word) => word.slice(0, -1) + escapeCharacter(word.slice(-1)))
    .replace(/[\u0085\u2028\u2029]/g, escapeCharacter);

/** `String` throws for an object that has a field named `toString`. */
export const asText = (value: unknown): string => (typeof value === "object" ? JSON.stringify(value) : String(value));

export function nestsTooDeep(value: object, levels = DEEPEST): boolean {
  if (levels === 0) return true;
  for (const part of Array.isArray(value) ? value : Object.values(value))
    if (typeof part === "object" && part !== null && nestsTooDeep(part, levels - 1)) return true;
  return false;
}
