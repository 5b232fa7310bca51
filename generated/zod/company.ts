// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  companyNoteRow,
  companyProfileRow,
  delistedCompanyRow,
  employeeCountRow,
  executivePayRow,
  executiveRow,
  industryPayRow,
  marketCapRow,
  mergerRow,
  peerRow,
  shareFloatRow,
  sourcedShareFloatRow,
} from "./rows.js";

/** Profiles, peers, market cap, float, executives and pay, headcount, mergers and delistings. */
export const companySchemas = {
  getCompanyNotes: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: companyNoteRow,
  },
  getDelistedCompanies: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: delistedCompanyRow,
  },
  getEmployeeCount: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: employeeCountRow,
  },
  getExecutiveCompensationBenchmark: {
    args: z.strictObject({
      year: z.int().min(1900).max(2100).optional().describe("Default last year. From 1900 to 2100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryPayRow,
  },
  getExecutiveCompensation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1900).max(2100).optional().describe("Year of pay. From 1900 to 2100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: executivePayRow,
  },
  getHistoricalEmployeeCount: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: employeeCountRow,
  },
  getHistoricalMarketCap: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketCapRow,
  },
  getCompanyExecutives: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: executiveRow,
  },
  getMarketCap: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketCapRow,
  },
  getBatchMarketCap: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(1000)]).describe("Tickers, comma-separated. At most 1000."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketCapRow,
  },
  getLatestMergersAcquisitions: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: mergerRow,
  },
  searchMergersAcquisitions: {
    args: z.strictObject({
      name: z.string().describe("Company name, not ticker."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: mergerRow,
  },
  getCompanyProfile: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: companyProfileRow,
  },
  getCompanyProfileByCIK: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("SEC CIK number."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: companyProfileRow,
  },
  getShareFloat: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sourcedShareFloatRow,
  },
  getAllShareFloat: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: shareFloatRow,
  },
  getStockPeers: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: peerRow,
  },
};
