// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { OperationParameter } from "../src/common/descriptor.js";

export const analystAsOfParameter: OperationParameter = {
  name: "date",
  type: "date",
  in: "query",
  description: "YYYY-MM-DD; default today",
  relativeDefault: "today",
};

export const analystExpertUIDParameter: OperationParameter = {
  name: "expertUID",
  type: "string",
  in: "query",
  description: "TipRanks analyst id",
};

export const analystNonadjustedParameter: OperationParameter = {
  name: "nonadjusted",
  type: "boolean",
  in: "query",
  description: "Keep targets in original currency",
};

export const bulkPartParameter: OperationParameter = {
  name: "part",
  type: "integer",
  in: "query",
  description: "Slice, from 0",
  required: true,
  minimum: 0,
};

export const bulkPeriodParameter: OperationParameter = {
  name: "period",
  type: "string",
  in: "query",
  description: "Fiscal; FY is annual",
  required: true,
  enum: ["FY", "Q1", "Q2", "Q3", "Q4"],
};

export const bulkYearParameter: OperationParameter = {
  name: "year",
  type: "integer",
  in: "query",
  description: "Fiscal year",
  required: true,
  minimum: 1980,
  maximum: 2100,
};

export const calendarIncludeReportTimesParameter: OperationParameter = {
  name: "includeReportTimes",
  type: "boolean",
  in: "query",
  description: "Add time of day, fiscal period",
};

export const calendarToNextMonthParameter: OperationParameter = {
  name: "to_date",
  type: "date",
  in: "query",
  wireName: "to",
  description: "YYYY-MM-DD; default 30 days ahead",
  relativeDefault: "+30d",
};

export const cikParameter: OperationParameter = {
  name: "cik",
  type: "cik",
  in: "query",
  description: "SEC CIK number",
  required: true,
};

export const cotContractParameter: OperationParameter = {
  name: "symbol",
  type: "symbols",
  in: "query",
  description: "Futures code(s), e.g. GC, NG, ES",
  required: true,
  maximum: 100,
};

export const dcfBetaParameter: OperationParameter = {
  name: "beta",
  type: "number",
  in: "query",
  description: "Equity beta",
};

export const dcfCapitalExpenditurePctParameter: OperationParameter = {
  name: "capitalExpenditurePct",
  type: "number",
  in: "query",
  description: "Fraction of revenue",
};

export const dcfCostOfDebtParameter: OperationParameter = {
  name: "costOfDebt",
  type: "number",
  in: "query",
  description: "Percent",
};

export const dcfCostOfEquityParameter: OperationParameter = {
  name: "costOfEquity",
  type: "number",
  in: "query",
  description: "Percent",
};

export const dcfLongTermGrowthRateParameter: OperationParameter = {
  name: "longTermGrowthRate",
  type: "number",
  in: "query",
  description: "Percent: 3 is 3%; below WACC",
};

export const dcfMarketRiskPremiumParameter: OperationParameter = {
  name: "marketRiskPremium",
  type: "number",
  in: "query",
  description: "Percent",
};

export const dcfRevenueGrowthPctParameter: OperationParameter = {
  name: "revenueGrowthPct",
  type: "number",
  in: "query",
  description: "Fraction: 0.1 is 10%",
  minimum: -1,
  maximum: 2,
};

export const dcfRiskFreeRateParameter: OperationParameter = {
  name: "riskFreeRate",
  type: "number",
  in: "query",
  description: "Percent",
};

export const dcfTaxRateParameter: OperationParameter = {
  name: "taxRate",
  type: "number",
  in: "query",
  description: "Fraction",
  minimum: 0,
  maximum: 1,
};

export const form13FFilerCikParameter: OperationParameter = {
  name: "cik",
  type: "cik",
  in: "query",
  description: "The manager's SEC CIK",
  required: true,
};

export const form13FQuarterParameter: OperationParameter = {
  name: "quarter",
  type: "integer",
  in: "query",
  description: "Calendar",
  required: true,
  minimum: 1,
  maximum: 4,
};

