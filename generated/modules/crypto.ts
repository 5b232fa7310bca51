// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getCryptocurrencyList } from "../operations/crypto.js";
import { getFullChart, getIntradayChart, getLightChart } from "../operations/chart.js";
import { getCryptoQuotes, getQuote, getQuoteShort } from "../operations/quotes.js";

/** TODO */
export const cryptoModule: ModuleDescriptor = {
  name: "crypto",
  description: "TODO",
  tools: [
    {
      name: "getCryptocurrencyList",
      module: "crypto",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getCryptocurrencyList,
      example: {},
      inputSchema: {
        type: "object",
        properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
      },
    },
    {
      name: "getCryptocurrency1MinuteData",
      module: "crypto",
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
      name: "getCryptocurrency5MinuteData",
      module: "crypto",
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
      name: "getCryptocurrency1HourData",
      module: "crypto",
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
      name: "getCryptocurrencyHistoricalFullChart",
      module: "crypto",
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
      name: "getCryptocurrencyHistoricalLightChart",
      module: "crypto",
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
      name: "getCryptocurrencyBatchQuotes",
      module: "crypto",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getCryptoQuotes,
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
      name: "getCryptocurrencyQuote",
      module: "crypto",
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
      name: "getCryptocurrencyShortQuote",
      module: "crypto",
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
