// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { dividendRow, earningsReportRow, ipoDisclosureRow, ipoProspectusRow, ipoRow, splitRow } from "./rows.js";

/** Earnings, dividends, splits and IPOs, for one company or by date */
export const calendarSchemas = {
  getEarningsReports: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      includeReportTimes: z.boolean().optional().describe("Add time of day, fiscal period."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: earningsReportRow,
  },
  getEarningsCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD; default a week ahead."),
      includeReportTimes: z.boolean().optional().describe("Add time of day, fiscal period."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: earningsReportRow,
  },
  getDividends: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dividendRow,
  },
  getDividendsCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD; default a week ahead."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dividendRow,
  },
  getStockSplits: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: splitRow,
  },
  getStockSplitCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD; default 30 days ahead."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: splitRow,
  },
  getIPOCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD; default 30 days ahead."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ipoRow,
  },
  getIPODisclosures: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ipoDisclosureRow,
  },
  getIPOProspectuses: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ipoProspectusRow,
  },
};
