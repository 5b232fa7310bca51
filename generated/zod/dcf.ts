// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { dcfValueRow, dcfYearRow, leveredDcfYearRow } from "./rows.js";

/** Discounted cash flow values, ready-made or with your own assumptions */
export const dcfSchemas = {
  getDCFValuation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dcfValueRow,
  },
  getLeveredDCFValuation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dcfValueRow,
  },
  calculateCustomDCF: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      revenueGrowthPct: z.number().min(-1).max(2).optional().describe("Fraction: 0.1 is 10%. From -1 to 2."),
      ebitdaPct: z.number().max(1).optional().describe("Fraction of revenue. At most 1."),
      ebitPct: z.number().max(1).optional().describe("Fraction of revenue. At most 1."),
      depreciationAndAmortizationPct: z.number().optional().describe("Fraction of revenue."),
      cashAndShortTermInvestmentsPct: z.number().optional().describe("Fraction of revenue."),
      receivablesPct: z.number().optional().describe("Fraction of revenue."),
      inventoriesPct: z.number().optional().describe("Fraction of revenue."),
      payablePct: z.number().optional().describe("Fraction of revenue."),
      capitalExpenditurePct: z.number().optional().describe("Fraction of revenue."),
      taxRate: z.number().min(0).max(1).optional().describe("Fraction. From 0 to 1."),
      longTermGrowthRate: z.number().optional().describe("Percent: 3 is 3%; below WACC."),
      costOfDebt: z.number().optional().describe("Percent."),
      costOfEquity: z.number().optional().describe("Percent."),
      marketRiskPremium: z.number().optional().describe("Percent."),
      beta: z.number().optional().describe("Equity beta."),
      riskFreeRate: z.number().optional().describe("Percent."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dcfYearRow,
  },
  calculateCustomLeveredDCF: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      revenueGrowthPct: z.number().min(-1).max(2).optional().describe("Fraction: 0.1 is 10%. From -1 to 2."),
      operatingCashFlowPct: z.number().max(1).optional().describe("Fraction of revenue. At most 1."),
      capitalExpenditurePct: z.number().optional().describe("Fraction of revenue."),
      taxRate: z.number().min(0).max(1).optional().describe("Fraction. From 0 to 1."),
      longTermGrowthRate: z.number().optional().describe("Percent: 3 is 3%; below WACC."),
      costOfDebt: z.number().optional().describe("Percent."),
      costOfEquity: z.number().optional().describe("Percent."),
      marketRiskPremium: z.number().optional().describe("Percent."),
      beta: z.number().optional().describe("Equity beta."),
      riskFreeRate: z.number().optional().describe("Percent."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: leveredDcfYearRow,
  },
};
