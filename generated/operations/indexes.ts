// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  dowJonesConstituentsFields,
  historicalDowJonesChangesFields,
  indexListFields,
  nasdaqConstituentsFields,
  sp500ConstituentsFields,
} from "../fields.js";

/** TODO */
export const getDowJonesConstituents: Operation = {
  id: "getDowJonesConstituents",
  api: "fmp",
  path: "/dowjones-constituent",
  parameters: [],
  reply: "rows",
  fields: dowJonesConstituentsFields,
  plan: "premium",
  cacheSeconds: 3600,
};

/** TODO */
export const getHistoricalDowJonesChanges: Operation = {
  id: "getHistoricalDowJonesChanges",
  api: "fmp",
  path: "/historical-dowjones-constituent",
  parameters: [],
  reply: "rows",
  fields: historicalDowJonesChangesFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getHistoricalNasdaqChanges: Operation = {
  id: "getHistoricalNasdaqChanges",
  api: "fmp",
  path: "/historical-nasdaq-constituent",
  parameters: [],
  reply: "rows",
  fields: historicalDowJonesChangesFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getHistoricalSP500Changes: Operation = {
  id: "getHistoricalSP500Changes",
  api: "fmp",
  path: "/historical-sp500-constituent",
  parameters: [],
  reply: "rows",
  fields: historicalDowJonesChangesFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getIndexList: Operation = {
  id: "getIndexList",
  api: "fmp",
  path: "/index-list",
  parameters: [],
  reply: "rows",
  fields: indexListFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getNasdaqConstituents: Operation = {
  id: "getNasdaqConstituents",
  api: "fmp",
  path: "/nasdaq-constituent",
  parameters: [],
  reply: "rows",
  fields: nasdaqConstituentsFields,
  plan: "premium",
  cacheSeconds: 3600,
};

/** TODO */
export const getSP500Constituents: Operation = {
  id: "getSP500Constituents",
  api: "fmp",
  path: "/sp500-constituent",
  parameters: [],
  reply: "rows",
  fields: sp500ConstituentsFields,
  plan: "premium",
  cacheSeconds: 3600,
};
