// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  balanceSheetStatementAsReportedRow,
  balanceSheetStatementGrowthRow,
  balanceSheetStatementRow,
  balanceSheetStatementTTMRow,
  cashFlowStatementGrowthRow,
  cashFlowStatementRow,
  cashFlowStatementTTMRow,
  enterpriseValuesRow,
  financialRatiosTTMRow,
  financialReportJSONRow,
  financialReportsDatesRow,
  financialScoresRow,
  financialStatementGrowthRow,
  incomeStatementGrowthRow,
  incomeStatementRow,
  incomeStatementTTMRow,
  keyMetricsRow,
  keyMetricsTTMRow,
  latestFinancialStatementsRow,
  ownerEarningsRow,
  ratiosRow,
  revenueGeographicSegmentationRow,
} from "./rows.js";

/** TODO */
export const statementsSchemas = {
  getBalanceSheetStatement: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementRow,
  },
  getBalanceSheetStatementAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementAsReportedRow,
  },
  getBalanceSheetStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementGrowthRow,
  },
  getBalanceSheetStatementTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementTTMRow,
  },
  getCashFlowStatement: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementRow,
  },
  getCashFlowStatementAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementAsReportedRow,
  },
  getCashFlowStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementGrowthRow,
  },
  getCashFlowStatementTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementTTMRow,
  },
  getEnterpriseValues: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: enterpriseValuesRow,
  },
  getFinancialStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialStatementGrowthRow,
  },
  getFinancialReportsDates: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialReportsDatesRow,
  },
  getFinancialReportJSON: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialReportJSONRow,
  },
  getFinancialReportXLSX: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().describe("TODO."),
      period: z.enum(["Q1", "Q2", "Q3", "Q4", "FY"]).describe("TODO."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
  },
  getFinancialScores: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialScoresRow,
  },
  getFinancialStatementFullAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementAsReportedRow,
  },
  getIncomeStatement: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementRow,
  },
  getIncomeStatementAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetStatementAsReportedRow,
  },
  getIncomeStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementGrowthRow,
  },
  getIncomeStatementTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementTTMRow,
  },
  getKeyMetrics: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: keyMetricsRow,
  },
  getKeyMetricsTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: keyMetricsTTMRow,
  },
  getLatestFinancialStatements: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: latestFinancialStatementsRow,
  },
  getOwnerEarnings: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ownerEarningsRow,
  },
  getRatios: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ratiosRow,
  },
  getFinancialRatiosTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialRatiosTTMRow,
  },
  getRevenueGeographicSegmentation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter"]).optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: revenueGeographicSegmentationRow,
  },
  getRevenueProductSegmentation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter"]).optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: revenueGeographicSegmentationRow,
  },
};
