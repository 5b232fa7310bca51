// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  commodityRow,
  dailyBarRow,
  dailyCloseRow,
  intradayBarRow,
  quoteOrShortQuoteRow,
  quoteRow,
  shortQuoteRow,
} from "./rows.js";

/** Quotes and price history of gold, oil and other futures */
export const commoditySchemas = {
  listCommodities: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityRow,
  },
  getCommodityHistoricalFullChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyBarRow,
  },
  getCommodityHistoricalLightChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyCloseRow,
  },
  getCommodity1MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getCommodity5MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getCommodity1HourData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getCommodityQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteRow,
  },
  getCommodityShortQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: shortQuoteRow,
  },
  getCommodityBatchQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
};
