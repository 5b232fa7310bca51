import { escapeCharacter } from "../../common/outside.js";
import type { Cell, Content, Format } from "../types.js";

/** A fraction keeps 4 decimals or 6 significant digits, whichever is more. */
export function showCell(cell: Cell): string {
  if (typeof cell !== "number" || Number.isInteger(cell)) return String(cell ?? "");
  return String(Number(Math.abs(cell) >= 10 ? cell.toFixed(4) : cell.toPrecision(6)));
}

const NEEDS_QUOTES = /[",\n\r\v\f\u0085\u2028\u2029]|^[\s#]|\s$|^$/;
const BREAK_BEFORE_HASH = /[\n\r\v\f\u0085\u2028\u2029](?=[^\S\n\r\v\f\u2028\u2029]*#)/g;

export const csvText = (text: string): string => (NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** A row whose only cell is empty would otherwise be a blank line, which readers skip. */
export const csvLine = (cells: readonly string[]): string => cells.join(",") || '""';

/** No line inside a cell may start as a note does, so a line break before `#` is written as an escape. */
const csvCell = (cell: Cell): string =>
  typeof cell === "string"
    ? csvText(cell).replace(BREAK_BEFORE_HASH, (end) => (end === "\n" ? "\\n" : escapeCharacter(end)))
    : showCell(cell);

const markdownCell = (cell: Cell): string =>
  typeof cell === "string"
    ? cell.replace(/[\\|]|<(?=[a-z/!?])|(?<=\])\(/gi, "\\$&").replace(/\r\n|[\n\r\v\f\u0085\u2028\u2029]/g, "<br>")
    : showCell(cell);

/** Writes a row as a JSON object, in column order even where a name is a number. */
export function jsonWriter(names: readonly string[], columns: readonly number[]): (row: readonly Cell[]) => string {
  const members = columns.map((column) => ({ column, label: `${JSON.stringify(names[column])}:` }));
  return (row) => {
    let text = "";
    for (const { column, label } of members)
      if (row[column] !== undefined) text += `${text && ","}${label}${JSON.stringify(row[column])}`;
    return `{${text}}`;
  };
}

/** How chosen columns look in one format. */
export interface Layout {
  line(row: readonly Cell[]): string;
  table(lines: readonly string[]): string;
}

export function layoutOf(format: Format, names: readonly string[], columns: readonly number[]): Layout {
  if (format === "json") return { line: jsonWriter(names, columns), table: (lines) => `[${lines.join(",")}]` };
  const line =
    format === "csv"
      ? (row: readonly Cell[]) => csvLine(columns.map((column) => csvCell(row[column])))
      : (row: readonly Cell[]) => `|${columns.map((column) => markdownCell(row[column]) || " ").join("|")}|`;
  const header = format === "csv" ? line(names) : `${line(names)}\n${"|---".repeat(columns.length)}|`;
  return { line, table: (lines) => (columns.length > 0 ? [header, ...lines].join("\n") : "") };
}

/** The text blocks of an answer. */
export function blocksOf(format: Format, notes: readonly string[], table: string): string[] {
  const noted = notes.map((note) => `# ${note}`).join("\n");
  if (format === "json") return [table, noted];
  return [table ? `${noted}\n${table}` : noted];
}

export const asContent = (text: string): Content => ({ type: "text", text });
