// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  cikMatchFields,
  cusipMatchFields,
  exchangeListingFields,
  isinMatchFields,
  listingMatchFields,
  screenedStockFields,
} from "../fields.js";
import {
  cikParameter,
  limit100Parameter,
  pageParameter,
  searchExchangeParameter,
  symbolParameter,
} from "../parameters.js";

/** Screen stocks by size, sector, price, beta, dividend or volume */
export const stockScreener: Operation = {
  id: "stockScreener",
  api: "fmp",
  path: "/company-screener",
  parameters: [
    { name: "marketCapMoreThan", type: "number", in: "query", description: "Min market cap" },
    { name: "marketCapLowerThan", type: "number", in: "query", description: "Max market cap" },
    {
      name: "sector",
      type: "string",
      in: "query",
      description: "e.g. Technology",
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
    { name: "industry", type: "string", in: "query", description: "e.g. Semiconductors" },
    { name: "betaMoreThan", type: "number", in: "query", description: "Min beta" },
    { name: "betaLowerThan", type: "number", in: "query", description: "Max beta" },
    { name: "priceMoreThan", type: "number", in: "query", description: "Min price" },
    { name: "priceLowerThan", type: "number", in: "query", description: "Max price" },
    { name: "dividendMoreThan", type: "number", in: "query", description: "Min yearly amount per share, not yield" },
    { name: "dividendLowerThan", type: "number", in: "query", description: "Max yearly amount per share" },
    { name: "volumeMoreThan", type: "number", in: "query", description: "Min shares traded" },
    { name: "volumeLowerThan", type: "number", in: "query", description: "Max shares traded" },
    { name: "avgVolumeMoreThan", type: "number", in: "query", description: "Min average volume" },
    { name: "avgVolumeLowerThan", type: "number", in: "query", description: "Max average volume" },
    searchExchangeParameter,
    { name: "country", type: "string", in: "query", description: "Home country, two letters", upperCase: true },
    { name: "isEtf", type: "boolean", in: "query", description: "ETFs only, or none" },
    { name: "isFund", type: "boolean", in: "query", description: "Mutual funds only, or none" },
    { name: "isActivelyTrading", type: "boolean", in: "query", description: "Still trading" },
    { name: "includeAllShareClasses", type: "boolean", in: "query", description: "Add preferred shares" },
    limit100Parameter,
    pageParameter,
  ],
  reply: "rows",
  fields: screenedStockFields,
  plan: "starter",
  cacheSeconds: 3600,
  paging: { mode: "works", size: 10000 },
  emptyHint: "check the spelling of sector and industry, and give exchange as a short code such as NYSE",
  unknownArgumentHint: "Valuation ratios such as P/E, P/B and dividend yield cannot be screened here. Screen on the rest, then read them with getFinancialRatiosTTM (/ratios-ttm).",
};

/** Find the ticker for an SEC CIK number */
export const searchCIK: Operation = {
  id: "searchCIK",
  api: "fmp",
  path: "/search-cik",
  parameters: [cikParameter],
  reply: "rows",
  fields: cikMatchFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "the whole CIK of a listed company is needed",
};

/** Find the ticker for a CUSIP */
export const searchCUSIP: Operation = {
  id: "searchCUSIP",
  api: "fmp",
  path: "/search-cusip",
  parameters: [
    { name: "cusip", type: "string", in: "query", description: "Nine characters", required: true, upperCase: true },
  ],
  reply: "rows",
  fields: cusipMatchFields,
  plan: "starter",
  cacheSeconds: 86400,
  emptyHint: "a CUSIP has nine characters, leading zeros included",
};

/** Every exchange on which a company is listed */
export const searchExchangeVariants: Operation = {
  id: "searchExchangeVariants",
  api: "fmp",
  path: "/search-exchange-variants",
  parameters: [symbolParameter],
  reply: "rows",
  fields: exchangeListingFields,
  plan: "starter",
  cacheSeconds: 3600,
  symbolField: "requestedSymbol",
};

/** Find the ticker for an ISIN */
export const searchISIN: Operation = {
  id: "searchISIN",
  api: "fmp",
  path: "/search-isin",
  parameters: [
    { name: "isin", type: "string", in: "query", description: "Twelve characters", required: true, upperCase: true },
  ],
  reply: "rows",
  fields: isinMatchFields,
  plan: "starter",
  cacheSeconds: 86400,
  emptyHint: "an ISIN has twelve characters and starts with a country code",
};

/** Find a ticker from a company or fund name */
export const searchName: Operation = {
  id: "searchName",
  api: "fmp",
  path: "/search-name",
  parameters: [
    { name: "query", type: "string", in: "query", description: "Name or part of one", required: true },
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 50 },
    searchExchangeParameter,
  ],
  reply: "rows",
  fields: listingMatchFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "try a shorter part of the name, and give exchange as a short code such as NYSE",
};

/** Find listings whose ticker starts with some letters */
export const searchSymbol: Operation = {
  id: "searchSymbol",
  api: "fmp",
  path: "/search-symbol",
  parameters: [
    { name: "query", type: "string", in: "query", description: "Start of a ticker", required: true },
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 50 },
    searchExchangeParameter,
  ],
  reply: "rows",
  fields: listingMatchFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "only the start of a ticker matches; search by name for a company name",
};
