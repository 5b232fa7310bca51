// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  houseTradesByIdFields,
  latestHouseDisclosuresFields,
  latestSenateDisclosuresFields,
  senateNetWorthAggregatedFields,
  senateNetWorthFields,
  senatePositionsFields,
  senateProfileFields,
} from "../fields.js";
import { limit100Parameter, pageParameter, symbolParameter } from "../parameters.js";

/** TODO */
export const getLatestHouseDisclosures: Operation = {
    id: "getLatestHouseDisclosures",
    api: "fmp",
    path: "/house-latest",
    parameters: [pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestHouseDisclosuresFields,
    plan: "free",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 250, maxPage: 100 },
  };

/** TODO */
export const getHouseTrades: Operation = {
    id: "getHouseTrades",
    api: "fmp",
    path: "/house-trades",
    parameters: [symbolParameter, pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestHouseDisclosuresFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "lossy", size: 250 },
  };

/** TODO */
export const getHouseTradesById: Operation = {
    id: "getHouseTradesById",
    api: "fmp",
    path: "/house-trades-by-id",
    parameters: [
      { name: "senateID", type: "string", in: "query", description: "TODO" },
      pageParameter,
      limit100Parameter,
    ],
    reply: "rows",
    fields: houseTradesByIdFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 250 },
  };

/** TODO */
export const getHouseTradesByName: Operation = {
    id: "getHouseTradesByName",
    api: "fmp",
    path: "/house-trades-by-name",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: latestHouseDisclosuresFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getLatestSenateDisclosures: Operation = {
    id: "getLatestSenateDisclosures",
    api: "fmp",
    path: "/senate-latest",
    parameters: [pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestSenateDisclosuresFields,
    plan: "free",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 250, maxPage: 100 },
  };

/** TODO */
export const getSenateNetWorth: Operation = {
    id: "getSenateNetWorth",
    api: "fmp",
    path: "/senate-net-worth",
    parameters: [{ name: "senateID", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: senateNetWorthFields,
    plan: "premium",
    cacheSeconds: 3600,
    dateField: "filingDate",
    rowCap: 250,
  };

/** TODO */
export const getSenateNetWorthAggregated: Operation = {
    id: "getSenateNetWorthAggregated",
    api: "fmp",
    path: "/senate-net-worth-aggregated",
    parameters: [{ name: "senateID", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: senateNetWorthAggregatedFields,
    plan: "premium",
    cacheSeconds: 3600,
  };

/** TODO */
export const getSenatePositions: Operation = {
    id: "getSenatePositions",
    api: "fmp",
    path: "/senate-positions",
    parameters: [
      { name: "senateID", type: "string", in: "query", description: "TODO" },
      {
        name: "party",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: ["Democrat", "Republican", "Independent"],
      },
      {
        name: "position",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: ["Representative", "Senator", "Vice President"],
      },
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 300 },
    ],
    reply: "rows",
    fields: senatePositionsFields,
    plan: "premium",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 300 },
  };

/** TODO */
export const getSenateProfile: Operation = {
    id: "getSenateProfile",
    api: "fmp",
    path: "/senate-profile",
    parameters: [
      { name: "active", type: "boolean", in: "query", description: "TODO" },
      { name: "senateID", type: "string", in: "query", description: "TODO" },
      {
        name: "latestParty",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: ["Democrat", "Republican", "Independent"],
      },
      {
        name: "latestPosition",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: ["Representative", "Senator", "Vice President"],
      },
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 500 },
    ],
    reply: "rows",
    fields: senateProfileFields,
    plan: "premium",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 500 },
  };

/** TODO */
export const getSenateTrades: Operation = {
    id: "getSenateTrades",
    api: "fmp",
    path: "/senate-trades",
    parameters: [symbolParameter, pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestHouseDisclosuresFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "lossy", size: 250 },
  };

/** TODO */
export const getSenateTradesById: Operation = {
    id: "getSenateTradesById",
    api: "fmp",
    path: "/senate-trades-by-id",
    parameters: [
      { name: "senateID", type: "string", in: "query", description: "TODO" },
      pageParameter,
      limit100Parameter,
    ],
    reply: "rows",
    fields: houseTradesByIdFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 250 },
  };

/** TODO */
export const getSenateTradesByName: Operation = {
    id: "getSenateTradesByName",
    api: "fmp",
    path: "/senate-trades-by-name",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: latestHouseDisclosuresFields,
    plan: "starter",
    cacheSeconds: 3600,
  };
