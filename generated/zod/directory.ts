// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  companySymbolRow,
  countryRow,
  exchangeRow,
  industryRow,
  namedSymbolRow,
  registrantRow,
  sectorRow,
  statementCoverageRow,
  symbolChangeRow,
  transcriptCoverageRow,
} from "./rows.js";

/** Lists of tickers, ETFs, exchanges, sectors, industries and ticker changes. */
export const directorySchemas = {
  getActivelyTradingList: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: namedSymbolRow,
  },
  getAvailableCountries: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: countryRow,
  },
  getAvailableExchanges: {
    args: z.strictObject({
      extended: z.boolean().optional().describe("Add further exchanges. Default: `false`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: exchangeRow,
  },
  getAvailableIndustries: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryRow,
  },
  getAvailableSectors: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sectorRow,
  },
  getCIKList: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: registrantRow,
  },
  getEarningsTranscriptList: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: transcriptCoverageRow,
  },
  getETFList: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: namedSymbolRow,
  },
  getFinancialStatementSymbols: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: statementCoverageRow,
  },
  getCompanySymbols: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: companySymbolRow,
  },
  getSymbolChanges: {
    args: z.strictObject({
      invalid: z.boolean().optional().describe("List the changes marked invalid instead."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: symbolChangeRow,
  },
};
