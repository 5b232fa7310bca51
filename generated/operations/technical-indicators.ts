// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  adxFields,
  demaFields,
  emaFields,
  rsiFields,
  smaFields,
  standardDeviationFields,
  temaFields,
  williamsFields,
  wmaFields,
} from "../fields.js";
import { fromParameter, symbolParameter, toParameter } from "../parameters.js";

/** TODO */
export const getADX: Operation = {
  id: "getADX",
  api: "fmp",
  path: "/technical-indicators/adx",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: adxFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getDEMA: Operation = {
  id: "getDEMA",
  api: "fmp",
  path: "/technical-indicators/dema",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: demaFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getEMA: Operation = {
  id: "getEMA",
  api: "fmp",
  path: "/technical-indicators/ema",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: emaFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getRSI: Operation = {
  id: "getRSI",
  api: "fmp",
  path: "/technical-indicators/rsi",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: rsiFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getSMA: Operation = {
  id: "getSMA",
  api: "fmp",
  path: "/technical-indicators/sma",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: smaFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getStandardDeviation: Operation = {
  id: "getStandardDeviation",
  api: "fmp",
  path: "/technical-indicators/standarddeviation",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: standardDeviationFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getTEMA: Operation = {
  id: "getTEMA",
  api: "fmp",
  path: "/technical-indicators/tema",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: temaFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getWilliams: Operation = {
  id: "getWilliams",
  api: "fmp",
  path: "/technical-indicators/williams",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: williamsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};

/** TODO */
export const getWMA: Operation = {
  id: "getWMA",
  api: "fmp",
  path: "/technical-indicators/wma",
  parameters: [
    symbolParameter,
    { name: "periodLength", type: "integer", in: "query", description: "TODO", required: true, minimum: 1 },
    {
      name: "timeframe",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
      enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
    },
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: wmaFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: {
    windowDays: {
      by: "timeframe",
      days: { "1min": 2, "5min": 10, "15min": 51, "30min": 28, "1hour": 88, "4hour": 178, "1day": 1823 },
    },
  },
};
