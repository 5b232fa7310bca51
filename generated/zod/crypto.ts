// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  cryptocurrencyRow,
  dailyBarRow,
  dailyCloseRow,
  intradayBarRow,
  quoteOrShortQuoteRow,
  quoteRow,
  shortQuoteRow,
} from "./rows.js";

/** Quotes, price history and supply of cryptocurrencies */
export const cryptoSchemas = {
  getCryptocurrencyList: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cryptocurrencyRow,
  },
  getCryptocurrencyHistoricalFullChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyBarRow,
  },
  getCryptocurrencyHistoricalLightChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyCloseRow,
  },
  getCryptocurrency1MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getCryptocurrency5MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getCryptocurrency1HourData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getCryptocurrencyQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteRow,
  },
  getCryptocurrencyShortQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: shortQuoteRow,
  },
  getCryptocurrencyBatchQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
};
