// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { customDCFRow, customLeveredDCFRow, dcfValuationRow } from "./rows.js";

/** TODO */
export const dcfSchemas = {
  calculateCustomDCF: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      revenueGrowthPct: z.number().optional().describe("TODO."),
      ebitdaPct: z.number().optional().describe("TODO."),
      depreciationAndAmortizationPct: z.number().optional().describe("TODO."),
      cashAndShortTermInvestmentsPct: z.number().optional().describe("TODO."),
      receivablesPct: z.number().optional().describe("TODO."),
      inventoriesPct: z.number().optional().describe("TODO."),
      payablePct: z.number().optional().describe("TODO."),
      ebitPct: z.number().optional().describe("TODO."),
      capitalExpenditurePct: z.number().optional().describe("TODO."),
      taxRate: z.number().optional().describe("TODO."),
      longTermGrowthRate: z.number().optional().describe("TODO."),
      costOfDebt: z.number().optional().describe("TODO."),
      costOfEquity: z.number().optional().describe("TODO."),
      marketRiskPremium: z.number().optional().describe("TODO."),
      beta: z.number().optional().describe("TODO."),
      riskFreeRate: z.number().optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: customDCFRow,
  },
  calculateCustomLeveredDCF: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      revenueGrowthPct: z.number().optional().describe("TODO."),
      capitalExpenditurePct: z.number().optional().describe("TODO."),
      operatingCashFlowPct: z.number().optional().describe("TODO."),
      taxRate: z.number().optional().describe("TODO."),
      longTermGrowthRate: z.number().optional().describe("TODO."),
      costOfDebt: z.number().optional().describe("TODO."),
      costOfEquity: z.number().optional().describe("TODO."),
      marketRiskPremium: z.number().optional().describe("TODO."),
      beta: z.number().optional().describe("TODO."),
      riskFreeRate: z.number().optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: customLeveredDCFRow,
  },
  getDCFValuation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dcfValuationRow,
  },
  getLeveredDCFValuation: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: dcfValuationRow,
  },
};
