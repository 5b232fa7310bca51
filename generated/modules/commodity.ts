// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { listCommodities } from "../operations/commodity.js";
import { getFullChart, getIntradayChart, getLightChart } from "../operations/chart.js";
import { getCommodityQuotes, getQuote, getQuoteShort } from "../operations/quotes.js";

/** TODO */
export const commodityModule: ModuleDescriptor = {
  name: "commodity",
  description: "TODO",
  tools: [
    {
      name: "listCommodities",
      module: "commodity",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: listCommodities,
      example: {},
      inputSchema: {
        type: "object",
        properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
      },
    },
    {
      name: "getCommodity1MinuteData",
      module: "commodity",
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
      name: "getCommodity5MinuteData",
      module: "commodity",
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
      name: "getCommodity1HourData",
      module: "commodity",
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
      name: "getCommodityHistoricalFullChart",
      module: "commodity",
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
      name: "getCommodityHistoricalLightChart",
      module: "commodity",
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
      name: "getCommodityBatchQuotes",
      module: "commodity",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getCommodityQuotes,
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
      name: "getCommodityQuote",
      module: "commodity",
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
      name: "getCommodityShortQuote",
      module: "commodity",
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
