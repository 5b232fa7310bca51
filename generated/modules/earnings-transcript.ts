// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getEarningsTranscript,
  getEarningsTranscriptDates,
  getLatestEarningsTranscripts,
} from "../operations/earnings-transcript.js";
import { getEarningsTranscriptList } from "../operations/directory.js";

/** Earnings call transcripts and their dates. */
export const earningsTranscriptModule: ModuleDescriptor = {
  name: "earnings-transcript",
  description: "Earnings call transcripts and their dates.",
  tools: [
    {
      name: "getEarningsTranscript",
      module: "earnings-transcript",
      summary: "The full text of one earnings call",
      description: "What management and analysts said on one earnings call, prepared remarks and Q&A. Year and quarter are the company's fiscal ones.",
      keywords: [
        "earnings call",
        "transcript",
        "conference call",
        "what did the CEO say",
        "management commentary",
        "guidance",
        "outlook",
        "prepared remarks",
        "Q&A",
        "analyst questions",
        "said on the call",
        "mentioned",
        "tone",
        "summarize the call",
      ],
      operation: getEarningsTranscript,
      example: { symbol: "AAPL", year: 2024, quarter: 1 },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Ticker(s)" },
          year: { type: "integer", description: "Fiscal", minimum: 1900, maximum: 2100 },
          quarter: { type: "integer", description: "Fiscal", minimum: 1, maximum: 4 },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol", "year", "quarter"],
      },
    },
    {
      name: "getEarningsTranscriptDates",
      module: "earnings-transcript",
      summary: "Which earnings calls of a company have transcripts",
      description: "The date, fiscal year and quarter of each transcribed call of a company, newest first. Use it to find the latest call.",
      keywords: [
        "transcript dates",
        "past earnings calls",
        "call history",
        "which quarters",
        "available calls",
        "when was the call",
        "most recent call",
        "list of calls",
        "transcript archive",
        "fiscal quarter of a call",
      ],
      operation: getEarningsTranscriptDates,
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
      name: "getLatestEarningsTranscripts",
      module: "earnings-transcript",
      summary: "Earnings call transcripts just published, market-wide",
      description: "Companies whose call transcripts were added most recently, with date and fiscal period but no text.",
      keywords: [
        "new transcripts",
        "recent earnings calls",
        "just published",
        "latest calls",
        "transcript feed",
        "who held a call",
        "calls this week",
        "fresh transcripts",
        "newly added",
        "calls today",
      ],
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
      summary: "Tickers for which call transcripts can be read",
      description: "All tickers whose earnings calls are transcribed, with a count for each. Use it to check coverage.",
      keywords: [
        "transcript symbols",
        "available transcripts",
        "which tickers have transcripts",
        "call coverage",
        "transcribed calls",
      ],
      operation: getEarningsTranscriptList,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          limit: { type: "integer", description: "Rows", minimum: 1 },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
  ],
};
