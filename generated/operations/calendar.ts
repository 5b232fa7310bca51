// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  dividendsCalendarFields,
  dividendsFields,
  earningsReportsFields,
  ipoCalendarFields,
  ipoDisclosuresFields,
  ipoProspectusesFields,
  stockSplitsFields,
} from "../fields.js";
import { fromParameter, symbolParameter, toParameter } from "../parameters.js";

/** TODO */
export const getDividends: Operation = {
  id: "getDividends",
  api: "fmp",
  path: "/dividends",
  parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: dividendsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getDividendsCalendar: Operation = {
  id: "getDividendsCalendar",
  api: "fmp",
  path: "/dividends-calendar",
  parameters: [fromParameter, toParameter],
  reply: "rows",
  fields: dividendsCalendarFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 4000,
  range: { windowDays: 90 },
  paging: { mode: "lossy", size: 4000 },
};

/** TODO */
export const getEarningsReports: Operation = {
  id: "getEarningsReports",
  api: "fmp",
  path: "/earnings",
  parameters: [
    symbolParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 },
    { name: "includeReportTimes", type: "boolean", in: "query", description: "TODO", default: false },
  ],
  reply: "rows",
  fields: earningsReportsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getEarningsCalendar: Operation = {
  id: "getEarningsCalendar",
  api: "fmp",
  path: "/earnings-calendar",
  parameters: [
    fromParameter,
    toParameter,
    { name: "includeReportTimes", type: "boolean", in: "query", description: "TODO", default: false },
  ],
  reply: "rows",
  fields: earningsReportsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 4000,
  range: { windowDays: 90 },
  paging: { mode: "lossy", size: 4000 },
};

/** TODO */
export const getIPOCalendar: Operation = {
  id: "getIPOCalendar",
  api: "fmp",
  path: "/ipos-calendar",
  parameters: [fromParameter, toParameter],
  reply: "rows",
  fields: ipoCalendarFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
};

/** TODO */
export const getIPODisclosures: Operation = {
  id: "getIPODisclosures",
  api: "fmp",
  path: "/ipos-disclosure",
  parameters: [fromParameter, toParameter],
  reply: "rows",
  fields: ipoDisclosuresFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "filingDate",
};

/** TODO */
export const getIPOProspectuses: Operation = {
  id: "getIPOProspectuses",
  api: "fmp",
  path: "/ipos-prospectus",
  parameters: [fromParameter, toParameter],
  reply: "rows",
  fields: ipoProspectusesFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "filingDate",
};

/** TODO */
export const getStockSplits: Operation = {
  id: "getStockSplits",
  api: "fmp",
  path: "/splits",
  parameters: [symbolParameter, { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1 }],
  reply: "rows",
  fields: stockSplitsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getStockSplitCalendar: Operation = {
  id: "getStockSplitCalendar",
  api: "fmp",
  path: "/splits-calendar",
  parameters: [fromParameter, toParameter],
  reply: "rows",
  fields: stockSplitsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
  paging: { mode: "works", size: 4000 },
};
