// Upstream text inside our own notes and SQL.
import { defused } from "../../common/outside.js";

const PLAIN = /^[\w^][\w.^:/+-]*$/;
const MOST_LISTED = 150;
const LONGEST_LISTED = 200;

/** A plain word as it is, and anything else as a JSON string on one line. */
export function inNote(text: string): string {
  return PLAIN.test(text) && defused(text) === text ? text : defused(JSON.stringify(text));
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
