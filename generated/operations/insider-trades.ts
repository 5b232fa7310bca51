// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  beneficialOwnerFields,
  insiderFields,
  insiderQuarterFields,
  insiderTradeFields,
  insiderTransactionTypeFields,
} from "../fields.js";
import {
  limit100Parameter,
  localLimitParameter,
  optionalSymbolParameter,
  pageParameter,
  symbolParameter,
} from "../parameters.js";

/** Holders of 5% stakes, from Schedules 13D and 13G */
export const getAcquisitionOwnership: Operation = {
  id: "getAcquisitionOwnership",
  api: "fmp",
  path: "/acquisition-of-beneficial-ownership",
  parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: beneficialOwnerFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "filingDate",
};

/** The codes for kinds of insider transaction */
export const getInsiderTransactionTypes: Operation = {
  id: "getInsiderTransactionTypes",
  api: "fmp",
  path: "/insider-trading-transaction-type",
  parameters: [],
  reply: "rows",
  fields: insiderTransactionTypeFields,
  plan: "free",
  cacheSeconds: 86400,
};

/** The newest insider trades across the market */
export const getLatestInsiderTrading: Operation = {
  id: "getLatestInsiderTrading",
  api: "fmp",
  path: "/insider-trading/latest",
  parameters: [
    {
      name: "date",
      type: "date",
      in: "local",
      description: "A filing day among the latest 1,000 rows",
      matches: "filingDate",
    },
    pageParameter,
    limit100Parameter,
  ],
  reply: "rows",
  fields: insiderTradeFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "filingDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
  fetchAllLimit: 1000,
};

/** Find an insider's CIK by name */
export const searchInsiderTradesByReportingName: Operation = {
  id: "searchInsiderTradesByReportingName",
  api: "fmp",
  path: "/insider-trading/reporting-name",
  parameters: [
    { name: "name", type: "string", in: "query", description: "Surname first", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: insiderFields,
  plan: "starter",
  cacheSeconds: 86400,
  emptyHint: "start with the surname, as in Cook Timothy",
};

/** Insider buys and sales for a company or person */
export const searchInsiderTrades: Operation = {
  id: "searchInsiderTrades",
  api: "fmp",
  path: "/insider-trading/search",
  parameters: [
    optionalSymbolParameter,
    { name: "reportingCik", type: "cik", in: "query", description: "The insider's CIK" },
    { name: "companyCik", type: "cik", in: "query", description: "The company's CIK" },
    {
      name: "transactionType",
      type: "string",
      in: "query",
      description: "e.g. P-Purchase, S-Sale",
      knownValues: [
        "A-Award",
        "C-Conversion",
        "D-Return",
        "E-ExpireShort",
        "F-InKind",
        "G-Gift",
        "H-ExpireLong",
        "I-Discretionary",
        "J-Other",
        "L-Small",
        "M-Exempt",
        "O-OutOfTheMoney",
        "P-Purchase",
        "S-Sale",
        "U-Tender",
        "W-Will",
        "X-InTheMoney",
        "Z-Trust",
      ],
    },
    pageParameter,
    limit100Parameter,
  ],
  reply: "rows",
  fields: insiderTradeFields,
  plan: "starter",
  cacheSeconds: 900,
  dateField: "filingDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** Insider buying against selling, quarter by quarter */
export const getInsiderTradeStatistics: Operation = {
  id: "getInsiderTradeStatistics",
  api: "fmp",
  path: "/insider-trading/statistics",
  parameters: [
    symbolParameter,
    {
      name: "year",
      type: "integer",
      in: "local",
      description: "Calendar",
      minimum: 1900,
      maximum: 2100,
      matches: "year",
    },
    {
      name: "quarter",
      type: "integer",
      in: "local",
      description: "Calendar",
      minimum: 1,
      maximum: 4,
      matches: "quarter",
    },
    localLimitParameter,
  ],
  reply: "rows",
  fields: insiderQuarterFields,
  plan: "starter",
  cacheSeconds: 3600,
};
