// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  searchCIKFields,
  searchCUSIPFields,
  searchExchangeVariantsFields,
  searchISINFields,
  searchNameFields,
  stockScreenerFields,
} from "../fields.js";
import { cikParameter, pageParameter, symbolParameter } from "../parameters.js";

/** TODO */
export const stockScreener: Operation = {
    id: "stockScreener",
    api: "fmp",
    path: "/company-screener",
    parameters: [
      { name: "marketCapMoreThan", type: "number", in: "query", description: "TODO" },
      { name: "marketCapLowerThan", type: "number", in: "query", description: "TODO" },
      {
        name: "sector",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: [
          "Basic Materials",
          "Communication Services",
          "Consumer Cyclical",
          "Consumer Defensive",
          "Energy",
          "Financial Services",
          "Healthcare",
          "Industrials",
          "Real Estate",
          "Technology",
          "Utilities",
        ],
      },
      { name: "industry", type: "string", in: "query", description: "TODO" },
      { name: "betaMoreThan", type: "number", in: "query", description: "TODO" },
      { name: "betaLowerThan", type: "number", in: "query", description: "TODO" },
      { name: "priceMoreThan", type: "number", in: "query", description: "TODO" },
      { name: "priceLowerThan", type: "number", in: "query", description: "TODO" },
      { name: "dividendMoreThan", type: "number", in: "query", description: "TODO" },
      { name: "dividendLowerThan", type: "number", in: "query", description: "TODO" },
      { name: "volumeMoreThan", type: "number", in: "query", description: "TODO" },
      { name: "volumeLowerThan", type: "number", in: "query", description: "TODO" },
      { name: "exchange", type: "string", in: "query", description: "TODO" },
      { name: "country", type: "string", in: "query", description: "TODO" },
      { name: "isEtf", type: "boolean", in: "query", description: "TODO" },
      { name: "isFund", type: "boolean", in: "query", description: "TODO" },
      { name: "isActivelyTrading", type: "boolean", in: "query", description: "TODO" },
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 1000 },
      { name: "includeAllShareClasses", type: "boolean", in: "query", description: "TODO" },
      { name: "avgVolumeMoreThan", type: "number", in: "query", description: "TODO" },
      { name: "avgVolumeLowerThan", type: "number", in: "query", description: "TODO" },
      pageParameter,
    ],
    reply: "rows",
    fields: stockScreenerFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 1000 },
  };

/** TODO */
export const searchCIK: Operation = {
    id: "searchCIK",
    api: "fmp",
    path: "/search-cik",
    parameters: [cikParameter],
    reply: "rows",
    fields: searchCIKFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchCUSIP: Operation = {
    id: "searchCUSIP",
    api: "fmp",
    path: "/search-cusip",
    parameters: [{ name: "cusip", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchCUSIPFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchExchangeVariants: Operation = {
    id: "searchExchangeVariants",
    api: "fmp",
    path: "/search-exchange-variants",
    parameters: [symbolParameter],
    reply: "rows",
    fields: searchExchangeVariantsFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchISIN: Operation = {
    id: "searchISIN",
    api: "fmp",
    path: "/search-isin",
    parameters: [{ name: "isin", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchISINFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchName: Operation = {
    id: "searchName",
    api: "fmp",
    path: "/search-name",
    parameters: [
      { name: "query", type: "string", in: "query", description: "TODO", required: true },
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 50 },
      { name: "exchange", type: "string", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: searchNameFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchSymbol: Operation = {
    id: "searchSymbol",
    api: "fmp",
    path: "/search-symbol",
    parameters: [
      { name: "query", type: "string", in: "query", description: "TODO", required: true },
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 50 },
      { name: "exchange", type: "string", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: searchNameFields,
    plan: "free",
    cacheSeconds: 3600,
  };
