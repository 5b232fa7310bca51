// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { getESGBenchmarks, getESGDisclosures, getESGRatings } from "../operations/esg.js";

/** Environmental, social and governance scores, ratings and benchmarks. */
export const esgModule: ModuleDescriptor = {
  name: "esg",
  description: "Environmental, social and governance scores, ratings and benchmarks.",
  tools: [
    {
      name: "getESGBenchmarks",
      module: "esg",
      summary: "Average ESG scores of each sector",
      description: "Environmental, social and governance scores by sector for one fiscal year, to compare a company against. Annual and quarterly rows are mixed.",
      keywords: [
        "ESG benchmark",
        "sector ESG average",
        "industry ESG",
        "sustainability by sector",
        "greenest industries",
        "ESG comparison",
        "peer ESG",
        "typical ESG score",
        "responsible investing",
        "ESG norms",
      ],
      operation: getESGBenchmarks,
      example: { year: 2023 },
      inputSchema: {
        type: "object",
        properties: {
          year: { type: "integer", description: "Fiscal; default last year", minimum: 1900, maximum: 2100 },
          sector: { type: "string", description: "e.g. APPAREL RETAIL" },
          limit: { type: "integer", description: "Rows", minimum: 1 },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getESGDisclosures",
      module: "esg",
      summary: "A company's environmental, social and governance scores",
      description: "Environmental, social, governance and overall ESG scores from 0 to 100, one row per SEC filing, newest first.",
      keywords: [
        "ESG score",
        "sustainability",
        "environmental score",
        "social score",
        "governance score",
        "green",
        "ethical",
        "responsible investing",
        "SRI",
        "climate",
        "ESG trend",
        "ESG disclosure",
        "planet",
        "treats workers",
        "human rights",
        "corporate responsibility",
        "CSR",
      ],
      operation: getESGDisclosures,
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
      name: "getESGRatings",
      module: "esg",
      summary: "A company's ESG risk grade and industry rank",
      description: "The letter grade for ESG risk and the rank within the industry, for each fiscal year.",
      keywords: [
        "ESG rating",
        "ESG risk",
        "ESG grade",
        "sustainability rating",
        "letter grade",
        "industry rank",
        "ESG ranking",
        "ethical investing",
        "sustainability risk",
        "ESG leader or laggard",
      ],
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
