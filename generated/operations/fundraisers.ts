// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  crowdfundingCampaignsByCIKFields,
  equityOfferingsByCIKFields,
  latestEquityOfferingsFields,
  searchCrowdfundingCampaignsFields,
  searchEquityOfferingsFields,
} from "../fields.js";
import { cikParameter, limit100Parameter, pageParameter } from "../parameters.js";

/** TODO */
export const getCrowdfundingCampaignsByCIK: Operation = {
    id: "getCrowdfundingCampaignsByCIK",
    api: "fmp",
    path: "/crowdfunding-offerings",
    parameters: [cikParameter],
    reply: "rows",
    fields: crowdfundingCampaignsByCIKFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getLatestCrowdfundingCampaigns: Operation = {
    id: "getLatestCrowdfundingCampaigns",
    api: "fmp",
    path: "/crowdfunding-offerings-latest",
    parameters: [pageParameter, limit100Parameter],
    reply: "rows",
    fields: crowdfundingCampaignsByCIKFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
    paging: { mode: "works", size: 1000 },
  };

/** TODO */
export const searchCrowdfundingCampaigns: Operation = {
    id: "searchCrowdfundingCampaigns",
    api: "fmp",
    path: "/crowdfunding-offerings-search",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchCrowdfundingCampaignsFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getEquityOfferingsByCIK: Operation = {
    id: "getEquityOfferingsByCIK",
    api: "fmp",
    path: "/fundraising",
    parameters: [cikParameter],
    reply: "rows",
    fields: equityOfferingsByCIKFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getLatestEquityOfferings: Operation = {
    id: "getLatestEquityOfferings",
    api: "fmp",
    path: "/fundraising-latest",
    parameters: [
      pageParameter,
      { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 10 },
      { name: "cik", type: "cik", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: latestEquityOfferingsFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
    paging: { mode: "works", size: 100 },
  };

/** TODO */
export const searchEquityOfferings: Operation = {
    id: "searchEquityOfferings",
    api: "fmp",
    path: "/fundraising-search",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchEquityOfferingsFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };
