// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  form13FFilingFields,
  form13FPositionFields,
  form13FQuarterFields,
  holderIndustryFields,
  holderPerformanceFields,
  industryHoldingFields,
  institutionalHolderFields,
  institutionalOwnershipFields,
} from "../fields.js";
import {
  form13FFilerCikParameter,
  form13FQuarterParameter,
  form13FYearParameter,
  limit100Parameter,
  limit20Parameter,
  localLimitParameter,
  pageParameter,
  symbolParameter,
} from "../parameters.js";

/** Quarters for which a manager has filed a 13F */
export const getForm13FFilingDates: Operation = {
  id: "getForm13FFilingDates",
  api: "fmp",
  path: "/institutional-ownership/dates",
  parameters: [form13FFilerCikParameter, localLimitParameter],
  reply: "rows",
  fields: form13FQuarterFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
  emptyHint: "use the investment manager's CIK, not that of a company it holds",
};

/** A hedge fund's or manager's 13F portfolio */
export const getSecFilingExtract: Operation = {
  id: "getSecFilingExtract",
  api: "fmp",
  path: "/institutional-ownership/extract",
  parameters: [form13FFilerCikParameter, form13FYearParameter, form13FQuarterParameter, localLimitParameter],
  reply: "rows",
  fields: form13FPositionFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  rankBy: "value",
  emptyHint: "use the investment manager's CIK; 13Fs are filed up to 45 days after the quarter ends",
};

/** Institutions that hold a stock, and their changes */
export const getFilingExtractAnalyticsByHolder: Operation = {
  id: "getFilingExtractAnalyticsByHolder",
  api: "fmp",
  path: "/institutional-ownership/extract-analytics/holder",
  parameters: [symbolParameter, form13FYearParameter, form13FQuarterParameter, pageParameter, limit20Parameter],
  reply: "rows",
  fields: institutionalHolderFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  paging: { mode: "works", size: 100 },
  emptyHint: "13Fs are filed up to 45 days after the quarter ends; try the quarter before",
};

/** A 13F manager's portfolio split by industry */
export const getHolderIndustryBreakdown: Operation = {
  id: "getHolderIndustryBreakdown",
  api: "fmp",
  path: "/institutional-ownership/holder-industry-breakdown",
  parameters: [form13FFilerCikParameter, form13FYearParameter, form13FQuarterParameter, localLimitParameter],
  reply: "rows",
  fields: holderIndustryFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  emptyHint: "use the investment manager's CIK; 13Fs are filed up to 45 days after the quarter ends",
};

/** A 13F manager's track record against the S&P 500 */
export const getHolderPerformanceSummary: Operation = {
  id: "getHolderPerformanceSummary",
  api: "fmp",
  path: "/institutional-ownership/holder-performance-summary",
  parameters: [form13FFilerCikParameter, localLimitParameter],
  reply: "rows",
  fields: holderPerformanceFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  emptyHint: "use the investment manager's CIK, not that of a company it holds",
};

/** Institutional money held in each industry */
export const getIndustryPerformanceSummary: Operation = {
  id: "getIndustryPerformanceSummary",
  api: "fmp",
  path: "/institutional-ownership/industry-summary",
  parameters: [form13FYearParameter, form13FQuarterParameter, localLimitParameter],
  reply: "rows",
  fields: industryHoldingFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  emptyHint: "13Fs are filed up to 45 days after the quarter ends; try the quarter before",
};

/** The newest 13F filings from all managers */
export const getLatestInstitutionalFilings: Operation = {
  id: "getLatestInstitutionalFilings",
  api: "fmp",
  path: "/institutional-ownership/latest",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: form13FFilingFields,
  plan: "ultimate",
  cacheSeconds: 300,
  dateField: "acceptedDate",
  paging: { mode: "works", size: 1000, maxPage: 100 },
};

/** How much of a stock institutions own */
export const getPositionsSummary: Operation = {
  id: "getPositionsSummary",
  api: "fmp",
  path: "/institutional-ownership/symbol-positions-summary",
  parameters: [symbolParameter, form13FYearParameter, form13FQuarterParameter],
  reply: "rows",
  fields: institutionalOwnershipFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  emptyHint: "13Fs are filed up to 45 days after the quarter ends; try the quarter before",
};
