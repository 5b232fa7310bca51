// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  allIndustryClassificationFields,
  companySECProfileFields,
  filingsByCIKFields,
  industryClassificationListFields,
  latest8KFilingsFields,
  searchIndustryClassificationFields,
} from "../fields.js";
import {
  cikParameter,
  fromParameter,
  limit100Parameter,
  optionalSymbolParameter,
  pageParameter,
  symbolParameter,
  toParameter,
} from "../parameters.js";

/** TODO */
export const getAllIndustryClassification: Operation = {
    id: "getAllIndustryClassification",
    api: "fmp",
    path: "/all-industry-classification",
    parameters: [pageParameter, limit100Parameter],
    reply: "rows",
    fields: allIndustryClassificationFields,
    plan: "starter",
    cacheSeconds: 3600,
    paging: { mode: "dumps-all", size: 1000 },
  };

/** TODO */
export const searchIndustryClassification: Operation = {
    id: "searchIndustryClassification",
    api: "fmp",
    path: "/industry-classification-search",
    parameters: [
      optionalSymbolParameter,
      { name: "cik", type: "cik", in: "query", description: "TODO" },
      { name: "sicCode", type: "string", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: searchIndustryClassificationFields,
    plan: "starter",
    cacheSeconds: 3600,
    requireOneOf: ["symbol", "cik", "sicCode"],
  };

/** TODO */
export const getLatest8KFilings: Operation = {
    id: "getLatest8KFilings",
    api: "fmp",
    path: "/sec-filings-8k",
    parameters: [fromParameter, toParameter, pageParameter, limit100Parameter],
    reply: "rows",
    fields: latest8KFilingsFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
    range: { windowDays: 90 },
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const searchCompaniesByCIK: Operation = {
    id: "searchCompaniesByCIK",
    api: "fmp",
    path: "/sec-filings-company-search/cik",
    parameters: [cikParameter],
    reply: "rows",
    fields: searchIndustryClassificationFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchCompaniesByName: Operation = {
    id: "searchCompaniesByName",
    api: "fmp",
    path: "/sec-filings-company-search/name",
    parameters: [{ name: "company", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchIndustryClassificationFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchCompaniesBySymbol: Operation = {
    id: "searchCompaniesBySymbol",
    api: "fmp",
    path: "/sec-filings-company-search/symbol",
    parameters: [symbolParameter],
    reply: "rows",
    fields: searchIndustryClassificationFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getLatestFinancialFilings: Operation = {
    id: "getLatestFinancialFilings",
    api: "fmp",
    path: "/sec-filings-financials",
    parameters: [fromParameter, toParameter, pageParameter, limit100Parameter],
    reply: "rows",
    fields: latest8KFilingsFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
    range: { windowDays: 90 },
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const getFilingsByCIK: Operation = {
    id: "getFilingsByCIK",
    api: "fmp",
    path: "/sec-filings-search/cik",
    parameters: [
      cikParameter,
      fromParameter,
      toParameter,
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    ],
    reply: "rows",
    fields: filingsByCIKFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const getFilingsByFormType: Operation = {
    id: "getFilingsByFormType",
    api: "fmp",
    path: "/sec-filings-search/form-type",
    parameters: [
      { name: "formType", type: "string", in: "query", description: "TODO", required: true },
      fromParameter,
      toParameter,
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    ],
    reply: "rows",
    fields: filingsByCIKFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const getFilingsBySymbol: Operation = {
    id: "getFilingsBySymbol",
    api: "fmp",
    path: "/sec-filings-search/symbol",
    parameters: [
      symbolParameter,
      fromParameter,
      toParameter,
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    ],
    reply: "rows",
    fields: filingsByCIKFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "filingDate",
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const getCompanySECProfile: Operation = {
    id: "getCompanySECProfile",
    api: "fmp",
    path: "/sec-profile",
    parameters: [optionalSymbolParameter, { name: "cik", type: "cik", in: "query", description: "TODO" }],
    reply: "rows",
    fields: companySECProfileFields,
    plan: "free",
    cacheSeconds: 3600,
    requireOneOf: ["symbol", "cik"],
  };

/** TODO */
export const getIndustryClassificationList: Operation = {
    id: "getIndustryClassificationList",
    api: "fmp",
    path: "/standard-industrial-classification-list",
    parameters: [
      { name: "industryTitle", type: "string", in: "query", description: "TODO" },
      { name: "sicCode", type: "string", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: industryClassificationListFields,
    plan: "free",
    cacheSeconds: 3600,
  };
