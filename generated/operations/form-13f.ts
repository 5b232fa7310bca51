// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  filingExtractAnalyticsByHolderFields,
  form13FFilingDatesFields,
  holderIndustryBreakdownFields,
  holderPerformanceSummaryFields,
  industryPerformanceSummaryFields,
  latestInstitutionalFilingsFields,
  positionsSummaryFields,
  secFilingExtractFields,
} from "../fields.js";
import { cikParameter, limit100Parameter, pageParameter, symbolParameter } from "../parameters.js";

/** TODO */
export const getForm13FFilingDates: Operation = {
    id: "getForm13FFilingDates",
    api: "fmp",
    path: "/institutional-ownership/dates",
    parameters: [cikParameter],
    reply: "rows",
    fields: form13FFilingDatesFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getSecFilingExtract: Operation = {
    id: "getSecFilingExtract",
    api: "fmp",
    path: "/institutional-ownership/extract",
    parameters: [
      cikParameter,
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
    ],
    reply: "rows",
    fields: secFilingExtractFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getFilingExtractAnalyticsByHolder: Operation = {
    id: "getFilingExtractAnalyticsByHolder",
    api: "fmp",
    path: "/institutional-ownership/extract-analytics/holder",
    parameters: [
      symbolParameter,
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    ],
    reply: "rows",
    fields: filingExtractAnalyticsByHolderFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
    paging: { mode: "works", size: 100 },
  };

/** TODO */
export const getHolderIndustryBreakdown: Operation = {
    id: "getHolderIndustryBreakdown",
    api: "fmp",
    path: "/institutional-ownership/holder-industry-breakdown",
    parameters: [
      cikParameter,
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
    ],
    reply: "rows",
    fields: holderIndustryBreakdownFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getHolderPerformanceSummary: Operation = {
    id: "getHolderPerformanceSummary",
    api: "fmp",
    path: "/institutional-ownership/holder-performance-summary",
    parameters: [cikParameter],
    reply: "rows",
    fields: holderPerformanceSummaryFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getIndustryPerformanceSummary: Operation = {
    id: "getIndustryPerformanceSummary",
    api: "fmp",
    path: "/institutional-ownership/industry-summary",
    parameters: [
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
    ],
    reply: "rows",
    fields: industryPerformanceSummaryFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getLatestInstitutionalFilings: Operation = {
    id: "getLatestInstitutionalFilings",
    api: "fmp",
    path: "/institutional-ownership/latest",
    parameters: [pageParameter, limit100Parameter],
    reply: "rows",
    fields: latestInstitutionalFilingsFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
    paging: { mode: "works", size: 1000, maxPage: 100 },
  };

/** TODO */
export const getPositionsSummary: Operation = {
    id: "getPositionsSummary",
    api: "fmp",
    path: "/institutional-ownership/symbol-positions-summary",
    parameters: [
      symbolParameter,
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
    ],
    reply: "rows",
    fields: positionsSummaryFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };
