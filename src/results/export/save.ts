import type { Row } from "../../common/descriptor.js";
import { inheritedMarks } from "../derived.js";
import type { Dataset, FileSink, Result, WorkOptions } from "../types.js";
import { type ExportFormat, exportBytes, exportName } from "./file.js";

/** Saves one workbook, or a CSV or JSON file for each result, and lists the files. */
export async function saveResults(
  results: readonly Result[],
  format: ExportFormat,
  files: FileSink,
  options: WorkOptions,
): Promise<Dataset> {
  const data: Row[] = [];
  for (const group of format === "xlsx" ? [results] : results.map((result) => [result])) {
    const file = await files.save(exportName(group, format), exportBytes(group, format, options));
    data.push({ rows: group.reduce((total, { rowCount }) => total + rowCount, 0), file });
  }
  return { data, source: "export", readFromStart: true, ...inheritedMarks(results) };
}
