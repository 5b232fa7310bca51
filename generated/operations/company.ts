// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  allShareFloatFields,
  companyExecutivesFields,
  companyNotesFields,
  companyProfileFields,
  delistedCompaniesFields,
  employeeCountFields,
  executiveCompensationBenchmarkFields,
  executiveCompensationFields,
  historicalMarketCapFields,
  latestMergersAcquisitionsFields,
  searchMergersAcquisitionsFields,
  shareFloatFields,
  stockPeersFields,
} from "../fields.js";
import {
  cikParameter,
  fromParameter,
  limit100Parameter,
  pageParameter,
  symbolParameter,
  symbolsParameter,
  toParameter,
} from "../parameters.js";

/** TODO */
export const getCompanyNotes: Operation = {
    id: "getCompanyNotes",
    api: "fmp",
    path: "/company-notes",
    parameters: [symbolParameter],
    reply: "rows",
    fields: companyNotesFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getDelistedCompanies: Operation = {
    id: "getDelistedCompanies",
    api: "fmp",
    path: "/delisted-companies",
    parameters: [pageParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
    reply: "rows",
    fields: delistedCompaniesFields,
    plan: "free",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 100 },
  };

/** TODO */
export const getEmployeeCount: Operation = {
    id: "getEmployeeCount",
    api: "fmp",
    path: "/employee-count",
    parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
    reply: "rows",
    fields: employeeCountFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
  };

/** TODO */
export const getExecutiveCompensationBenchmark: Operation = {
    id: "getExecutiveCompensationBenchmark",
    api: "fmp",
    path: "/executive-compensation-benchmark",
    parameters: [{ name: "year", type: "integer", in: "query", description: "TODO" }],
    reply: "rows",
    fields: executiveCompensationBenchmarkFields,
    plan: "premium",
    cacheSeconds: 3600,
  };

/** TODO */
export const getExecutiveCompensation: Operation = {
    id: "getExecutiveCompensation",
    api: "fmp",
    path: "/governance-executive-compensation",
    parameters: [symbolParameter],
    reply: "rows",
    fields: executiveCompensationFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
  };

/** TODO */
export const getHistoricalEmployeeCount: Operation = {
    id: "getHistoricalEmployeeCount",
    api: "fmp",
    path: "/historical-employee-count",
    parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
    reply: "rows",
    fields: employeeCountFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
  };

/** TODO */
export const getHistoricalMarketCap: Operation = {
    id: "getHistoricalMarketCap",
    api: "fmp",
    path: "/historical-market-capitalization",
    parameters: [
      symbolParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
      fromParameter,
      toParameter,
    ],
    reply: "rows",
    fields: historicalMarketCapFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
    rowCap: 5000,
  };

/** TODO */
export const getCompanyExecutives: Operation = {
    id: "getCompanyExecutives",
    api: "fmp",
    path: "/key-executives",
    parameters: [symbolParameter],
    reply: "rows",
    fields: companyExecutivesFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getMarketCap: Operation = {
    id: "getMarketCap",
    api: "fmp",
    path: "/market-capitalization",
    parameters: [symbolParameter],
    reply: "rows",
    fields: historicalMarketCapFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getBatchMarketCap: Operation = {
    id: "getBatchMarketCap",
    api: "fmp",
    path: "/market-capitalization-batch",
    parameters: [symbolsParameter],
    reply: "rows",
    fields: historicalMarketCapFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getLatestMergersAcquisitions: Operation = {
    id: "getLatestMergersAcquisitions",
    api: "fmp",
    path: "/mergers-acquisitions-latest",
    parameters: [pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestMergersAcquisitionsFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "works", size: 1000 },
  };

/** TODO */
export const searchMergersAcquisitions: Operation = {
    id: "searchMergersAcquisitions",
    api: "fmp",
    path: "/mergers-acquisitions-search",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchMergersAcquisitionsFields,
    plan: "premium",
    cacheSeconds: 3600,
  };

/** TODO */
export const getCompanyProfile: Operation = {
    id: "getCompanyProfile",
    api: "fmp",
    path: "/profile",
    parameters: [symbolParameter],
    reply: "rows",
    fields: companyProfileFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getCompanyProfileByCIK: Operation = {
    id: "getCompanyProfileByCIK",
    api: "fmp",
    path: "/profile-cik",
    parameters: [cikParameter],
    reply: "rows",
    fields: companyProfileFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getShareFloat: Operation = {
    id: "getShareFloat",
    api: "fmp",
    path: "/shares-float",
    parameters: [symbolParameter],
    reply: "rows",
    fields: shareFloatFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getAllShareFloat: Operation = {
    id: "getAllShareFloat",
    api: "fmp",
    path: "/shares-float-all",
    parameters: [{ name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }, pageParameter],
    reply: "rows",
    fields: allShareFloatFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
    paging: { mode: "repeats-last", size: 5000, maxPage: 1000 },
  };

/** TODO */
export const getStockPeers: Operation = {
    id: "getStockPeers",
    api: "fmp",
    path: "/stock-peers",
    parameters: [symbolParameter],
    reply: "rows",
    fields: stockPeersFields,
    plan: "free",
    cacheSeconds: 3600,
  };
