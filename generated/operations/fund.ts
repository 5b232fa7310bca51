// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  disclosureFields,
  fundAssetExposureFields,
  fundCountryAllocationFields,
  fundDisclosureDatesFields,
  fundDisclosureFields,
  fundHoldingsFields,
  fundInfoFields,
  fundSectorWeightingFields,
  searchFundDisclosuresFields,
} from "../fields.js";
import { symbolParameter } from "../parameters.js";

/** TODO */
export const getFundAssetExposure: Operation = {
    id: "getFundAssetExposure",
    api: "fmp",
    path: "/etf/asset-exposure",
    parameters: [symbolParameter],
    reply: "rows",
    fields: fundAssetExposureFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };

/** TODO */
export const getFundCountryAllocation: Operation = {
    id: "getFundCountryAllocation",
    api: "fmp",
    path: "/etf/country-weightings",
    parameters: [symbolParameter],
    reply: "rows",
    fields: fundCountryAllocationFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getFundHoldings: Operation = {
    id: "getFundHoldings",
    api: "fmp",
    path: "/etf/holdings",
    parameters: [symbolParameter],
    reply: "rows",
    fields: fundHoldingsFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };

/** TODO */
export const getFundInfo: Operation = {
    id: "getFundInfo",
    api: "fmp",
    path: "/etf/info",
    parameters: [symbolParameter],
    reply: "rows",
    fields: fundInfoFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getFundSectorWeighting: Operation = {
    id: "getFundSectorWeighting",
    api: "fmp",
    path: "/etf/sector-weightings",
    parameters: [symbolParameter],
    reply: "rows",
    fields: fundSectorWeightingFields,
    plan: "starter",
    cacheSeconds: 3600,
  };

/** TODO */
export const getFundDisclosure: Operation = {
    id: "getFundDisclosure",
    api: "fmp",
    path: "/funds/disclosure",
    parameters: [
      symbolParameter,
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
      { name: "cik", type: "cik", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: fundDisclosureFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getFundDisclosureDates: Operation = {
    id: "getFundDisclosureDates",
    api: "fmp",
    path: "/funds/disclosure-dates",
    parameters: [symbolParameter, { name: "cik", type: "cik", in: "query", description: "TODO" }],
    reply: "rows",
    fields: fundDisclosureDatesFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getDisclosure: Operation = {
    id: "getDisclosure",
    api: "fmp",
    path: "/funds/disclosure-holders-latest",
    parameters: [symbolParameter],
    reply: "rows",
    fields: disclosureFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };

/** TODO */
export const searchFundDisclosures: Operation = {
    id: "searchFundDisclosures",
    api: "fmp",
    path: "/funds/disclosure-holders-search",
    parameters: [{ name: "name", type: "string", in: "query", description: "TODO", required: true }],
    reply: "rows",
    fields: searchFundDisclosuresFields,
    plan: "ultimate",
    cacheSeconds: 3600,
  };
