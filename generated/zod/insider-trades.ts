// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  beneficialOwnerRow,
  insiderQuarterRow,
  insiderRow,
  insiderTradeRow,
  insiderTransactionTypeRow,
} from "./rows.js";

/** Trades by officers and directors, and 5% stakes. */
export const insiderTradesSchemas = {
  getAcquisitionOwnership: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: beneficialOwnerRow,
  },
  getInsiderTransactionTypes: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: insiderTransactionTypeRow,
  },
  getLatestInsiderTrading: {
    args: z.strictObject({
      date: z.iso.date().optional().describe("A filing day among the latest 1,000 rows."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: insiderTradeRow,
  },
  searchInsiderTradesByReportingName: {
    args: z.strictObject({
      name: z.string().describe("Surname first."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: insiderRow,
  },
  searchInsiderTrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).optional().describe("Ticker(s). At most 100."),
      reportingCik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("The insider's CIK."),
      companyCik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("The company's CIK."),
      transactionType: z.string().optional().describe("e.g. P-Purchase, S-Sale. For example `A-Award`, `C-Conversion`, `D-Return`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: insiderTradeRow,
  },
  getInsiderTradeStatistics: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1900).max(2100).optional().describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).optional().describe("Calendar. From 1 to 4."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: insiderQuarterRow,
  },
};
