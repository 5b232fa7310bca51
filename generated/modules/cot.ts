// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getCOTAnalysis, getCOTList, getCOTReports } from "../operations/cot.js";

/** Futures positioning from the CFTC Commitments of Traders. */
export const cotModule: ModuleDescriptor = {
  name: "cot",
  description: "Futures positioning from the CFTC Commitments of Traders.",
  tools: [
    {
      name: "getCOTAnalysis",
      module: "cot",
      summary: "Whether futures speculators are bullish or bearish",
      description: "Weekly reading of the CFTC Commitments of Traders for a contract: speculators' net position, long and short shares, sentiment and reversal flag.",
      keywords: [
        "COT analysis",
        "futures sentiment",
        "speculators",
        "net long",
        "net short",
        "bullish or bearish",
        "positioning",
        "crowded trade",
        "contrarian signal",
        "reversal",
        "commitment of traders",
        "specs",
      ],
      operation: getCOTAnalysis,
      example: { symbol: "GC" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Futures code(s), e.g. GC, NG, ES" },
          from_date: { type: "string", description: "YYYY-MM-DD; default 85 days back" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
    {
      name: "getCOTList",
      module: "cot",
      summary: "Futures contracts that have COT reports",
      description: "The code and name of each futures contract with Commitments of Traders data.",
      keywords: [
        "COT symbols",
        "COT contracts",
        "futures codes",
        "CFTC markets",
        "contract list",
        "available COT reports",
        "commitment of traders coverage",
        "which futures",
        "contract codes",
        "COT directory",
      ],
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
      summary: "Weekly CFTC futures positions by type of trader",
      description: "The full weekly Commitments of Traders report: open interest and long, short and spread positions of commercials, speculators and small traders. 128 columns.",
      keywords: [
        "COT report",
        "CFTC",
        "commitment of traders",
        "open interest",
        "commercial hedgers",
        "non-commercial",
        "large speculators",
        "futures positions",
        "longs and shorts",
        "trader concentration",
        "non-reportable",
        "positioning data",
      ],
      operation: getCOTReports,
      example: { symbol: "GC" },
      inputSchema: {
        type: "object",
        properties: {
          symbol: { type: "string", description: "Futures code(s), e.g. GC, NG, ES" },
          from_date: { type: "string", description: "YYYY-MM-DD; default 85 days back" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["symbol"],
      },
    },
  ],
};
