// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  balanceSheetFields,
  balanceSheetGrowthFields,
  bulkDailyBarFields,
  bulkDcfValueFields,
  bulkEtfHoldingFields,
  bulkProfileFields,
  bulkRatingFields,
  cashFlowGrowthFields,
  cashFlowStatementFields,
  earningsSurpriseFields,
  financialScoresFields,
  gradeConsensusFields,
  incomeGrowthFields,
  incomeStatementFields,
  keyMetricsTtmFields,
  peerGroupFields,
  priceTargetSummaryFields,
  ratiosTtmFields,
} from "../fields.js";
import { bulkPartParameter, bulkPeriodParameter, bulkYearParameter } from "../parameters.js";

/** Income statements of all companies for one period */
export const getIncomeStatementsBulk: Operation = {
  id: "getIncomeStatementsBulk",
  api: "fmp",
  path: "/income-statement-bulk",
  parameters: [bulkYearParameter, bulkPeriodParameter],
  reply: "csv",
  fields: incomeStatementFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** Balance sheets of all companies for one period */
export const getBalanceSheetStatementsBulk: Operation = {
  id: "getBalanceSheetStatementsBulk",
  api: "fmp",
  path: "/balance-sheet-statement-bulk",
  parameters: [bulkYearParameter, bulkPeriodParameter],
  reply: "csv",
  fields: balanceSheetFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** Cash flow statements of all companies for one period */
export const getCashFlowStatementsBulk: Operation = {
  id: "getCashFlowStatementsBulk",
  api: "fmp",
  path: "/cash-flow-statement-bulk",
  parameters: [bulkYearParameter, bulkPeriodParameter],
  reply: "csv",
  fields: cashFlowStatementFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
  notes: ["outflows are negative"],
};

/** Income statement growth of all companies for one period */
export const getIncomeStatementGrowthBulk: Operation = {
  id: "getIncomeStatementGrowthBulk",
  api: "fmp",
  path: "/income-statement-growth-bulk",
  parameters: [bulkYearParameter, bulkPeriodParameter],
  reply: "csv",
  fields: incomeGrowthFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** Balance sheet growth of all companies for one period */
export const getBalanceSheetGrowthBulk: Operation = {
  id: "getBalanceSheetGrowthBulk",
  api: "fmp",
  path: "/balance-sheet-statement-growth-bulk",
  parameters: [bulkYearParameter, bulkPeriodParameter],
  reply: "csv",
  fields: balanceSheetGrowthFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** Cash flow growth of all companies for one period */
export const getCashFlowGrowthBulk: Operation = {
  id: "getCashFlowGrowthBulk",
  api: "fmp",
  path: "/cash-flow-statement-growth-bulk",
  parameters: [bulkYearParameter, bulkPeriodParameter],
  reply: "csv",
  fields: cashFlowGrowthFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** Trailing P/E, margins and other ratios of all companies */
export const getRatiosTTMBulk: Operation = {
  id: "getRatiosTTMBulk",
  api: "fmp",
  path: "/ratios-ttm-bulk",
  parameters: [],
  reply: "csv",
  fields: ratiosTtmFields,
  plan: "ultimate",
  cacheSeconds: 14400,
};

/** Trailing ROIC, EV multiples and yields of all companies */
export const getKeyMetricsTTMBulk: Operation = {
  id: "getKeyMetricsTTMBulk",
  api: "fmp",
  path: "/key-metrics-ttm-bulk",
  parameters: [],
  reply: "csv",
  fields: keyMetricsTtmFields,
  plan: "ultimate",
  cacheSeconds: 14400,
};

/** Altman and Piotroski scores of all companies */
export const getFinancialScoresBulk: Operation = {
  id: "getFinancialScoresBulk",
  api: "fmp",
  path: "/scores-bulk",
  parameters: [],
  reply: "csv",
  fields: financialScoresFields,
  plan: "ultimate",
  cacheSeconds: 14400,
};

/** DCF value and price of all companies */
export const getDCFValuationsBulk: Operation = {
  id: "getDCFValuationsBulk",
  api: "fmp",
  path: "/dcf-bulk",
  parameters: [],
  reply: "csv",
  fields: bulkDcfValueFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** FMP's letter rating and scores of all companies */
export const getStockRatingsBulk: Operation = {
  id: "getStockRatingsBulk",
  api: "fmp",
  path: "/rating-bulk",
  parameters: [],
  reply: "csv",
  fields: bulkRatingFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** Analyst buy, hold and sell counts of all companies */
export const getUpgradesDowngradesConsensusBulk: Operation = {
  id: "getUpgradesDowngradesConsensusBulk",
  api: "fmp",
  path: "/upgrades-downgrades-consensus-bulk",
  parameters: [],
  reply: "csv",
  fields: gradeConsensusFields,
  plan: "ultimate",
  cacheSeconds: 14400,
};

/** Average analyst price targets of all companies */
export const getPriceTargetSummariesBulk: Operation = {
  id: "getPriceTargetSummariesBulk",
  api: "fmp",
  path: "/price-target-summary-bulk",
  parameters: [],
  reply: "csv",
  fields: priceTargetSummaryFields,
  plan: "ultimate",
  cacheSeconds: 14400,
};

/** Actual and estimated EPS of all companies for a year */
export const getEarningsSurprisesBulk: Operation = {
  id: "getEarningsSurprisesBulk",
  api: "fmp",
  path: "/earnings-surprises-bulk",
  parameters: [
    {
      name: "year",
      type: "integer",
      in: "query",
      description: "Calendar year of the report",
      required: true,
      minimum: 1980,
      maximum: 2100,
    },
  ],
  reply: "csv",
  fields: earningsSurpriseFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
};

/** One day's closing prices for every symbol */
export const getEODDataBulk: Operation = {
  id: "getEODDataBulk",
  api: "fmp",
  path: "/eod-bulk",
  parameters: [{ name: "date", type: "date", in: "query", description: "YYYY-MM-DD", required: true, matches: "date" }],
  reply: "csv",
  fields: bulkDailyBarFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  dateField: "date",
  emptyHint: "check that the date is a past trading day",
};

/** Profiles of all companies, a slice at a time */
export const getCompanyProfilesBulk: Operation = {
  id: "getCompanyProfilesBulk",
  api: "fmp",
  path: "/profile-bulk",
  parameters: [bulkPartParameter],
  reply: "csv",
  fields: bulkProfileFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  notes: ["one slice of several, not a fair sample; raise part for the rest"],
};

/** Peer lists of all companies */
export const getStockPeersBulk: Operation = {
  id: "getStockPeersBulk",
  api: "fmp",
  path: "/peers-bulk",
  parameters: [],
  reply: "csv",
  fields: peerGroupFields,
  plan: "ultimate",
  cacheSeconds: 14400,
};

/** Holdings of all ETFs, a slice at a time */
export const getETFHoldersBulk: Operation = {
  id: "getETFHoldersBulk",
  api: "fmp",
  path: "/etf-holder-bulk",
  parameters: [bulkPartParameter],
  reply: "csv",
  fields: bulkEtfHoldingFields,
  plan: "ultimate",
  cacheSeconds: 14400,
  notes: ["one slice of several, not a fair sample; raise part for the rest"],
};
