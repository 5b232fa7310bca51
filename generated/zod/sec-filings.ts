// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { classifiedCompanyRow, filingRow, flaggedFilingRow, secProfileRow, sicCodeRow } from "./rows.js";

/** SEC filings with links, registrant details and SIC codes. */
export const secFilingsSchemas = {
  getAllIndustryClassification: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: classifiedCompanyRow,
  },
  searchIndustryClassification: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).optional().describe("Ticker(s). At most 100."),
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("SEC CIK number."),
      sicCode: z.string().optional().describe("SIC code."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: classifiedCompanyRow,
  },
  getLatest8KFilings: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: flaggedFilingRow,
  },
  searchCompaniesByCIK: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("SEC CIK number."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: classifiedCompanyRow,
  },
  searchCompaniesByName: {
    args: z.strictObject({
      company: z.string().describe("Name or part of one."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: classifiedCompanyRow,
  },
  searchCompaniesBySymbol: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: classifiedCompanyRow,
  },
  getLatestFinancialFilings: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: flaggedFilingRow,
  },
  getFilingsByCIK: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("SEC CIK number."),
      formType: z.string().optional().describe("Only this form, e.g. 10-K."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: filingRow,
  },
  getFilingsByFormType: {
    args: z.strictObject({
      formType: z.string().describe("e.g. 10-K."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: filingRow,
  },
  getFilingsBySymbol: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      formType: z.string().optional().describe("Only this form, e.g. 10-K."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: filingRow,
  },
  getCompanySECProfile: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).optional().describe("Ticker(s). At most 100."),
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("SEC CIK number."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: secProfileRow,
  },
  getIndustryClassificationList: {
    args: z.strictObject({
      industryTitle: z.string().optional().describe("Words of the title."),
      sicCode: z.string().optional().describe("SIC code."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sicCodeRow,
  },
};
