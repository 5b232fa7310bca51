import { invalidArgument } from "../../common/errors.js";
import type { Result } from "../types.js";
import { csvRows, defused, type WriteOptions, writeRows } from "./rows.js";

export const EXPORT_FORMATS = ["csv", "json", "xlsx"] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];

/** The content of a file: a workbook of any number of results, or CSV or JSON of one. */
export async function* exportBytes(
  results: readonly Result[],
  format: ExportFormat,
  options: WriteOptions = {},
): AsyncIterable<Uint8Array | string> {
  const [only] = results;
  if (format === "xlsx") yield* (await import("./workbook.js")).workbook(results, options);
  else if (!only || results.length > 1) throw invalidArgument(`A ${format} file holds one result. Use xlsx for more.`);
  else yield* format === "csv" ? csvRows(only, options, defused) : writeRows(only, format, options);
}

/** The symbol that all of a result's rows are about, and then its source. */
export function labelOf({ columns, stats, source }: Result): string {
  const symbol = stats[columns.indexOf("symbol")];
  const known = symbol?.constant && typeof symbol.first === "string" && /^\^?[A-Z\d.-]{1,20}$/.test(symbol.first);
  return `${known ? `${symbol.first} ` : ""}${source.replace(/^get(?=[A-Z])/, "")}`;
}

/** CSV and JSON hold rows only, so the name has to say when they are incomplete or invented. */
export function exportName(results: readonly Result[], format: ExportFormat): string {
  const [first] = results;
  const parts = [
    first ? labelOf(first) : "results",
    results.length > 1 ? `and-${results.length - 1}-more` : first?.id,
    results.some((result) => !result.complete) && "incomplete",
    results.some((result) => result.invented) && "invented",
  ];
  return `${parts.filter(Boolean).join("-").replaceAll(" ", "-")}.${format}`;
}
