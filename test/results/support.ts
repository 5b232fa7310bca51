import { encode } from "gpt-tokenizer/encoding/o200k_base";
import Papa from "papaparse";
import { createResultStore, readRows, renderResult } from "../../src/results/index.js";
import { queryResults } from "../../src/results/sql/query.js";

export const FORMATS = ["csv", "markdown", "json"];
export const results = createResultStore().forOwner("tester");

export const tokensOf = (text) => encode(text, { disallowedSpecial: new Set() }).length;
export const datasetOf = (data, more = {}) => ({ data, notes: [], complete: true, source: "getThings", ...more });
export const keep = (data, more) => results.add(datasetOf(data, more));
export const query = async (sql, options) => results.add(await queryResults(sql, results, options));
export const parseCsv = (text) => Papa.parse(text, { delimiter: ",", newline: "\n" }).data;

export async function rowsOf(result) {
  const rows = await readRows(result);
  return rows.map((row) => Object.fromEntries(result.columns.map((name, column) => [name, row[column]])));
}

/** An answer taken apart: its note lines, its table, and its real size in tokens. */
export async function show(result, view = {}) {
  const { content } = await renderResult(result, { format: "csv", maxTokens: 8000, canQuery: true, ...view });
  const blocks = content.map((block) => block.text);
  const lines = blocks.at(-1).split("\n");
  const noteCount = lines.findIndex((line) => !line.startsWith("# "));
  const notes = noteCount < 0 ? lines : lines.slice(0, noteCount);
  const text = blocks.join("\n");
  return {
    text,
    notes,
    table: view.format === "json" ? blocks[0] : lines.slice(notes.length).join("\n"),
    tokens: blocks.reduce((sum, block) => sum + tokensOf(block), 0),
    restQuery: /query_results "([^"]+)"/.exec(text)?.[1],
  };
}

export async function collect(parts) {
  const chunks = [];
  for await (const part of parts) chunks.push(Buffer.from(part));
  return Buffer.concat(chunks);
}

/** Daily bars, newest first, with numbers as dense as real ones. */
export const prices = (symbol, days) =>
  Array.from({ length: days }, (_, day) => {
    const close = Math.round(10_000 + 3000 * Math.sin(day / 9 + symbol.length) + day) / 100;
    const date = new Date(Date.UTC(2024, 11, 31 - day)).toISOString().slice(0, 10);
    return { symbol, date, open: close - 0.25, close, volume: 40_000_000 + day * 7919, changePercent: day / 777 };
  });

/** A bulk file of `rowCount` rows, as it arrives. */
export async function* bulk(rowCount, padding = "") {
  for (let start = 0; start < rowCount; start += 2000)
    yield Array.from({ length: Math.min(2000, rowCount - start) }, (_, at) => ({
      symbol: `S${start + at}`,
      date: "2024-10-22",
      close: (start + at) / 4,
      text: `${padding}${start + at}`,
    }));
}
