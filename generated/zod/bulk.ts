// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  balanceSheetGrowthRow,
  balanceSheetRow,
  bulkDailyBarRow,
  bulkDcfValueRow,
  bulkEtfHoldingRow,
  bulkProfileRow,
  bulkRatingRow,
  cashFlowGrowthRow,
  cashFlowStatementRow,
  earningsSurpriseRow,
  financialScoresRow,
  gradeConsensusRow,
  incomeGrowthRow,
  incomeStatementRow,
  keyMetricsTtmRow,
  peerGroupRow,
  priceTargetSummaryRow,
  ratiosTtmRow,
} from "./rows.js";

/** Whole-market files of statements, ratios, prices and profiles; large and slow */
export const bulkSchemas = {
  getIncomeStatementsBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).describe("Fiscal; FY is annual."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementRow,
  },
  getBalanceSheetStatementsBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).describe("Fiscal; FY is annual."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetRow,
  },
  getCashFlowStatementsBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).describe("Fiscal; FY is annual."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementRow,
  },
  getIncomeStatementGrowthBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).describe("Fiscal; FY is annual."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeGrowthRow,
  },
  getBalanceSheetGrowthBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).describe("Fiscal; FY is annual."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetGrowthRow,
  },
  getCashFlowGrowthBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).describe("Fiscal; FY is annual."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowGrowthRow,
  },
  getRatiosTTMBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ratiosTtmRow,
  },
  getKeyMetricsTTMBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: keyMetricsTtmRow,
  },
  getFinancialScoresBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialScoresRow,
  },
  getDCFValuationsBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: bulkDcfValueRow,
  },
  getStockRatingsBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: bulkRatingRow,
  },
  getUpgradesDowngradesConsensusBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: gradeConsensusRow,
  },
  getPriceTargetSummariesBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetSummaryRow,
  },
  getEarningsSurprisesBulk: {
    args: z.strictObject({
      year: z.int().min(1980).max(2100).describe("Calendar year of the report. From 1980 to 2100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: earningsSurpriseRow,
  },
  getEODDataBulk: {
    args: z.strictObject({
      date: z.iso.date().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: bulkDailyBarRow,
  },
  getCompanyProfilesBulk: {
    args: z.strictObject({
      part: z.int().min(0).describe("Slice, from 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: bulkProfileRow,
  },
  getStockPeersBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: peerGroupRow,
  },
  getETFHoldersBulk: {
    args: z.strictObject({
      part: z.int().min(0).describe("Slice, from 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: bulkEtfHoldingRow,
  },
};
