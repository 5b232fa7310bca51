// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { indexChangeFields, indexMemberFields, marketIndexFields } from "../fields.js";
import { localFromParameter, localLimitParameter, localToParameter } from "../parameters.js";

/** Symbols of all market indexes that FMP covers */
export const getIndexList: Operation = {
  id: "getIndexList",
  api: "fmp",
  path: "/index-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: marketIndexFields,
  plan: "free",
  cacheSeconds: 86400,
};

/** Companies in the S&P 500 today */
export const getSP500Constituents: Operation = {
  id: "getSP500Constituents",
  api: "fmp",
  path: "/sp500-constituent",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: indexMemberFields,
  plan: "premium",
  cacheSeconds: 86400,
};

/** Companies in the Nasdaq-100 today */
export const getNasdaqConstituents: Operation = {
  id: "getNasdaqConstituents",
  api: "fmp",
  path: "/nasdaq-constituent",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: indexMemberFields,
  plan: "premium",
  cacheSeconds: 86400,
};

/** The 30 companies in the Dow Jones Industrial Average */
export const getDowJonesConstituents: Operation = {
  id: "getDowJonesConstituents",
  api: "fmp",
  path: "/dowjones-constituent",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: indexMemberFields,
  plan: "premium",
  cacheSeconds: 86400,
};

/** Additions to and removals from the S&P 500 */
export const getHistoricalSP500Changes: Operation = {
  id: "getHistoricalSP500Changes",
  api: "fmp",
  path: "/historical-sp500-constituent",
  parameters: [localLimitParameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: indexChangeFields,
  plan: "premium",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
  notes: ["the log has gaps, so past membership cannot be rebuilt exactly"],
};

/** Additions to and removals from the Nasdaq-100 */
export const getHistoricalNasdaqChanges: Operation = {
  id: "getHistoricalNasdaqChanges",
  api: "fmp",
  path: "/historical-nasdaq-constituent",
  parameters: [localLimitParameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: indexChangeFields,
  plan: "premium",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
  notes: ["the log has gaps, so past membership cannot be rebuilt exactly"],
};

/** Additions to and removals from the Dow */
export const getHistoricalDowJonesChanges: Operation = {
  id: "getHistoricalDowJonesChanges",
  api: "fmp",
  path: "/historical-dowjones-constituent",
  parameters: [localLimitParameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: indexChangeFields,
  plan: "premium",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
  notes: ["the log has gaps, so past membership cannot be rebuilt exactly"],
};
