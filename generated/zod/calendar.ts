// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  dividendsCalendarRow,
  dividendsRow,
  earningsReportsRow,
  ipoCalendarRow,
  ipoDisclosuresRow,
  ipoProspectusesRow,
  stockSplitsRow,
} from "./rows.js";

/** TODO */
export const calendarSchemas = {
  getDividends: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dividendsRow,
  },
  getDividendsCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dividendsCalendarRow,
  },
  getEarningsReports: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      includeReportTimes: z.boolean().optional().describe("TODO. Default: `false`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: earningsReportsRow,
  },
  getEarningsCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      includeReportTimes: z.boolean().optional().describe("TODO. Default: `false`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: earningsReportsRow,
  },
  getIPOCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ipoCalendarRow,
  },
  getIPODisclosures: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ipoDisclosuresRow,
  },
  getIPOProspectuses: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ipoProspectusesRow,
  },
  getStockSplits: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockSplitsRow,
  },
  getStockSplitCalendar: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockSplitsRow,
  },
};
