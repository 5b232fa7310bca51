// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { adxRow, demaRow, emaRow, rsiRow, smaRow, standardDeviationRow, temaRow, williamsRow, wmaRow } from "./rows.js";

/** TODO */
export const technicalIndicatorsSchemas = {
  getADX: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: adxRow,
  },
  getDEMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: demaRow,
  },
  getEMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: emaRow,
  },
  getRSI: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: rsiRow,
  },
  getSMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: smaRow,
  },
  getStandardDeviation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: standardDeviationRow,
  },
  getTEMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: temaRow,
  },
  getWilliams: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: williamsRow,
  },
  getWMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("TODO. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: wmaRow,
  },
};
