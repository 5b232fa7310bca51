// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  adxBarRow,
  demaBarRow,
  emaBarRow,
  rsiBarRow,
  smaBarRow,
  standardDeviationBarRow,
  temaBarRow,
  williamsBarRow,
  wmaBarRow,
} from "./rows.js";

/** Moving averages, RSI, ADX, Williams %R and standard deviation beside price bars */
export const technicalIndicatorsSchemas = {
  getSMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: smaBarRow,
  },
  getEMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: emaBarRow,
  },
  getWMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: wmaBarRow,
  },
  getDEMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: demaBarRow,
  },
  getTEMA: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: temaBarRow,
  },
  getRSI: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: rsiBarRow,
  },
  getADX: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: adxBarRow,
  },
  getWilliams: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: williamsBarRow,
  },
  getStandardDeviation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      periodLength: z.int().min(1).describe("Bars to look back. At least 1."),
      timeframe: z.enum(["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"]).describe("Bar size."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: standardDeviationBarRow,
  },
};
