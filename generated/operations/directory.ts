// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  activelyTradingListFields,
  availableCountriesFields,
  availableExchangesFields,
  availableIndustriesFields,
  availableSectorsFields,
  cikListFields,
  companySymbolsFields,
  earningsTranscriptListFields,
  financialStatementSymbolsFields,
  symbolChangesFields,
} from "../fields.js";
import { limit100Parameter, pageParameter } from "../parameters.js";

/** TODO */
export const getActivelyTradingList: Operation = {
    id: "getActivelyTradingList",
    api: "fmp",
    path: "/actively-trading-list",
    parameters: [],
    reply: "rows",
    fields: activelyTradingListFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getAvailableCountries: Operation = {
    id: "getAvailableCountries",
    api: "fmp",
    path: "/available-countries",
    parameters: [],
    reply: "rows",
    fields: availableCountriesFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getAvailableExchanges: Operation = {
    id: "getAvailableExchanges",
    api: "fmp",
    path: "/available-exchanges",
    parameters: [{ name: "extended", type: "boolean", in: "query", description: "TODO", default: false }],
    reply: "rows",
    fields: availableExchangesFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getAvailableIndustries: Operation = {
    id: "getAvailableIndustries",
    api: "fmp",
    path: "/available-industries",
    parameters: [],
    reply: "rows",
    fields: availableIndustriesFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getAvailableSectors: Operation = {
    id: "getAvailableSectors",
    api: "fmp",
    path: "/available-sectors",
    parameters: [],
    reply: "rows",
    fields: availableSectorsFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getCIKList: Operation = {
    id: "getCIKList",
    api: "fmp",
    path: "/cik-list",
    parameters: [pageParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
    reply: "rows",
    fields: cikListFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "repeats-last", size: 10000, maxPage: 1000 },
  };

/** TODO */
export const getEarningsTranscriptList: Operation = {
    id: "getEarningsTranscriptList",
    api: "fmp",
    path: "/earnings-transcript-list",
    parameters: [],
    reply: "rows",
    fields: earningsTranscriptListFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };

/** TODO */
export const getETFList: Operation = {
    id: "getETFList",
    api: "fmp",
    path: "/etf-list",
    parameters: [],
    reply: "rows",
    fields: activelyTradingListFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getFinancialStatementSymbols: Operation = {
    id: "getFinancialStatementSymbols",
    api: "fmp",
    path: "/financial-statement-symbol-list",
    parameters: [],
    reply: "rows",
    fields: financialStatementSymbolsFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getCompanySymbols: Operation = {
    id: "getCompanySymbols",
    api: "fmp",
    path: "/stock-list",
    parameters: [],
    reply: "rows",
    fields: companySymbolsFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getSymbolChanges: Operation = {
    id: "getSymbolChanges",
    api: "fmp",
    path: "/symbol-change",
    parameters: [{ name: "invalid", type: "boolean", in: "query", description: "TODO" }, limit100Parameter],
    reply: "rows",
    fields: symbolChangesFields,
    plan: "starter",
    cacheSeconds: 3600,
    dateField: "date",
  };
