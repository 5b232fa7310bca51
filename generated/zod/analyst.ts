// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import {
  analystEstimateRow,
  datedRatingRow,
  gradeArticleRow,
  gradeChangeRow,
  gradeConsensusRow,
  gradeCountRow,
  priceTargetChangeRow,
  priceTargetConsensusRow,
  priceTargetSummaryRow,
  ratingRow,
  tipRanksAnalystRow,
  tipRanksAnalystSummaryRow,
  tipRanksFirmSummaryRow,
  tipRanksRatingRow,
  tipRanksStandingRatingRow,
  tipRanksSymbolSummaryRow,
} from "./rows.js";

/** Analyst forecasts, price targets, upgrades and downgrades, and rating scores */
export const analystSchemas = {
  getAnalystEstimates: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      period: z.enum(["annual", "quarter"]).optional().describe("Fiscal. Default: `annual`."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: analystEstimateRow,
  },
  getPriceTargetConsensus: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetConsensusRow,
  },
  getPriceTargetSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetSummaryRow,
  },
  getPriceTargetNews: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetChangeRow,
  },
  getPriceTargetLatestNews: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: priceTargetChangeRow,
  },
  getStockGradeSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: gradeConsensusRow,
  },
  getStockGrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: gradeChangeRow,
  },
  getHistoricalStockGrades: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: gradeCountRow,
  },
  getStockGradeNews: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: gradeArticleRow,
  },
  getStockGradeLatestNews: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: gradeArticleRow,
  },
  getRatingsSnapshot: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: ratingRow,
  },
  getHistoricalRatings: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: datedRatingRow,
  },
  searchTipRanksRatings: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).optional().describe("Ticker(s). At most 100."),
      expertUID: z.string().optional().describe("TipRanks analyst id."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      nonadjusted: z.boolean().optional().describe("Keep targets in original currency."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksRatingRow,
  },
  getTipRanksRatingsBySymbol: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      nonadjusted: z.boolean().optional().describe("Keep targets in original currency."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksStandingRatingRow,
  },
  getTipRanksRatingsByAnalyst: {
    args: z.strictObject({
      expertUID: z.string().optional().describe("TipRanks analyst id."),
      analystName: z.string().optional().describe("Full name."),
      date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      nonadjusted: z.boolean().optional().describe("Keep targets in original currency."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksStandingRatingRow,
  },
  getTipRanksSymbolSummary: {
    args: z.strictObject({
      symbol: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Ticker(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksSymbolSummaryRow,
  },
  getTipRanksAnalystSummary: {
    args: z.strictObject({
      expertUID: z.string().describe("TipRanks analyst id."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksAnalystSummaryRow,
  },
  getTipRanksFirmSummary: {
    args: z.strictObject({
      firmName: z.string().describe("Exact name."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksFirmSummaryRow,
  },
  getTipRanksAnalysts: {
    args: z.strictObject({
      firmName: z.string().optional().describe("Only this firm."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `100`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: tipRanksAnalystRow,
  },
};
