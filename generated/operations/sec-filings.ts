// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  classifiedCompanyFields,
  filingFields,
  flaggedFilingFields,
  secProfileFields,
  sicCodeFields,
} from "../fields.js";
import {
  cikParameter,
  fromOneMonthAgoParameter,
  fromOneYearAgoParameter,
  limit100Parameter,
  localLimitParameter,
  optionalSymbolParameter,
  pageParameter,
  secFilingsLocalFormTypeParameter,
  secFilingsOptionalCikParameter,
  symbolParameter,
  toTodayParameter,
} from "../parameters.js";

/** The SIC code of every SEC filer, in pages */
export const getAllIndustryClassification: Operation = {
  id: "getAllIndustryClassification",
  api: "fmp",
  path: "/all-industry-classification",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: classifiedCompanyFields,
  plan: "starter",
  cacheSeconds: 86400,
  paging: { mode: "dumps-all", size: 1000 },
};

/** A company's SIC code, or the companies under one */
export const searchIndustryClassification: Operation = {
  id: "searchIndustryClassification",
  api: "fmp",
  path: "/industry-classification-search",
  parameters: [
    optionalSymbolParameter,
    secFilingsOptionalCikParameter,
    { name: "sicCode", type: "string", in: "query", description: "SIC code" },
  ],
  reply: "rows",
  fields: classifiedCompanyFields,
  plan: "starter",
  cacheSeconds: 86400,
  requireOneOf: ["symbol", "cik", "sicCode"],
};

/** The newest 8-K filings from all companies */
export const getLatest8KFilings: Operation = {
  id: "getLatest8KFilings",
  api: "fmp",
  path: "/sec-filings-8k",
  parameters: [fromOneMonthAgoParameter, toTodayParameter, pageParameter, limit100Parameter],
  reply: "rows",
  fields: flaggedFilingFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "acceptedDate",
  range: { windowDays: 90 },
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** The SEC registrant behind a CIK */
export const searchCompaniesByCIK: Operation = {
  id: "searchCompaniesByCIK",
  api: "fmp",
  path: "/sec-filings-company-search/cik",
  parameters: [cikParameter],
  reply: "rows",
  fields: classifiedCompanyFields,
  plan: "free",
  cacheSeconds: 86400,
};

/** Find an SEC filer's CIK by name */
export const searchCompaniesByName: Operation = {
  id: "searchCompaniesByName",
  api: "fmp",
  path: "/sec-filings-company-search/name",
  parameters: [
    { name: "company", type: "string", in: "query", description: "Name or part of one", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: classifiedCompanyFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "give at least two letters of the legal name",
};

/** Find a company's CIK from its ticker */
export const searchCompaniesBySymbol: Operation = {
  id: "searchCompaniesBySymbol",
  api: "fmp",
  path: "/sec-filings-company-search/symbol",
  parameters: [symbolParameter],
  reply: "rows",
  fields: classifiedCompanyFields,
  plan: "free",
  cacheSeconds: 86400,
};

/** The newest SEC filings that contain financial data */
export const getLatestFinancialFilings: Operation = {
  id: "getLatestFinancialFilings",
  api: "fmp",
  path: "/sec-filings-financials",
  parameters: [fromOneMonthAgoParameter, toTodayParameter, pageParameter, limit100Parameter],
  reply: "rows",
  fields: flaggedFilingFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "acceptedDate",
  range: { windowDays: 90 },
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** A filer's SEC filings, by CIK */
export const getFilingsByCIK: Operation = {
  id: "getFilingsByCIK",
  api: "fmp",
  path: "/sec-filings-search/cik",
  parameters: [
    cikParameter,
    secFilingsLocalFormTypeParameter,
    fromOneYearAgoParameter,
    toTodayParameter,
    pageParameter,
    limit100Parameter,
  ],
  reply: "rows",
  fields: filingFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "acceptedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
  fetchAllLimit: 1000,
};

/** All filings of one form type, market-wide */
export const getFilingsByFormType: Operation = {
  id: "getFilingsByFormType",
  api: "fmp",
  path: "/sec-filings-search/form-type",
  parameters: [
    { name: "formType", type: "string", in: "query", description: "e.g. 10-K", required: true, upperCase: true },
    fromOneMonthAgoParameter,
    toTodayParameter,
    pageParameter,
    limit100Parameter,
  ],
  reply: "rows",
  fields: filingFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "acceptedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
  emptyHint: "spell the form as EDGAR does, as in 10-K or DEF 14A",
};

/** A company's SEC filings, with links */
export const getFilingsBySymbol: Operation = {
  id: "getFilingsBySymbol",
  api: "fmp",
  path: "/sec-filings-search/symbol",
  parameters: [
    symbolParameter,
    secFilingsLocalFormTypeParameter,
    fromOneYearAgoParameter,
    toTodayParameter,
    pageParameter,
    limit100Parameter,
  ],
  reply: "rows",
  fields: filingFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "acceptedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
  fetchAllLimit: 1000,
};

/** A company's SEC registration details */
export const getCompanySECProfile: Operation = {
  id: "getCompanySECProfile",
  api: "fmp",
  path: "/sec-profile",
  parameters: [optionalSymbolParameter, secFilingsOptionalCikParameter],
  reply: "rows",
  fields: secProfileFields,
  plan: "free",
  cacheSeconds: 3600,
  requireOneOf: ["symbol", "cik"],
};

/** SIC codes and their industry titles */
export const getIndustryClassificationList: Operation = {
  id: "getIndustryClassificationList",
  api: "fmp",
  path: "/standard-industrial-classification-list",
  parameters: [
    { name: "industryTitle", type: "string", in: "query", description: "Words of the title", upperCase: true },
    { name: "sicCode", type: "string", in: "query", description: "SIC code" },
    localLimitParameter,
  ],
  reply: "rows",
  fields: sicCodeFields,
  plan: "free",
  cacheSeconds: 86400,
};
