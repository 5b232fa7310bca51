// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getCrowdfundingCampaignsByCIK,
  getEquityOfferingsByCIK,
  getLatestCrowdfundingCampaigns,
  getLatestEquityOfferings,
  searchCrowdfundingCampaigns,
  searchEquityOfferings,
} from "../operations/fundraisers.js";

/** TODO */
export const fundraisersModule: ModuleDescriptor = {
    name: "fundraisers",
    description: "TODO",
    tools: [
      {
        name: "getCrowdfundingCampaignsByCIK",
        module: "fundraisers",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getCrowdfundingCampaignsByCIK,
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
        name: "getLatestCrowdfundingCampaigns",
        module: "fundraisers",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getLatestCrowdfundingCampaigns,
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
        name: "searchCrowdfundingCampaigns",
        module: "fundraisers",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: searchCrowdfundingCampaigns,
        example: { name: "enotap" },
        inputSchema: {
          type: "object",
          properties: {
            name: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
          required: ["name"],
        },
      },
      {
        name: "getEquityOfferingsByCIK",
        module: "fundraisers",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getEquityOfferingsByCIK,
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
        name: "getLatestEquityOfferings",
        module: "fundraisers",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: getLatestEquityOfferings,
        example: {},
        inputSchema: {
          type: "object",
          properties: {
            page: { type: "integer", description: "From 0", minimum: 0 },
            limit: { type: "integer", description: "Rows; default 10", minimum: 1 },
            cik: { type: "string", description: "TODO" },
            fields: { type: "array", description: "Columns to show", items: { type: "string" } },
          },
        },
      },
      {
        name: "searchEquityOfferings",
        module: "fundraisers",
        summary: "TODO",
        description: "TODO",
        keywords: [],
        operation: searchEquityOfferings,
        example: { name: "NJOY" },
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
