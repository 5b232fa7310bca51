// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  dividendFields,
  earningsReportFields,
  ipoDisclosureFields,
  ipoFields,
  ipoProspectusFields,
  splitFields,
} from "../fields.js";
import {
  calendarIncludeReportTimesParameter,
  calendarToNextMonthParameter,
  fromOneMonthAgoParameter,
  fromTodayParameter,
  localFromParameter,
  localLimitParameter,
  localToParameter,
  symbolParameter,
  toNextWeekParameter,
  toTodayParameter,
} from "../parameters.js";

/** A company's earnings dates, with actual and estimated results */
export const getEarningsReports: Operation = {
  id: "getEarningsReports",
  api: "fmp",
  path: "/earnings",
  parameters: [
    symbolParameter,
    localLimitParameter,
    localFromParameter,
    localToParameter,
    calendarIncludeReportTimesParameter,
  ],
  reply: "rows",
  fields: earningsReportFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  sort: "newest-first",
  future: { pendingWhenNull: "epsActual", beyondLimit: true },
};

/** Which companies report earnings between two dates */
export const getEarningsCalendar: Operation = {
  id: "getEarningsCalendar",
  api: "fmp",
  path: "/earnings-calendar",
  parameters: [fromTodayParameter, toNextWeekParameter, calendarIncludeReportTimesParameter],
  reply: "rows",
  fields: earningsReportFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 4000,
  range: { windowDays: 90, spills: true },
  paging: { mode: "lossy", size: 4000 },
  future: { pendingWhenNull: "epsActual" },
};

/** A company's dividend history and declared payments */
export const getDividends: Operation = {
  id: "getDividends",
  api: "fmp",
  path: "/dividends",
  parameters: [symbolParameter, localLimitParameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: dividendFields,
  plan: "free",
  cacheSeconds: 14400,
  dateField: "date",
  sort: "newest-first",
  future: { beyondLimit: true },
  emptyHint: "it may never have paid a dividend",
};

/** Which stocks go ex-dividend between two dates */
export const getDividendsCalendar: Operation = {
  id: "getDividendsCalendar",
  api: "fmp",
  path: "/dividends-calendar",
  parameters: [fromTodayParameter, toNextWeekParameter],
  reply: "rows",
  fields: dividendFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 4000,
  range: { windowDays: 90 },
  paging: { mode: "lossy", size: 4000 },
  future: {},
};

/** A company's stock split history and ratios */
export const getStockSplits: Operation = {
  id: "getStockSplits",
  api: "fmp",
  path: "/splits",
  parameters: [symbolParameter, localLimitParameter, localFromParameter, localToParameter],
  reply: "rows",
  fields: splitFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
  future: { beyondLimit: true },
  emptyHint: "it may never have split",
};

/** Which stocks split between two dates */
export const getStockSplitCalendar: Operation = {
  id: "getStockSplitCalendar",
  api: "fmp",
  path: "/splits-calendar",
  parameters: [fromTodayParameter, calendarToNextMonthParameter],
  reply: "rows",
  fields: splitFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
  future: {},
};

/** Upcoming and past IPOs between two dates */
export const getIPOCalendar: Operation = {
  id: "getIPOCalendar",
  api: "fmp",
  path: "/ipos-calendar",
  parameters: [fromTodayParameter, calendarToNextMonthParameter],
  reply: "rows",
  fields: ipoFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
  future: {},
};

/** SEC filings that precede new listings */
export const getIPODisclosures: Operation = {
  id: "getIPODisclosures",
  api: "fmp",
  path: "/ipos-disclosure",
  parameters: [fromOneMonthAgoParameter, toTodayParameter, localLimitParameter],
  reply: "rows",
  fields: ipoDisclosureFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "filingDate",
  sort: "newest-first",
};

/** Offer price, fees and proceeds from IPO prospectuses */
export const getIPOProspectuses: Operation = {
  id: "getIPOProspectuses",
  api: "fmp",
  path: "/ipos-prospectus",
  parameters: [fromOneMonthAgoParameter, toTodayParameter, localLimitParameter],
  reply: "rows",
  fields: ipoProspectusFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "filingDate",
  sort: "newest-first",
  notes: ["includes later offerings; some amounts are implausible, so check the filing"],
};
