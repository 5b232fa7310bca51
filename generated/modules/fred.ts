// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getFredObservations, getFredReleaseDates, getFredSeries, searchFredSeries } from "../operations/fred.js";

/** US and international economic series from the St. Louis Fed. Needs a free FRED key. */
export const fredModule: ModuleDescriptor = {
  name: "fred",
  description: "US and international economic series from the St. Louis Fed. Needs a free FRED key.",
  tools: [
    {
      name: "searchFredSeries",
      module: "fred",
      summary: "Find a FRED series id by words",
      description: "Finds FRED economic series by words, best match first, with each one's id, units, frequency and last observation date. Pass the id to getFredObservations.",
      keywords: ["St. Louis Fed", "macro", "economic data", "series id", "lookup"],
      operation: searchFredSeries,
      example: { query: "unemployment rate" },
      inputSchema: {
        type: "object",
        properties: {
          query: { type: "string", description: "Words to look for" },
          search_type: {
            type: "string",
            description: "Match the text (default) or the id",
            enum: ["full_text", "series_id"],
          },
          tag_names: { type: "string", description: "Tags that all must apply, as in usa;monthly" },
          limit: { type: "integer", description: "Rows; default 10", minimum: 1, maximum: 1000 },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["query"],
      },
    },
    {
      name: "getFredSeries",
      module: "fred",
      summary: "What a FRED series measures, its units and how fresh it is",
      description: "A FRED series' title, units, frequency, seasonal adjustment, first and last observation dates and source notes. For its values use getFredObservations.",
      keywords: ["St. Louis Fed", "metadata", "definition", "discontinued", "last updated"],
      operation: getFredSeries,
      example: { series_id: "UNRATE" },
      inputSchema: {
        type: "object",
        properties: {
          series_id: { type: "string", description: "FRED id(s)" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["series_id"],
      },
    },
    {
      name: "getFredObservations",
      module: "fred",
      summary: "Values of FRED economic series over time",
      description: "Values of FRED series such as GDP, CPIAUCSL, UNRATE or DGS10, newest first, as levels or as changes (units pc1 is percent on the year). Find other ids with searchFredSeries.",
      keywords: [
        "St. Louis Fed",
        "macro",
        "time series",
        "inflation",
        "jobs",
        "payrolls",
        "money supply",
        "credit spread",
        "mortgage rate",
        "federal debt",
      ],
      operation: getFredObservations,
      example: { series_id: "UNRATE", limit: 12 },
      inputSchema: {
        type: "object",
        properties: {
          series_id: { type: "string", description: "FRED id(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD; default the whole history" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          limit: { type: "integer", description: "Newest rows", minimum: 1, maximum: 100000 },
          units: {
            type: "string",
            description: "lin: level (default); chg, ch1: change on the period, on the year; pch, pc1: the same in percent; pca: annualised percent; cch, cca: pch, pca as log changes; log",
            enum: ["lin", "chg", "ch1", "pch", "pc1", "pca", "cch", "cca", "log"],
          },
          frequency: {
            type: "string",
            description: "Aggregate to a longer period; wef is weeks ending Friday",
            enum: [
              "d",
              "w",
              "bw",
              "m",
              "q",
              "sa",
              "a",
              "wef",
              "weth",
              "wew",
              "wetu",
              "wem",
              "wesu",
              "wesa",
              "bwew",
              "bwem",
            ],
          },
          aggregation_method: {
            type: "string",
            description: "With frequency: average (default), sum or end of period",
            enum: ["avg", "sum", "eop"],
          },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["series_id"],
      },
    },
    {
      name: "getFredReleaseDates",
      module: "fred",
      summary: "When economic data was or will be released, from FRED",
      description: "Publication dates of economic releases such as the jobs report, CPI and GDP, newest first. For scheduled ones, give future dates and include_release_dates_with_no_data.",
      keywords: ["St. Louis Fed", "release calendar", "schedule", "publication date", "next release"],
      operation: getFredReleaseDates,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD; default a week back" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          include_release_dates_with_no_data: { type: "boolean", description: "Include scheduled releases" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
  ],
};
