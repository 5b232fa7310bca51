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

const MOST_NAMED = 6;

function commonPrefix(names: readonly string[]): string {
  let prefix = names[0] ?? "";
  for (const name of names) while (!name.startsWith(prefix)) prefix = prefix.slice(0, -1);
  return prefix;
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
    const prefix = names.length > MOST_NAMED ? commonPrefix(names) : "";
    const prefixIsExact = prefix.length > 2 && columns.filter((c) => c.startsWith(prefix)).length === names.length;
    return `${prefixIsExact ? `${prefix}*` : names.join(", ")}: ${meaning}`;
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
