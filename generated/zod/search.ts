// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  cikMatchRow,
  cusipMatchRow,
  exchangeListingRow,
  isinMatchRow,
  listingMatchRow,
  screenedStockRow,
} from "./rows.js";

/** Find tickers by name, CIK, CUSIP or ISIN, and screen stocks. */
export const searchSchemas = {
  stockScreener: {
    args: z.strictObject({
      marketCapMoreThan: z.number().optional().describe("Min market cap."),
      marketCapLowerThan: z.number().optional().describe("Max market cap."),
      sector: z.string().optional().describe("e.g. Technology. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`."),
      industry: z.string().optional().describe("e.g. Semiconductors."),
      betaMoreThan: z.number().optional().describe("Min beta."),
      betaLowerThan: z.number().optional().describe("Max beta."),
      priceMoreThan: z.number().optional().describe("Min price."),
      priceLowerThan: z.number().optional().describe("Max price."),
      dividendMoreThan: z.number().optional().describe("Min yearly amount per share, not yield."),
      dividendLowerThan: z.number().optional().describe("Max yearly amount per share."),
      volumeMoreThan: z.number().optional().describe("Min shares traded."),
      volumeLowerThan: z.number().optional().describe("Max shares traded."),
      avgVolumeMoreThan: z.number().optional().describe("Min average volume."),
      avgVolumeLowerThan: z.number().optional().describe("Max average volume."),
      exchange: z.string().optional().describe("Short code, e.g. NYSE."),
      country: z.string().optional().describe("Home country, two letters."),
      isEtf: z.boolean().optional().describe("ETFs only, or none."),
      isFund: z.boolean().optional().describe("Mutual funds only, or none."),
      isActivelyTrading: z.boolean().optional().describe("Still trading."),
      includeAllShareClasses: z.boolean().optional().describe("Add preferred shares."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: screenedStockRow,
  },
  searchCIK: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("SEC CIK number."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cikMatchRow,
  },
  searchCUSIP: {
    args: z.strictObject({
      cusip: z.string().describe("Nine characters."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cusipMatchRow,
  },
  searchExchangeVariants: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: exchangeListingRow,
  },
  searchISIN: {
    args: z.strictObject({
      isin: z.string().describe("Twelve characters."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: isinMatchRow,
  },
  searchName: {
    args: z.strictObject({
      query: z.string().describe("Name or part of one."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `50`."),
      exchange: z.string().optional().describe("Short code, e.g. NYSE."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: listingMatchRow,
  },
  searchSymbol: {
    args: z.strictObject({
      query: z.string().describe("Start of a ticker."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `50`."),
      exchange: z.string().optional().describe("Short code, e.g. NYSE."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: listingMatchRow,
  },
};
