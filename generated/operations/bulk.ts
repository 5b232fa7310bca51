// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  balanceSheetStatementGrowthFields,
  balanceSheetStatementsBulkFields,
  cashFlowStatementGrowthFields,
  cashFlowStatementTTMFields,
  companyProfilesBulkFields,
  dcfValuationsBulkFields,
  earningsSurprisesBulkFields,
  eodDataBulkFields,
  etfHoldersBulkFields,
  financialRatiosTTMFields,
  financialScoresFields,
  incomeStatementGrowthFields,
  incomeStatementTTMFields,
  keyMetricsTTMFields,
  priceTargetSummariesBulkFields,
  stockGradeSummaryFields,
  stockPeersBulkFields,
  stockRatingsBulkFields,
} from "../fields.js";

/** TODO */
export const getBalanceSheetStatementsBulk: Operation = {
  id: "getBalanceSheetStatementsBulk",
  api: "fmp",
  path: "/balance-sheet-statement-bulk",
  parameters: [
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
  reply: "csv",
  fields: balanceSheetStatementsBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getBalanceSheetGrowthBulk: Operation = {
  id: "getBalanceSheetGrowthBulk",
  api: "fmp",
  path: "/balance-sheet-statement-growth-bulk",
  parameters: [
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
  reply: "csv",
  fields: balanceSheetStatementGrowthFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getCashFlowStatementsBulk: Operation = {
  id: "getCashFlowStatementsBulk",
  api: "fmp",
  path: "/cash-flow-statement-bulk",
  parameters: [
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
  reply: "csv",
  fields: cashFlowStatementTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getCashFlowGrowthBulk: Operation = {
  id: "getCashFlowGrowthBulk",
  api: "fmp",
  path: "/cash-flow-statement-growth-bulk",
  parameters: [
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
  reply: "csv",
  fields: cashFlowStatementGrowthFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getDCFValuationsBulk: Operation = {
  id: "getDCFValuationsBulk",
  api: "fmp",
  path: "/dcf-bulk",
  parameters: [],
  reply: "csv",
  fields: dcfValuationsBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getEarningsSurprisesBulk: Operation = {
  id: "getEarningsSurprisesBulk",
  api: "fmp",
  path: "/earnings-surprises-bulk",
  parameters: [{ name: "year", type: "integer", in: "query", description: "TODO", required: true }],
  reply: "csv",
  fields: earningsSurprisesBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getEODDataBulk: Operation = {
  id: "getEODDataBulk",
  api: "fmp",
  path: "/eod-bulk",
  parameters: [{ name: "date", type: "date", in: "query", description: "TODO", required: true }],
  reply: "csv",
  fields: eodDataBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getETFHoldersBulk: Operation = {
  id: "getETFHoldersBulk",
  api: "fmp",
  path: "/etf-holder-bulk",
  parameters: [{ name: "part", type: "integer", in: "query", description: "TODO", required: true }],
  reply: "csv",
  fields: etfHoldersBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getIncomeStatementsBulk: Operation = {
  id: "getIncomeStatementsBulk",
  api: "fmp",
  path: "/income-statement-bulk",
  parameters: [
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
  reply: "csv",
  fields: incomeStatementTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getIncomeStatementGrowthBulk: Operation = {
  id: "getIncomeStatementGrowthBulk",
  api: "fmp",
  path: "/income-statement-growth-bulk",
  parameters: [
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
  reply: "csv",
  fields: incomeStatementGrowthFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getKeyMetricsTTMBulk: Operation = {
  id: "getKeyMetricsTTMBulk",
  api: "fmp",
  path: "/key-metrics-ttm-bulk",
  parameters: [],
  reply: "csv",
  fields: keyMetricsTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getStockPeersBulk: Operation = {
  id: "getStockPeersBulk",
  api: "fmp",
  path: "/peers-bulk",
  parameters: [],
  reply: "csv",
  fields: stockPeersBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getPriceTargetSummariesBulk: Operation = {
  id: "getPriceTargetSummariesBulk",
  api: "fmp",
  path: "/price-target-summary-bulk",
  parameters: [],
  reply: "csv",
  fields: priceTargetSummariesBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getCompanyProfilesBulk: Operation = {
  id: "getCompanyProfilesBulk",
  api: "fmp",
  path: "/profile-bulk",
  parameters: [{ name: "part", type: "integer", in: "query", description: "TODO", required: true }],
  reply: "csv",
  fields: companyProfilesBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getStockRatingsBulk: Operation = {
  id: "getStockRatingsBulk",
  api: "fmp",
  path: "/rating-bulk",
  parameters: [],
  reply: "csv",
  fields: stockRatingsBulkFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getRatiosTTMBulk: Operation = {
  id: "getRatiosTTMBulk",
  api: "fmp",
  path: "/ratios-ttm-bulk",
  parameters: [],
  reply: "csv",
  fields: financialRatiosTTMFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getFinancialScoresBulk: Operation = {
  id: "getFinancialScoresBulk",
  api: "fmp",
  path: "/scores-bulk",
  parameters: [],
  reply: "csv",
  fields: financialScoresFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getUpgradesDowngradesConsensusBulk: Operation = {
  id: "getUpgradesDowngradesConsensusBulk",
  api: "fmp",
  path: "/upgrades-downgrades-consensus-bulk",
  parameters: [],
  reply: "csv",
  fields: stockGradeSummaryFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};
