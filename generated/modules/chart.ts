// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getDividendAdjustedChart,
  getFullChart,
  getIntradayChart,
  getLightChart,
  getUnadjustedChart,
} from "../operations/chart.js";

/** TODO */
export const chartModule: ModuleDescriptor = {
  name: "chart",
  description: "TODO",
  tools: [
    {
      name: "getIntradayChart",
      module: "chart",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIntradayChart,
      example: { interval: "5min", symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          interval: {
            type: "string",
            description: "Bar size",
            enum: ["1min", "5min", "15min", "30min", "1hour", "4hour"],
          },
          symbol: { type: "string", description: "Ticker(s)" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          nonadjusted: { type: "boolean", description: "TODO; default false" },
          extended: { type: "boolean", description: "TODO; default false" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["interval", "symbol"],
      },
    },
    {
      name: "getDividendAdjustedChart",
      module: "chart",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getDividendAdjustedChart,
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
      name: "getFullChart",
      module: "chart",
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
      name: "getLightChart",
      module: "chart",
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
      name: "getUnadjustedChart",
      module: "chart",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getUnadjustedChart,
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
  ],
};
