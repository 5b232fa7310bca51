import { dayIn } from "./dates.js";
import type { Field, Fields, Row } from "./descriptor.js";
import { FmpError } from "./errors.js";
import { quoted } from "./nearest.js";
import { defused } from "./outside.js";

/** A column's own entry, or else that of a pattern such as `growth*`. */
export function fieldOf(fields: Fields, column: string): Field | undefined {
  if (Object.hasOwn(fields, column)) return fields[column];
  for (const name in fields) {
    const star = name.indexOf("*");
    if (star >= 0 && column.startsWith(name.slice(0, star)) && column.endsWith(name.slice(star + 1)))
      return fields[name];
  }
  return undefined;
}

const MOST_COLUMNS = 5000;

export function checkColumnCount(count: number): void {
  if (count > MOST_COLUMNS)
    throw new FmpError("too_large", `A result is limited to ${MOST_COLUMNS} columns. Ask for less at a time.`);
}

const LONGEST_PLAIN_LIST = 120;
const FEWEST_IN_PATTERN = 3;
const READABLE_PATTERN = /[^*]{4}/;
const WORD_START = /(?=[A-Z][a-z]|_)|(?<=[a-z])(?=[A-Z\d])/;

/** `gross*`, `*Profit*`, `*Margin` and the like: the patterns that a name fits, cut at its words. */
function patternsOf(name: string): string[] {
  const words = name.split(WORD_START);
  return words.slice(1).flatMap((word, at) => {
    const [start, end] = [words.slice(0, at + 1).join(""), words.slice(at + 1).join("")];
    const patterns = [`${start}*`, `*${end}`, `*${word}*`];
    return patterns.filter((pattern) => READABLE_PATTERN.test(pattern));
  });
}

function fitsPattern(name: string, pattern: string): boolean {
  const text = pattern.replaceAll("*", "");
  if (!pattern.startsWith("*")) return name.startsWith(text);
  return pattern.endsWith("*") ? name.includes(text) : name.endsWith(text);
}

/** A long list with patterns in place of the names that they cover. No pattern fits any of the `others`. */
function abridged(names: readonly string[], others: readonly string[]): readonly string[] {
  if (names.join(", ").length <= LONGEST_PLAIN_LIST) return names;
  const counts = new Map<string, number>();
  for (const pattern of names.flatMap(patternsOf)) counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  const patterns: string[] = [];
  let left = names;
  for (const [pattern, count] of [...counts].sort(([, a], [, b]) => b - a)) {
    if (count < FEWEST_IN_PATTERN) break;
    const rest = left.filter((name) => !fitsPattern(name, pattern));
    if (left.length - rest.length < FEWEST_IN_PATTERN || others.some((name) => fitsPattern(name, pattern))) continue;
    patterns.push(pattern);
    left = rest;
  }
  return [...patterns, ...left];
}

/** One short note per meaning, for these columns only: "yield, payout: percent". */
export function columnNotes(fields: Fields, columns: readonly string[]): string[] {
  const byMeaning = new Map<string, string[]>();
  for (const column of columns) {
    const meaning = fieldOf(fields, column)?.meaning;
    if (!meaning) continue;
    const names = byMeaning.get(meaning) ?? [];
    byMeaning.set(meaning, names);
    names.push(column);
  }
  return [...byMeaning].map(([meaning, names]) => {
    const named = new Set(names);
    const others = columns.filter((column) => !named.has(column));
    return `${abridged(names, others).join(", ")}: ${meaning}`;
  });
}

/** Every key of the rows, in order of first appearance. Rows of one reply can differ. */
export function columnsOf(rows: readonly Row[]): string[] {
  const columns = new Set<string>();
  for (const row of rows) for (const column in row) columns.add(column);
  return [...columns];
}

const MOST_LISTED = 80;

/** The identifying columns and the wanted ones, in any letter case. One that is absent is said, never taken as zero. */
export function chooseColumns(fields: Fields, present: readonly string[], wanted?: readonly string[]) {
  if (!wanted) return { columns: present, absentNote: undefined };
  const find = (name: string) =>
    present.find((column) => column === name) ?? present.find((column) => column.toLowerCase() === name.toLowerCase());
  const keys = present.filter((column) => fieldOf(fields, column)?.key);
  const columns = [...new Set([...keys, ...wanted.flatMap((name) => find(name) ?? [])])];
  const absent = wanted.filter((name) => !find(name)).map((name) => quoted(name));
  const listed = present.slice(0, MOST_LISTED).join(", ") + (present.length > MOST_LISTED ? ", …" : "");
  const absentNote = absent.length > 0 ? defused(`no field ${absent.join(", ")}; present: ${listed}`) : undefined;
  return { columns, absentNote };
}

/** "2024-01-02 to 2024-12-31", or the one date that all rows share. */
export function dateSpan(rows: readonly Row[], column: string): string | undefined {
  let first: string | undefined;
  let last: string | undefined;
  for (const row of rows) {
    const day = dayIn(row[column]);
    if (!day) continue;
    if (!first || day < first) first = day;
    if (!last || day > last) last = day;
  }
  return first === last ? first : `${first} to ${last}`;
}
