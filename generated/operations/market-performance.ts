// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { industryChangeFields, industryPeFields, moverFields, sectorChangeFields, sectorPeFields } from "../fields.js";
import {
  fromOneMonthAgoParameter,
  marketPerformanceDayParameter,
  marketPerformanceExchangeParameter,
  marketPerformanceIndustryParameter,
  marketPerformanceMoverExchangeParameter,
  marketPerformanceMoverLimitParameter,
  marketPerformanceOptionalIndustryParameter,
  marketPerformanceOptionalSectorParameter,
  marketPerformanceSectorParameter,
  toTodayParameter,
} from "../parameters.js";

/** Today's top gaining stocks */
export const getBiggestGainers: Operation = {
  id: "getBiggestGainers",
  api: "fmp",
  path: "/biggest-gainers",
  parameters: [marketPerformanceMoverLimitParameter, marketPerformanceMoverExchangeParameter],
  reply: "rows",
  fields: moverFields,
  plan: "free",
  cacheSeconds: 60,
  rowCap: 50,
  notes: ["latest session; rows carry no date"],
};

/** Today's top losing stocks */
export const getBiggestLosers: Operation = {
  id: "getBiggestLosers",
  api: "fmp",
  path: "/biggest-losers",
  parameters: [marketPerformanceMoverLimitParameter, marketPerformanceMoverExchangeParameter],
  reply: "rows",
  fields: moverFields,
  plan: "free",
  cacheSeconds: 60,
  rowCap: 50,
  notes: ["latest session; rows carry no date"],
};

/** One industry's P/E ratio over time */
export const getHistoricalIndustryPE: Operation = {
  id: "getHistoricalIndustryPE",
  api: "fmp",
  path: "/historical-industry-pe",
  parameters: [
    marketPerformanceIndustryParameter,
    marketPerformanceExchangeParameter,
    fromOneMonthAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: industryPeFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "spell the industry in full, as in Banks - Regional, or try another exchange",
};

/** One industry's daily returns over time */
export const getHistoricalIndustryPerformance: Operation = {
  id: "getHistoricalIndustryPerformance",
  api: "fmp",
  path: "/historical-industry-performance",
  parameters: [
    marketPerformanceIndustryParameter,
    marketPerformanceExchangeParameter,
    fromOneMonthAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: industryChangeFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "spell the industry in full, as in Banks - Regional, or try another exchange",
};

/** One sector's P/E ratio over time */
export const getHistoricalSectorPE: Operation = {
  id: "getHistoricalSectorPE",
  api: "fmp",
  path: "/historical-sector-pe",
  parameters: [
    marketPerformanceSectorParameter,
    marketPerformanceExchangeParameter,
    fromOneMonthAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: sectorPeFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "check the sector name and the exchange code",
};

/** One sector's daily returns over time */
export const getHistoricalSectorPerformance: Operation = {
  id: "getHistoricalSectorPerformance",
  api: "fmp",
  path: "/historical-sector-performance",
  parameters: [
    marketPerformanceSectorParameter,
    marketPerformanceExchangeParameter,
    fromOneMonthAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: sectorChangeFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "check the sector name and the exchange code",
};

/** P/E ratios of all industries on one day */
export const getIndustryPESnapshot: Operation = {
  id: "getIndustryPESnapshot",
  api: "fmp",
  path: "/industry-pe-snapshot",
  parameters: [
    marketPerformanceDayParameter,
    marketPerformanceExchangeParameter,
    marketPerformanceOptionalIndustryParameter,
  ],
  reply: "rows",
  fields: industryPeFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "use a trading day; spell the industry in full, as in Banks - Regional, or try another exchange",
};

/** How each industry moved on one day */
export const getIndustryPerformanceSnapshot: Operation = {
  id: "getIndustryPerformanceSnapshot",
  api: "fmp",
  path: "/industry-performance-snapshot",
  parameters: [
    marketPerformanceDayParameter,
    marketPerformanceExchangeParameter,
    marketPerformanceOptionalIndustryParameter,
  ],
  reply: "rows",
  fields: industryChangeFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "use a trading day; spell the industry in full, as in Banks - Regional, or try another exchange",
};

/** Today's most traded stocks */
export const getMostActiveStocks: Operation = {
  id: "getMostActiveStocks",
  api: "fmp",
  path: "/most-actives",
  parameters: [marketPerformanceMoverLimitParameter, marketPerformanceMoverExchangeParameter],
  reply: "rows",
  fields: moverFields,
  plan: "free",
  cacheSeconds: 60,
  rowCap: 50,
  notes: ["latest session; rows carry no date"],
};

/** P/E ratios of all sectors on one day */
export const getSectorPESnapshot: Operation = {
  id: "getSectorPESnapshot",
  api: "fmp",
  path: "/sector-pe-snapshot",
  parameters: [
    marketPerformanceDayParameter,
    marketPerformanceExchangeParameter,
    marketPerformanceOptionalSectorParameter,
  ],
  reply: "rows",
  fields: sectorPeFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "weekends and holidays have no rows; try the trading day before",
};

/** How each sector moved on one day */
export const getSectorPerformanceSnapshot: Operation = {
  id: "getSectorPerformanceSnapshot",
  api: "fmp",
  path: "/sector-performance-snapshot",
  parameters: [
    marketPerformanceDayParameter,
    marketPerformanceExchangeParameter,
    marketPerformanceOptionalSectorParameter,
  ],
  reply: "rows",
  fields: sectorChangeFields,
  plan: "free",
  cacheSeconds: 900,
  dateField: "date",
  notes: ["covers one exchange, not the whole market"],
  emptyHint: "weekends and holidays have no rows; try the trading day before",
};
