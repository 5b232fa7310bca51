// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  aftermarketQuoteRow,
  aftermarketTradeRow,
  priceChangeRow,
  quoteOrShortQuoteRow,
  quoteRow,
  shortQuoteRow,
} from "./rows.js";

/** Current prices for one ticker, a watchlist or a whole market, extended hours included */
export const quotesSchemas = {
  getQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteRow,
  },
  getQuoteShort: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: shortQuoteRow,
  },
  getBatchQuotes: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteRow,
  },
  getBatchQuotesShort: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: shortQuoteRow,
  },
  getStockPriceChange: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceChangeRow,
  },
  getAftermarketQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: aftermarketQuoteRow,
  },
  getAftermarketTrade: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: aftermarketTradeRow,
  },
  getBatchAftermarketQuote: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: aftermarketQuoteRow,
  },
  getBatchAftermarketTrade: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: aftermarketTradeRow,
  },
  getExchangeQuotes: {
    args: z.strictObject({
      exchange: z.string().describe("Code, such as NYSE."),
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
  getETFQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
  getMutualFundQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
  getCommodityQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
  getCryptoQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
  getForexQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
  getIndexQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
};
