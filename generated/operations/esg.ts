// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { esgBenchmarksFields, esgDisclosuresFields, esgRatingsFields } from "../fields.js";
import { symbolParameter } from "../parameters.js";

/** TODO */
export const getESGBenchmarks: Operation = {
    id: "getESGBenchmarks",
    api: "fmp",
    path: "/esg-benchmark",
    parameters: [{ name: "year", type: "integer", in: "query", description: "TODO" }],
    reply: "rows",
    fields: esgBenchmarksFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };

/** TODO */
export const getESGDisclosures: Operation = {
    id: "getESGDisclosures",
    api: "fmp",
    path: "/esg-disclosures",
    parameters: [symbolParameter],
    reply: "rows",
    fields: esgDisclosuresFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getESGRatings: Operation = {
    id: "getESGRatings",
    api: "fmp",
    path: "/esg-ratings",
    parameters: [symbolParameter],
    reply: "rows",
    fields: esgRatingsFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };
