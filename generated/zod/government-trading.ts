// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  congressMemberRow,
  congressTermRow,
  congressTradeRow,
  congressTradeWithGainsRow,
  disclosedItemRow,
  netWorthRow,
} from "./rows.js";

/** Stock trades, net worth and careers of members of the US Congress. */
export const governmentTradingSchemas = {
  getLatestHouseDisclosures: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
  getHouseTrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
  getHouseTradesById: {
    args: z.strictObject({
      senateID: z.string().describe("Member's Bioguide ID, e.g. P000197."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
  getHouseTradesByName: {
    args: z.strictObject({
      name: z.string().describe("Surname or full name."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
  getLatestSenateDisclosures: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeRow,
  },
  getSenateNetWorth: {
    args: z.strictObject({
      senateID: z.string().describe("Member's Bioguide ID, e.g. W000802."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: disclosedItemRow,
  },
  getSenateNetWorthAggregated: {
    args: z.strictObject({
      senateID: z.string().describe("Member's Bioguide ID, e.g. W000802."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: netWorthRow,
  },
  getSenatePositions: {
    args: z.strictObject({
      senateID: z.string().optional().describe("Member's Bioguide ID, e.g. W000802."),
      party: z.string().optional().describe("Democrat, Republican or Independent. For example `Democrat`, `Republican`, `Independent`."),
      position: z.string().optional().describe("Senator or Representative. For example `Representative`, `Senator`, `Vice President`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `300`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTermRow,
  },
  getSenateProfile: {
    args: z.strictObject({
      active: z.boolean().optional().describe("Sitting members; false for former. Default: `true`."),
      senateID: z.string().optional().describe("Member's Bioguide ID, e.g. W000802."),
      latestParty: z.string().optional().describe("Democrat, Republican or Independent. For example `Democrat`, `Republican`, `Independent`."),
      latestPosition: z.string().optional().describe("Senator or Representative. For example `Representative`, `Senator`, `Vice President`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `500`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressMemberRow,
  },
  getSenateTrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
  getSenateTradesById: {
    args: z.strictObject({
      senateID: z.string().describe("Member's Bioguide ID, e.g. W000802."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
  getSenateTradesByName: {
    args: z.strictObject({
      name: z.string().describe("Surname or full name."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: congressTradeWithGainsRow,
  },
};
