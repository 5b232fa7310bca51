// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { esgBenchmarkRow, esgRatingRow, esgScoreRow } from "./rows.js";

/** Environmental, social and governance scores, ratings and benchmarks. */
export const esgSchemas = {
  getESGBenchmarks: {
    args: z.strictObject({
      year: z.int().min(1900).max(2100).optional().describe("Fiscal; default last year. From 1900 to 2100."),
      sector: z.string().optional().describe("e.g. APPAREL RETAIL."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: esgBenchmarkRow,
  },
  getESGDisclosures: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: esgScoreRow,
  },
  getESGRatings: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: esgRatingRow,
  },
};
