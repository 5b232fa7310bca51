// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { industryChangeRow, industryPeRow, moverRow, sectorChangeRow, sectorPeRow } from "./rows.js";

/** Top gainers, losers and most traded stocks; sector and industry returns and P/E. */
export const marketPerformanceSchemas = {
  getBiggestGainers: {
    args: z.strictObject({
      limit: z.int().min(1).max(50).optional().describe("Rows. From 1 to 50. Default: `50`."),
      exchange: z.string().optional().describe("Filters the top 50."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: moverRow,
  },
  getBiggestLosers: {
    args: z.strictObject({
      limit: z.int().min(1).max(50).optional().describe("Rows. From 1 to 50. Default: `50`."),
      exchange: z.string().optional().describe("Filters the top 50."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: moverRow,
  },
  getHistoricalIndustryPE: {
    args: z.strictObject({
      industry: z.string().describe("e.g. Biotechnology."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryPeRow,
  },
  getHistoricalIndustryPerformance: {
    args: z.strictObject({
      industry: z.string().describe("e.g. Biotechnology."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryChangeRow,
  },
  getHistoricalSectorPE: {
    args: z.strictObject({
      sector: z.string().describe("e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sectorPeRow,
  },
  getHistoricalSectorPerformance: {
    args: z.strictObject({
      sector: z.string().describe("e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a month back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sectorChangeRow,
  },
  getIndustryPESnapshot: {
    args: z.strictObject({
      date: z.iso.date().optional().describe("YYYY-MM-DD; default last weekday."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      industry: z.string().optional().describe("e.g. Biotechnology."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryPeRow,
  },
  getIndustryPerformanceSnapshot: {
    args: z.strictObject({
      date: z.iso.date().optional().describe("YYYY-MM-DD; default last weekday."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      industry: z.string().optional().describe("e.g. Biotechnology."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: industryChangeRow,
  },
  getMostActiveStocks: {
    args: z.strictObject({
      limit: z.int().min(1).max(50).optional().describe("Rows. From 1 to 50. Default: `50`."),
      exchange: z.string().optional().describe("Filters the top 50."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: moverRow,
  },
  getSectorPESnapshot: {
    args: z.strictObject({
      date: z.iso.date().optional().describe("YYYY-MM-DD; default last weekday."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      sector: z.string().optional().describe("e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sectorPeRow,
  },
  getSectorPerformanceSnapshot: {
    args: z.strictObject({
      date: z.iso.date().optional().describe("YYYY-MM-DD; default last weekday."),
      exchange: z.string().optional().describe("NASDAQ, NYSE or AMEX. Default: `NASDAQ`."),
      sector: z.string().optional().describe("e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: sectorChangeRow,
  },
};
