import type { ExportFormat } from "../../results/index.js";
import { defineTool, READS_LOCALLY } from "../tool.js";

const MOST_RESULTS = 50;

export const exportTool = defineTool({
  name: "export_result",
  summary: "Save results as CSV, JSON or an Excel workbook",
  description:
    "Saves every row of earlier results, unrounded, in a new file and gives its location. " +
    "xlsx is one workbook with a sheet per result; csv and json are a file per result.",
  keywords: ["excel", "spreadsheet", "workbook", "download", "save", "file"],
  parameters: [
    {
      name: "results",
      type: "list",
      required: true,
      maximum: MOST_RESULTS,
      description: "Result ids (r_...)",
      aliases: ["result"],
    },
    { name: "format", type: "string", enum: ["csv", "json", "xlsx"], description: "Default csv, or xlsx for several" },
  ],
  annotations: { ...READS_LOCALLY, readOnlyHint: false, idempotentHint: false },
  async run(args, { results, files, options }) {
    const { saveResults } = await import("../../results/export/save.js");
    const chosen = await Promise.all((args.results as string[]).map((id) => results.get(id)));
    const format = (args.format as ExportFormat | undefined) ?? (chosen.length > 1 ? "xlsx" : "csv");
    return saveResults(chosen, format, files, options);
  },
});
