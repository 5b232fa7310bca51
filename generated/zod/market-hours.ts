// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { marketHolidayRow, marketHoursRow } from "./rows.js";

/** Exchange trading hours, open status and holidays. */
export const marketHoursSchemas = {
  getAllExchangeMarketHours: {
    args: z.strictObject({
      timestamp: z.int().min(1).max(9999999999).optional().describe("Unix seconds; default now. From 1 to 9999999999."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketHoursRow,
  },
  getExchangeMarketHours: {
    args: z.strictObject({
      exchange: z.string().describe("Short code, e.g. NYSE."),
      timestamp: z.int().min(1).max(9999999999).optional().describe("Unix seconds; default now. From 1 to 9999999999."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketHoursRow,
  },
  getHolidaysByExchange: {
    args: z.strictObject({
      exchange: z.string().describe("Short code, e.g. NYSE."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year ahead."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketHolidayRow,
  },
};
