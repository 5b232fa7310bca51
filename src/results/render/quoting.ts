// Upstream text inside our own notes and SQL.

const PLAIN = /^[\w^][\w.^:/+-]*$/;
/** Only our own notes may say these. */
const RESERVED = /incomplete|invented|\br_[a-z0-9]/gi;
const MOST_LISTED = 150;
const LONGEST_LISTED = 200;

export const escapeCharacter = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A plain word as it is, and anything else as a JSON string on one line. */
export function inNote(text: string): string {
  if (PLAIN.test(text) && text.search(RESERVED) < 0) return text;
  return JSON.stringify(text)
    .replace(RESERVED, (word) => word.slice(0, -1) + escapeCharacter(word.slice(-1)))
    .replace(/[\u0085\u2028\u2029]/g, escapeCharacter);
}

export function listInNote(names: readonly string[], most = MOST_LISTED): string {
  const listed = names.slice(0, most).map((name) => inNote(name.slice(0, LONGEST_LISTED)));
  return listed.join(", ") + (names.length > most ? ` and ${names.length - most} more` : "");
}

export const sqlText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** Backticks, because notes put a query between double quotes. */
export const sqlName = (name: string): string => `\`${name.replaceAll("`", "``")}\``;

/** Whether a query can be told in a note as it is. */
export const isTellable = (sql: string): boolean =>
  /^[ !#-~]*$/.test(sql) && !/incomplete|invented/i.test(sql) && sql.length < 2000;

/** 1,256. `toLocaleString` would load the locale data. */
export const count = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ",");
export const counted = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;
