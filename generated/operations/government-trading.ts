// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  congressMemberFields,
  congressTermFields,
  congressTradeFields,
  congressTradeWithGainsFields,
  disclosedItemFields,
  netWorthFields,
} from "../fields.js";
import {
  governmentTradingMemberIdParameter,
  governmentTradingOptionalMemberIdParameter,
  limit100Parameter,
  localLimitParameter,
  pageParameter,
  symbolParameter,
} from "../parameters.js";

/** The newest stock trades disclosed by House members */
export const getLatestHouseDisclosures: Operation = {
  id: "getLatestHouseDisclosures",
  api: "fmp",
  path: "/house-latest",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "disclosureDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** House members' trades in one stock */
export const getHouseTrades: Operation = {
  id: "getHouseTrades",
  api: "fmp",
  path: "/house-trades",
  parameters: [symbolParameter, pageParameter, limit100Parameter],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "disclosureDate",
  paging: { mode: "lossy", size: 250 },
};

/** One House member's trades, by Bioguide ID */
export const getHouseTradesById: Operation = {
  id: "getHouseTradesById",
  api: "fmp",
  path: "/house-trades-by-id",
  parameters: [
    {
      name: "senateID",
      type: "string",
      in: "query",
      description: "Member's Bioguide ID, e.g. P000197",
      required: true,
      upperCase: true,
    },
    pageParameter,
    limit100Parameter,
  ],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "disclosureDate",
  paging: { mode: "works", size: 250 },
  emptyHint: "check the Bioguide ID and the chamber",
};

/** One House member's trades, by name */
export const getHouseTradesByName: Operation = {
  id: "getHouseTradesByName",
  api: "fmp",
  path: "/house-trades-by-name",
  parameters: [
    { name: "name", type: "string", in: "query", description: "Surname or full name", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "disclosureDate",
  sort: "newest-first",
  emptyHint: "use the surname, not a first name, and check the chamber",
};

/** The newest stock trades disclosed by senators */
export const getLatestSenateDisclosures: Operation = {
  id: "getLatestSenateDisclosures",
  api: "fmp",
  path: "/senate-latest",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: congressTradeFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "disclosureDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** A Congress member's disclosed assets and debts, itemized */
export const getSenateNetWorth: Operation = {
  id: "getSenateNetWorth",
  api: "fmp",
  path: "/senate-net-worth",
  parameters: [governmentTradingMemberIdParameter, localLimitParameter],
  reply: "rows",
  fields: disclosedItemFields,
  plan: "premium",
  cacheSeconds: 86400,
  dateField: "filingDate",
  rowCap: 250,
  emptyHint: "check the Bioguide ID; some members have no reports on file",
};

/** A Congress member's estimated net worth by year */
export const getSenateNetWorthAggregated: Operation = {
  id: "getSenateNetWorthAggregated",
  api: "fmp",
  path: "/senate-net-worth-aggregated",
  parameters: [governmentTradingMemberIdParameter],
  reply: "rows",
  fields: netWorthFields,
  plan: "premium",
  cacheSeconds: 86400,
  emptyHint: "check the Bioguide ID; some members have no reports on file",
};

/** Terms served by members of Congress */
export const getSenatePositions: Operation = {
  id: "getSenatePositions",
  api: "fmp",
  path: "/senate-positions",
  parameters: [
    governmentTradingOptionalMemberIdParameter,
    {
      name: "party",
      type: "string",
      in: "query",
      description: "Democrat, Republican or Independent",
      knownValues: ["Democrat", "Republican", "Independent"],
    },
    {
      name: "position",
      type: "string",
      in: "query",
      description: "Senator or Representative",
      knownValues: ["Representative", "Senator", "Vice President"],
    },
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 300 },
  ],
  reply: "rows",
  fields: congressTermFields,
  plan: "premium",
  cacheSeconds: 86400,
  paging: { mode: "works", size: 300 },
};

/** Members of Congress, with party, state and ID */
export const getSenateProfile: Operation = {
  id: "getSenateProfile",
  api: "fmp",
  path: "/senate-profile",
  parameters: [
    { name: "active", type: "boolean", in: "query", description: "Sitting members; false for former", default: true },
    governmentTradingOptionalMemberIdParameter,
    {
      name: "latestParty",
      type: "string",
      in: "query",
      description: "Democrat, Republican or Independent",
      knownValues: ["Democrat", "Republican", "Independent"],
    },
    {
      name: "latestPosition",
      type: "string",
      in: "query",
      description: "Senator or Representative",
      knownValues: ["Representative", "Senator", "Vice President"],
    },
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 500 },
  ],
  reply: "rows",
  fields: congressMemberFields,
  plan: "premium",
  cacheSeconds: 86400,
  paging: { mode: "works", size: 500 },
  emptyHint: "former members need active=false",
};

/** Senators' trades in one stock */
export const getSenateTrades: Operation = {
  id: "getSenateTrades",
  api: "fmp",
  path: "/senate-trades",
  parameters: [symbolParameter, pageParameter, limit100Parameter],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "disclosureDate",
  paging: { mode: "lossy", size: 250 },
};

/** One senator's trades, by Bioguide ID */
export const getSenateTradesById: Operation = {
  id: "getSenateTradesById",
  api: "fmp",
  path: "/senate-trades-by-id",
  parameters: [governmentTradingMemberIdParameter, pageParameter, limit100Parameter],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "disclosureDate",
  paging: { mode: "works", size: 250 },
  emptyHint: "check the Bioguide ID and the chamber",
};

/** One senator's trades, by name */
export const getSenateTradesByName: Operation = {
  id: "getSenateTradesByName",
  api: "fmp",
  path: "/senate-trades-by-name",
  parameters: [
    { name: "name", type: "string", in: "query", description: "Surname or full name", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: congressTradeWithGainsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "disclosureDate",
  sort: "newest-first",
  emptyHint: "use the surname, not a first name, and check the chamber",
};
