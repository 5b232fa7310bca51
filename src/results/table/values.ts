import type { Field, Row } from "../../common/descriptor.js";
import { fieldOf } from "../../common/fields.js";
import type { Cell, Result, Table } from "../types.js";

/** `whole` numbers label a row, as a year does. A `mixed` column holds both numbers and text. */
export type ColumnKind = "measure" | "whole" | "text" | "mixed";

const IDENTIFIER = /^(symbol|cusip|isin|zip)$|(^c|C)ik$/;
const ORDINAL = /^((fiscal|calendar)?year|quarter|paragraph|line)$/i;
const NUMBER = /^[+-]?(\d+\.?\d*|\d{1,3}(,\d{3})+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s?%?$/i;
const LONGEST_NUMBER = 64;

export const isMeasure = (field: Field | undefined): boolean => field?.type === "number" || !!field?.numericText;

/** "97.52%" is 97.52 and "1,200" is 1200. Text without a digit, such as "N/A", is no data; other text stays. */
export function parseMeasure(text: string): string | number | null {
  const trimmed = text.trim();
  if (trimmed.length > LONGEST_NUMBER) return text;
  if (!NUMBER.test(trimmed)) return /\d/.test(trimmed) ? text : null;
  const value = Number(trimmed.replace(/[,%]/g, ""));
  return Number.isFinite(value) ? value : text;
}

/** An identifier is text even when it comes as a number, and so is a stray number in a column described as text. */
function isText(result: Result, column: number): boolean {
  const name = result.columns[column] ?? "";
  const field = fieldOf(result.fields, name);
  return IDENTIFIER.test(name) || (field?.type === "string" && !field.numericText && !!result.stats[column]?.texts);
}

/** How SQL, charts and workbooks treat a column. */
export function columnKind(result: Result, column: number): ColumnKind {
  const stats = result.stats[column];
  if (!stats || isText(result, column) || (stats.texts > 0 && stats.numbers + stats.booleans === 0)) return "text";
  if (ORDINAL.test(result.columns[column] ?? "") && !stats.fractions) return "whole";
  return stats.texts > 0 ? "mixed" : stats.numbers > 0 ? "measure" : "whole";
}

/** Reads one column of a row for arithmetic: measures sent as text become numbers, and identifiers become text. */
export function cellReader(result: Result, column: number): (row: readonly Cell[]) => Exclude<Cell, undefined> {
  const asText = isText(result, column);
  const measures = isMeasure(fieldOf(result.fields, result.columns[column] ?? ""));
  return (row) => {
    const cell = row[column] ?? null;
    if (asText && cell !== null) return String(cell);
    return measures && typeof cell === "string" ? parseMeasure(cell) : cell;
  };
}

/** Up to `count` rows from `start` on. */
export async function readRows(table: Table, start = 0, count = table.rowCount): Promise<Cell[][]> {
  const rows: Cell[][] = [];
  for await (const batch of table.batches(start)) {
    for (const row of batch) if (rows.length < count) rows.push(row);
    if (rows.length >= count) break;
  }
  return rows;
}

export const isRecord = (value: unknown): value is Row =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Gives each name it is called with a spelling that SQL and spreadsheets can tell from the earlier ones. */
export function uniqueNames(): (name: string) => string {
  const uses = new Map<string, number>();
  return (wanted) => {
    let name = wanted;
    for (let count = uses.get(name.toLowerCase()); count; count = uses.get(name.toLowerCase())) {
      uses.set(name.toLowerCase(), count + 1);
      name = `${name}_${count + 1}`;
    }
    uses.set(name.toLowerCase(), 1);
    return name;
  };
}
