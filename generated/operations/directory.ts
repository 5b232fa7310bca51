// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  companySymbolFields,
  countryFields,
  exchangeFields,
  industryFields,
  namedSymbolFields,
  registrantFields,
  sectorFields,
  statementCoverageFields,
  symbolChangeFields,
  transcriptCoverageFields,
} from "../fields.js";
import { limit100Parameter, localLimitParameter, pageParameter } from "../parameters.js";

/** Every ticker that still trades */
export const getActivelyTradingList: Operation = {
  id: "getActivelyTradingList",
  api: "fmp",
  path: "/actively-trading-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: namedSymbolFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** Country codes that FMP covers */
export const getAvailableCountries: Operation = {
  id: "getAvailableCountries",
  api: "fmp",
  path: "/available-countries",
  parameters: [],
  reply: "rows",
  fields: countryFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** Exchanges covered, with ticker suffix and quote delay */
export const getAvailableExchanges: Operation = {
  id: "getAvailableExchanges",
  api: "fmp",
  path: "/available-exchanges",
  parameters: [
    { name: "extended", type: "boolean", in: "query", description: "Add further exchanges", default: false },
  ],
  reply: "rows",
  fields: exchangeFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** The industry names that filters accept */
export const getAvailableIndustries: Operation = {
  id: "getAvailableIndustries",
  api: "fmp",
  path: "/available-industries",
  parameters: [],
  reply: "rows",
  fields: industryFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** The sector names that filters accept */
export const getAvailableSectors: Operation = {
  id: "getAvailableSectors",
  api: "fmp",
  path: "/available-sectors",
  parameters: [],
  reply: "rows",
  fields: sectorFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** Every SEC registrant and its CIK, in pages */
export const getCIKList: Operation = {
  id: "getCIKList",
  api: "fmp",
  path: "/cik-list",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: registrantFields,
  plan: "starter",
  cacheSeconds: 86400,
  paging: { mode: "repeats-last", size: 10000, maxPage: 1000 },
};

/** Companies that have earnings call transcripts */
export const getEarningsTranscriptList: Operation = {
  id: "getEarningsTranscriptList",
  api: "fmp",
  path: "/earnings-transcript-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: transcriptCoverageFields,
  plan: "ultimate",
  cacheSeconds: 86400,
};

/** Every ETF's ticker and name */
export const getETFList: Operation = {
  id: "getETFList",
  api: "fmp",
  path: "/etf-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: namedSymbolFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** Companies with financial statements, and their currencies */
export const getFinancialStatementSymbols: Operation = {
  id: "getFinancialStatementSymbols",
  api: "fmp",
  path: "/financial-statement-symbol-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: statementCoverageFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** Every ticker that FMP knows */
export const getCompanySymbols: Operation = {
  id: "getCompanySymbols",
  api: "fmp",
  path: "/stock-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: companySymbolFields,
  plan: "starter",
  cacheSeconds: 86400,
};

/** Ticker changes, with old and new symbol */
export const getSymbolChanges: Operation = {
  id: "getSymbolChanges",
  api: "fmp",
  path: "/symbol-change",
  parameters: [
    { name: "invalid", type: "boolean", in: "query", description: "List the changes marked invalid instead" },
    limit100Parameter,
  ],
  reply: "rows",
  fields: symbolChangeFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
};
