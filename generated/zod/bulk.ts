// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  balanceSheetStatementGrowthRow,
  balanceSheetStatementsBulkRow,
  cashFlowStatementGrowthRow,
  cashFlowStatementTTMRow,
  companyProfilesBulkRow,
  dcfValuationsBulkRow,
  earningsSurprisesBulkRow,
  eodDataBulkRow,
  etfHoldersBulkRow,
  financialRatiosTTMRow,
  financialScoresRow,
  incomeStatementGrowthRow,
  incomeStatementTTMRow,
  keyMetricsTTMRow,
  priceTargetSummariesBulkRow,
  stockGradeSummaryRow,
  stockPeersBulkRow,
  stockRatingsBulkRow,
} from "./rows.js";

/** TODO */
export const bulkSchemas = {
  getBalanceSheetStatementsBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementsBulkRow,
  },
  getBalanceSheetGrowthBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementGrowthRow,
  },
  getCashFlowStatementsBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementTTMRow,
  },
  getCashFlowGrowthBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementGrowthRow,
  },
  getDCFValuationsBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dcfValuationsBulkRow,
  },
  getEarningsSurprisesBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: earningsSurprisesBulkRow,
  },
  getEODDataBulk: {
    args: z.strictObject({
      date: z.iso.date().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: eodDataBulkRow,
  },
  getETFHoldersBulk: {
    args: z.strictObject({
      part: z.int().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: etfHoldersBulkRow,
  },
  getIncomeStatementsBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementTTMRow,
  },
  getIncomeStatementGrowthBulk: {
    args: z.strictObject({
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementGrowthRow,
  },
  getKeyMetricsTTMBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: keyMetricsTTMRow,
  },
  getStockPeersBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockPeersBulkRow,
  },
  getPriceTargetSummariesBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetSummariesBulkRow,
  },
  getCompanyProfilesBulk: {
    args: z.strictObject({
      part: z.int().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: companyProfilesBulkRow,
  },
  getStockRatingsBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockRatingsBulkRow,
  },
  getRatiosTTMBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialRatiosTTMRow,
  },
  getFinancialScoresBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialScoresRow,
  },
  getUpgradesDowngradesConsensusBulk: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockGradeSummaryRow,
  },
};
