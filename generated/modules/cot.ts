// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getCOTAnalysis, getCOTList, getCOTReports } from "../operations/cot.js";

/** TODO */
export const cotModule: ModuleDescriptor = {
    name: "cot",
    description: "TODO",
    tools: [
      {
        name: "getCOTAnalysis",
        module: "cot",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getCOTAnalysis,
        example: { symbol: "AAPL" },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            from_date: { type: "string", description: "YYYY-MM-DD" },
            to_date: { type: "string", description: "YYYY-MM-DD" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "getCOTList",
        module: "cot",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getCOTList,
        example: {},
        inputSchema: {
          type: "object",
          properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
        },
      },
      {
        name: "getCOTReports",
        module: "cot",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getCOTReports,
        example: { symbol: "AAPL" },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            from_date: { type: "string", description: "YYYY-MM-DD" },
            to_date: { type: "string", description: "YYYY-MM-DD" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
    ],
  };
