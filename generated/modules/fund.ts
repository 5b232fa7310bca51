// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getDisclosure,
  getFundAssetExposure,
  getFundCountryAllocation,
  getFundDisclosure,
  getFundDisclosureDates,
  getFundHoldings,
  getFundInfo,
  getFundSectorWeighting,
  searchFundDisclosures,
} from "../operations/fund.js";

/** TODO */
export const fundModule: ModuleDescriptor = {
    name: "fund",
    description: "TODO",
    tools: [
      {
        name: "getFundAssetExposure",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundAssetExposure,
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
        name: "getFundCountryAllocation",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundCountryAllocation,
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
        name: "getFundHoldings",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundHoldings,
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
        name: "getFundInfo",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundInfo,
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
        name: "getFundSectorWeighting",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundSectorWeighting,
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
        name: "getFundDisclosure",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundDisclosure,
        example: { symbol: "AAPL", year: 2023, quarter: 4 },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            year: { type: "integer", description: "TODO" },
            quarter: { type: "integer", description: "TODO", minimum: 1, maximum: 4 },
            cik: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["symbol", "year", "quarter"],
        },
      },
      {
        name: "getFundDisclosureDates",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFundDisclosureDates,
        example: { symbol: "AAPL" },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            cik: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["symbol"],
        },
      },
      {
        name: "getDisclosure",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getDisclosure,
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
        name: "searchFundDisclosures",
        module: "fund",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: searchFundDisclosures,
        example: { name: "Federated Hermes Government Income Securities, Inc." },
        inputSchema: {
          type: "object",
          properties: {
            name: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["name"],
        },
      },
    ],
  };
