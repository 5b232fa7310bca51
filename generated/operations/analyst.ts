// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  analystEstimateFields,
  datedRatingFields,
  gradeArticleFields,
  gradeChangeFields,
  gradeConsensusFields,
  gradeCountFields,
  priceTargetChangeFields,
  priceTargetConsensusFields,
  priceTargetSummaryFields,
  ratingFields,
  tipRanksAnalystFields,
  tipRanksAnalystSummaryFields,
  tipRanksFirmSummaryFields,
  tipRanksRatingFields,
  tipRanksStandingRatingFields,
  tipRanksSymbolSummaryFields,
} from "../fields.js";
import {
  analystAsOfParameter,
  analystExpertUIDParameter,
  analystNonadjustedParameter,
  fromOneYearAgoParameter,
  fromParameter,
  limit100Parameter,
  limit20Parameter,
  localFromParameter,
  localLimitParameter,
  localToParameter,
  optionalSymbolParameter,
  pageParameter,
  symbolParameter,
  toParameter,
  toTodayParameter,
} from "../parameters.js";

/** Consensus forecasts of revenue, EPS and EBITDA */
export const getAnalystEstimates: Operation = {
  id: "getAnalystEstimates",
  api: "fmp",
  path: "/analyst-estimates",
  parameters: [
    symbolParameter,
    {
      name: "period",
      type: "string",
      in: "query",
      description: "Fiscal",
      enum: ["annual", "quarter"],
      default: "annual",
    },
    localLimitParameter,
    {
      name: "from_date",
      type: "date",
      in: "local",
      wireName: "from",
      description: "YYYY-MM-DD; default today",
      relativeDefault: "today",
    },
    localToParameter,
  ],
  reply: "rows",
  fields: analystEstimateFields,
  plan: "free",
  cacheSeconds: 14400,
  dateField: "date",
  sort: "oldest-first",
  fetchAllLimit: 1000,
  future: {},
};

/** Consensus, median, high and low analyst price target */
export const getPriceTargetConsensus: Operation = {
  id: "getPriceTargetConsensus",
  api: "fmp",
  path: "/price-target-consensus",
  parameters: [symbolParameter],
  reply: "rows",
  fields: priceTargetConsensusFields,
  plan: "free",
  cacheSeconds: 14400,
};

/** Average price target over the last month, quarter and year */
export const getPriceTargetSummary: Operation = {
  id: "getPriceTargetSummary",
  api: "fmp",
  path: "/price-target-summary",
  parameters: [symbolParameter],
  reply: "rows",
  fields: priceTargetSummaryFields,
  plan: "free",
  cacheSeconds: 14400,
};

/** Individual price target changes for a stock */
export const getPriceTargetNews: Operation = {
  id: "getPriceTargetNews",
  api: "fmp",
  path: "/price-target-news",
  parameters: [symbolParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: priceTargetChangeFields,
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 100 },
};

/** Latest price target changes across the market */
export const getPriceTargetLatestNews: Operation = {
  id: "getPriceTargetLatestNews",
  api: "fmp",
  path: "/price-target-latest-news",
  parameters: [limit20Parameter, pageParameter],
  reply: "rows",
  fields: priceTargetChangeFields,
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** Analyst buy, hold and sell counts with the consensus */
export const getStockGradeSummary: Operation = {
  id: "getStockGradeSummary",
  api: "fmp",
  path: "/grades-consensus",
  parameters: [symbolParameter],
  reply: "rows",
  fields: gradeConsensusFields,
  plan: "free",
  cacheSeconds: 14400,
};

/** Upgrades, downgrades and reiterations of a stock by firm */
export const getStockGrades: Operation = {
  id: "getStockGrades",
  api: "fmp",
  path: "/grades",
  parameters: [symbolParameter, localLimitParameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: gradeChangeFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  sort: "newest-first",
};

/** Monthly history of analyst buy, hold and sell counts */
export const getHistoricalStockGrades: Operation = {
  id: "getHistoricalStockGrades",
  api: "fmp",
  path: "/grades-historical",
  parameters: [symbolParameter, limit100Parameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: gradeCountFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  rowCap: 1000,
  fetchAllLimit: 1000,
  notes: ["counts a different set of analysts from the current consensus"],
};

/** News stories on rating changes for a stock */
export const getStockGradeNews: Operation = {
  id: "getStockGradeNews",
  api: "fmp",
  path: "/grades-news",
  parameters: [symbolParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: gradeArticleFields,
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 100 },
};

/** Latest upgrades and downgrades across the market */
export const getStockGradeLatestNews: Operation = {
  id: "getStockGradeLatestNews",
  api: "fmp",
  path: "/grades-latest-news",
  parameters: [limit20Parameter, pageParameter],
  reply: "rows",
  fields: gradeArticleFields,
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** FMP's current letter rating and factor scores */
export const getRatingsSnapshot: Operation = {
  id: "getRatingsSnapshot",
  api: "fmp",
  path: "/ratings-snapshot",
  parameters: [symbolParameter],
  reply: "rows",
  fields: ratingFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** Daily history of FMP's letter rating and factor scores */
export const getHistoricalRatings: Operation = {
  id: "getHistoricalRatings",
  api: "fmp",
  path: "/ratings-historical",
  parameters: [symbolParameter, limit100Parameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: datedRatingFields,
  plan: "free",
  cacheSeconds: 14400,
  dateField: "date",
  rowCap: 10000,
  fetchAllLimit: 10000,
};

/** TipRanks analyst calls by stock, analyst or date */
export const searchTipRanksRatings: Operation = {
  id: "searchTipRanksRatings",
  api: "fmp",
  path: "/tipranks-search",
  parameters: [
    optionalSymbolParameter,
    { name: "expertUID", type: "string", in: "query", description: "TipRanks analyst id" },
    fromParameter,
    toParameter,
    limit100Parameter,
    pageParameter,
    analystNonadjustedParameter,
  ],
  reply: "rows",
  fields: tipRanksRatingFields,
  plan: "add-on",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 5000 },
};

/** Each analyst's standing call on a stock at a date */
export const getTipRanksRatingsBySymbol: Operation = {
  id: "getTipRanksRatingsBySymbol",
  api: "fmp",
  path: "/tipranks-pit-symbol",
  parameters: [symbolParameter, analystAsOfParameter, limit100Parameter, pageParameter, analystNonadjustedParameter],
  reply: "rows",
  fields: tipRanksStandingRatingFields,
  plan: "add-on",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 5000 },
};

/** One analyst's standing calls on all stocks at a date */
export const getTipRanksRatingsByAnalyst: Operation = {
  id: "getTipRanksRatingsByAnalyst",
  api: "fmp",
  path: "/tipranks-pit-analyst",
  parameters: [
    analystExpertUIDParameter,
    { name: "analystName", type: "string", in: "query", description: "Full name" },
    analystAsOfParameter,
    limit100Parameter,
    pageParameter,
    analystNonadjustedParameter,
  ],
  reply: "rows",
  fields: tipRanksStandingRatingFields,
  plan: "add-on",
  cacheSeconds: 3600,
  requireOneOf: ["expertUID", "analystName"],
  dateField: "date",
  paging: { mode: "works", size: 5000 },
};

/** How analyst calls on a stock turned out */
export const getTipRanksSymbolSummary: Operation = {
  id: "getTipRanksSymbolSummary",
  api: "fmp",
  path: "/tipranks-symbol-summary",
  parameters: [symbolParameter, fromOneYearAgoParameter, toTodayParameter],
  reply: "rows",
  fields: tipRanksSymbolSummaryFields,
  plan: "add-on",
  cacheSeconds: 14400,
};

/** Track record of one analyst over a period */
export const getTipRanksAnalystSummary: Operation = {
  id: "getTipRanksAnalystSummary",
  api: "fmp",
  path: "/tipranks-analyst-summary",
  parameters: [
    { name: "expertUID", type: "string", in: "query", description: "TipRanks analyst id", required: true },
    fromOneYearAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: tipRanksAnalystSummaryFields,
  plan: "add-on",
  cacheSeconds: 14400,
};

/** Track record of a research firm over a period */
export const getTipRanksFirmSummary: Operation = {
  id: "getTipRanksFirmSummary",
  api: "fmp",
  path: "/tipranks-firm-summary",
  parameters: [
    { name: "firmName", type: "string", in: "query", description: "Exact name", required: true },
    fromOneYearAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: tipRanksFirmSummaryFields,
  plan: "add-on",
  cacheSeconds: 14400,
  emptyHint: "firmName must match exactly, as in Morgan Stanley",
};

/** Directory of analysts with rank and success rate */
export const getTipRanksAnalysts: Operation = {
  id: "getTipRanksAnalysts",
  api: "fmp",
  path: "/tipranks-analysts",
  parameters: [
    { name: "firmName", type: "string", in: "query", description: "Only this firm" },
    limit100Parameter,
    pageParameter,
  ],
  reply: "rows",
  fields: tipRanksAnalystFields,
  plan: "add-on",
  cacheSeconds: 86400,
  paging: { mode: "works", size: 100 },
};
