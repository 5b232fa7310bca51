// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getAcquisitionOwnership,
  getInsiderTradeStatistics,
  getInsiderTransactionTypes,
  getLatestInsiderTrading,
  searchInsiderTrades,
  searchInsiderTradesByReportingName,
} from "../operations/insider-trades.js";

/** TODO */
export const insiderTradesModule: ModuleDescriptor = {
    name: "insider-trades",
    description: "TODO",
    tools: [
      {
        name: "getAcquisitionOwnership",
        module: "insider-trades",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getAcquisitionOwnership,
        example: { symbol: "AAPL" },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            limit: { type: "integer", description: "Rows", minimum: 1 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["symbol"],
        },
      },
      {
        name: "getInsiderTransactionTypes",
        module: "insider-trades",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getInsiderTransactionTypes,
        example: {},
        inputSchema: {
          type: "object",
          properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
        },
      },
      {
        name: "getLatestInsiderTrading",
        module: "insider-trades",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getLatestInsiderTrading,
        example: {},
        inputSchema: {
          type: "object",
          properties: {
            date: { type: "string", description: "TODO" },
            page: { type: "integer", description: "From 0", minimum: 0 },
            limit: { type: "integer", description: "Rows; default 100", minimum: 1 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "searchInsiderTradesByReportingName",
        module: "insider-trades",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: searchInsiderTradesByReportingName,
        example: { name: "Zuckerberg" },
        inputSchema: {
          type: "object",
          properties: {
            name: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["name"],
        },
      },
      {
        name: "searchInsiderTrades",
        module: "insider-trades",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: searchInsiderTrades,
        example: { symbol: "AAPL" },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            page: { type: "integer", description: "From 0", minimum: 0 },
            limit: { type: "integer", description: "Rows; default 100", minimum: 1 },
            reportingCik: { type: "string", description: "TODO" },
            companyCik: { type: "string", description: "TODO" },
            transactionType: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "getInsiderTradeStatistics",
        module: "insider-trades",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getInsiderTradeStatistics,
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
