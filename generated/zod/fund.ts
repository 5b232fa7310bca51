// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  countryWeightRow,
  fundExposureRow,
  fundHolderRow,
  fundHoldingRow,
  fundInfoRow,
  fundPositionRow,
  fundQuarterRow,
  fundShareClassRow,
  sectorWeightRow,
} from "./rows.js";

/** ETF and mutual fund holdings, fees and weights, and the funds that hold a stock. */
export const fundSchemas = {
  getFundAssetExposure: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundExposureRow,
  },
  getFundCountryAllocation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Fund ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: countryWeightRow,
  },
  getFundHoldings: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Fund ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundHoldingRow,
  },
  getFundInfo: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Fund ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundInfoRow,
  },
  getFundSectorWeighting: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Fund ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sectorWeightRow,
  },
  getFundDisclosure: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Fund ticker(s). At most 100."),
      year: z.int().min(1900).max(2100).describe("Calendar. From 1900 to 2100."),
      quarter: z.int().min(1).max(4).describe("Calendar. From 1 to 4."),
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("The fund's SEC CIK."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundPositionRow,
  },
  getFundDisclosureDates: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Fund ticker(s). At most 100."),
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("The fund's SEC CIK."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundQuarterRow,
  },
  getDisclosure: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundHolderRow,
  },
  searchFundDisclosures: {
    args: z.strictObject({
      name: z.string().describe("One whole word of the name."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fundShareClassRow,
  },
};
