// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { fredObservationFields, fredReleaseDateFields, fredSeriesFields, fredSeriesMatchFields } from "../fields.js";
import { seriesIdParameter } from "../parameters.js";

/** Find a FRED series id by words */
export const searchFredSeries: Operation = {
  id: "searchFredSeries",
  api: "fred",
  path: "/series/search",
  parameters: [
    {
      name: "query",
      type: "string",
      in: "query",
      wireName: "search_text",
      description: "Words to look for",
      required: true,
      maximum: 200,
    },
    {
      name: "search_type",
      type: "string",
      in: "query",
      description: "Match the text (default) or the id",
      enum: ["full_text", "series_id"],
    },
    {
      name: "tag_names",
      type: "string",
      in: "query",
      description: "Tags that all must apply, as in usa;monthly",
      maximum: 200,
    },
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, maximum: 1000, default: 10 },
  ],
  constants: { file_type: "json" },
  reply: "rows",
  fields: fredSeriesMatchFields,
  envelope: { rows: "seriess", total: "count" },
  cacheSeconds: 86400,
  emptyHint: "try fewer or plainer words",
};

/** What a FRED series measures, its units and how fresh it is */
export const getFredSeries: Operation = {
  id: "getFredSeries",
  api: "fred",
  path: "/series",
  parameters: [seriesIdParameter],
  constants: { file_type: "json" },
  reply: "rows",
  fields: fredSeriesFields,
  envelope: { rows: "seriess" },
  cacheSeconds: 3600,
  symbolField: "series_id",
  emptyHint: "find the id with searchFredSeries",
};

/** Values of FRED economic series over time */
export const getFredObservations: Operation = {
  id: "getFredObservations",
  api: "fred",
  path: "/series/observations",
  parameters: [
    seriesIdParameter,
    {
      name: "from_date",
      type: "date",
      in: "query",
      wireName: "observation_start",
      description: "YYYY-MM-DD; default the whole history",
    },
    { name: "to_date", type: "date", in: "query", wireName: "observation_end", description: "YYYY-MM-DD" },
    { name: "limit", type: "integer", in: "query", description: "Newest rows", minimum: 1, maximum: 100000 },
    {
      name: "units",
      type: "string",
      in: "query",
      description: "lin: level (default); chg, ch1: change on the period, on the year; pch, pc1: the same in percent; pca: annualised percent; cch, cca: pch, pca as log changes; log",
      enum: ["lin", "chg", "ch1", "pch", "pc1", "pca", "cch", "cca", "log"],
    },
    {
      name: "frequency",
      type: "string",
      in: "query",
      description: "Aggregate to a longer period; wef is weeks ending Friday",
      enum: ["d", "w", "bw", "m", "q", "sa", "a", "wef", "weth", "wew", "wetu", "wem", "wesu", "wesa", "bwew", "bwem"],
    },
    {
      name: "aggregation_method",
      type: "string",
      in: "query",
      description: "With frequency: average (default), sum or end of period",
      enum: ["avg", "sum", "eop"],
    },
  ],
  constants: { sort_order: "desc", file_type: "json" },
  reply: "rows",
  fields: fredObservationFields,
  envelope: { rows: "observations", total: "count" },
  cacheSeconds: 3600,
  dateField: "date",
  sort: "newest-first",
  symbolField: "series_id",
  companion: { operation: "getFredSeries", fields: ["title", "units", "frequency", "observation_end"] },
  emptyHint: "getFredSeries gives the first and last observation dates",
};

/** When economic data was or will be released, from FRED */
export const getFredReleaseDates: Operation = {
  id: "getFredReleaseDates",
  api: "fred",
  path: "/releases/dates",
  parameters: [
    {
      name: "from_date",
      type: "date",
      in: "query",
      wireName: "realtime_start",
      description: "YYYY-MM-DD; default a week back",
      relativeDefault: "-7d",
    },
    { name: "to_date", type: "date", in: "query", wireName: "realtime_end", description: "YYYY-MM-DD" },
    {
      name: "include_release_dates_with_no_data",
      type: "boolean",
      in: "query",
      description: "Include scheduled releases",
    },
  ],
  constants: { file_type: "json" },
  reply: "rows",
  fields: fredReleaseDateFields,
  envelope: { rows: "release_dates", total: "count" },
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 1000,
  future: {},
  emptyHint: "future dates need include_release_dates_with_no_data",
};
