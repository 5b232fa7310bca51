// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  batchQuotesShortRow,
  commoditiesRow,
  commodityQuotesRow,
  fullChartRow,
  intradayChartRow,
  lightChartRow,
} from "./rows.js";

/** TODO */
export const commoditySchemas = {
  listCommodities: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commoditiesRow,
  },
  getCommodity1MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      nonadjusted: z.boolean().optional().describe("TODO. Default: `false`."),
      extended: z.boolean().optional().describe("TODO. Default: `false`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayChartRow,
  },
  getCommodity5MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      nonadjusted: z.boolean().optional().describe("TODO. Default: `false`."),
      extended: z.boolean().optional().describe("TODO. Default: `false`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayChartRow,
  },
  getCommodity1HourData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      nonadjusted: z.boolean().optional().describe("TODO. Default: `false`."),
      extended: z.boolean().optional().describe("TODO. Default: `false`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayChartRow,
  },
  getCommodityHistoricalFullChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fullChartRow,
  },
  getCommodityHistoricalLightChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: lightChartRow,
  },
  getCommodityBatchQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getCommodityQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getCommodityShortQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: batchQuotesShortRow,
  },
};
