// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { cryptoNewsRow, fmpArticlesRow, searchCryptoNewsRow } from "./rows.js";

/** TODO */
export const newsSchemas = {
  getFMPArticles: {
    args: z.strictObject({
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fmpArticlesRow,
  },
  searchCryptoNews: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Tickers, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: searchCryptoNewsRow,
  },
  getCryptoNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cryptoNewsRow,
  },
  searchForexNews: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Tickers, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: searchCryptoNewsRow,
  },
  getForexNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: searchCryptoNewsRow,
  },
  getGeneralNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cryptoNewsRow,
  },
  searchPressReleases: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Tickers, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: searchCryptoNewsRow,
  },
  getPressReleases: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cryptoNewsRow,
  },
  searchStockNews: {
    args: z.strictObject({
      symbols: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("Tickers, comma-separated. At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: searchCryptoNewsRow,
  },
  getStockNews: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      page: z.int().min(0).optional().describe("From 0. At least 0."),
      limit: z.int().min(1).optional().describe("Rows. At least 1. Default: `20`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: cryptoNewsRow,
  },
};
