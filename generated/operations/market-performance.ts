// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  biggestGainersFields,
  historicalIndustryPEFields,
  historicalIndustryPerformanceFields,
  historicalSectorPEFields,
  historicalSectorPerformanceFields,
  industryPESnapshotFields,
} from "../fields.js";
import { fromParameter, toParameter } from "../parameters.js";

/** TODO */
export const getBiggestGainers: Operation = {
    id: "getBiggestGainers",
    api: "fmp",
    path: "/biggest-gainers",
    parameters: [],
    reply: "rows",
    fields: biggestGainersFields,
    plan: "free",
    cacheSeconds: 3600,
    rowCap: 50,
  };

/** TODO */
export const getBiggestLosers: Operation = {
    id: "getBiggestLosers",
    api: "fmp",
    path: "/biggest-losers",
    parameters: [],
    reply: "rows",
    fields: biggestGainersFields,
    plan: "free",
    cacheSeconds: 3600,
    rowCap: 50,
  };

/** TODO */
export const getHistoricalIndustryPE: Operation = {
    id: "getHistoricalIndustryPE",
    api: "fmp",
    path: "/historical-industry-pe",
    parameters: [
      { name: "industry", type: "string", in: "query", description: "TODO", required: true },
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      fromParameter,
      toParameter,
    ],
    reply: "rows",
    fields: historicalIndustryPEFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getHistoricalIndustryPerformance: Operation = {
    id: "getHistoricalIndustryPerformance",
    api: "fmp",
    path: "/historical-industry-performance",
    parameters: [
      { name: "industry", type: "string", in: "query", description: "TODO", required: true },
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      fromParameter,
      toParameter,
    ],
    reply: "rows",
    fields: historicalIndustryPerformanceFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getHistoricalSectorPE: Operation = {
    id: "getHistoricalSectorPE",
    api: "fmp",
    path: "/historical-sector-pe",
    parameters: [
      fromParameter,
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      {
        name: "sector",
        type: "string",
        in: "query",
        description: "TODO",
        required: true,
        knownValues: [
          "Basic Materials",
          "Communication Services",
          "Consumer Cyclical",
          "Consumer Defensive",
          "Energy",
          "Financial Services",
          "Healthcare",
          "Industrials",
          "Real Estate",
          "Technology",
          "Utilities",
        ],
      },
      toParameter,
    ],
    reply: "rows",
    fields: historicalSectorPEFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getHistoricalSectorPerformance: Operation = {
    id: "getHistoricalSectorPerformance",
    api: "fmp",
    path: "/historical-sector-performance",
    parameters: [
      fromParameter,
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      {
        name: "sector",
        type: "string",
        in: "query",
        description: "TODO",
        required: true,
        knownValues: [
          "Basic Materials",
          "Communication Services",
          "Consumer Cyclical",
          "Consumer Defensive",
          "Energy",
          "Financial Services",
          "Healthcare",
          "Industrials",
          "Real Estate",
          "Technology",
          "Utilities",
        ],
      },
      toParameter,
    ],
    reply: "rows",
    fields: historicalSectorPerformanceFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getIndustryPESnapshot: Operation = {
    id: "getIndustryPESnapshot",
    api: "fmp",
    path: "/industry-pe-snapshot",
    parameters: [
      { name: "date", type: "date", in: "query", description: "TODO", required: true },
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      { name: "industry", type: "string", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: industryPESnapshotFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getIndustryPerformanceSnapshot: Operation = {
    id: "getIndustryPerformanceSnapshot",
    api: "fmp",
    path: "/industry-performance-snapshot",
    parameters: [
      { name: "date", type: "date", in: "query", description: "TODO", required: true },
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      { name: "industry", type: "string", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: historicalIndustryPerformanceFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getMostActiveStocks: Operation = {
    id: "getMostActiveStocks",
    api: "fmp",
    path: "/most-actives",
    parameters: [],
    reply: "rows",
    fields: biggestGainersFields,
    plan: "free",
    cacheSeconds: 3600,
    rowCap: 50,
  };

/** TODO */
export const getSectorPESnapshot: Operation = {
    id: "getSectorPESnapshot",
    api: "fmp",
    path: "/sector-pe-snapshot",
    parameters: [
      { name: "date", type: "date", in: "query", description: "TODO", required: true },
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      {
        name: "sector",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: [
          "Basic Materials",
          "Communication Services",
          "Consumer Cyclical",
          "Consumer Defensive",
          "Energy",
          "Financial Services",
          "Healthcare",
          "Industrials",
          "Real Estate",
          "Technology",
          "Utilities",
        ],
      },
    ],
    reply: "rows",
    fields: historicalSectorPEFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getSectorPerformanceSnapshot: Operation = {
    id: "getSectorPerformanceSnapshot",
    api: "fmp",
    path: "/sector-performance-snapshot",
    parameters: [
      { name: "date", type: "date", in: "query", description: "TODO", required: true },
      { name: "exchange", type: "string", in: "query", description: "TODO", default: "NASDAQ" },
      {
        name: "sector",
        type: "string",
        in: "query",
        description: "TODO",
        knownValues: [
          "Basic Materials",
          "Communication Services",
          "Consumer Cyclical",
          "Consumer Defensive",
          "Energy",
          "Financial Services",
          "Healthcare",
          "Industrials",
          "Real Estate",
          "Technology",
          "Utilities",
        ],
      },
    ],
    reply: "rows",
    fields: historicalSectorPerformanceFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };
