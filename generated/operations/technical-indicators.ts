// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  adxBarFields,
  demaBarFields,
  emaBarFields,
  rsiBarFields,
  smaBarFields,
  standardDeviationBarFields,
  temaBarFields,
  williamsBarFields,
  wmaBarFields,
} from "../fields.js";
import {
  fromOneWindowAgoParameter,
  symbolParameter,
  technicalIndicatorsPeriodLengthParameter,
  technicalIndicatorsTimeframeParameter,
  toParameter,
} from "../parameters.js";

/** Simple moving average of the closing price */
export const getSMA: Operation = {
  id: "getSMA",
  api: "fmp",
  path: "/technical-indicators/sma",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: smaBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** Exponential moving average of the closing price */
export const getEMA: Operation = {
  id: "getEMA",
  api: "fmp",
  path: "/technical-indicators/ema",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: emaBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
    warmUp: { periods: 27, length: "periodLength", bar: "timeframe" },
  },
};

/** Linearly weighted moving average of the closing price */
export const getWMA: Operation = {
  id: "getWMA",
  api: "fmp",
  path: "/technical-indicators/wma",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: wmaBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** Double exponential moving average, with reduced lag */
export const getDEMA: Operation = {
  id: "getDEMA",
  api: "fmp",
  path: "/technical-indicators/dema",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: demaBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
    warmUp: { periods: 27, length: "periodLength", bar: "timeframe" },
  },
};

/** Triple exponential moving average, with minimal lag */
export const getTEMA: Operation = {
  id: "getTEMA",
  api: "fmp",
  path: "/technical-indicators/tema",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: temaBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
    warmUp: { periods: 27, length: "periodLength", bar: "timeframe" },
  },
};

/** Relative strength index: overbought or oversold */
export const getRSI: Operation = {
  id: "getRSI",
  api: "fmp",
  path: "/technical-indicators/rsi",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: rsiBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
    warmUp: { periods: 27, length: "periodLength", bar: "timeframe" },
  },
};

/** Average directional index: how strong a trend is */
export const getADX: Operation = {
  id: "getADX",
  api: "fmp",
  path: "/technical-indicators/adx",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: adxBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
    warmUp: { periods: 27, length: "periodLength", bar: "timeframe" },
  },
};

/** Williams %R: the close within its recent range */
export const getWilliams: Operation = {
  id: "getWilliams",
  api: "fmp",
  path: "/technical-indicators/williams",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: williamsBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** Rolling standard deviation of the closing price */
export const getStandardDeviation: Operation = {
  id: "getStandardDeviation",
  api: "fmp",
  path: "/technical-indicators/standarddeviation",
  parameters: [
    symbolParameter,
    technicalIndicatorsPeriodLengthParameter,
    technicalIndicatorsTimeframeParameter,
    fromOneWindowAgoParameter,
    toParameter,
  ],
  reply: "rows",
  fields: standardDeviationBarFields,
  plan: "starter",
  cacheSeconds: 60,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};
