// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  adjustedBarFields,
  dailyBarFields,
  dailyCloseFields,
  intradayBarFields,
  unadjustedBarFields,
} from "../fields.js";
import { fromFiveYearsAgoParameter, fromOneWindowAgoParameter, symbolParameter, toParameter } from "../parameters.js";

/** Daily open, high, low, close and volume history */
export const getFullChart: Operation = {
  id: "getFullChart",
  api: "fmp",
  path: "/historical-price-eod/full",
  parameters: [symbolParameter, fromFiveYearsAgoParameter, toParameter],
  reply: "rows",
  fields: dailyBarFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  rowCap: 5000,
  notes: ["prices adjusted for splits, not dividends"],
};

/** Daily closing price and volume history */
export const getLightChart: Operation = {
  id: "getLightChart",
  api: "fmp",
  path: "/historical-price-eod/light",
  parameters: [symbolParameter, fromFiveYearsAgoParameter, toParameter],
  reply: "rows",
  fields: dailyCloseFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  rowCap: 5000,
  notes: ["prices adjusted for splits, not dividends"],
};

/** Daily prices adjusted for splits and dividends */
export const getDividendAdjustedChart: Operation = {
  id: "getDividendAdjustedChart",
  api: "fmp",
  path: "/historical-price-eod/dividend-adjusted",
  parameters: [symbolParameter, fromFiveYearsAgoParameter, toParameter],
  reply: "rows",
  fields: adjustedBarFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  rowCap: 5000,
  notes: ["prices adjusted for splits and dividends (total return)"],
};

/** Daily prices as traded, with no split adjustment */
export const getUnadjustedChart: Operation = {
  id: "getUnadjustedChart",
  api: "fmp",
  path: "/historical-price-eod/non-split-adjusted",
  parameters: [symbolParameter, fromFiveYearsAgoParameter, toParameter],
  reply: "rows",
  fields: unadjustedBarFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  rowCap: 5000,
  notes: ["prices as traded, not adjusted for splits or dividends"],
};

/** Intraday price bars from one minute to four hours */
export const getIntradayChart: Operation = {
  id: "getIntradayChart",
  api: "fmp",
  path: "/historical-chart/{interval}",
  parameters: [
    {
      name: "interval",
      type: "string",
      in: "path",
      description: "Bar size",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour"],
    },
    symbolParameter,
    fromOneWindowAgoParameter,
    toParameter,
    { name: "nonadjusted", type: "boolean", in: "query", description: "Undo split adjustment" },
    { name: "extended", type: "boolean", in: "query", description: "Add pre-market and after-hours" },
  ],
  reply: "rows",
  fields: intradayBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "interval",
      days: { "1min": 3, "5min": 10, "15min": 45, "30min": 30, "1hour": 90, "4hour": 180 },
    },
  },
  notes: ["prices adjusted for splits (unless nonadjusted), not dividends"],
};
