// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  dailyBarRow,
  dailyCloseRow,
  indexChangeRow,
  indexMemberRow,
  intradayBarRow,
  marketIndexRow,
  quoteOrShortQuoteRow,
  quoteRow,
  shortQuoteRow,
} from "./rows.js";

/** Index levels and history, and the members of the S&P 500, Nasdaq-100 and Dow */
export const indexesSchemas = {
  getIndexList: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketIndexRow,
  },
  getSP500Constituents: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: indexMemberRow,
  },
  getNasdaqConstituents: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: indexMemberRow,
  },
  getDowJonesConstituents: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: indexMemberRow,
  },
  getHistoricalSP500Changes: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: indexChangeRow,
  },
  getHistoricalNasdaqChanges: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: indexChangeRow,
  },
  getHistoricalDowJonesChanges: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: indexChangeRow,
  },
  getHistoricalIndexFullChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyBarRow,
  },
  getHistoricalIndexLightChart: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 5 years back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dailyCloseRow,
  },
  getIndex1MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getIndex5MinuteData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getIndex1HourData: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default recent bars."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: intradayBarRow,
  },
  getIndexQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteRow,
  },
  getIndexShortQuote: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: shortQuoteRow,
  },
  getAllIndexQuotes: {
    args: z.strictObject({
      short: z.boolean().optional().describe("false for all quote fields. Default: `true`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: quoteOrShortQuoteRow,
  },
};
