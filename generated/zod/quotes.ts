// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  aftermarketQuoteRow,
  aftermarketTradeRow,
  batchQuotesShortRow,
  commodityQuotesRow,
  stockPriceChangeRow,
} from "./rows.js";

/** TODO */
export const quotesSchemas = {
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
  getCommodityQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getCryptoQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getETFQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getExchangeQuotes: {
    args: z.strictObject({
      exchange: z.string().describe("TODO."),
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getForexQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getIndexQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getMutualFundQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("TODO. Default: `true`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getBatchQuotes: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getBatchQuotesShort: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: batchQuotesShortRow,
  },
  getQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: commodityQuotesRow,
  },
  getQuoteShort: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: batchQuotesShortRow,
  },
  getStockPriceChange: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockPriceChangeRow,
  },
};
