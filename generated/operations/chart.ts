// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  dividendAdjustedChartFields,
  fullChartFields,
  intradayChartFields,
  lightChartFields,
  unadjustedChartFields,
} from "../fields.js";
import { fromParameter, symbolParameter, toParameter } from "../parameters.js";

/** TODO */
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
    fromParameter,
    toParameter,
    { name: "nonadjusted", type: "boolean", in: "query", description: "TODO", default: false },
    { name: "extended", type: "boolean", in: "query", description: "TODO", default: false },
  ],
  reply: "rows",
  fields: intradayChartFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "interval",
      days: { "1min": 3, "5min": 10, "15min": 45, "30min": 30, "1hour": 90, "4hour": 180 },
    },
  },
};

/** TODO */
export const getDividendAdjustedChart: Operation = {
  id: "getDividendAdjustedChart",
  api: "fmp",
  path: "/historical-price-eod/dividend-adjusted",
  parameters: [symbolParameter, fromParameter, toParameter],
  reply: "rows",
  fields: dividendAdjustedChartFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 5000,
};

/** TODO */
export const getFullChart: Operation = {
  id: "getFullChart",
  api: "fmp",
  path: "/historical-price-eod/full",
  parameters: [symbolParameter, fromParameter, toParameter],
  reply: "rows",
  fields: fullChartFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 5000,
};

/** TODO */
export const getLightChart: Operation = {
  id: "getLightChart",
  api: "fmp",
  path: "/historical-price-eod/light",
  parameters: [symbolParameter, fromParameter, toParameter],
  reply: "rows",
  fields: lightChartFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 5000,
};

/** TODO */
export const getUnadjustedChart: Operation = {
  id: "getUnadjustedChart",
  api: "fmp",
  path: "/historical-price-eod/non-split-adjusted",
  parameters: [symbolParameter, fromParameter, toParameter],
  reply: "rows",
  fields: unadjustedChartFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 5000,
};
