// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { esgBenchmarkFields, esgRatingFields, esgScoreFields } from "../fields.js";
import { localLimitParameter, symbolParameter } from "../parameters.js";

/** Average ESG scores of each sector */
export const getESGBenchmarks: Operation = {
  id: "getESGBenchmarks",
  api: "fmp",
  path: "/esg-benchmark",
  parameters: [
    {
      name: "year",
      type: "integer",
      in: "query",
      description: "Fiscal; default last year",
      minimum: 1900,
      maximum: 2100,
      relativeDefault: "last-year",
      matches: "fiscalYear",
    },
    {
      name: "sector",
      type: "string",
      in: "local",
      description: "e.g. APPAREL RETAIL",
      upperCase: true,
      matches: "sector",
    },
    localLimitParameter,
  ],
  reply: "rows",
  fields: esgBenchmarkFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  emptyHint: "try the year before, or leave sector out to see its names",
};

/** A company's environmental, social and governance scores */
export const getESGDisclosures: Operation = {
  id: "getESGDisclosures",
  api: "fmp",
  path: "/esg-disclosures",
  parameters: [symbolParameter, localLimitParameter],
  reply: "rows",
  fields: esgScoreFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
};

/** A company's ESG risk grade and industry rank */
export const getESGRatings: Operation = {
  id: "getESGRatings",
  api: "fmp",
  path: "/esg-ratings",
  parameters: [symbolParameter],
  reply: "rows",
  fields: esgRatingFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  rankBy: "fiscalYear",
};
