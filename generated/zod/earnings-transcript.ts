// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { transcriptCoverageRow, transcriptDateRow, transcriptNoticeRow, transcriptRow } from "./rows.js";

/** Earnings call transcripts and their dates. */
export const earningsTranscriptSchemas = {
  getEarningsTranscript: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1900).max(2100).describe("Fiscal. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Fiscal. From 1 to 4."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: transcriptRow,
  },
  getEarningsTranscriptDates: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: transcriptDateRow,
  },
  getLatestEarningsTranscripts: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: transcriptNoticeRow,
  },
  getAvailableTranscriptSymbols: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: transcriptCoverageRow,
  },
};
