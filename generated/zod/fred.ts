// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { fredObservationRow, fredReleaseDateRow, fredSeriesMatchRow, fredSeriesRow } from "./rows.js";

/** US and international economic series from the St. Louis Fed. Needs a free FRED key. */
export const fredSchemas = {
  searchFredSeries: {
    args: z.strictObject({
      query: z.string().max(200).describe("Words to look for. At most 200 characters."),
      search_type: z.enum(["full_text", "series_id"]).optional().describe("Match the text (default) or the id."),
      tag_names: z.string().max(200).optional().describe("Tags that all must apply, as in usa;monthly. At most 200 characters."),
      limit: z.int().min(1).max(1000).optional().describe("Rows. From 1 to 1000. Default: `10`."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fredSeriesMatchRow,
  },
  getFredSeries: {
    args: z.strictObject({
      series_id: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("FRED id(s). At most 100."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fredSeriesRow,
  },
  getFredObservations: {
    args: z.strictObject({
      series_id: z.union([z.string().min(1), z.array(z.string().min(1)).min(1).max(100)]).describe("FRED id(s). At most 100."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default the whole history."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      limit: z.int().min(1).max(100000).optional().describe("Newest rows. From 1 to 100000."),
      units: z.enum(["lin", "chg", "ch1", "pch", "pc1", "pca", "cch", "cca", "log"]).optional().describe("lin: level (default); chg, ch1: change on the period, on the year; pch, pc1: the same in percent; pca: annualised percent; cch, cca: pch, pca as log changes; log."),
      frequency: z.enum(["d", "w", "bw", "m", "q", "sa", "a", "wef", "weth", "wew", "wetu", "wem", "wesu", "wesa", "bwew", "bwem"]).optional().describe("Aggregate to a longer period; wef is weeks ending Friday."),
      aggregation_method: z.enum(["avg", "sum", "eop"]).optional().describe("With frequency: average (default), sum or end of period."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fredObservationRow,
  },
  getFredReleaseDates: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a week back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      include_release_dates_with_no_data: z.boolean().optional().describe("Include scheduled releases."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: fredReleaseDateRow,
  },
};
