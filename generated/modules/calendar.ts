// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getDividends,
  getDividendsCalendar,
  getEarningsCalendar,
  getEarningsReports,
  getIPOCalendar,
  getIPODisclosures,
  getIPOProspectuses,
  getStockSplitCalendar,
  getStockSplits,
} from "../operations/calendar.js";

/** TODO */
export const calendarModule: ModuleDescriptor = {
  name: "calendar",
  description: "TODO",
  tools: [
    {
      name: "getDividends",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getDividends,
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
      name: "getDividendsCalendar",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getDividendsCalendar,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getEarningsReports",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getEarningsReports,
      example: { symbol: "AAPL" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          limit: { type: "integer", description: "Rows", minimum: 1 },
          includeReportTimes: { type: "boolean", description: "TODO; default false" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getEarningsCalendar",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getEarningsCalendar,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          includeReportTimes: { type: "boolean", description: "TODO; default false" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getIPOCalendar",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIPOCalendar,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getIPODisclosures",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIPODisclosures,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getIPOProspectuses",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getIPOProspectuses,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getStockSplits",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getStockSplits,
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
      name: "getStockSplitCalendar",
      module: "calendar",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getStockSplitCalendar,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
  ],
};
