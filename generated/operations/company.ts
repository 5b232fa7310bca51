// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  companyNoteFields,
  companyProfileFields,
  delistedCompanyFields,
  employeeCountFields,
  executiveFields,
  executivePayFields,
  industryPayFields,
  marketCapFields,
  mergerFields,
  peerFields,
  shareFloatFields,
  sourcedShareFloatFields,
} from "../fields.js";
import {
  cikParameter,
  fromOneYearAgoParameter,
  limit100Parameter,
  localLimitParameter,
  pageParameter,
  symbolParameter,
  symbolsParameter,
  toParameter,
} from "../parameters.js";

/** Bonds and notes that a company has listed */
export const getCompanyNotes: Operation = {
  id: "getCompanyNotes",
  api: "fmp",
  path: "/company-notes",
  parameters: [symbolParameter],
  reply: "rows",
  fields: companyNoteFields,
  plan: "free",
  cacheSeconds: 86400,
  symbolField: "requestedSymbol",
  emptyHint: "most issuers are not covered, so this does not mean that there is no debt",
};

/** Companies removed from an exchange, latest first */
export const getDelistedCompanies: Operation = {
  id: "getDelistedCompanies",
  api: "fmp",
  path: "/delisted-companies",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: delistedCompanyFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "delistedDate",
  paging: { mode: "works", size: 100 },
  future: {},
};

/** How many people a company employs */
export const getEmployeeCount: Operation = {
  id: "getEmployeeCount",
  api: "fmp",
  path: "/employee-count",
  parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: employeeCountFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "filingDate",
  rowCap: 10000,
  emptyHint: "some large filers, and companies that do not file with the SEC, are not covered",
};

/** Average executive pay in each industry */
export const getExecutiveCompensationBenchmark: Operation = {
  id: "getExecutiveCompensationBenchmark",
  api: "fmp",
  path: "/executive-compensation-benchmark",
  parameters: [
    {
      name: "year",
      type: "integer",
      in: "query",
      description: "Default last year",
      minimum: 1900,
      maximum: 2100,
      relativeDefault: "last-year",
      matches: "year",
    },
    localLimitParameter,
  ],
  reply: "rows",
  fields: industryPayFields,
  plan: "premium",
  cacheSeconds: 86400,
  emptyHint: "the figures appear late; try the year before",
};

/** What each top executive was paid, by year */
export const getExecutiveCompensation: Operation = {
  id: "getExecutiveCompensation",
  api: "fmp",
  path: "/governance-executive-compensation",
  parameters: [
    symbolParameter,
    {
      name: "year",
      type: "integer",
      in: "local",
      description: "Year of pay",
      minimum: 1900,
      maximum: 2100,
      matches: "year",
    },
    localLimitParameter,
  ],
  reply: "rows",
  fields: executivePayFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "filingDate",
  sort: "newest-first",
};

/** A company's headcount year by year */
export const getHistoricalEmployeeCount: Operation = {
  id: "getHistoricalEmployeeCount",
  api: "fmp",
  path: "/historical-employee-count",
  parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: employeeCountFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "filingDate",
  rowCap: 10000,
  emptyHint: "some large filers, and companies that do not file with the SEC, are not covered",
};

/** A company's market cap day by day */
export const getHistoricalMarketCap: Operation = {
  id: "getHistoricalMarketCap",
  api: "fmp",
  path: "/historical-market-capitalization",
  parameters: [symbolParameter, fromOneYearAgoParameter, toParameter, localLimitParameter],
  reply: "rows",
  fields: marketCapFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  sort: "newest-first",
  rowCap: 5000,
};

/** Who runs a company: officers, titles and pay */
export const getCompanyExecutives: Operation = {
  id: "getCompanyExecutives",
  api: "fmp",
  path: "/key-executives",
  parameters: [symbolParameter],
  reply: "rows",
  fields: executiveFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "funds have no executives",
};

/** A company's market cap today */
export const getMarketCap: Operation = {
  id: "getMarketCap",
  api: "fmp",
  path: "/market-capitalization",
  parameters: [symbolParameter],
  reply: "rows",
  fields: marketCapFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
};

/** Market caps of many companies in one request */
export const getBatchMarketCap: Operation = {
  id: "getBatchMarketCap",
  api: "fmp",
  path: "/market-capitalization-batch",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: marketCapFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
};

/** The newest mergers and acquisitions filed with the SEC */
export const getLatestMergersAcquisitions: Operation = {
  id: "getLatestMergersAcquisitions",
  api: "fmp",
  path: "/mergers-acquisitions-latest",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: mergerFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "transactionDate",
  paging: { mode: "works", size: 1000 },
};

/** Find mergers and acquisitions by company name */
export const searchMergersAcquisitions: Operation = {
  id: "searchMergersAcquisitions",
  api: "fmp",
  path: "/mergers-acquisitions-search",
  parameters: [
    { name: "name", type: "string", in: "query", description: "Company name, not ticker", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: mergerFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "transactionDate",
  sort: "newest-first",
  emptyHint: "try a shorter company name; not every deal is on file",
};

/** What a company does, with sector, CEO and key figures */
export const getCompanyProfile: Operation = {
  id: "getCompanyProfile",
  api: "fmp",
  path: "/profile",
  parameters: [symbolParameter],
  reply: "rows",
  fields: companyProfileFields,
  plan: "free",
  cacheSeconds: 900,
};

/** A company's overview, looked up by SEC CIK */
export const getCompanyProfileByCIK: Operation = {
  id: "getCompanyProfileByCIK",
  api: "fmp",
  path: "/profile-cik",
  parameters: [cikParameter],
  reply: "rows",
  fields: companyProfileFields,
  plan: "free",
  cacheSeconds: 900,
};

/** A stock's free float and shares outstanding */
export const getShareFloat: Operation = {
  id: "getShareFloat",
  api: "fmp",
  path: "/shares-float",
  parameters: [symbolParameter],
  reply: "rows",
  fields: sourcedShareFloatFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
};

/** Free float of every listed company, in pages */
export const getAllShareFloat: Operation = {
  id: "getAllShareFloat",
  api: "fmp",
  path: "/shares-float-all",
  parameters: [limit100Parameter, pageParameter],
  reply: "rows",
  fields: shareFloatFields,
  plan: "free",
  cacheSeconds: 86400,
  paging: { mode: "repeats-last", size: 5000, maxPage: 1000 },
};

/** Competitors and similar companies of a stock */
export const getStockPeers: Operation = {
  id: "getStockPeers",
  api: "fmp",
  path: "/stock-peers",
  parameters: [symbolParameter],
  reply: "rows",
  fields: peerFields,
  plan: "free",
  cacheSeconds: 3600,
  symbolField: "requestedSymbol",
};
