// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { crowdfundingFilingRow, crowdfundingIssuerRow, privateIssuerRow, privateOfferingRow } from "./rows.js";

/** Private placements (Form D) and equity crowdfunding (Form C). */
export const fundraisersSchemas = {
  getCrowdfundingCampaignsByCIK: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("The issuer's SEC CIK."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: crowdfundingFilingRow,
  },
  getLatestCrowdfundingCampaigns: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: crowdfundingFilingRow,
  },
  searchCrowdfundingCampaigns: {
    args: z.strictObject({
      name: z.string().describe("Company name."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: crowdfundingIssuerRow,
  },
  getEquityOfferingsByCIK: {
    args: z.strictObject({
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).describe("The issuer's SEC CIK."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: privateOfferingRow,
  },
  getLatestEquityOfferings: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `10`."),
      cik: z.union([z.string().regex(/^\d{1,10}$/), z.int().positive()]).optional().describe("Only this issuer."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: privateOfferingRow,
  },
  searchEquityOfferings: {
    args: z.strictObject({
      name: z.string().describe("Start of the company name."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: privateIssuerRow,
  },
};
