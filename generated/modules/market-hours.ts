// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getAllExchangeMarketHours,
  getExchangeMarketHours,
  getHolidaysByExchange,
} from "../operations/market-hours.js";

/** TODO */
export const marketHoursModule: ModuleDescriptor = {
    name: "market-hours",
    description: "TODO",
    tools: [
      {
        name: "getAllExchangeMarketHours",
        module: "market-hours",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getAllExchangeMarketHours,
        example: {},
        inputSchema: {
          type: "object",
          properties: {
            timestamp: { type: "integer", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "getExchangeMarketHours",
        module: "market-hours",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getExchangeMarketHours,
        example: { exchange: "NASDAQ" },
        inputSchema: {
          type: "object",
          properties: {
            exchange: { type: "string", description: "TODO" },
            timestamp: { type: "integer", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["exchange"],
        },
      },
      {
        name: "getHolidaysByExchange",
        module: "market-hours",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getHolidaysByExchange,
        example: { exchange: "NASDAQ" },
        inputSchema: {
          type: "object",
          properties: {
            exchange: { type: "string", description: "TODO" },
            from_date: { type: "string", description: "YYYY-MM-DD" },
            to_date: { type: "string", description: "YYYY-MM-DD" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["exchange"],
        },
      },
    ],
  };
