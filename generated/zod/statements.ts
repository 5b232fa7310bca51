// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  availableReportRow,
  balanceSheetGrowthRow,
  balanceSheetRow,
  cashFlowGrowthRow,
  cashFlowStatementRow,
  enterpriseValueRow,
  financialGrowthRow,
  financialReportRow,
  financialScoresRow,
  incomeGrowthRow,
  incomeStatementRow,
  keyMetricsRow,
  keyMetricsTtmRow,
  ownerEarningsRow,
  ratiosRow,
  ratiosTtmRow,
  reportedStatementRow,
  revenueSegmentsRow,
  statementUpdateRow,
} from "./rows.js";

/** Financial statements with their ratios, metrics, growth, segments and full reports */
export const statementsSchemas = {
  getIncomeStatement: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementRow,
  },
  getBalanceSheetStatement: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetRow,
  },
  getCashFlowStatement: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementRow,
  },
  getIncomeStatementTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeStatementRow,
  },
  getBalanceSheetStatementTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetRow,
  },
  getCashFlowStatementTTM: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowStatementRow,
  },
  getRatios: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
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
    row: ratiosTtmRow,
  },
  getKeyMetrics: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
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
    row: keyMetricsTtmRow,
  },
  getFinancialScores: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialScoresRow,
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
  getEnterpriseValues: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: enterpriseValueRow,
  },
  getFinancialStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialGrowthRow,
  },
  getIncomeStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: incomeGrowthRow,
  },
  getBalanceSheetStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: balanceSheetGrowthRow,
  },
  getCashFlowStatementGrowth: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cashFlowGrowthRow,
  },
  getRevenueProductSegmentation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: revenueSegmentsRow,
  },
  getRevenueGeographicSegmentation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: revenueSegmentsRow,
  },
  getIncomeStatementAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: reportedStatementRow,
  },
  getBalanceSheetStatementAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: reportedStatementRow,
  },
  getCashFlowStatementAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: reportedStatementRow,
  },
  getFinancialStatementFullAsReported: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: reportedStatementRow,
  },
  getFinancialReportsDates: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: availableReportRow,
  },
  getFinancialReportJSON: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal; FY is the 10-K. Default: `FY`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: financialReportRow,
  },
  getFinancialReportXLSX: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      year: z.int().min(1980).max(2100).describe("Fiscal year. From 1980 to 2100."),
      period: z.enum(["FY", "Q1", "Q2", "Q3", "Q4"]).optional().describe("Fiscal; FY is the 10-K. Default: `FY`."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
  },
  getLatestFinancialStatements: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: statementUpdateRow,
  },
};
