import { setImmediate as nextTurn } from "node:timers/promises";
import { csvLine, csvText, jsonWriter } from "../render/formats.js";
import { count } from "../render/quoting.js";
import { select } from "../table/select.js";
import type { Cell, Result, Table, WorkOptions } from "../types.js";

export interface WriteOptions extends WorkOptions {
  fields?: readonly string[];
}

const LIKE_A_FORMULA = /^(\s*[=+\-@]|[\t\r])/;
const HARMLESS = /^(-+|[+-][\d.,]+([eE][+-]?\d+)?%?)$/;

/** A spreadsheet reads a leading apostrophe as "this is text". */
export const defused = (text: string): string =>
  LIKE_A_FORMULA.test(text) && !HARMLESS.test(text) ? `'${text}` : text;

/** A table's batches, with progress, cancellation and a turn for other calls between them. */
export async function* paced(table: Table, { signal, onProgress }: WorkOptions, start = 0) {
  let done = start;
  for await (const batch of table.batches(start)) {
    signal?.throwIfAborted();
    yield batch;
    done += batch.length;
    if (done === table.rowCount) return;
    onProgress?.({ done, total: table.rowCount, message: `${count(done)} of ${count(table.rowCount)} rows` });
    await nextTurn();
  }
}

export async function* csvRows(result: Result, options: WriteOptions, guard = (text: string) => text) {
  const { table, columns } = await select(result, options.fields);
  if (columns.length === 0) return;
  const text = (cell: Cell) => (typeof cell === "string" ? csvText(guard(cell)) : String(cell ?? ""));
  const line = (row: readonly Cell[]) => `${csvLine(columns.map((column) => text(row[column])))}\n`;
  yield line(table.columns);
  for await (const batch of paced(table, options)) yield batch.map(line).join("");
}

async function* jsonRows(result: Result, options: WriteOptions) {
  const { table, columns, original } = await select(result, options.fields);
  const line = jsonWriter(table.columns, columns);
  let before = "[\n";
  if (original?.length) {
    yield before + original.map((row) => JSON.stringify(row)).join(",\n");
  } else {
    for await (const batch of paced(table, options)) {
      yield before + batch.map(line).join(",\n");
      before = ",\n";
    }
  }
  yield table.rowCount > 0 ? "\n]\n" : "[]\n";
}

/** Every row, unrounded and exactly as it came, for a program to read. JSON keeps the API's own row shape. */
export const writeRows = (result: Result, format: "csv" | "json", options: WriteOptions = {}): AsyncIterable<string> =>
  format === "csv" ? csvRows(result, options) : jsonRows(result, options);
