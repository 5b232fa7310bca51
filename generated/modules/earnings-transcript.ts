// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getEarningsTranscript,
  getEarningsTranscriptDates,
  getLatestEarningsTranscripts,
} from "../operations/earnings-transcript.js";
import { getEarningsTranscriptList } from "../operations/directory.js";

/** TODO */
export const earningsTranscriptModule: ModuleDescriptor = {
    name: "earnings-transcript",
    description: "TODO",
    tools: [
      {
        name: "getEarningsTranscript",
        module: "earnings-transcript",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getEarningsTranscript,
        example: { symbol: "AAPL", year: 2020, quarter: 3 },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            year: { type: "integer", description: "TODO" },
            quarter: { type: "integer", description: "TODO", minimum: 1, maximum: 4 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["symbol", "year", "quarter"],
        },
      },
      {
        name: "getEarningsTranscriptDates",
        module: "earnings-transcript",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getEarningsTranscriptDates,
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
        name: "getLatestEarningsTranscripts",
        module: "earnings-transcript",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getLatestEarningsTranscripts,
        example: {},
        inputSchema: {
          type: "object",
          properties: {
            limit: { type: "integer", description: "Rows; default 100", minimum: 1 },
            page: { type: "integer", description: "From 0", minimum: 0 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "getAvailableTranscriptSymbols",
        module: "earnings-transcript",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getEarningsTranscriptList,
        example: {},
        inputSchema: {
          type: "object",
          properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
        },
      },
    ],
  };
