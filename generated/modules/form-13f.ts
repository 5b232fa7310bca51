// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getFilingExtractAnalyticsByHolder,
  getForm13FFilingDates,
  getHolderIndustryBreakdown,
  getHolderPerformanceSummary,
  getIndustryPerformanceSummary,
  getLatestInstitutionalFilings,
  getPositionsSummary,
  getSecFilingExtract,
} from "../operations/form-13f.js";

/** TODO */
export const form13FModule: ModuleDescriptor = {
    name: "form-13f",
    description: "TODO",
    tools: [
      {
        name: "getForm13FFilingDates",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getForm13FFilingDates,
        example: { cik: "320193" },
        inputSchema: {
          type: "object",
          properties: {
            cik: { type: "string", description: "SEC CIK number" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["cik"],
        },
      },
      {
        name: "getSecFilingExtract",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getSecFilingExtract,
        example: { cik: "320193", year: 2023, quarter: 3 },
        inputSchema: {
          type: "object",
          properties: {
            cik: { type: "string", description: "SEC CIK number" },
            year: { type: "integer", description: "TODO" },
            quarter: { type: "integer", description: "TODO", minimum: 1, maximum: 4 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["cik", "year", "quarter"],
        },
      },
      {
        name: "getFilingExtractAnalyticsByHolder",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getFilingExtractAnalyticsByHolder,
        example: { symbol: "AAPL", year: 2023, quarter: 3 },
        inputSchema: {
          type: "object",
          properties: {
            symbol: { type: "string", description: "Ticker(s)" },
            year: { type: "integer", description: "TODO" },
            quarter: { type: "integer", description: "TODO", minimum: 1, maximum: 4 },
            page: { type: "integer", description: "From 0", minimum: 0 },
            limit: { type: "integer", description: "Rows", minimum: 1 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["symbol", "year", "quarter"],
        },
      },
      {
        name: "getHolderIndustryBreakdown",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getHolderIndustryBreakdown,
        example: { cik: "320193", year: 2023, quarter: 3 },
        inputSchema: {
          type: "object",
          properties: {
            cik: { type: "string", description: "SEC CIK number" },
            year: { type: "integer", description: "TODO" },
            quarter: { type: "integer", description: "TODO", minimum: 1, maximum: 4 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["cik", "year", "quarter"],
        },
      },
      {
        name: "getHolderPerformanceSummary",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getHolderPerformanceSummary,
        example: { cik: "320193" },
        inputSchema: {
          type: "object",
          properties: {
            cik: { type: "string", description: "SEC CIK number" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["cik"],
        },
      },
      {
        name: "getIndustryPerformanceSummary",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getIndustryPerformanceSummary,
        example: { year: 2023, quarter: 3 },
        inputSchema: {
          type: "object",
          properties: {
            year: { type: "integer", description: "TODO" },
            quarter: { type: "integer", description: "TODO", minimum: 1, maximum: 4 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["year", "quarter"],
        },
      },
      {
        name: "getLatestInstitutionalFilings",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getLatestInstitutionalFilings,
        example: {},
        inputSchema: {
          type: "object",
          properties: {
            page: { type: "integer", description: "From 0", minimum: 0 },
            limit: { type: "integer", description: "Rows; default 100", minimum: 1 },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "getPositionsSummary",
        module: "form-13f",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getPositionsSummary,
        example: { symbol: "AAPL", year: 2023, quarter: 3 },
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
    ],
  };
