// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { fmpArticleRow, newsArticleRow } from "./rows.js";

/** Headlines and press releases on stocks, crypto, currencies and the economy */
export const newsSchemas = {
  searchStockNews: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Tickers, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  getStockNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  getGeneralNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  searchPressReleases: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Tickers, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  getPressReleases: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  searchCryptoNews: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Pairs, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  getCryptoNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  searchForexNews: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Pairs, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  getForexNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: newsArticleRow,
  },
  getFMPArticles: {
    args: z.strictObject({
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `5`."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fmpArticleRow,
  },
};
