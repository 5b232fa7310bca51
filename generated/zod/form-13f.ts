// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  form13FFilingRow,
  form13FPositionRow,
  form13FQuarterRow,
  holderIndustryRow,
  holderPerformanceRow,
  industryHoldingRow,
  institutionalHolderRow,
  institutionalOwnershipRow,
} from "./rows.js";

/** Institutional ownership and hedge fund portfolios, from 13F filings. */
export const form13FSchemas = {
  getForm13FFilingDates: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("The manager's SEC CIK."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: form13FQuarterRow,
  },
  getSecFilingExtract: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("The manager's SEC CIK."),
      year: z.int().min(1900).max(2100).describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Calendar. From 1 to 4."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: form13FPositionRow,
  },
  getFilingExtractAnalyticsByHolder: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1900).max(2100).describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Calendar. From 1 to 4."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: institutionalHolderRow,
  },
  getHolderIndustryBreakdown: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("The manager's SEC CIK."),
      year: z.int().min(1900).max(2100).describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Calendar. From 1 to 4."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: holderIndustryRow,
  },
  getHolderPerformanceSummary: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("The manager's SEC CIK."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: holderPerformanceRow,
  },
  getIndustryPerformanceSummary: {
    args: z.strictObject({
      year: z.int().min(1900).max(2100).describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Calendar. From 1 to 4."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryHoldingRow,
  },
  getLatestInstitutionalFilings: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: form13FFilingRow,
  },
  getPositionsSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1900).max(2100).describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Calendar. From 1 to 4."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: institutionalOwnershipRow,
  },
};
