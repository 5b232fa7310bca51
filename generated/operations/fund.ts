// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  countryWeightFields,
  fundExposureFields,
  fundHolderFields,
  fundHoldingFields,
  fundInfoFields,
  fundPositionFields,
  fundQuarterFields,
  fundShareClassFields,
  sectorWeightFields,
} from "../fields.js";
import { fundFundCikParameter, fundFundParameter, localLimitParameter, symbolParameter } from "../parameters.js";

/** Which ETFs hold a given stock */
export const getFundAssetExposure: Operation = {
  id: "getFundAssetExposure",
  api: "fmp",
  path: "/etf/asset-exposure",
  parameters: [symbolParameter, localLimitParameter],
  reply: "rows",
  fields: fundExposureFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  rankBy: "marketValue",
  symbolField: "requestedSymbol",
};

/** A fund's allocation by country */
export const getFundCountryAllocation: Operation = {
  id: "getFundCountryAllocation",
  api: "fmp",
  path: "/etf/country-weightings",
  parameters: [fundFundParameter],
  reply: "rows",
  fields: countryWeightFields,
  plan: "starter",
  cacheSeconds: 86400,
  emptyHint: "use the ticker of an ETF or mutual fund, not of a stock",
};

/** What an ETF or mutual fund holds */
export const getFundHoldings: Operation = {
  id: "getFundHoldings",
  api: "fmp",
  path: "/etf/holdings",
  parameters: [fundFundParameter, localLimitParameter],
  reply: "rows",
  fields: fundHoldingFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  emptyHint: "use the ticker of an ETF or mutual fund, not of a stock",
};

/** A fund's expense ratio, assets, NAV and issuer */
export const getFundInfo: Operation = {
  id: "getFundInfo",
  api: "fmp",
  path: "/etf/info",
  parameters: [fundFundParameter],
  reply: "rows",
  fields: fundInfoFields,
  plan: "starter",
  cacheSeconds: 3600,
  emptyHint: "use the ticker of an ETF or mutual fund, not of a stock",
};

/** A fund's allocation by sector */
export const getFundSectorWeighting: Operation = {
  id: "getFundSectorWeighting",
  api: "fmp",
  path: "/etf/sector-weightings",
  parameters: [fundFundParameter],
  reply: "rows",
  fields: sectorWeightFields,
  plan: "starter",
  cacheSeconds: 86400,
  emptyHint: "use the ticker of an ETF or mutual fund, not of a stock",
};

/** A fund's holdings as filed for a past quarter */
export const getFundDisclosure: Operation = {
  id: "getFundDisclosure",
  api: "fmp",
  path: "/funds/disclosure",
  parameters: [
    { name: "symbol", type: "symbols", in: "query", description: "Fund ticker(s)", required: true, maximum: 100 },
    {
      name: "year",
      type: "integer",
      in: "query",
      description: "Calendar",
      required: true,
      minimum: 1900,
      maximum: 2100,
    },
    { name: "quarter", type: "integer", in: "query", description: "Calendar", required: true, minimum: 1, maximum: 4 },
    { name: "cik", type: "cik", in: "query", description: "The fund's SEC CIK" },
    localLimitParameter,
  ],
  reply: "rows",
  fields: fundPositionFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  rankBy: "pctVal",
  symbolField: "requestedSymbol",
  emptyHint: "some funds have no N-PORT filings here; a cik must be that of the same fund",
};

/** Quarters for which a fund has filed its holdings */
export const getFundDisclosureDates: Operation = {
  id: "getFundDisclosureDates",
  api: "fmp",
  path: "/funds/disclosure-dates",
  parameters: [fundFundParameter, fundFundCikParameter, localLimitParameter],
  reply: "rows",
  fields: fundQuarterFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  emptyHint: "some funds have no N-PORT filings here; a cik must be that of the same fund",
};

/** Which mutual funds hold a given stock */
export const getDisclosure: Operation = {
  id: "getDisclosure",
  api: "fmp",
  path: "/funds/disclosure-holders-latest",
  parameters: [symbolParameter, localLimitParameter],
  reply: "rows",
  fields: fundHolderFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  rankBy: "shares",
};

/** Find a mutual fund's tickers and IDs by name */
export const searchFundDisclosures: Operation = {
  id: "searchFundDisclosures",
  api: "fmp",
  path: "/funds/disclosure-holders-search",
  parameters: [
    { name: "name", type: "string", in: "query", description: "One whole word of the name", required: true },
    localLimitParameter,
  ],
  reply: "rows",
  fields: fundShareClassFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  emptyHint: "search for one whole word, such as Vanguard",
};
