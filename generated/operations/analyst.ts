// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  analystEstimatesFields,
  historicalRatingsFields,
  historicalStockGradesFields,
  priceTargetConsensusFields,
  priceTargetLatestNewsFields,
  priceTargetSummaryFields,
  ratingsSnapshotFields,
  searchTipRanksRatingsFields,
  stockGradeLatestNewsFields,
  stockGradeSummaryFields,
  stockGradesFields,
  tipRanksAnalystSummaryFields,
  tipRanksAnalystsFields,
  tipRanksFirmSummaryFields,
  tipRanksRatingsByAnalystFields,
  tipRanksSymbolSummaryFields,
} from "../fields.js";
import {
  fromParameter,
  limit100Parameter,
  optionalSymbolParameter,
  pageParameter,
  symbolParameter,
  toParameter,
} from "../parameters.js";

/** TODO */
export const getAnalystEstimates: Operation = {
  id: "getAnalystEstimates",
  api: "fmp",
  path: "/analyst-estimates",
  parameters: [
    symbolParameter,
    { name: "period", type: "string", in: "query", description: "TODO", required: true, enum: ["annual", "quarter"] },
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
  ],
  reply: "rows",
  fields: analystEstimatesFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 1000 },
};

/** TODO */
export const getStockGrades: Operation = {
  id: "getStockGrades",
  api: "fmp",
  path: "/grades",
  parameters: [symbolParameter],
  reply: "rows",
  fields: stockGradesFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getStockGradeSummary: Operation = {
  id: "getStockGradeSummary",
  api: "fmp",
  path: "/grades-consensus",
  parameters: [symbolParameter],
  reply: "rows",
  fields: stockGradeSummaryFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getHistoricalStockGrades: Operation = {
  id: "getHistoricalStockGrades",
  api: "fmp",
  path: "/grades-historical",
  parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: historicalStockGradesFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getStockGradeLatestNews: Operation = {
  id: "getStockGradeLatestNews",
  api: "fmp",
  path: "/grades-latest-news",
  parameters: [pageParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: stockGradeLatestNewsFields,
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** TODO */
export const getStockGradeNews: Operation = {
  id: "getStockGradeNews",
  api: "fmp",
  path: "/grades-news",
  parameters: [
    symbolParameter,
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
  ],
  reply: "rows",
  fields: stockGradeLatestNewsFields,
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 100 },
};

/** TODO */
export const getPriceTargetConsensus: Operation = {
  id: "getPriceTargetConsensus",
  api: "fmp",
  path: "/price-target-consensus",
  parameters: [symbolParameter],
  reply: "rows",
  fields: priceTargetConsensusFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getPriceTargetLatestNews: Operation = {
  id: "getPriceTargetLatestNews",
  api: "fmp",
  path: "/price-target-latest-news",
  parameters: [pageParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: priceTargetLatestNewsFields,
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** TODO */
export const getPriceTargetNews: Operation = {
  id: "getPriceTargetNews",
  api: "fmp",
  path: "/price-target-news",
  parameters: [
    symbolParameter,
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
  ],
  reply: "rows",
  fields: priceTargetLatestNewsFields,
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 1000 },
};

/** TODO */
export const getPriceTargetSummary: Operation = {
  id: "getPriceTargetSummary",
  api: "fmp",
  path: "/price-target-summary",
  parameters: [symbolParameter],
  reply: "rows",
  fields: priceTargetSummaryFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getHistoricalRatings: Operation = {
  id: "getHistoricalRatings",
  api: "fmp",
  path: "/ratings-historical",
  parameters: [
    symbolParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 1 },
  ],
  reply: "rows",
  fields: historicalRatingsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getRatingsSnapshot: Operation = {
  id: "getRatingsSnapshot",
  api: "fmp",
  path: "/ratings-snapshot",
  parameters: [symbolParameter],
  reply: "rows",
  fields: ratingsSnapshotFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getTipRanksAnalystSummary: Operation = {
  id: "getTipRanksAnalystSummary",
  api: "fmp",
  path: "/tipranks-analyst-summary",
  parameters: [
    { name: "expertUID", type: "string", in: "query", description: "TODO", required: true },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: tipRanksAnalystSummaryFields,
  plan: "add-on",
  cacheSeconds: 3600,
};

/** TODO */
export const getTipRanksAnalysts: Operation = {
  id: "getTipRanksAnalysts",
  api: "fmp",
  path: "/tipranks-analysts",
  parameters: [
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    { name: "firmName", type: "string", in: "query", description: "TODO" },
  ],
  reply: "rows",
  fields: tipRanksAnalystsFields,
  plan: "add-on",
  cacheSeconds: 3600,
  paging: { mode: "works", size: 1000 },
};

/** TODO */
export const getTipRanksFirmSummary: Operation = {
  id: "getTipRanksFirmSummary",
  api: "fmp",
  path: "/tipranks-firm-summary",
  parameters: [
    { name: "firmName", type: "string", in: "query", description: "TODO", required: true },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: tipRanksFirmSummaryFields,
  plan: "add-on",
  cacheSeconds: 3600,
};

/** TODO */
export const getTipRanksRatingsByAnalyst: Operation = {
  id: "getTipRanksRatingsByAnalyst",
  api: "fmp",
  path: "/tipranks-pit-analyst",
  parameters: [
    { name: "expertUID", type: "string", in: "query", description: "TODO" },
    { name: "analystName", type: "string", in: "query", description: "TODO" },
    { name: "date", type: "date", in: "query", description: "TODO" },
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    pageParameter,
    { name: "nonadjusted", type: "boolean", in: "query", description: "TODO" },
  ],
  reply: "rows",
  fields: tipRanksRatingsByAnalystFields,
  plan: "add-on",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 5000 },
};

/** TODO */
export const getTipRanksRatingsBySymbol: Operation = {
  id: "getTipRanksRatingsBySymbol",
  api: "fmp",
  path: "/tipranks-pit-symbol",
  parameters: [
    symbolParameter,
    { name: "date", type: "date", in: "query", description: "TODO" },
    limit100Parameter,
    pageParameter,
    { name: "nonadjusted", type: "boolean", in: "query", description: "TODO" },
  ],
  reply: "rows",
  fields: tipRanksRatingsByAnalystFields,
  plan: "add-on",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 5000 },
};

/** TODO */
export const searchTipRanksRatings: Operation = {
  id: "searchTipRanksRatings",
  api: "fmp",
  path: "/tipranks-search",
  parameters: [
    { name: "expertUID", type: "string", in: "query", description: "TODO" },
    optionalSymbolParameter,
    fromParameter,
    toParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    pageParameter,
    { name: "nonadjusted", type: "boolean", in: "query", description: "TODO" },
  ],
  reply: "rows",
  fields: searchTipRanksRatingsFields,
  plan: "add-on",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "works", size: 5000 },
};

/** TODO */
export const getTipRanksSymbolSummary: Operation = {
  id: "getTipRanksSymbolSummary",
  api: "fmp",
  path: "/tipranks-symbol-summary",
  parameters: [symbolParameter, fromParameter, toParameter],
  reply: "rows",
  fields: tipRanksSymbolSummaryFields,
  plan: "add-on",
  cacheSeconds: 3600,
};
