// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { adjustedBarRow, dailyBarRow, dailyCloseRow, intradayBarRow, unadjustedBarRow } from "./rows.js";

/** Daily and intraday price history, adjusted or as traded */
export const chartSchemas = {
  getFullChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyBarRow,
  },
  getLightChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyCloseRow,
  },
  getDividendAdjustedChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: adjustedBarRow,
  },
  getUnadjustedChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: unadjustedBarRow,
  },
  getIntradayChart: {
    args: z.strictObject({
      interval: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour"]).describe("Bar size."),
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      nonadjusted: z.boolean().optional().describe("Undo split adjustment."),
      extended: z.boolean().optional().describe("Add pre-market and after-hours."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
};
