// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getAllExchangeMarketHours,
  getExchangeMarketHours,
  getHolidaysByExchange,
} from "../operations/market-hours.js";

/** Exchange trading hours, open status and holidays. */
export const marketHoursModule: ModuleDescriptor = {
  name: "market-hours",
  description: "Exchange trading hours, open status and holidays.",
  tools: [
    {
      name: "getAllExchangeMarketHours",
      module: "market-hours",
      summary: "Trading hours and open status of every exchange",
      description: "Opening and closing times, time zone and open status of all exchanges. Use it for which markets are trading now.",
      keywords: [
        "which markets are open",
        "global trading hours",
        "world exchanges",
        "all market hours",
        "Asian session",
        "European session",
        "time zones",
        "open right now",
        "opening times worldwide",
        "sessions",
      ],
      operation: getAllExchangeMarketHours,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          timestamp: { type: "integer", description: "Unix seconds; default now", minimum: 1, maximum: 9999999999 },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getExchangeMarketHours",
      module: "market-hours",
      summary: "Whether one exchange is open, and its hours",
      description: "One exchange's local opening and closing times and whether it is trading now, or at a given moment.",
      keywords: [
        "is the market open",
        "trading hours",
        "opening bell",
        "closing bell",
        "what time does it close",
        "when does it open",
        "market status",
        "session times",
        "lunch break",
        "NYSE hours",
        "closed now",
      ],
      operation: getExchangeMarketHours,
      example: { exchange: "NASDAQ" },
      inputSchema: {
        type: "object",
        properties: {
          exchange: { type: "string", description: "Short code, e.g. NYSE" },
          timestamp: { type: "integer", description: "Unix seconds; default now", minimum: 1, maximum: 9999999999 },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["exchange"],
      },
    },
    {
      name: "getHolidaysByExchange",
      module: "market-hours",
      summary: "An exchange's holidays and early closes",
      description: "Days on which an exchange is shut or closes early, for the coming year or any date range.",
      keywords: [
        "market holidays",
        "holiday calendar",
        "closed on",
        "half day",
        "early close",
        "trading days",
        "bank holiday",
        "Thanksgiving",
        "Christmas",
        "Good Friday",
        "next holiday",
        "non-trading days",
      ],
      operation: getHolidaysByExchange,
      example: { exchange: "NASDAQ" },
      inputSchema: {
        type: "object",
        properties: {
          exchange: { type: "string", description: "Short code, e.g. NYSE" },
          from_date: { type: "string", description: "YYYY-MM-DD; default today" },
          to_date: { type: "string", description: "YYYY-MM-DD; default a year ahead" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["exchange"],
      },
    },
  ],
};
