// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  analystEstimatesRow,
  historicalRatingsRow,
  historicalStockGradesRow,
  priceTargetConsensusRow,
  priceTargetLatestNewsRow,
  priceTargetSummaryRow,
  ratingsSnapshotRow,
  searchTipRanksRatingsRow,
  stockGradeLatestNewsRow,
  stockGradeSummaryRow,
  stockGradesRow,
  tipRanksAnalystSummaryRow,
  tipRanksAnalystsRow,
  tipRanksFirmSummaryRow,
  tipRanksRatingsByAnalystRow,
  tipRanksSymbolSummaryRow,
} from "./rows.js";

/** TODO */
export const analystSchemas = {
  getAnalystEstimates: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter"]).describe("TODO."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: analystEstimatesRow,
  },
  getStockGrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockGradesRow,
  },
  getStockGradeSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockGradeSummaryRow,
  },
  getHistoricalStockGrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: historicalStockGradesRow,
  },
  getStockGradeLatestNews: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockGradeLatestNewsRow,
  },
  getStockGradeNews: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: stockGradeLatestNewsRow,
  },
  getPriceTargetConsensus: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetConsensusRow,
  },
  getPriceTargetLatestNews: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetLatestNewsRow,
  },
  getPriceTargetNews: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetLatestNewsRow,
  },
  getPriceTargetSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetSummaryRow,
  },
  getHistoricalRatings: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `1`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: historicalRatingsRow,
  },
  getRatingsSnapshot: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ratingsSnapshotRow,
  },
  getTipRanksAnalystSummary: {
    args: z.strictObject({
      expertUID: z.string().describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksAnalystSummaryRow,
  },
  getTipRanksAnalysts: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      firmName: z.string().optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksAnalystsRow,
  },
  getTipRanksFirmSummary: {
    args: z.strictObject({
      firmName: z.string().describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksFirmSummaryRow,
  },
  getTipRanksRatingsByAnalyst: {
    args: z.strictObject({
      expertUID: z.string().optional().describe("TODO."),
      analystName: z.string().optional().describe("TODO."),
      date: z.iso.date().optional().describe("TODO."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      nonadjusted: z.boolean().optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksRatingsByAnalystRow,
  },
  getTipRanksRatingsBySymbol: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      date: z.iso.date().optional().describe("TODO."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      nonadjusted: z.boolean().optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksRatingsByAnalystRow,
  },
  searchTipRanksRatings: {
    args: z.strictObject({
      expertUID: z.string().optional().describe("TODO."),
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).optional().describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      nonadjusted: z.boolean().optional().describe("TODO."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: searchTipRanksRatingsRow,
  },
  getTipRanksSymbolSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksSymbolSummaryRow,
  },
};
