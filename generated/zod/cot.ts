// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { cotAnalysisRow, cotReportRow, namedSymbolRow } from "./rows.js";

/** Futures positioning from the CFTC Commitments of Traders. */
export const cotSchemas = {
  getCOTAnalysis: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Futures code(s), e.g. GC, NG, ES. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cotAnalysisRow,
  },
  getCOTList: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: namedSymbolRow,
  },
  getCOTReports: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Futures code(s), e.g. GC, NG, ES. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cotReportRow,
  },
};
