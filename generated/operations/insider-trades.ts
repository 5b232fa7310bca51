// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  acquisitionOwnershipFields,
  insiderTradeStatisticsFields,
  insiderTransactionTypesFields,
  latestInsiderTradingFields,
  searchInsiderTradesByReportingNameFields,
} from "../fields.js";
import { limit100Parameter, optionalSymbolParameter, pageParameter, symbolParameter } from "../parameters.js";

/** TODO */
export const getAcquisitionOwnership: Operation = {
    id: "getAcquisitionOwnership",
    api: "fmp",
    path: "/acquisition-of-beneficial-ownership",
    parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
    reply: "rows",
    fields: acquisitionOwnershipFields,
    plan: "starter",
    cacheSeconds: 3600,
    dateField: "filingDate",
  };

/** TODO */
export const getInsiderTransactionTypes: Operation = {
    id: "getInsiderTransactionTypes",
    api: "fmp",
    path: "/insider-trading-transaction-type",
    parameters: [],
    reply: "rows",
    fields: insiderTransactionTypesFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getLatestInsiderTrading: Operation = {
    id: "getLatestInsiderTrading",
    api: "fmp",
    path: "/insider-trading/latest",
    parameters: [{ name: "date", type: "date", in: "query", description: "TODO" }, pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestInsiderTradingFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const searchInsiderTradesByReportingName: Operation = {
    id: "searchInsiderTradesByReportingName",
    api: "fmp",
    path: "/insider-trading/reporting-name",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchInsiderTradesByReportingNameFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchInsiderTrades: Operation = {
    id: "searchInsiderTrades",
    api: "fmp",
    path: "/insider-trading/search",
    parameters: [
      optionalSymbolParameter,
      pageParameter,
      limit100Parameter,
      { name: "reportingCik", type: "cik", in: "query", description: "TODO" },
      { name: "companyCik", type: "cik", in: "query", description: "TODO" },
      {
        name: "transactionType",
        type: "string",
        in: "query",
        description: "TODO",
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
    ],
    reply: "rows",
    fields: latestInsiderTradingFields,
    plan: "starter",
    cacheSeconds: 3600,
    dateField: "filingDate",
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const getInsiderTradeStatistics: Operation = {
    id: "getInsiderTradeStatistics",
    api: "fmp",
    path: "/insider-trading/statistics",
    parameters: [symbolParameter],
    reply: "rows",
    fields: insiderTradeStatisticsFields,
    plan: "starter",
    cacheSeconds: 3600,
  };
