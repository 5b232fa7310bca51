// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  balanceSheetStatementAsReportedFields,
  balanceSheetStatementFields,
  balanceSheetStatementGrowthFields,
  balanceSheetStatementTTMFields,
  cashFlowStatementFields,
  cashFlowStatementGrowthFields,
  cashFlowStatementTTMFields,
  enterpriseValuesFields,
  financialRatiosTTMFields,
  financialReportJSONFields,
  financialReportsDatesFields,
  financialScoresFields,
  financialStatementGrowthFields,
  incomeStatementFields,
  incomeStatementGrowthFields,
  incomeStatementTTMFields,
  keyMetricsFields,
  keyMetricsTTMFields,
  latestFinancialStatementsFields,
  ownerEarningsFields,
  ratiosFields,
  revenueGeographicSegmentationFields,
} from "../fields.js";
import { limit5Parameter, pageParameter, periodParameter, symbolParameter } from "../parameters.js";

/** TODO */
export const getBalanceSheetStatement: Operation = {
  id: "getBalanceSheetStatement",
  api: "fmp",
  path: "/balance-sheet-statement",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: balanceSheetStatementFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getBalanceSheetStatementAsReported: Operation = {
  id: "getBalanceSheetStatementAsReported",
  api: "fmp",
  path: "/balance-sheet-statement-as-reported",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: balanceSheetStatementAsReportedFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getBalanceSheetStatementGrowth: Operation = {
  id: "getBalanceSheetStatementGrowth",
  api: "fmp",
  path: "/balance-sheet-statement-growth",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: balanceSheetStatementGrowthFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getBalanceSheetStatementTTM: Operation = {
  id: "getBalanceSheetStatementTTM",
  api: "fmp",
  path: "/balance-sheet-statement-ttm",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: balanceSheetStatementTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getCashFlowStatement: Operation = {
  id: "getCashFlowStatement",
  api: "fmp",
  path: "/cash-flow-statement",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: cashFlowStatementFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getCashFlowStatementAsReported: Operation = {
  id: "getCashFlowStatementAsReported",
  api: "fmp",
  path: "/cash-flow-statement-as-reported",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: balanceSheetStatementAsReportedFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getCashFlowStatementGrowth: Operation = {
  id: "getCashFlowStatementGrowth",
  api: "fmp",
  path: "/cash-flow-statement-growth",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: cashFlowStatementGrowthFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getCashFlowStatementTTM: Operation = {
  id: "getCashFlowStatementTTM",
  api: "fmp",
  path: "/cash-flow-statement-ttm",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: cashFlowStatementTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getEnterpriseValues: Operation = {
  id: "getEnterpriseValues",
  api: "fmp",
  path: "/enterprise-values",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: enterpriseValuesFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getFinancialStatementGrowth: Operation = {
  id: "getFinancialStatementGrowth",
  api: "fmp",
  path: "/financial-growth",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: financialStatementGrowthFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getFinancialReportsDates: Operation = {
  id: "getFinancialReportsDates",
  api: "fmp",
  path: "/financial-reports-dates",
  parameters: [symbolParameter],
  reply: "rows",
  fields: financialReportsDatesFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getFinancialReportJSON: Operation = {
  id: "getFinancialReportJSON",
  api: "fmp",
  path: "/financial-reports-json",
  parameters: [
    symbolParameter,
    { name: "year", type: "integer", in: "query", description: "TODO", required: true },
    {
      name: "period",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["Q1", "Q2", "Q3", "Q4", "FY"],
    },
  ],
  reply: "object",
  fields: financialReportJSONFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getFinancialReportXLSX: Operation = {
  id: "getFinancialReportXLSX",
  api: "fmp",
  path: "/financial-reports-xlsx",
  parameters: [
    symbolParameter,
    { name: "year", type: "integer", in: "query", description: "TODO", required: true },
    {
      name: "period",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["Q1", "Q2", "Q3", "Q4", "FY"],
    },
  ],
  reply: "binary",
  fields: {},
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getFinancialScores: Operation = {
  id: "getFinancialScores",
  api: "fmp",
  path: "/financial-scores",
  parameters: [symbolParameter],
  reply: "rows",
  fields: financialScoresFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getFinancialStatementFullAsReported: Operation = {
  id: "getFinancialStatementFullAsReported",
  api: "fmp",
  path: "/financial-statement-full-as-reported",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: balanceSheetStatementAsReportedFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getIncomeStatement: Operation = {
  id: "getIncomeStatement",
  api: "fmp",
  path: "/income-statement",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: incomeStatementFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getIncomeStatementAsReported: Operation = {
  id: "getIncomeStatementAsReported",
  api: "fmp",
  path: "/income-statement-as-reported",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: balanceSheetStatementAsReportedFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getIncomeStatementGrowth: Operation = {
  id: "getIncomeStatementGrowth",
  api: "fmp",
  path: "/income-statement-growth",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: incomeStatementGrowthFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getIncomeStatementTTM: Operation = {
  id: "getIncomeStatementTTM",
  api: "fmp",
  path: "/income-statement-ttm",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: incomeStatementTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getKeyMetrics: Operation = {
  id: "getKeyMetrics",
  api: "fmp",
  path: "/key-metrics",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: keyMetricsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getKeyMetricsTTM: Operation = {
  id: "getKeyMetricsTTM",
  api: "fmp",
  path: "/key-metrics-ttm",
  parameters: [symbolParameter],
  reply: "rows",
  fields: keyMetricsTTMFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getLatestFinancialStatements: Operation = {
  id: "getLatestFinancialStatements",
  api: "fmp",
  path: "/latest-financial-statements",
  parameters: [pageParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: latestFinancialStatementsFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const getOwnerEarnings: Operation = {
  id: "getOwnerEarnings",
  api: "fmp",
  path: "/owner-earnings",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: ownerEarningsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 50,
};

/** TODO */
export const getRatios: Operation = {
  id: "getRatios",
  api: "fmp",
  path: "/ratios",
  parameters: [symbolParameter, limit5Parameter, periodParameter],
  reply: "rows",
  fields: ratiosFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getFinancialRatiosTTM: Operation = {
  id: "getFinancialRatiosTTM",
  api: "fmp",
  path: "/ratios-ttm",
  parameters: [symbolParameter],
  reply: "rows",
  fields: financialRatiosTTMFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getRevenueGeographicSegmentation: Operation = {
  id: "getRevenueGeographicSegmentation",
  api: "fmp",
  path: "/revenue-geographic-segmentation",
  parameters: [
    symbolParameter,
    { name: "period", type: "string", in: "query", description: "TODO", enum: ["annual", "quarter"] },
  ],
  reply: "rows",
  fields: revenueGeographicSegmentationFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getRevenueProductSegmentation: Operation = {
  id: "getRevenueProductSegmentation",
  api: "fmp",
  path: "/revenue-product-segmentation",
  parameters: [
    symbolParameter,
    { name: "period", type: "string", in: "query", description: "TODO", enum: ["annual", "quarter"] },
  ],
  reply: "rows",
  fields: revenueGeographicSegmentationFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};
