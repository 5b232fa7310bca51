// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getESGBenchmarks, getESGDisclosures, getESGRatings } from "../operations/esg.js";

/** TODO */
export const esgModule: ModuleDescriptor = {
    name: "esg",
    description: "TODO",
    tools: [
      {
        name: "getESGBenchmarks",
        module: "esg",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getESGBenchmarks,
        example: {},
        inputSchema: {
          type: "object",
          properties: {
            year: { type: "integer", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "getESGDisclosures",
        module: "esg",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getESGDisclosures,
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
        name: "getESGRatings",
        module: "esg",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getESGRatings,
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
