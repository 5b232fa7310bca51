// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  crowdfundingFilingFields,
  crowdfundingIssuerFields,
  privateIssuerFields,
  privateOfferingFields,
} from "../fields.js";
import { limit100Parameter, localLimitParameter, pageParameter } from "../parameters.js";

/** One company's crowdfunding filings, by CIK */
export const getCrowdfundingCampaignsByCIK: Operation = {
  id: "getCrowdfundingCampaignsByCIK",
  api: "fmp",
  path: "/crowdfunding-offerings",
  parameters: [
    { name: "cik", type: "cik", in: "query", description: "The issuer's SEC CIK", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: crowdfundingFilingFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "acceptedDate",
  sort: "newest-first",
  emptyHint: "use the CIK of a Form C filer; private placements are listed separately",
};

/** The newest equity crowdfunding campaigns */
export const getLatestCrowdfundingCampaigns: Operation = {
  id: "getLatestCrowdfundingCampaigns",
  api: "fmp",
  path: "/crowdfunding-offerings-latest",
  parameters: [pageParameter, limit100Parameter],
  reply: "rows",
  fields: crowdfundingFilingFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "acceptedDate",
  paging: { mode: "works", size: 1000 },
};

/** Find a crowdfunding issuer's CIK by name */
export const searchCrowdfundingCampaigns: Operation = {
  id: "searchCrowdfundingCampaigns",
  api: "fmp",
  path: "/crowdfunding-offerings-search",
  parameters: [
    { name: "name", type: "string", in: "query", description: "Company name", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: crowdfundingIssuerFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "matching is erratic, so try whole words; platform names do not match",
};

/** One company's private placements (Form D), by CIK */
export const getEquityOfferingsByCIK: Operation = {
  id: "getEquityOfferingsByCIK",
  api: "fmp",
  path: "/fundraising",
  parameters: [
    { name: "cik", type: "cik", in: "query", description: "The issuer's SEC CIK", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: privateOfferingFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
  emptyHint: "use the CIK of a Form D filer; crowdfunding is listed separately",
};

/** The newest private placements (Form D) */
export const getLatestEquityOfferings: Operation = {
  id: "getLatestEquityOfferings",
  api: "fmp",
  path: "/fundraising-latest",
  parameters: [
    pageParameter,
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 10 },
    { name: "cik", type: "cik", in: "query", description: "Only this issuer" },
  ],
  reply: "rows",
  fields: privateOfferingFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "date",
  paging: { mode: "works", size: 100 },
};

/** Find a private company's Form D CIK by name */
export const searchEquityOfferings: Operation = {
  id: "searchEquityOfferings",
  api: "fmp",
  path: "/fundraising-search",
  parameters: [
    { name: "name", type: "string", in: "query", description: "Start of the company name", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: privateIssuerFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  sort: "newest-first",
  emptyHint: "give at least the first two letters of the legal name",
};