export const form13FYearParameter: OperationParameter = {
  name: "year",
  type: "integer",
  in: "query",
  description: "Calendar",
  required: true,
  minimum: 1900,
  maximum: 2100,
};

export const fromParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD",
};

export const fromFiveYearsAgoParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD; default 5 years back",
  relativeDefault: "-1825d",
};

export const fromOneMonthAgoParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD; default a month back",
  relativeDefault: "-1m",
};

export const fromOneWindowAgoParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD; default recent bars",
  relativeDefault: "window",
};

export const fromOneYearAgoParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD; default a year back",
  relativeDefault: "-1y",
};

export const fromThreeMonthsAgoParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD; default 85 days back",
  relativeDefault: "-85d",
};

export const fromTodayParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "query",
  wireName: "from",
  description: "YYYY-MM-DD; default today",
  relativeDefault: "today",
};

export const fundFundParameter: OperationParameter = {
  name: "symbol",
  type: "symbols",
  in: "query",
  description: "Fund ticker(s)",
  required: true,
  maximum: 100,
};

export const fundFundCikParameter: OperationParameter = {
  name: "cik",
  type: "cik",
  in: "query",
  description: "The fund's SEC CIK",
};

export const governmentTradingMemberIdParameter: OperationParameter = {
  name: "senateID",
  type: "string",
  in: "query",
  description: "Member's Bioguide ID, e.g. W000802",
  required: true,
  upperCase: true,
};

export const governmentTradingOptionalMemberIdParameter: OperationParameter = {
  name: "senateID",
  type: "string",
  in: "query",
  description: "Member's Bioguide ID, e.g. W000802",
  upperCase: true,
};

export const limit100Parameter: OperationParameter = {
  name: "limit",
  type: "integer",
  in: "query",
  description: "Rows",
  minimum: 1,
  default: 100,
};

export const limit20Parameter: OperationParameter = {
  name: "limit",
  type: "integer",
  in: "query",
  description: "Rows",
  minimum: 1,
  default: 20,
};

export const limit5Parameter: OperationParameter = {
  name: "limit",
  type: "integer",
  in: "query",
  description: "Rows",
  minimum: 1,
  default: 5,
};

export const localFromParameter: OperationParameter = {
  name: "from_date",
  type: "date",
  in: "local",
  wireName: "from",
  description: "YYYY-MM-DD",
};

export const localLimitParameter: OperationParameter = {
  name: "limit",
  type: "integer",
  in: "local",
  description: "Rows",
  minimum: 1,
};

export const localToParameter: OperationParameter = {
  name: "to_date",
  type: "date",
  in: "local",
  wireName: "to",
  description: "YYYY-MM-DD",
};

export const marketHoursExchangeParameter: OperationParameter = {
  name: "exchange",
  type: "string",
  in: "query",
  description: "Short code, e.g. NYSE",
  required: true,
  upperCase: true,
};

export const marketHoursTimestampParameter: OperationParameter = {
  name: "timestamp",
  type: "integer",
  in: "query",
  description: "Unix seconds; default now",
  minimum: 1,
  maximum: 9999999999,
};

export const marketPerformanceDayParameter: OperationParameter = {
  name: "date",
  type: "date",
  in: "query",
  description: "YYYY-MM-DD; default last weekday",
  relativeDefault: "last-weekday",
  matches: "date",
};

export const marketPerformanceExchangeParameter: OperationParameter = {
  name: "exchange",
  type: "string",
  in: "query",
  description: "NASDAQ, NYSE or AMEX",
  upperCase: true,
  default: "NASDAQ",
};

export const marketPerformanceIndustryParameter: OperationParameter = {
  name: "industry",
  type: "string",
  in: "query",
  description: "e.g. Biotechnology",
  required: true,
};

export const marketPerformanceMoverExchangeParameter: OperationParameter = {
  name: "exchange",
  type: "string",
  in: "local",
  description: "Filters the top 50",
  upperCase: true,
  matches: "exchange",
};

export const marketPerformanceMoverLimitParameter: OperationParameter = {
  name: "limit",
  type: "integer",
  in: "local",
  description: "Rows",
  minimum: 1,
  maximum: 50,
  default: 50,
};

export const marketPerformanceOptionalIndustryParameter: OperationParameter = {
  name: "industry",
  type: "string",
  in: "query",
  description: "e.g. Biotechnology",
};

export const marketPerformanceOptionalSectorParameter: OperationParameter = {
  name: "sector",
  type: "string",
  in: "query",
  description: "e.g. Energy",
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
};

export const marketPerformanceSectorParameter: OperationParameter = {
  name: "sector",
  type: "string",
  in: "query",
  description: "e.g. Energy",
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
};

export const optionalSymbolParameter: OperationParameter = {
  name: "symbol",
  type: "symbols",
  in: "query",
  description: "Ticker(s)",
  maximum: 100,
};

export const pageParameter: OperationParameter = {
  name: "page",
  type: "integer",
  in: "query",
  description: "From 0",
  minimum: 0,
};

export const periodParameter: OperationParameter = {
  name: "period",
  type: "string",
  in: "query",
  description: "Fiscal",
  enum: ["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"],
  default: "annual",
};

export const quotesShortParameter: OperationParameter = {
  name: "short",
  type: "boolean",
  in: "query",
  description: "false for all quote fields",
  default: true,
};

export const searchExchangeParameter: OperationParameter = {
  name: "exchange",
  type: "string",
  in: "query",
  description: "Short code, e.g. NYSE",
  upperCase: true,
};

export const secFilingsLocalFormTypeParameter: OperationParameter = {
  name: "formType",
  type: "string",
  in: "local",
  description: "Only this form, e.g. 10-K",
  matches: "formType",
};

export const secFilingsOptionalCikParameter: OperationParameter = {
  name: "cik",
  type: "cik",
  in: "query",
  description: "SEC CIK number",
};

export const seriesIdParameter: OperationParameter = {
  name: "series_id",
  type: "symbols",
  in: "query",
  description: "FRED id(s)",
  required: true,
  maximum: 100,
};

export const statementsReportPeriodParameter: OperationParameter = {
  name: "period",
  type: "string",
  in: "query",
  description: "Fiscal; FY is the 10-K",
  enum: ["FY", "Q1", "Q2", "Q3", "Q4"],
  default: "FY",
};

export const statementsReportYearParameter: OperationParameter = {
  name: "year",
  type: "integer",
  in: "query",
  description: "Fiscal year",
  required: true,
  minimum: 1980,
  maximum: 2100,
  matches: "year",
};

export const statementsSegmentPeriodParameter: OperationParameter = {
  name: "period",
  type: "string",
  in: "query",
  description: "Fiscal",
  enum: ["annual", "quarter"],
  default: "annual",
};

export const symbolParameter: OperationParameter = {
  name: "symbol",
  type: "symbols",
  in: "query",
  description: "Ticker(s)",
  required: true,
  maximum: 100,
};

export const symbolsParameter: OperationParameter = {
  name: "symbols",
  type: "list",
  in: "query",
  description: "Tickers, comma-separated",
  required: true,
  upperCase: true,
  maximum: 1000,
};

export const technicalIndicatorsPeriodLengthParameter: OperationParameter = {
  name: "periodLength",
  type: "integer",
  in: "query",
  description: "Bars to look back",
  required: true,
  minimum: 1,
};

export const technicalIndicatorsTimeframeParameter: OperationParameter = {
  name: "timeframe",
  type: "string",
  in: "query",
  description: "Bar size",
  required: true,
  enum: ["1min", "5min", "15min", "30min", "1hour", "4hour", "1day"],
};

export const toParameter: OperationParameter = {
  name: "to_date",
  type: "date",
  in: "query",
  wireName: "to",
  description: "YYYY-MM-DD",
};

export const toNextWeekParameter: OperationParameter = {
  name: "to_date",
  type: "date",
  in: "query",
  wireName: "to",
  description: "YYYY-MM-DD; default a week ahead",
  relativeDefault: "+7d",
};

export const toTodayParameter: OperationParameter = {
  name: "to_date",
  type: "date",
  in: "query",
  wireName: "to",
  description: "YYYY-MM-DD",
  relativeDefault: "today",
};
