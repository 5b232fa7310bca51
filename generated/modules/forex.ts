// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getForexList } from "../operations/forex.js";
import { getFullChart, getIntradayChart, getLightChart } from "../operations/chart.js";
import { getForexQuotes, getQuote, getQuoteShort } from "../operations/quotes.js";

/** TODO */
export const forexModule: ModuleDescriptor = {
  name: "forex",
  description: "TODO",
  tools: [
    {
      name: "getForexList",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getForexList,
      example: {},
      inputSchema: {
        type: "object",
        properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
      },
    },
    {
      name: "getForex1MinuteData",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIntradayChart,
      fixed: { interval: "1min" },
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          nonadjusted: { type: "boolean", description: "TODO; default false" },
          extended: { type: "boolean", description: "TODO; default false" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getForex5MinuteData",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIntradayChart,
      fixed: { interval: "5min" },
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          nonadjusted: { type: "boolean", description: "TODO; default false" },
          extended: { type: "boolean", description: "TODO; default false" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getForex1HourData",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIntradayChart,
      fixed: { interval: "1hour" },
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          nonadjusted: { type: "boolean", description: "TODO; default false" },
          extended: { type: "boolean", description: "TODO; default false" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getForexHistoricalFullChart",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getFullChart,
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getForexHistoricalLightChart",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getLightChart,
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getForexBatchQuotes",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getForexQuotes,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          short: { type: "boolean", description: "TODO; default true" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getForexQuote",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getQuote,
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getForexShortQuote",
      module: "forex",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getQuoteShort,
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
  ],
};
