// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  availableReportFields,
  balanceSheetFields,
  balanceSheetGrowthFields,
  cashFlowGrowthFields,
  cashFlowStatementFields,
  enterpriseValueFields,
  financialGrowthFields,
  financialReportFields,
  financialScoresFields,
  incomeGrowthFields,
  incomeStatementFields,
  keyMetricsFields,
  keyMetricsTtmFields,
  ownerEarningsFields,
  ratiosFields,
  ratiosTtmFields,
  reportedStatementFields,
  revenueSegmentsFields,
  statementUpdateFields,
} from "../fields.js";
import {
  limit100Parameter,
  limit5Parameter,
  localLimitParameter,
  pageParameter,
  periodParameter,
  statementsReportPeriodParameter,
  statementsReportYearParameter,
  statementsSegmentPeriodParameter,
  symbolParameter,
} from "../parameters.js";

/** Revenue, expenses, profit and EPS by year or quarter */
export const getIncomeStatement: Operation = {
  id: "getIncomeStatement",
  api: "fmp",
  path: "/income-statement",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: incomeStatementFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Assets, liabilities, debt, cash and equity by period */
export const getBalanceSheetStatement: Operation = {
  id: "getBalanceSheetStatement",
  api: "fmp",
  path: "/balance-sheet-statement",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: balanceSheetFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Operating cash flow, capex, free cash flow and buybacks */
export const getCashFlowStatement: Operation = {
  id: "getCashFlowStatement",
  api: "fmp",
  path: "/cash-flow-statement",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: cashFlowStatementFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  notes: ["outflows are negative"],
};

/** Trailing twelve-month revenue, profit and EPS */
export const getIncomeStatementTTM: Operation = {
  id: "getIncomeStatementTTM",
  api: "fmp",
  path: "/income-statement-ttm",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: incomeStatementFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  notes: ["each row covers the twelve months to its date"],
};

/** Balance sheet to go with trailing twelve-month figures */
export const getBalanceSheetStatementTTM: Operation = {
  id: "getBalanceSheetStatementTTM",
  api: "fmp",
  path: "/balance-sheet-statement-ttm",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: balanceSheetFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Trailing twelve-month cash flow, capex and buybacks */
export const getCashFlowStatementTTM: Operation = {
  id: "getCashFlowStatementTTM",
  api: "fmp",
  path: "/cash-flow-statement-ttm",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: cashFlowStatementFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  notes: ["each row covers the twelve months to its date", "outflows are negative"],
};

/** Margins, valuation, liquidity and leverage ratios by period */
export const getRatios: Operation = {
  id: "getRatios",
  api: "fmp",
  path: "/ratios",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: ratiosFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  notes: ["quarterly rows annualize P/E, but not P/S, EV/EBITDA or yield"],
};

/** Current P/E, margins, yield and other trailing ratios */
export const getFinancialRatiosTTM: Operation = {
  id: "getFinancialRatiosTTM",
  api: "fmp",
  path: "/ratios-ttm",
  parameters: [symbolParameter],
  reply: "rows",
  fields: ratiosTtmFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** ROE, ROIC, EV multiples and yields by period */
export const getKeyMetrics: Operation = {
  id: "getKeyMetrics",
  api: "fmp",
  path: "/key-metrics",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: keyMetricsFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  notes: ["quarterly multiples, returns and yields are not annualized"],
};

/** Current ROE, ROIC, EV multiples and cash flow yield */
export const getKeyMetricsTTM: Operation = {
  id: "getKeyMetricsTTM",
  api: "fmp",
  path: "/key-metrics-ttm",
  parameters: [symbolParameter],
  reply: "rows",
  fields: keyMetricsTtmFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** Altman Z-score and Piotroski F-score of a company */
export const getFinancialScores: Operation = {
  id: "getFinancialScores",
  api: "fmp",
  path: "/financial-scores",
  parameters: [symbolParameter],
  reply: "rows",
  fields: financialScoresFields,
  plan: "free",
  cacheSeconds: 3600,
  notes: ["undated; the inputs can differ from the latest annual statement"],
  emptyHint: "funds and ETFs have no scores",
};

/** Buffett's owner earnings, with maintenance and growth capex */
export const getOwnerEarnings: Operation = {
  id: "getOwnerEarnings",
  api: "fmp",
  path: "/owner-earnings",
  parameters: [symbolParameter, limit5Parameter],
  reply: "rows",
  fields: ownerEarningsFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  rowCap: 50,
};

/** Enterprise value and its parts at each period end */
export const getEnterpriseValues: Operation = {
  id: "getEnterpriseValues",
  api: "fmp",
  path: "/enterprise-values",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: enterpriseValueFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Growth of revenue, EPS and cash flow, including multi-year */
export const getFinancialStatementGrowth: Operation = {
  id: "getFinancialStatementGrowth",
  api: "fmp",
  path: "/financial-growth",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: financialGrowthFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Growth of every income statement line */
export const getIncomeStatementGrowth: Operation = {
  id: "getIncomeStatementGrowth",
  api: "fmp",
  path: "/income-statement-growth",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: incomeGrowthFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Growth of every balance sheet line */
export const getBalanceSheetStatementGrowth: Operation = {
  id: "getBalanceSheetStatementGrowth",
  api: "fmp",
  path: "/balance-sheet-statement-growth",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: balanceSheetGrowthFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Growth of every cash flow line */
export const getCashFlowStatementGrowth: Operation = {
  id: "getCashFlowStatementGrowth",
  api: "fmp",
  path: "/cash-flow-statement-growth",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: cashFlowGrowthFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Revenue by product line or business segment */
export const getRevenueProductSegmentation: Operation = {
  id: "getRevenueProductSegmentation",
  api: "fmp",
  path: "/revenue-product-segmentation",
  parameters: [symbolParameter, statementsSegmentPeriodParameter, localLimitParameter],
  reply: "rows",
  fields: revenueSegmentsFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
};

/** Revenue by region or country */
export const getRevenueGeographicSegmentation: Operation = {
  id: "getRevenueGeographicSegmentation",
  api: "fmp",
  path: "/revenue-geographic-segmentation",
  parameters: [symbolParameter, statementsSegmentPeriodParameter, localLimitParameter],
  reply: "rows",
  fields: revenueSegmentsFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
};

/** Income statement as filed, under its XBRL tags */
export const getIncomeStatementAsReported: Operation = {
  id: "getIncomeStatementAsReported",
  api: "fmp",
  path: "/income-statement-as-reported",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: reportedStatementFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Balance sheet as filed, under its XBRL tags */
export const getBalanceSheetStatementAsReported: Operation = {
  id: "getBalanceSheetStatementAsReported",
  api: "fmp",
  path: "/balance-sheet-statement-as-reported",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: reportedStatementFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Cash flow statement as filed, under its XBRL tags */
export const getCashFlowStatementAsReported: Operation = {
  id: "getCashFlowStatementAsReported",
  api: "fmp",
  path: "/cash-flow-statement-as-reported",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: reportedStatementFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Every XBRL fact of a filing, across all statements */
export const getFinancialStatementFullAsReported: Operation = {
  id: "getFinancialStatementFullAsReported",
  api: "fmp",
  path: "/financial-statement-full-as-reported",
  parameters: [symbolParameter, periodParameter, limit5Parameter],
  reply: "rows",
  fields: reportedStatementFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Which annual and quarterly reports are available */
export const getFinancialReportsDates: Operation = {
  id: "getFinancialReportsDates",
  api: "fmp",
  path: "/financial-reports-dates",
  parameters: [symbolParameter, localLimitParameter],
  reply: "rows",
  fields: availableReportFields,
  plan: "free",
  cacheSeconds: 86400,
};

/** A whole 10-K or 10-Q as structured tables */
export const getFinancialReportJSON: Operation = {
  id: "getFinancialReportJSON",
  api: "fmp",
  path: "/financial-reports-json",
  parameters: [symbolParameter, statementsReportYearParameter, statementsReportPeriodParameter],
  reply: "object",
  fields: financialReportFields,
  plan: "free",
  cacheSeconds: 86400,
  notes: ["each section's header states its scale (thousands, millions)"],
};

/** A whole 10-K or 10-Q as an Excel workbook */
export const getFinancialReportXLSX: Operation = {
  id: "getFinancialReportXLSX",
  api: "fmp",
  path: "/financial-reports-xlsx",
  parameters: [
    symbolParameter,
    {
      name: "year",
      type: "integer",
      in: "query",
      description: "Fiscal year",
      required: true,
      minimum: 1980,
      maximum: 2100,
    },
    statementsReportPeriodParameter,
  ],
  reply: "binary",
  fields: {},
  plan: "free",
  cacheSeconds: 86400,
};

/** Companies whose financial statements were just added */
export const getLatestFinancialStatements: Operation = {
  id: "getLatestFinancialStatements",
  api: "fmp",
  path: "/latest-financial-statements",
  parameters: [limit100Parameter, pageParameter],
  reply: "rows",
  fields: statementUpdateFields,
  plan: "ultimate",
  cacheSeconds: 300,
  dateField: "dateAdded",
  paging: { mode: "works", size: 250, maxPage: 100 },
};
