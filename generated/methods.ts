// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Answer, CallOptions } from "../src/client/types.js";
import type {
  AdjustedBar,
  AdxBar,
  AftermarketQuote,
  AftermarketTrade,
  AnalystEstimate,
  AvailableReport,
  BalanceSheet,
  BalanceSheetGrowth,
  BeneficialOwner,
  BulkDailyBar,
  BulkDcfValue,
  BulkEtfHolding,
  BulkProfile,
  BulkRating,
  CashFlowGrowth,
  CashFlowStatement,
  CikMatch,
  ClassifiedCompany,
  Commodity,
  CompanyNote,
  CompanyProfile,
  CompanySymbol,
  CongressMember,
  CongressTerm,
  CongressTrade,
  CongressTradeWithGains,
  CotAnalysis,
  CotReport,
  Country,
  CountryRiskPremium,
  CountryWeight,
  CrowdfundingFiling,
  CrowdfundingIssuer,
  Cryptocurrency,
  CurrencyPair,
  CusipMatch,
  DailyBar,
  DailyClose,
  DatedRating,
  DcfValue,
  DcfYear,
  DelistedCompany,
  DemaBar,
  DisclosedItem,
  Dividend,
  EarningsReport,
  EarningsSurprise,
  EconomicEvent,
  EconomicObservation,
  EmaBar,
  EmployeeCount,
  EnterpriseValue,
  EsgBenchmark,
  EsgRating,
  EsgScore,
  Exchange,
  ExchangeListing,
  Executive,
  ExecutivePay,
  Filing,
  FinancialGrowth,
  FinancialReport,
  FinancialScores,
  FlaggedFiling,
  FmpArticle,
  Form13FFiling,
  Form13FPosition,
  Form13FQuarter,
  FredObservation,
  FredReleaseDate,
  FredSeries,
  FredSeriesMatch,
  FundExposure,
  FundHolder,
  FundHolding,
  FundInfo,
  FundPosition,
  FundQuarter,
  FundShareClass,
  GradeArticle,
  GradeChange,
  GradeConsensus,
  GradeCount,
  HolderIndustry,
  HolderPerformance,
  IncomeGrowth,
  IncomeStatement,
  IndexChange,
  IndexMember,
  Industry,
  IndustryChange,
  IndustryHolding,
  IndustryPay,
  IndustryPe,
  Insider,
  InsiderQuarter,
  InsiderTrade,
  InsiderTransactionType,
  InstitutionalHolder,
  InstitutionalOwnership,
  IntradayBar,
  Ipo,
  IpoDisclosure,
  IpoProspectus,
  IsinMatch,
  KeyMetrics,
  KeyMetricsTtm,
  LeveredDcfYear,
  ListingMatch,
  MarketCap,
  MarketHoliday,
  MarketHours,
  MarketIndex,
  Merger,
  Mover,
  NamedSymbol,
  NetWorth,
  NewsArticle,
  OwnerEarnings,
  Peer,
  PeerGroup,
  PriceChange,
  PriceTargetChange,
  PriceTargetConsensus,
  PriceTargetSummary,
  PrivateIssuer,
  PrivateOffering,
  Quote,
  QuoteOrShortQuote,
  Rating,
  Ratios,
  RatiosTtm,
  Registrant,
  ReportedStatement,
  RevenueSegments,
  RsiBar,
  ScreenedStock,
  SecProfile,
  Sector,
  SectorChange,
  SectorPe,
  SectorWeight,
  ShareFloat,
  ShortQuote,
  SicCode,
  SmaBar,
  SourcedShareFloat,
  Split,
  StandardDeviationBar,
  StatementCoverage,
  StatementUpdate,
  SymbolChange,
  TemaBar,
  TipRanksAnalyst,
  TipRanksAnalystSummary,
  TipRanksFirmSummary,
  TipRanksRating,
  TipRanksStandingRating,
  TipRanksSymbolSummary,
  Transcript,
  TranscriptCoverage,
  TranscriptDate,
  TranscriptNotice,
  TreasuryCurve,
  UnadjustedBar,
  WilliamsBar,
  WmaBar,
} from "./rows.js";

export type * from "./rows.js";

export interface GetAnalystEstimatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter";
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AnalystEstimate>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetConsensusArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetConsensus>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetNewsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetLatestNewsArgs {
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradeSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof GradeConsensus>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof GradeChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalStockGradesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof GradeCount>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradeNewsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof GradeArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradeLatestNewsArgs {
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof GradeArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRatingsSnapshotArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Rating>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalRatingsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DatedRating>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchTipRanksRatingsArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** TipRanks analyst id. */
  expertUID?: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Keep targets in original currency. */
  nonadjusted?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksRating>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksRatingsBySymbolArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default today. */
  date?: string;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Keep targets in original currency. */
  nonadjusted?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksStandingRating>;
  /** Skip the cache. */
  refresh?: boolean;
}

/** Give at least one of expertUID, analystName. */
export interface GetTipRanksRatingsByAnalystArgs {
  /** TipRanks analyst id. */
  expertUID?: string;
  /** Full name. */
  analystName?: string;
  /** YYYY-MM-DD; default today. */
  date?: string;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Keep targets in original currency. */
  nonadjusted?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksStandingRating>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksSymbolSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksSymbolSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksAnalystSummaryArgs {
  /** TipRanks analyst id. */
  expertUID: string;
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksAnalystSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksFirmSummaryArgs {
  /** Exact name. */
  firmName: string;
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksFirmSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksAnalystsArgs {
  /** Only this firm. */
  firmName?: string;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksAnalyst>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementsBulkArgs {
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is annual. */
  period: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementsBulkArgs {
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is annual. */
  period: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheet>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementsBulkArgs {
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is annual. */
  period: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementGrowthBulkArgs {
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is annual. */
  period: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetGrowthBulkArgs {
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is annual. */
  period: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowGrowthBulkArgs {
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is annual. */
  period: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRatiosTTMBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof RatiosTtm>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetKeyMetricsTTMBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof KeyMetricsTtm>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialScoresBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialScores>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDCFValuationsBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BulkDcfValue>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockRatingsBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BulkRating>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetUpgradesDowngradesConsensusBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof GradeConsensus>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetSummariesBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsSurprisesBulkArgs {
  /** Calendar year of the report. From 1980 to 2100. */
  year: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsSurprise>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEODDataBulkArgs {
  /** YYYY-MM-DD. */
  date: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BulkDailyBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanyProfilesBulkArgs {
  /** Slice, from 0. At least 0. */
  part: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BulkProfile>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockPeersBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PeerGroup>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetETFHoldersBulkArgs {
  /** Slice, from 0. At least 0. */
  part: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BulkEtfHolding>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsReportsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Add time of day, fiscal period. */
  includeReportTimes?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsReport>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsCalendarArgs {
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD; default a week ahead. */
  to_date?: string;
  /** Add time of day, fiscal period. */
  includeReportTimes?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsReport>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDividendsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Dividend>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDividendsCalendarArgs {
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD; default a week ahead. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Dividend>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockSplitsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Split>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockSplitCalendarArgs {
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD; default 30 days ahead. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Split>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIPOCalendarArgs {
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD; default 30 days ahead. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Ipo>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIPODisclosuresArgs {
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IpoDisclosure>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIPOProspectusesArgs {
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IpoProspectus>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityHistoricalFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyHistoricalFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexHistoricalFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalIndexFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyClose>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityHistoricalLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyClose>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyHistoricalLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyClose>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexHistoricalLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyClose>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalIndexLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DailyClose>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDividendAdjustedChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AdjustedBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetUnadjustedChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 5 years back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof UnadjustedBar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIntradayChartArgs {
  /** Bar size. */
  interval: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour";
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Undo split adjustment. */
  nonadjusted?: boolean;
  /** Add pre-market and after-hours. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodity1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodity5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodity1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrency1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrency5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrency1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForex1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForex5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForex1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndex1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndex5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndex1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface ListCommoditiesArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Commodity>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanyNotesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanyNote | "requestedSymbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDelistedCompaniesArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DelistedCompany>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEmployeeCountArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EmployeeCount>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetExecutiveCompensationBenchmarkArgs {
  /** Default last year. From 1900 to 2100. */
  year?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryPay>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetExecutiveCompensationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Year of pay. From 1900 to 2100. */
  year?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ExecutivePay>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalEmployeeCountArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EmployeeCount>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalMarketCapArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketCap>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanyExecutivesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Executive | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetMarketCapArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketCap>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchMarketCapArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketCap>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestMergersAcquisitionsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Merger>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchMergersAcquisitionsArgs {
  /** Company name, not ticker. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Merger>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanyProfileArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanyProfile>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanyProfileByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanyProfile>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetShareFloatArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SourcedShareFloat>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAllShareFloatArgs {
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShareFloat>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockPeersArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Peer | "requestedSymbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCOTAnalysisArgs {
  /** Futures code(s), e.g. GC, NG, ES. At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CotAnalysis>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCOTListArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NamedSymbol>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCOTReportsArgs {
  /** Futures code(s), e.g. GC, NG, ES. At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CotReport>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyListArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Cryptocurrency>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDCFValuationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DcfValue>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLeveredDCFValuationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DcfValue>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface CalculateCustomDCFArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fraction: 0.1 is 10%. From -1 to 2. */
  revenueGrowthPct?: number;
  /** Fraction of revenue. At most 1. */
  ebitdaPct?: number;
  /** Fraction of revenue. At most 1. */
  ebitPct?: number;
  /** Fraction of revenue. */
  depreciationAndAmortizationPct?: number;
  /** Fraction of revenue. */
  cashAndShortTermInvestmentsPct?: number;
  /** Fraction of revenue. */
  receivablesPct?: number;
  /** Fraction of revenue. */
  inventoriesPct?: number;
  /** Fraction of revenue. */
  payablePct?: number;
  /** Fraction of revenue. */
  capitalExpenditurePct?: number;
  /** Fraction. From 0 to 1. */
  taxRate?: number;
  /** Percent: 3 is 3%; below WACC. */
  longTermGrowthRate?: number;
  /** Percent. */
  costOfDebt?: number;
  /** Percent. */
  costOfEquity?: number;
  /** Percent. */
  marketRiskPremium?: number;
  /** Equity beta. */
  beta?: number;
  /** Percent. */
  riskFreeRate?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DcfYear>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface CalculateCustomLeveredDCFArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fraction: 0.1 is 10%. From -1 to 2. */
  revenueGrowthPct?: number;
  /** Fraction of revenue. At most 1. */
  operatingCashFlowPct?: number;
  /** Fraction of revenue. */
  capitalExpenditurePct?: number;
  /** Fraction. From 0 to 1. */
  taxRate?: number;
  /** Percent: 3 is 3%; below WACC. */
  longTermGrowthRate?: number;
  /** Percent. */
  costOfDebt?: number;
  /** Percent. */
  costOfEquity?: number;
  /** Percent. */
  marketRiskPremium?: number;
  /** Equity beta. */
  beta?: number;
  /** Percent. */
  riskFreeRate?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LeveredDcfYear>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetActivelyTradingListArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NamedSymbol>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAvailableCountriesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Country>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAvailableExchangesArgs {
  /** Add further exchanges. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Exchange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAvailableIndustriesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Industry>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAvailableSectorsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Sector>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCIKListArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Registrant>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsTranscriptListArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TranscriptCoverage>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAvailableTranscriptSymbolsArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TranscriptCoverage>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetETFListArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NamedSymbol>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialStatementSymbolsArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StatementCoverage>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanySymbolsArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanySymbol>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSymbolChangesArgs {
  /** List the changes marked invalid instead. */
  invalid?: boolean;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SymbolChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsTranscriptArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. From 1900 to 2100. */
  year: number;
  /** Fiscal. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Transcript>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsTranscriptDatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TranscriptDate | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestEarningsTranscriptsArgs {
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TranscriptNotice>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTreasuryRatesArgs {
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TreasuryCurve>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEconomicIndicatorsArgs {
  /** Series. */
  name: "GDP" | "realGDP" | "nominalPotentialGDP" | "realGDPPerCapita" | "federalFunds" | "CPI" | "inflationRate" | "inflation" | "retailSales" | "consumerSentiment" | "durableGoods" | "unemploymentRate" | "totalNonfarmPayroll" | "initialClaims" | "industrialProductionTotalIndex" | "newPrivatelyOwnedHousingUnitsStartedTotalUnits" | "totalVehicleSales" | "retailMoneyFunds" | "smoothedUSRecessionProbabilities" | "3MonthOr90DayRatesAndYieldsCertificatesOfDeposit" | "commercialBankInterestRateOnCreditCardPlansAllAccounts" | "30YearFixedRateMortgageAverage" | "15YearFixedRateMortgageAverage" | "tradeBalanceGoodsAndServices";
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EconomicObservation>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEconomicCalendarArgs {
  /** One code: US, UK, EU. */
  country?: string;
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD; default a week ahead. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EconomicEvent>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetMarketRiskPremiumArgs {
  /** Name, such as Germany. */
  country?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CountryRiskPremium>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetESGBenchmarksArgs {
  /** Fiscal; default last year. From 1900 to 2100. */
  year?: number;
  /** e.g. APPAREL RETAIL. */
  sector?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EsgBenchmark>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetESGDisclosuresArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EsgScore>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetESGRatingsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EsgRating>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexListArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CurrencyPair>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForm13FFilingDatesArgs {
  /** The manager's SEC CIK. */
  cik: string | number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Form13FQuarter>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSecFilingExtractArgs {
  /** The manager's SEC CIK. */
  cik: string | number;
  /** Calendar. From 1900 to 2100. */
  year: number;
  /** Calendar. From 1 to 4. */
  quarter: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Form13FPosition>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFilingExtractAnalyticsByHolderArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Calendar. From 1900 to 2100. */
  year: number;
  /** Calendar. From 1 to 4. */
  quarter: number;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InstitutionalHolder>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHolderIndustryBreakdownArgs {
  /** The manager's SEC CIK. */
  cik: string | number;
  /** Calendar. From 1900 to 2100. */
  year: number;
  /** Calendar. From 1 to 4. */
  quarter: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HolderIndustry>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHolderPerformanceSummaryArgs {
  /** The manager's SEC CIK. */
  cik: string | number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HolderPerformance>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndustryPerformanceSummaryArgs {
  /** Calendar. From 1900 to 2100. */
  year: number;
  /** Calendar. From 1 to 4. */
  quarter: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryHolding>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestInstitutionalFilingsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Form13FFiling>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPositionsSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Calendar. From 1900 to 2100. */
  year: number;
  /** Calendar. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InstitutionalOwnership>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundAssetExposureArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundExposure | "requestedSymbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundCountryAllocationArgs {
  /** Fund ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CountryWeight | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundHoldingsArgs {
  /** Fund ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundHolding>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundInfoArgs {
  /** Fund ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundInfo>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundSectorWeightingArgs {
  /** Fund ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SectorWeight>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundDisclosureArgs {
  /** Fund ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Calendar. From 1900 to 2100. */
  year: number;
  /** Calendar. From 1 to 4. */
  quarter: number;
  /** The fund's SEC CIK. */
  cik?: string | number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundPosition | "requestedSymbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFundDisclosureDatesArgs {
  /** Fund ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** The fund's SEC CIK. */
  cik?: string | number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundQuarter | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDisclosureArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundHolder | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchFundDisclosuresArgs {
  /** One whole word of the name. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundShareClass>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCrowdfundingCampaignsByCIKArgs {
  /** The issuer's SEC CIK. */
  cik: string | number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CrowdfundingFiling>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestCrowdfundingCampaignsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CrowdfundingFiling>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCrowdfundingCampaignsArgs {
  /** Company name. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CrowdfundingIssuer>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEquityOfferingsByCIKArgs {
  /** The issuer's SEC CIK. */
  cik: string | number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PrivateOffering>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestEquityOfferingsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `10`. */
  limit?: number;
  /** Only this issuer. */
  cik?: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PrivateOffering>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchEquityOfferingsArgs {
  /** Start of the company name. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PrivateIssuer>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestHouseDisclosuresArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHouseTradesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHouseTradesByIdArgs {
  /** Member's Bioguide ID, e.g. P000197. */
  senateID: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHouseTradesByNameArgs {
  /** Surname or full name. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestSenateDisclosuresArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTrade>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenateNetWorthArgs {
  /** Member's Bioguide ID, e.g. W000802. */
  senateID: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DisclosedItem>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenateNetWorthAggregatedArgs {
  /** Member's Bioguide ID, e.g. W000802. */
  senateID: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NetWorth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenatePositionsArgs {
  /** Member's Bioguide ID, e.g. W000802. */
  senateID?: string;
  /** Democrat, Republican or Independent. For example `Democrat`, `Republican`, `Independent`. */
  party?: string;
  /** Senator or Representative. For example `Representative`, `Senator`, `Vice President`. */
  position?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `300`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTerm>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenateProfileArgs {
  /** Sitting members; false for former. Default: `true`. */
  active?: boolean;
  /** Member's Bioguide ID, e.g. W000802. */
  senateID?: string;
  /** Democrat, Republican or Independent. For example `Democrat`, `Republican`, `Independent`. */
  latestParty?: string;
  /** Senator or Representative. For example `Representative`, `Senator`, `Vice President`. */
  latestPosition?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `500`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressMember>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenateTradesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenateTradesByIdArgs {
  /** Member's Bioguide ID, e.g. W000802. */
  senateID: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSenateTradesByNameArgs {
  /** Surname or full name. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CongressTradeWithGains>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexListArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketIndex>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSP500ConstituentsArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexMember>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetNasdaqConstituentsArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexMember>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDowJonesConstituentsArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexMember>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalSP500ChangesArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalNasdaqChangesArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalDowJonesChangesArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAcquisitionOwnershipArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BeneficialOwner>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetInsiderTransactionTypesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InsiderTransactionType>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestInsiderTradingArgs {
  /** A filing day among the latest 1,000 rows. */
  date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InsiderTrade>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchInsiderTradesByReportingNameArgs {
  /** Surname first. */
  name: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Insider>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchInsiderTradesArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** The insider's CIK. */
  reportingCik?: string | number;
  /** The company's CIK. */
  companyCik?: string | number;
  /** e.g. P-Purchase, S-Sale. For example `A-Award`, `C-Conversion`, `D-Return`. */
  transactionType?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InsiderTrade>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetInsiderTradeStatisticsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Calendar. From 1900 to 2100. */
  year?: number;
  /** Calendar. From 1 to 4. */
  quarter?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InsiderQuarter>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAllExchangeMarketHoursArgs {
  /** Unix seconds; default now. From 1 to 9999999999. */
  timestamp?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketHours>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetExchangeMarketHoursArgs {
  /** Short code, e.g. NYSE. */
  exchange: string;
  /** Unix seconds; default now. From 1 to 9999999999. */
  timestamp?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketHours>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHolidaysByExchangeArgs {
  /** Short code, e.g. NYSE. */
  exchange: string;
  /** YYYY-MM-DD; default today. */
  from_date?: string;
  /** YYYY-MM-DD; default a year ahead. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketHoliday>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBiggestGainersArgs {
  /** Rows. From 1 to 50. Default: `50`. */
  limit?: number;
  /** Filters the top 50. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Mover>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBiggestLosersArgs {
  /** Rows. From 1 to 50. Default: `50`. */
  limit?: number;
  /** Filters the top 50. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Mover>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalIndustryPEArgs {
  /** e.g. Biotechnology. */
  industry: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryPe>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalIndustryPerformanceArgs {
  /** e.g. Biotechnology. */
  industry: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalSectorPEArgs {
  /** e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SectorPe>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalSectorPerformanceArgs {
  /** e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SectorChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndustryPESnapshotArgs {
  /** YYYY-MM-DD; default last weekday. */
  date?: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** e.g. Biotechnology. */
  industry?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryPe>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndustryPerformanceSnapshotArgs {
  /** YYYY-MM-DD; default last weekday. */
  date?: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** e.g. Biotechnology. */
  industry?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetMostActiveStocksArgs {
  /** Rows. From 1 to 50. Default: `50`. */
  limit?: number;
  /** Filters the top 50. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Mover>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSectorPESnapshotArgs {
  /** YYYY-MM-DD; default last weekday. */
  date?: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SectorPe>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSectorPerformanceSnapshotArgs {
  /** YYYY-MM-DD; default last weekday. */
  date?: string;
  /** NASDAQ, NYSE or AMEX. Default: `NASDAQ`. */
  exchange?: string;
  /** e.g. Energy. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SectorChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchStockNewsArgs {
  /** Tickers, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockNewsArgs {
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetGeneralNewsArgs {
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchPressReleasesArgs {
  /** Tickers, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPressReleasesArgs {
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCryptoNewsArgs {
  /** Pairs, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptoNewsArgs {
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchForexNewsArgs {
  /** Pairs, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexNewsArgs {
  /** YYYY-MM-DD; default 85 days back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NewsArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFMPArticlesArgs {
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FmpArticle>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Quote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Quote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Quote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Quote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Quote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetQuoteShortArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchQuotesArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Quote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchQuotesShortArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockPriceChangeArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceChange>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAftermarketQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AftermarketQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAftermarketTradeArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AftermarketTrade>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchAftermarketQuoteArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AftermarketQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchAftermarketTradeArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AftermarketTrade>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetExchangeQuotesArgs {
  /** Code, such as NYSE. */
  exchange: string;
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetETFQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetMutualFundQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityBatchQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptoQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyBatchQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexBatchQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAllIndexQuotesArgs {
  /** false for all quote fields. Default: `true`. */
  short?: boolean;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof QuoteOrShortQuote>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface StockScreenerArgs {
  /** Min market cap. */
  marketCapMoreThan?: number;
  /** Max market cap. */
  marketCapLowerThan?: number;
  /** e.g. Technology. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector?: string;
  /** e.g. Semiconductors. */
  industry?: string;
  /** Min beta. */
  betaMoreThan?: number;
  /** Max beta. */
  betaLowerThan?: number;
  /** Min price. */
  priceMoreThan?: number;
  /** Max price. */
  priceLowerThan?: number;
  /** Min yearly amount per share, not yield. */
  dividendMoreThan?: number;
  /** Max yearly amount per share. */
  dividendLowerThan?: number;
  /** Min shares traded. */
  volumeMoreThan?: number;
  /** Max shares traded. */
  volumeLowerThan?: number;
  /** Min average volume. */
  avgVolumeMoreThan?: number;
  /** Max average volume. */
  avgVolumeLowerThan?: number;
  /** Short code, e.g. NYSE. */
  exchange?: string;
  /** Home country, two letters. */
  country?: string;
  /** ETFs only, or none. */
  isEtf?: boolean;
  /** Mutual funds only, or none. */
  isFund?: boolean;
  /** Still trading. */
  isActivelyTrading?: boolean;
  /** Add preferred shares. */
  includeAllShareClasses?: boolean;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ScreenedStock>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CikMatch>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCUSIPArgs {
  /** Nine characters. */
  cusip: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CusipMatch>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchExchangeVariantsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ExchangeListing | "requestedSymbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchISINArgs {
  /** Twelve characters. */
  isin: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IsinMatch>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchNameArgs {
  /** Name or part of one. */
  query: string;
  /** Rows. At least 1. Default: `50`. */
  limit?: number;
  /** Short code, e.g. NYSE. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ListingMatch>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchSymbolArgs {
  /** Start of a ticker. */
  query: string;
  /** Rows. At least 1. Default: `50`. */
  limit?: number;
  /** Short code, e.g. NYSE. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ListingMatch>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAllIndustryClassificationArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ClassifiedCompany>;
  /** Skip the cache. */
  refresh?: boolean;
}

/** Give at least one of symbol, cik, sicCode. */
export interface SearchIndustryClassificationArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** SEC CIK number. */
  cik?: string | number;
  /** SIC code. */
  sicCode?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ClassifiedCompany>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatest8KFilingsArgs {
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FlaggedFiling>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCompaniesByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ClassifiedCompany>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCompaniesByNameArgs {
  /** Name or part of one. */
  company: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ClassifiedCompany>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCompaniesBySymbolArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ClassifiedCompany>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestFinancialFilingsArgs {
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FlaggedFiling>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFilingsByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Only this form, e.g. 10-K. */
  formType?: string;
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Filing>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFilingsByFormTypeArgs {
  /** e.g. 10-K. */
  formType: string;
  /** YYYY-MM-DD; default a month back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Filing>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFilingsBySymbolArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Only this form, e.g. 10-K. */
  formType?: string;
  /** YYYY-MM-DD; default a year back. */
  from_date?: string;
  /** YYYY-MM-DD. Default: today. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Filing>;
  /** Skip the cache. */
  refresh?: boolean;
}

/** Give at least one of symbol, cik. */
export interface GetCompanySECProfileArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** SEC CIK number. */
  cik?: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SecProfile>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndustryClassificationListArgs {
  /** Words of the title. */
  industryTitle?: string;
  /** SIC code. */
  sicCode?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SicCode>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheet>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheet>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRatiosArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Ratios>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialRatiosTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof RatiosTtm>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetKeyMetricsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof KeyMetrics>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetKeyMetricsTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof KeyMetricsTtm>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialScoresArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialScores>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetOwnerEarningsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof OwnerEarnings>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEnterpriseValuesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EnterpriseValue>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRevenueProductSegmentationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter";
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRevenueGeographicSegmentationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter";
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialStatementFullAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialReportsDatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AvailableReport>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialReportJSONArgs {
  /** Ticker(s). */
  symbol: string;
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is the 10-K. Default: `FY`. */
  period?: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialReport>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialReportXLSXArgs {
  /** Ticker(s). */
  symbol: string;
  /** Fiscal year. From 1980 to 2100. */
  year: number;
  /** Fiscal; FY is the 10-K. Default: `FY`. */
  period?: "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestFinancialStatementsArgs {
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StatementUpdate>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SmaBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EmaBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetWMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof WmaBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDEMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DemaBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTEMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TemaBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRSIArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof RsiBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetADXArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AdxBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetWilliamsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof WilliamsBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStandardDeviationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Bars to look back. At least 1. */
  periodLength: number;
  /** Bar size. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD; default recent bars. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StandardDeviationBar | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchFredSeriesArgs {
  /** Words to look for. At most 200 characters. */
  query: string;
  /** Match the text (default) or the id. */
  search_type?: "full_text" | "series_id";
  /** Tags that all must apply, as in usa;monthly. At most 200 characters. */
  tag_names?: string;
  /** Rows. From 1 to 1000. Default: `10`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FredSeriesMatch>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFredSeriesArgs {
  /** FRED id(s). At most 100. */
  series_id: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FredSeries | "series_id">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFredObservationsArgs {
  /** FRED id(s). At most 100. */
  series_id: string | readonly string[];
  /** YYYY-MM-DD; default the whole history. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Newest rows. From 1 to 100000. */
  limit?: number;
  /** lin: level (default); chg, ch1: change on the period, on the year; pch, pc1: the same in percent; pca: annualised percent; cch, cca: pch, pca as log changes; log. */
  units?: "lin" | "chg" | "ch1" | "pch" | "pc1" | "pca" | "cch" | "cca" | "log";
  /** Aggregate to a longer period; wef is weeks ending Friday. */
  frequency?: "d" | "w" | "bw" | "m" | "q" | "sa" | "a" | "wef" | "weth" | "wew" | "wetu" | "wem" | "wesu" | "wesa" | "bwew" | "bwem";
  /** With frequency: average (default), sum or end of period. */
  aggregation_method?: "avg" | "sum" | "eop";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FredObservation | "series_id">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFredReleaseDatesArgs {
  /** YYYY-MM-DD; default a week back. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Include scheduled releases. */
  include_release_dates_with_no_data?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FredReleaseDate>;
  /** Skip the cache. */
  refresh?: boolean;
}

/** One method per tool. */
export interface Methods {
  /**
   * Analysts' low, average and high forecasts of revenue, EPS, EBITDA and net income per fiscal year or quarter, nearest first.
   *
   * `GET /analyst-estimates`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAnalystEstimates({ symbol: "AAPL" });
   */
  getAnalystEstimates(args: GetAnalystEstimatesArgs, options?: CallOptions): Promise<Answer<AnalystEstimate[]>>;
  /**
   * The current average, median, highest and lowest analyst price target. For the upside that Wall Street sees in a stock.
   *
   * `GET /price-target-consensus`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getPriceTargetConsensus({ symbol: "AAPL" });
   */
  getPriceTargetConsensus(args: GetPriceTargetConsensusArgs, options?: CallOptions): Promise<Answer<PriceTargetConsensus[]>>;
  /**
   * Number and average of the price targets set in the last month, quarter, year and all time. Shows whether targets are rising.
   *
   * `GET /price-target-summary`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getPriceTargetSummary({ symbol: "AAPL" });
   */
  getPriceTargetSummary(args: GetPriceTargetSummaryArgs, options?: CallOptions): Promise<Answer<PriceTargetSummary[]>>;
  /**
   * Each price target published on a stock, with analyst, firm, share price at the time and source article.
   *
   * `GET /price-target-news`.
   *
   * @example const { data } = await fmp.getPriceTargetNews({ symbol: "AAPL" });
   */
  getPriceTargetNews(args: GetPriceTargetNewsArgs, options?: CallOptions): Promise<Answer<PriceTargetChange[]>>;
  /**
   * The newest price targets on any stock, with analyst, firm and source article. For seeing whose targets moved today.
   *
   * `GET /price-target-latest-news`.
   *
   * @example const { data } = await fmp.getPriceTargetLatestNews();
   */
  getPriceTargetLatestNews(args?: GetPriceTargetLatestNewsArgs, options?: CallOptions): Promise<Answer<PriceTargetChange[]>>;
  /**
   * How many analysts rate a stock strong buy, buy, hold, sell or strong sell, and the consensus verdict.
   *
   * `GET /grades-consensus`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockGradeSummary({ symbol: "AAPL" });
   */
  getStockGradeSummary(args: GetStockGradeSummaryArgs, options?: CallOptions): Promise<Answer<GradeConsensus[]>>;
  /**
   * Every broker rating action on a stock: date, firm, old and new grade. For who upgraded or downgraded it, and when.
   *
   * `GET /grades`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockGrades({ symbol: "AAPL" });
   */
  getStockGrades(args: GetStockGradesArgs, options?: CallOptions): Promise<Answer<GradeChange[]>>;
  /**
   * The number of buy, hold and sell ratings on a stock, month by month. Shows analysts turning more or less bullish.
   *
   * `GET /grades-historical`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalStockGrades({ symbol: "AAPL" });
   */
  getHistoricalStockGrades(args: GetHistoricalStockGradesArgs, options?: CallOptions): Promise<Answer<GradeCount[]>>;
  /**
   * Articles on upgrades, downgrades and initiations of a stock, with firm, grades, share price at the time and link.
   *
   * `GET /grades-news`.
   *
   * @example const { data } = await fmp.getStockGradeNews({ symbol: "AAPL" });
   */
  getStockGradeNews(args: GetStockGradeNewsArgs, options?: CallOptions): Promise<Answer<GradeArticle[]>>;
  /**
   * The newest analyst rating actions on any stock, with firm, grades and source article. For the calls of the day.
   *
   * `GET /grades-latest-news`.
   *
   * @example const { data } = await fmp.getStockGradeLatestNews();
   */
  getStockGradeLatestNews(args?: GetStockGradeLatestNewsArgs, options?: CallOptions): Promise<Answer<GradeArticle[]>>;
  /**
   * FMP's own letter rating of a stock, with 1 to 5 scores for DCF, ROE, ROA, debt, P/E and P/B. Computed, not an analyst view.
   *
   * `GET /ratings-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRatingsSnapshot({ symbol: "AAPL" });
   */
  getRatingsSnapshot(args: GetRatingsSnapshotArgs, options?: CallOptions): Promise<Answer<Rating[]>>;
  /**
   * FMP's computed letter rating and factor scores for each trading day. Shows when a stock's fundamental score changed.
   *
   * `GET /ratings-historical`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalRatings({ symbol: "AAPL" });
   */
  getHistoricalRatings(args: GetHistoricalRatingsArgs, options?: CallOptions): Promise<Answer<DatedRating[]>>;
  /**
   * Individual analyst ratings and price targets of the last three years, newest first. Needs the TipRanks add-on.
   *
   * `GET /tipranks-search`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.searchTipRanksRatings({ symbol: "AAPL" });
   */
  searchTipRanksRatings(args?: SearchTipRanksRatingsArgs, options?: CallOptions): Promise<Answer<TipRanksRating[]>>;
  /**
   * Each analyst's latest rating and target on a stock as of a date, with their success rate on it. Needs the TipRanks add-on.
   *
   * `GET /tipranks-pit-symbol`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksRatingsBySymbol({ symbol: "AAPL" });
   */
  getTipRanksRatingsBySymbol(args: GetTipRanksRatingsBySymbolArgs, options?: CallOptions): Promise<Answer<TipRanksStandingRating[]>>;
  /**
   * One analyst's latest rating and target on each stock covered, as of a date. Give the id or the name. Needs the TipRanks add-on.
   *
   * `GET /tipranks-pit-analyst`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksRatingsByAnalyst({ expertUID: "3c6eb8cf1347a4e5757e628fccb684a93abee587" });
   */
  getTipRanksRatingsByAnalyst(args: GetTipRanksRatingsByAnalystArgs, options?: CallOptions): Promise<Answer<TipRanksStandingRating[]>>;
  /**
   * Totals of ratings on a stock over a period, with targets hit or missed and the returns that followed. Needs the TipRanks add-on.
   *
   * `GET /tipranks-symbol-summary`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksSymbolSummary({ symbol: "AAPL" });
   */
  getTipRanksSymbolSummary(args: GetTipRanksSymbolSummaryArgs, options?: CallOptions): Promise<Answer<TipRanksSymbolSummary[]>>;
  /**
   * One analyst's rating counts, targets hit or missed and average, best and worst return. Needs the TipRanks add-on.
   *
   * `GET /tipranks-analyst-summary`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksAnalystSummary({ expertUID: "3c6eb8cf1347a4e5757e628fccb684a93abee587" });
   */
  getTipRanksAnalystSummary(args: GetTipRanksAnalystSummaryArgs, options?: CallOptions): Promise<Answer<TipRanksAnalystSummary[]>>;
  /**
   * A brokerage's rating counts, targets hit or missed and returns across all its analysts. Needs the TipRanks add-on.
   *
   * `GET /tipranks-firm-summary`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksFirmSummary({ firmName: "Morgan Stanley" });
   */
  getTipRanksFirmSummary(args: GetTipRanksFirmSummaryArgs, options?: CallOptions): Promise<Answer<TipRanksFirmSummary[]>>;
  /**
   * Analysts with their id, firm, rank, stars, success rate and excess return. Needs the TipRanks add-on.
   *
   * `GET /tipranks-analysts`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksAnalysts();
   */
  getTipRanksAnalysts(args?: GetTipRanksAnalystsArgs, options?: CallOptions): Promise<Answer<TipRanksAnalyst[]>>;
  /**
   * Revenue, profit and EPS of every company for one fiscal year or quarter, about 43,000 rows. For market-wide rankings.
   *
   * `GET /income-statement-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIncomeStatementsBulk({ year: 2025, period: "FY" });
   */
  getIncomeStatementsBulk(args: GetIncomeStatementsBulkArgs, options?: CallOptions): Promise<Answer<IncomeStatement[]>>;
  /**
   * Assets, debt, cash and equity of every company for one fiscal year or quarter, about 42,000 rows.
   *
   * `GET /balance-sheet-statement-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementsBulk({ year: 2025, period: "FY" });
   */
  getBalanceSheetStatementsBulk(args: GetBalanceSheetStatementsBulkArgs, options?: CallOptions): Promise<Answer<BalanceSheet[]>>;
  /**
   * Operating cash flow, capex and buybacks of every company for one fiscal year or quarter, about 42,000 rows.
   *
   * `GET /cash-flow-statement-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCashFlowStatementsBulk({ year: 2025, period: "FY" });
   */
  getCashFlowStatementsBulk(args: GetCashFlowStatementsBulkArgs, options?: CallOptions): Promise<Answer<CashFlowStatement[]>>;
  /**
   * Growth in revenue, profit and EPS for every company in one fiscal period. For finding the fastest growers.
   *
   * `GET /income-statement-growth-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIncomeStatementGrowthBulk({ year: 2025, period: "FY" });
   */
  getIncomeStatementGrowthBulk(args: GetIncomeStatementGrowthBulkArgs, options?: CallOptions): Promise<Answer<IncomeGrowth[]>>;
  /**
   * Growth in assets, debt and equity for every company in one fiscal period. For finding who is borrowing or shrinking.
   *
   * `GET /balance-sheet-statement-growth-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getBalanceSheetGrowthBulk({ year: 2025, period: "FY" });
   */
  getBalanceSheetGrowthBulk(args: GetBalanceSheetGrowthBulkArgs, options?: CallOptions): Promise<Answer<BalanceSheetGrowth[]>>;
  /**
   * Growth in each cash flow line for every company in one fiscal period. For finding improving cash generation.
   *
   * `GET /cash-flow-statement-growth-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCashFlowGrowthBulk({ year: 2025, period: "FY" });
   */
  getCashFlowGrowthBulk(args: GetCashFlowGrowthBulkArgs, options?: CallOptions): Promise<Answer<CashFlowGrowth[]>>;
  /**
   * Current P/E, P/B, yield, margins and leverage of about 71,000 stocks (70 MB). For screening on valuation ratios.
   *
   * `GET /ratios-ttm-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getRatiosTTMBulk();
   */
  getRatiosTTMBulk(args?: GetRatiosTTMBulkArgs, options?: CallOptions): Promise<Answer<RatiosTtm[]>>;
  /**
   * Current ROE, ROIC, EV/EBITDA and free cash flow yield of about 71,000 stocks (44 MB). For factor screens.
   *
   * `GET /key-metrics-ttm-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getKeyMetricsTTMBulk();
   */
  getKeyMetricsTTMBulk(args?: GetKeyMetricsTTMBulkArgs, options?: CallOptions): Promise<Answer<KeyMetricsTtm[]>>;
  /**
   * Current Altman Z-score and Piotroski F-score of about 62,000 stocks. For screening on distress or strength.
   *
   * `GET /scores-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFinancialScoresBulk();
   */
  getFinancialScoresBulk(args?: GetFinancialScoresBulkArgs, options?: CallOptions): Promise<Answer<FinancialScores[]>>;
  /**
   * FMP's DCF value per share beside the price for about 33,000 stocks. For ranking by discount to fair value.
   *
   * `GET /dcf-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getDCFValuationsBulk();
   */
  getDCFValuationsBulk(args?: GetDCFValuationsBulkArgs, options?: CallOptions): Promise<Answer<BulkDcfValue[]>>;
  /**
   * FMP's computed letter rating and six factor scores for about 45,000 stocks. For listing the best rated.
   *
   * `GET /rating-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getStockRatingsBulk();
   */
  getStockRatingsBulk(args?: GetStockRatingsBulkArgs, options?: CallOptions): Promise<Answer<BulkRating[]>>;
  /**
   * Analyst rating counts and consensus for about 13,000 stocks. For finding the most and least favored.
   *
   * `GET /upgrades-downgrades-consensus-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getUpgradesDowngradesConsensusBulk();
   */
  getUpgradesDowngradesConsensusBulk(args?: GetUpgradesDowngradesConsensusBulkArgs, options?: CallOptions): Promise<Answer<GradeConsensus[]>>;
  /**
   * Count and average of recent price targets for about 5,000 stocks. For screening on implied upside.
   *
   * `GET /price-target-summary-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getPriceTargetSummariesBulk();
   */
  getPriceTargetSummariesBulk(args?: GetPriceTargetSummariesBulkArgs, options?: CallOptions): Promise<Answer<PriceTargetSummary[]>>;
  /**
   * Actual against estimated EPS for every report in a calendar year, about 66,000 rows. For studying beats and misses.
   *
   * `GET /earnings-surprises-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsSurprisesBulk({ year: 2025 });
   */
  getEarningsSurprisesBulk(args: GetEarningsSurprisesBulkArgs, options?: CallOptions): Promise<Answer<EarningsSurprise[]>>;
  /**
   * Open, high, low, close, adjusted close and volume of every symbol on one trading day. For loading a price database.
   *
   * `GET /eod-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEODDataBulk({ date: "2026-01-30" });
   */
  getEODDataBulk(args: GetEODDataBulkArgs, options?: CallOptions): Promise<Answer<BulkDailyBar[]>>;
  /**
   * Sector, industry, country, market cap, identifiers and description of every company, in slices of about 23,000 rows (30 MB).
   *
   * `GET /profile-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCompanyProfilesBulk({ part: 0 });
   */
  getCompanyProfilesBulk(args: GetCompanyProfilesBulkArgs, options?: CallOptions): Promise<Answer<BulkProfile[]>>;
  /**
   * The comparable tickers of about 83,000 stocks, one row each. For building peer groups across the market.
   *
   * `GET /peers-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getStockPeersBulk();
   */
  getStockPeersBulk(args?: GetStockPeersBulkArgs, options?: CallOptions): Promise<Answer<PeerGroup[]>>;
  /**
   * Every position of every ETF with shares, weight and value, in very large slices (up to 300 MB, 2.6 million rows).
   *
   * `GET /etf-holder-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getETFHoldersBulk({ part: 0 });
   */
  getETFHoldersBulk(args: GetETFHoldersBulkArgs, options?: CallOptions): Promise<Answer<BulkEtfHolding[]>>;
  /**
   * A company's past and next earnings dates, with EPS and revenue against consensus. For beats, misses and when it reports next.
   *
   * `GET /earnings`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEarningsReports({ symbol: "AAPL" });
   */
  getEarningsReports(args: GetEarningsReportsArgs, options?: CallOptions): Promise<Answer<EarningsReport[]>>;
  /**
   * Earnings announcements worldwide in a date range, with estimated and actual EPS and revenue. Can be thousands of rows a week.
   *
   * `GET /earnings-calendar`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEarningsCalendar();
   */
  getEarningsCalendar(args?: GetEarningsCalendarArgs, options?: CallOptions): Promise<Answer<EarningsReport[]>>;
  /**
   * Past and declared dividends of a stock or fund: amount per share, yield, and ex-dividend, record and payment dates.
   *
   * `GET /dividends`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDividends({ symbol: "AAPL" });
   */
  getDividends(args: GetDividendsArgs, options?: CallOptions): Promise<Answer<Dividend[]>>;
  /**
   * Dividends worldwide by ex-dividend date, with amount, yield and payment date. Can be thousands of rows a week.
   *
   * `GET /dividends-calendar`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDividendsCalendar();
   */
  getDividendsCalendar(args?: GetDividendsCalendarArgs, options?: CallOptions): Promise<Answer<Dividend[]>>;
  /**
   * Past and announced splits of one stock, with date and ratio. Includes reverse splits, stock dividends and spin-offs.
   *
   * `GET /splits`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockSplits({ symbol: "AAPL" });
   */
  getStockSplits(args: GetStockSplitsArgs, options?: CallOptions): Promise<Answer<Split[]>>;
  /**
   * Splits and reverse splits worldwide in a date range, with ratios. For finding upcoming or recent ones across the market.
   *
   * `GET /splits-calendar`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockSplitCalendar();
   */
  getStockSplitCalendar(args?: GetStockSplitCalendarArgs, options?: CallOptions): Promise<Answer<Split[]>>;
  /**
   * Initial public offerings in a date range, with exchange, status and, where known, price range, shares and valuation.
   *
   * `GET /ipos-calendar`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIPOCalendar();
   */
  getIPOCalendar(args?: GetIPOCalendarArgs, options?: CallOptions): Promise<Answer<Ipo[]>>;
  /**
   * Registration and listing filings by filing date, with form, effectiveness date and SEC link. For tracking who is preparing to list.
   *
   * `GET /ipos-disclosure`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIPODisclosures();
   */
  getIPODisclosures(args?: GetIPODisclosuresArgs, options?: CallOptions): Promise<Answer<IpoDisclosure[]>>;
  /**
   * Prospectuses by filing date, with public offer price, underwriting discounts, proceeds and SEC link.
   *
   * `GET /ipos-prospectus`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIPOProspectuses();
   */
  getIPOProspectuses(args?: GetIPOProspectusesArgs, options?: CallOptions): Promise<Answer<IpoProspectus[]>>;
  /**
   * Daily OHLC and volume, adjusted for splits but not dividends. For price history, candlesticks or the close on a given day; getDividendAdjustedChart gives total return.
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFullChart({ symbol: "AAPL" });
   */
  getFullChart(args: GetFullChartArgs, options?: CallOptions): Promise<Answer<DailyBar[]>>;
  /**
   * Daily open, high, low, close and volume of a commodity future such as GCUSD (gold) or CLUSD (crude oil).
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityHistoricalFullChart({ symbol: "GCUSD" });
   */
  getCommodityHistoricalFullChart(args: GetCommodityHistoricalFullChartArgs, options?: CallOptions): Promise<Answer<DailyBar[]>>;
  /**
   * Daily open, high, low, close and volume of a crypto pair such as BTCUSD, for candlesticks and drawdowns.
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyHistoricalFullChart({ symbol: "BTCUSD" });
   */
  getCryptocurrencyHistoricalFullChart(args: GetCryptocurrencyHistoricalFullChartArgs, options?: CallOptions): Promise<Answer<DailyBar[]>>;
  /**
   * Daily open, high, low and close of a currency pair such as EURUSD, for candlesticks and trading ranges.
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexHistoricalFullChart({ symbol: "EURUSD" });
   */
  getForexHistoricalFullChart(args: GetForexHistoricalFullChartArgs, options?: CallOptions): Promise<Answer<DailyBar[]>>;
  /**
   * Daily open, high, low, close and volume of an index such as ^GSPC. Price levels, without dividends.
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndexFullChart({ symbol: "^GSPC" });
   */
  getHistoricalIndexFullChart(args: GetHistoricalIndexFullChartArgs, options?: CallOptions): Promise<Answer<DailyBar[]>>;
  /**
   * Only the daily close and volume, adjusted for splits but not dividends. The compact choice for trends and line charts; getDividendAdjustedChart gives total return.
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLightChart({ symbol: "AAPL" });
   */
  getLightChart(args: GetLightChartArgs, options?: CallOptions): Promise<Answer<DailyClose[]>>;
  /**
   * Only the daily close and volume of a commodity future such as GCUSD (gold), for long-run trends.
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityHistoricalLightChart({ symbol: "GCUSD" });
   */
  getCommodityHistoricalLightChart(args: GetCommodityHistoricalLightChartArgs, options?: CallOptions): Promise<Answer<DailyClose[]>>;
  /**
   * Only the daily close and volume of a crypto pair such as BTCUSD, for trends or its price on a past date.
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyHistoricalLightChart({ symbol: "BTCUSD" });
   */
  getCryptocurrencyHistoricalLightChart(args: GetCryptocurrencyHistoricalLightChartArgs, options?: CallOptions): Promise<Answer<DailyClose[]>>;
  /**
   * Only the daily closing rate and volume of a pair such as EURUSD, for trends or converting at a past date.
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexHistoricalLightChart({ symbol: "EURUSD" });
   */
  getForexHistoricalLightChart(args: GetForexHistoricalLightChartArgs, options?: CallOptions): Promise<Answer<DailyClose[]>>;
  /**
   * Only the daily close and volume of an index such as ^GSPC, as a benchmark series. Dividends are not included.
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndexLightChart({ symbol: "^GSPC" });
   */
  getHistoricalIndexLightChart(args: GetHistoricalIndexLightChartArgs, options?: CallOptions): Promise<Answer<DailyClose[]>>;
  /**
   * Daily OHLC and volume, adjusted for both splits and dividends. The series for total return and backtests.
   *
   * `GET /historical-price-eod/dividend-adjusted`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDividendAdjustedChart({ symbol: "AAPL" });
   */
  getDividendAdjustedChart(args: GetDividendAdjustedChartArgs, options?: CallOptions): Promise<Answer<AdjustedBar[]>>;
  /**
   * Daily OHLC and volume as traded, adjusted for neither splits nor dividends. For matching old trades or pre-split prices.
   *
   * `GET /historical-price-eod/non-split-adjusted`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getUnadjustedChart({ symbol: "AAPL" });
   */
  getUnadjustedChart(args: GetUnadjustedChartArgs, options?: CallOptions): Promise<Answer<UnadjustedBar[]>>;
  /**
   * Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIntradayChart({ interval: "5min", symbol: "AAPL" });
   */
  getIntradayChart(args: GetIntradayChartArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * One-minute OHLC bars of a future such as CLUSD (crude oil), to see its reaction to a report or headline.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCommodity1MinuteData({ symbol: "GCUSD" });
   */
  getCommodity1MinuteData(args: GetCommodity1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Five-minute OHLC bars of a future such as GCUSD (gold), to follow one or a few sessions.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCommodity5MinuteData({ symbol: "GCUSD" });
   */
  getCommodity5MinuteData(args: GetCommodity5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Hourly OHLC bars of a future such as GCUSD (gold), for swings over days or weeks.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCommodity1HourData({ symbol: "GCUSD" });
   */
  getCommodity1HourData(args: GetCommodity1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * One-minute OHLC bars of a crypto pair such as BTCUSD, to examine a spike or flash crash.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCryptocurrency1MinuteData({ symbol: "BTCUSD" });
   */
  getCryptocurrency1MinuteData(args: GetCryptocurrency1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Five-minute OHLC bars of a crypto pair such as BTCUSD, to follow the last hours or days.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCryptocurrency5MinuteData({ symbol: "BTCUSD" });
   */
  getCryptocurrency5MinuteData(args: GetCryptocurrency5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Round-the-clock hourly OHLC bars of a crypto pair such as BTCUSD, for overnight and weekend moves.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCryptocurrency1HourData({ symbol: "BTCUSD" });
   */
  getCryptocurrency1HourData(args: GetCryptocurrency1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * One-minute OHLC bars of a currency pair such as EURUSD, to see its reaction to a rate decision or release.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getForex1MinuteData({ symbol: "EURUSD" });
   */
  getForex1MinuteData(args: GetForex1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Five-minute OHLC bars of a currency pair such as EURUSD, to follow a trading session.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getForex5MinuteData({ symbol: "EURUSD" });
   */
  getForex5MinuteData(args: GetForex5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Hourly OHLC bars of a currency pair such as EURUSD, for moves across the Asian, London and New York sessions.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getForex1HourData({ symbol: "EURUSD" });
   */
  getForex1HourData(args: GetForex1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * One-minute OHLC bars of an index such as ^GSPC, to see how the market took a piece of news.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIndex1MinuteData({ symbol: "^GSPC" });
   */
  getIndex1MinuteData(args: GetIndex1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Five-minute OHLC bars of an index such as ^GSPC, to trace the market from open to close.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIndex5MinuteData({ symbol: "^GSPC" });
   */
  getIndex5MinuteData(args: GetIndex5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Hourly OHLC bars of an index such as ^GSPC, for the course of the market over days or weeks.
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIndex1HourData({ symbol: "^GSPC" });
   */
  getIndex1HourData(args: GetIndex1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayBar & { symbol?: string }>>>;
  /**
   * Symbol, name, contract month and currency of about 40 futures. For finding the ticker of gold, oil, wheat and the like.
   *
   * `GET /commodities-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.listCommodities();
   */
  listCommodities(args?: ListCommoditiesArgs, options?: CallOptions): Promise<Answer<Commodity[]>>;
  /**
   * Titles of a company's exchange-listed debt, which give coupon and maturity. Coverage is thin, and there are no prices or yields.
   *
   * `GET /company-notes`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyNotes({ symbol: "AAPL" });
   */
  getCompanyNotes(args: GetCompanyNotesArgs, options?: CallOptions): Promise<Answer<Array<CompanyNote & { requestedSymbol?: string }>>>;
  /**
   * Delisted companies with their exchange, IPO date and delisting date, latest first. Scheduled delistings are included.
   *
   * `GET /delisted-companies`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDelistedCompanies();
   */
  getDelistedCompanies(args?: GetDelistedCompaniesArgs, options?: CallOptions): Promise<Answer<DelistedCompany[]>>;
  /**
   * Headcount as stated in a company's annual SEC reports, newest first, with a link to each filing.
   *
   * `GET /employee-count`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEmployeeCount({ symbol: "AAPL" });
   */
  getEmployeeCount(args: GetEmployeeCountArgs, options?: CallOptions): Promise<Answer<EmployeeCount[]>>;
  /**
   * Average executive compensation per SEC industry for one year: a yardstick for whether a company's pay is high.
   *
   * `GET /executive-compensation-benchmark`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getExecutiveCompensationBenchmark({ year: 2024 });
   */
  getExecutiveCompensationBenchmark(args?: GetExecutiveCompensationBenchmarkArgs, options?: CallOptions): Promise<Answer<IndustryPay[]>>;
  /**
   * Salary, bonus, stock and option awards and total pay of each named executive, from proxy statements, for every year on file.
   *
   * `GET /governance-executive-compensation`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getExecutiveCompensation({ symbol: "AAPL" });
   */
  getExecutiveCompensation(args: GetExecutiveCompensationArgs, options?: CallOptions): Promise<Answer<ExecutivePay[]>>;
  /**
   * Workforce size in each past annual report. Use it to follow hiring or job cuts over the years.
   *
   * `GET /historical-employee-count`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalEmployeeCount({ symbol: "AAPL" });
   */
  getHistoricalEmployeeCount(args: GetHistoricalEmployeeCountArgs, options?: CallOptions): Promise<Answer<EmployeeCount[]>>;
  /**
   * Daily market capitalization over a date range, newest first. Use it for what a company was worth in the past.
   *
   * `GET /historical-market-capitalization`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalMarketCap({ symbol: "AAPL" });
   */
  getHistoricalMarketCap(args: GetHistoricalMarketCapArgs, options?: CallOptions): Promise<Answer<MarketCap[]>>;
  /**
   * A company's current senior officers with title, year of birth and, where disclosed, pay.
   *
   * `GET /key-executives`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyExecutives({ symbol: "AAPL" });
   */
  getCompanyExecutives(args: GetCompanyExecutivesArgs, options?: CallOptions): Promise<Answer<Array<Executive & { symbol?: string }>>>;
  /**
   * The latest market capitalization of a company, in the currency that it trades in.
   *
   * `GET /market-capitalization`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getMarketCap({ symbol: "AAPL" });
   */
  getMarketCap(args: GetMarketCapArgs, options?: CallOptions): Promise<Answer<MarketCap[]>>;
  /**
   * The latest market capitalization of up to hundreds of tickers in one request. Use it to rank companies by size.
   *
   * `GET /market-capitalization-batch`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBatchMarketCap({ symbols: "AAPL,MSFT" });
   */
  getBatchMarketCap(args: GetBatchMarketCapArgs, options?: CallOptions): Promise<Answer<MarketCap[]>>;
  /**
   * M&A deals across the market, newest first, with acquirer, target and filing link. There are no deal values.
   *
   * `GET /mergers-acquisitions-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getLatestMergersAcquisitions();
   */
  getLatestMergersAcquisitions(args?: GetLatestMergersAcquisitionsArgs, options?: CallOptions): Promise<Answer<Merger[]>>;
  /**
   * M&A deals that match a company name, with acquirer, target, date and filing link. Parts of words match too.
   *
   * `GET /mergers-acquisitions-search`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.searchMergersAcquisitions({ name: "Apple" });
   */
  searchMergersAcquisitions(args: SearchMergersAcquisitionsArgs, options?: CallOptions): Promise<Answer<Merger[]>>;
  /**
   * A company overview: business description, sector, industry, CEO, headquarters, IPO date, identifiers, price, market cap and beta.
   *
   * `GET /profile`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyProfile({ symbol: "AAPL" });
   */
  getCompanyProfile(args: GetCompanyProfileArgs, options?: CallOptions): Promise<Answer<CompanyProfile[]>>;
  /**
   * The business description, sector, CEO, price and market cap of a company when you have its CIK but no ticker.
   *
   * `GET /profile-cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyProfileByCIK({ cik: "320193" });
   */
  getCompanyProfileByCIK(args: GetCompanyProfileByCIKArgs, options?: CallOptions): Promise<Answer<CompanyProfile[]>>;
  /**
   * Shares outstanding and the part that trades freely, as a count and a percentage. Current figures only.
   *
   * `GET /shares-float`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getShareFloat({ symbol: "AAPL" });
   */
  getShareFloat(args: GetShareFloatArgs, options?: CallOptions): Promise<Answer<SourcedShareFloat[]>>;
  /**
   * Float and shares outstanding for all listings worldwide, in ticker order. Use it for market-wide work.
   *
   * `GET /shares-float-all`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAllShareFloat();
   */
  getAllShareFloat(args?: GetAllShareFloatArgs, options?: CallOptions): Promise<Answer<ShareFloat[]>>;
  /**
   * Companies comparable to a stock or ETF, with price and market cap. Use it to pick a peer group.
   *
   * `GET /stock-peers`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockPeers({ symbol: "AAPL" });
   */
  getStockPeers(args: GetStockPeersArgs, options?: CallOptions): Promise<Answer<Array<Peer & { requestedSymbol?: string }>>>;
  /**
   * Weekly reading of the CFTC Commitments of Traders for a contract: speculators' net position, long and short shares, sentiment and reversal flag.
   *
   * `GET /commitment-of-traders-analysis`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getCOTAnalysis({ symbol: "GC" });
   */
  getCOTAnalysis(args: GetCOTAnalysisArgs, options?: CallOptions): Promise<Answer<CotAnalysis[]>>;
  /**
   * The code and name of each futures contract with Commitments of Traders data.
   *
   * `GET /commitment-of-traders-list`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getCOTList();
   */
  getCOTList(args?: GetCOTListArgs, options?: CallOptions): Promise<Answer<NamedSymbol[]>>;
  /**
   * The full weekly Commitments of Traders report: open interest and long, short and spread positions of commercials, speculators and small traders. 128 columns.
   *
   * `GET /commitment-of-traders-report`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getCOTReports({ symbol: "GC" });
   */
  getCOTReports(args: GetCOTReportsArgs, options?: CallOptions): Promise<Answer<CotReport[]>>;
  /**
   * Symbol, name, launch date and circulating and total supply of about 4,800 coins. For finding a pair or its supply.
   *
   * `GET /cryptocurrency-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyList();
   */
  getCryptocurrencyList(args?: GetCryptocurrencyListArgs, options?: CallOptions): Promise<Answer<Cryptocurrency[]>>;
  /**
   * FMP's ready-made unlevered DCF value per share beside the stock price. A quick test of over- or undervaluation.
   *
   * `GET /discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDCFValuation({ symbol: "AAPL" });
   */
  getDCFValuation(args: GetDCFValuationArgs, options?: CallOptions): Promise<Answer<DcfValue[]>>;
  /**
   * FMP's ready-made levered DCF value per share beside the stock price. Can be far from the unlevered value.
   *
   * `GET /levered-discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLeveredDCFValuation({ symbol: "AAPL" });
   */
  getLeveredDCFValuation(args: GetLeveredDCFValuationArgs, options?: CallOptions): Promise<Answer<DcfValue[]>>;
  /**
   * A year-by-year unlevered DCF with WACC, terminal value and value per share. FMP fills in any assumption left out.
   *
   * `GET /custom-discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.calculateCustomDCF({ symbol: "AAPL" });
   */
  calculateCustomDCF(args: CalculateCustomDCFArgs, options?: CallOptions): Promise<Answer<DcfYear[]>>;
  /**
   * A year-by-year levered DCF from operating cash flow less capex, down to value per share. FMP fills in any assumption left out.
   *
   * `GET /custom-levered-discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.calculateCustomLeveredDCF({ symbol: "AAPL" });
   */
  calculateCustomLeveredDCF(args: CalculateCustomLeveredDCFArgs, options?: CallOptions): Promise<Answer<LeveredDcfYear[]>>;
  /**
   * Ticker and name of all securities now trading worldwide, about 69,000 rows. Use it as a universe without dead listings.
   *
   * `GET /actively-trading-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getActivelyTradingList();
   */
  getActivelyTradingList(args?: GetActivelyTradingListArgs, options?: CallOptions): Promise<Answer<NamedSymbol[]>>;
  /**
   * The two-letter codes of the countries covered, as the stock screen's country filter takes them.
   *
   * `GET /available-countries`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableCountries();
   */
  getAvailableCountries(args?: GetAvailableCountriesArgs, options?: CallOptions): Promise<Answer<Country[]>>;
  /**
   * Each covered exchange's code, name, country, ticker suffix and quote delay. Use it to build a foreign ticker.
   *
   * `GET /available-exchanges`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableExchanges();
   */
  getAvailableExchanges(args?: GetAvailableExchangesArgs, options?: CallOptions): Promise<Answer<Exchange[]>>;
  /**
   * All industry names in FMP's classification, spelt as screens and industry figures expect them.
   *
   * `GET /available-industries`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableIndustries();
   */
  getAvailableIndustries(args?: GetAvailableIndustriesArgs, options?: CallOptions): Promise<Answer<Industry[]>>;
  /**
   * The eleven sector names in FMP's classification, spelt as screens and sector figures expect them.
   *
   * `GET /available-sectors`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableSectors();
   */
  getAvailableSectors(args?: GetAvailableSectorsArgs, options?: CallOptions): Promise<Answer<Sector[]>>;
  /**
   * CIK and name of all SEC registrants, funds and individuals included, highest CIK first. About 500,000 rows in all.
   *
   * `GET /cik-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCIKList();
   */
  getCIKList(args?: GetCIKListArgs, options?: CallOptions): Promise<Answer<Registrant[]>>;
  /**
   * Every company with call transcripts on file, and how many it has. About 11,000 rows.
   *
   * `GET /earnings-transcript-list`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsTranscriptList();
   */
  getEarningsTranscriptList(args?: GetEarningsTranscriptListArgs, options?: CallOptions): Promise<Answer<TranscriptCoverage[]>>;
  /**
   * All tickers whose earnings calls are transcribed, with a count for each. Use it to check coverage.
   *
   * `GET /earnings-transcript-list`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getAvailableTranscriptSymbols();
   */
  getAvailableTranscriptSymbols(args?: GetAvailableTranscriptSymbolsArgs, options?: CallOptions): Promise<Answer<TranscriptCoverage[]>>;
  /**
   * Ticker and name of all exchange-traded funds worldwide, about 14,000 rows, with no holdings or prices.
   *
   * `GET /etf-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getETFList();
   */
  getETFList(args?: GetETFListArgs, options?: CallOptions): Promise<Answer<NamedSymbol[]>>;
  /**
   * Every ticker that has financial statements, with its trading and reporting currency. About 68,000 rows.
   *
   * `GET /financial-statement-symbol-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFinancialStatementSymbols();
   */
  getFinancialStatementSymbols(args?: GetFinancialStatementSymbolsArgs, options?: CallOptions): Promise<Answer<StatementCoverage[]>>;
  /**
   * Ticker and name of all stocks and funds worldwide, inactive ones included. About 92,000 rows.
   *
   * `GET /stock-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCompanySymbols();
   */
  getCompanySymbols(args?: GetCompanySymbolsArgs, options?: CallOptions): Promise<Answer<CompanySymbol[]>>;
  /**
   * Companies that changed ticker, with the date and both symbols. Use it when an old ticker no longer answers.
   *
   * `GET /symbol-change`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSymbolChanges();
   */
  getSymbolChanges(args?: GetSymbolChangesArgs, options?: CallOptions): Promise<Answer<SymbolChange[]>>;
  /**
   * What management and analysts said on one earnings call, prepared remarks and Q&A. Year and quarter are the company's fiscal ones.
   *
   * `GET /earning-call-transcript`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsTranscript({ symbol: "AAPL", year: 2024, quarter: 1 });
   */
  getEarningsTranscript(args: GetEarningsTranscriptArgs, options?: CallOptions): Promise<Answer<Transcript[]>>;
  /**
   * The date, fiscal year and quarter of each transcribed call of a company, newest first. Use it to find the latest call.
   *
   * `GET /earning-call-transcript-dates`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsTranscriptDates({ symbol: "AAPL" });
   */
  getEarningsTranscriptDates(args: GetEarningsTranscriptDatesArgs, options?: CallOptions): Promise<Answer<Array<TranscriptDate & { symbol?: string }>>>;
  /**
   * Companies whose call transcripts were added most recently, with date and fiscal period but no text.
   *
   * `GET /earning-call-transcript-latest`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getLatestEarningsTranscripts();
   */
  getLatestEarningsTranscripts(args?: GetLatestEarningsTranscriptsArgs, options?: CallOptions): Promise<Answer<TranscriptNotice[]>>;
  /**
   * The US Treasury yield curve for each day, 1 month to 30 years. For the risk-free rate, spreads and inversions.
   *
   * `GET /treasury-rates`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getTreasuryRates();
   */
  getTreasuryRates(args?: GetTreasuryRatesArgs, options?: CallOptions): Promise<Answer<TreasuryCurve[]>>;
  /**
   * History of one US macro series: GDP, CPI, inflation, unemployment, payrolls, fed funds, mortgage rates, retail sales and more.
   *
   * `GET /economic-indicators`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEconomicIndicators({ name: "GDP" });
   */
  getEconomicIndicators(args: GetEconomicIndicatorsArgs, options?: CallOptions): Promise<Answer<EconomicObservation[]>>;
  /**
   * Economic releases and central bank events worldwide, with previous, forecast and actual figures and expected impact.
   *
   * `GET /economic-calendar`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getEconomicCalendar({ country: "US" });
   */
  getEconomicCalendar(args?: GetEconomicCalendarArgs, options?: CallOptions): Promise<Answer<EconomicEvent[]>>;
  /**
   * Current equity risk premium and country risk premium for about 190 countries. Inputs to CAPM, cost of equity and WACC.
   *
   * `GET /market-risk-premium`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getMarketRiskPremium();
   */
  getMarketRiskPremium(args?: GetMarketRiskPremiumArgs, options?: CallOptions): Promise<Answer<CountryRiskPremium[]>>;
  /**
   * Environmental, social and governance scores by sector for one fiscal year, to compare a company against. Annual and quarterly rows are mixed.
   *
   * `GET /esg-benchmark`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getESGBenchmarks({ year: 2023 });
   */
  getESGBenchmarks(args?: GetESGBenchmarksArgs, options?: CallOptions): Promise<Answer<EsgBenchmark[]>>;
  /**
   * Environmental, social, governance and overall ESG scores from 0 to 100, one row per SEC filing, newest first.
   *
   * `GET /esg-disclosures`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getESGDisclosures({ symbol: "AAPL" });
   */
  getESGDisclosures(args: GetESGDisclosuresArgs, options?: CallOptions): Promise<Answer<EsgScore[]>>;
  /**
   * The letter grade for ESG risk and the rank within the industry, for each fiscal year.
   *
   * `GET /esg-ratings`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getESGRatings({ symbol: "AAPL" });
   */
  getESGRatings(args: GetESGRatingsArgs, options?: CallOptions): Promise<Answer<EsgRating[]>>;
  /**
   * Symbol and both currencies of about 1,550 pairs. For finding the ticker of an exchange rate.
   *
   * `GET /forex-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexList();
   */
  getForexList(args?: GetForexListArgs, options?: CallOptions): Promise<Answer<CurrencyPair[]>>;
  /**
   * The calendar quarters with a 13F on file for an investment manager, newest first. Use it to find the latest portfolio.
   *
   * `GET /institutional-ownership/dates`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForm13FFilingDates({ cik: "1067983" });
   */
  getForm13FFilingDates(args: GetForm13FFilingDatesArgs, options?: CallOptions): Promise<Answer<Form13FQuarter[]>>;
  /**
   * Every position in an investment manager's 13F for a quarter, with shares and value. Use it for what a fund or famous investor owns.
   *
   * `GET /institutional-ownership/extract`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getSecFilingExtract({ cik: "1067983", year: 2024, quarter: 1 });
   */
  getSecFilingExtract(args: GetSecFilingExtractArgs, options?: CallOptions): Promise<Answer<Form13FPosition[]>>;
  /**
   * The 13F holders of a stock in a quarter, each with shares, value, stake, portfolio weight and change from the quarter before.
   *
   * `GET /institutional-ownership/extract-analytics/holder`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFilingExtractAnalyticsByHolder({ symbol: "AAPL", year: 2024, quarter: 1 });
   */
  getFilingExtractAnalyticsByHolder(args: GetFilingExtractAnalyticsByHolderArgs, options?: CallOptions): Promise<Answer<InstitutionalHolder[]>>;
  /**
   * The weight of each industry in an investment manager's 13F portfolio for a quarter, and how it changed.
   *
   * `GET /institutional-ownership/holder-industry-breakdown`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getHolderIndustryBreakdown({ cik: "1067983", year: 2024, quarter: 1 });
   */
  getHolderIndustryBreakdown(args: GetHolderIndustryBreakdownArgs, options?: CallOptions): Promise<Answer<HolderIndustry[]>>;
  /**
   * Quarter by quarter, a manager's 13F portfolio value, turnover and returns over one, three and five years, also relative to the S&P 500.
   *
   * `GET /institutional-ownership/holder-performance-summary`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getHolderPerformanceSummary({ cik: "1067983" });
   */
  getHolderPerformanceSummary(args: GetHolderPerformanceSummaryArgs, options?: CallOptions): Promise<Answer<HolderPerformance[]>>;
  /**
   * The total value of all 13F holdings in each industry at the end of a quarter.
   *
   * `GET /institutional-ownership/industry-summary`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndustryPerformanceSummary({ year: 2024, quarter: 1 });
   */
  getIndustryPerformanceSummary(args: GetIndustryPerformanceSummaryArgs, options?: CallOptions): Promise<Answer<IndustryHolding[]>>;
  /**
   * 13F reports as they reach the SEC, newest first, with manager, CIK, quarter and link but no positions.
   *
   * `GET /institutional-ownership/latest`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getLatestInstitutionalFilings();
   */
  getLatestInstitutionalFilings(args?: GetLatestInstitutionalFilingsArgs, options?: CallOptions): Promise<Answer<Form13FFiling[]>>;
  /**
   * Totals of all 13F positions in a stock for a quarter: percent owned, number of holders, new and closed positions, puts and calls.
   *
   * `GET /institutional-ownership/symbol-positions-summary`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getPositionsSummary({ symbol: "AAPL", year: 2024, quarter: 1 });
   */
  getPositionsSummary(args: GetPositionsSummaryArgs, options?: CallOptions): Promise<Answer<InstitutionalOwnership[]>>;
  /**
   * The ETFs that own a stock, each with its weight, shares and value. Give the stock's ticker, not a fund's.
   *
   * `GET /etf/asset-exposure`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundAssetExposure({ symbol: "AAPL" });
   */
  getFundAssetExposure(args: GetFundAssetExposureArgs, options?: CallOptions): Promise<Answer<Array<FundExposure & { requestedSymbol?: string }>>>;
  /**
   * The percentage of an ETF or mutual fund invested in each country, largest first.
   *
   * `GET /etf/country-weightings`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFundCountryAllocation({ symbol: "SPY" });
   */
  getFundCountryAllocation(args: GetFundCountryAllocationArgs, options?: CallOptions): Promise<Answer<Array<CountryWeight & { symbol?: string }>>>;
  /**
   * A fund's current positions with weight, shares and value, largest first. Set limit for the top holdings.
   *
   * `GET /etf/holdings`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundHoldings({ symbol: "SPY" });
   */
  getFundHoldings(args: GetFundHoldingsArgs, options?: CallOptions): Promise<Answer<FundHolding[]>>;
  /**
   * Key facts on an ETF or mutual fund: expense ratio, assets under management, NAV, issuer, inception date and strategy.
   *
   * `GET /etf/info`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFundInfo({ symbol: "SPY" });
   */
  getFundInfo(args: GetFundInfoArgs, options?: CallOptions): Promise<Answer<FundInfo[]>>;
  /**
   * The percentage of an ETF or mutual fund invested in each sector.
   *
   * `GET /etf/sector-weightings`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFundSectorWeighting({ symbol: "SPY" });
   */
  getFundSectorWeighting(args: GetFundSectorWeightingArgs, options?: CallOptions): Promise<Answer<SectorWeight[]>>;
  /**
   * Every position in a mutual fund's or ETF's SEC N-PORT report for one calendar quarter. Use it for past portfolios.
   *
   * `GET /funds/disclosure`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundDisclosure({ symbol: "VWO", year: 2023, quarter: 4 });
   */
  getFundDisclosure(args: GetFundDisclosureArgs, options?: CallOptions): Promise<Answer<Array<FundPosition & { requestedSymbol?: string }>>>;
  /**
   * The period ends of a fund's N-PORT reports, newest first, with the calendar year and quarter to ask for.
   *
   * `GET /funds/disclosure-dates`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundDisclosureDates({ symbol: "SPY" });
   */
  getFundDisclosureDates(args: GetFundDisclosureDatesArgs, options?: CallOptions): Promise<Answer<Array<FundQuarter & { symbol?: string }>>>;
  /**
   * Funds that reported a stock in their latest filing, with shares, change and weight. Report dates differ from fund to fund.
   *
   * `GET /funds/disclosure-holders-latest`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getDisclosure({ symbol: "AAPL" });
   */
  getDisclosure(args: GetDisclosureArgs, options?: CallOptions): Promise<Answer<Array<FundHolder & { symbol?: string }>>>;
  /**
   * Share classes of registered funds that match a name, with ticker, CIK, series and class ID. One distinctive word works best.
   *
   * `GET /funds/disclosure-holders-search`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.searchFundDisclosures({ name: "Federated" });
   */
  searchFundDisclosures(args: SearchFundDisclosuresArgs, options?: CallOptions): Promise<Answer<FundShareClass[]>>;
  /**
   * A start-up's Regulation Crowdfunding (Form C) filings: target, price, deadline, platform and two years of basic financials.
   *
   * `GET /crowdfunding-offerings`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCrowdfundingCampaignsByCIK({ cik: "1916078" });
   */
  getCrowdfundingCampaignsByCIK(args: GetCrowdfundingCampaignsByCIKArgs, options?: CallOptions): Promise<Answer<CrowdfundingFiling[]>>;
  /**
   * Regulation Crowdfunding (Form C) filings from all start-ups, newest first, with terms, platform and basic financials.
   *
   * `GET /crowdfunding-offerings-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestCrowdfundingCampaigns();
   */
  getLatestCrowdfundingCampaigns(args?: GetLatestCrowdfundingCampaignsArgs, options?: CallOptions): Promise<Answer<CrowdfundingFiling[]>>;
  /**
   * Crowdfunding filers that match a company name, one row per filing, with the CIK that leads to the terms.
   *
   * `GET /crowdfunding-offerings-search`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCrowdfundingCampaigns({ name: "Enotap" });
   */
  searchCrowdfundingCampaigns(args: SearchCrowdfundingCampaignsArgs, options?: CallOptions): Promise<Answer<CrowdfundingIssuer[]>>;
  /**
   * A company's Form D filings: amount offered and sold, investor count, minimum investment and exemption. Use it for private funding rounds.
   *
   * `GET /fundraising`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEquityOfferingsByCIK({ cik: "1547416" });
   */
  getEquityOfferingsByCIK(args: GetEquityOfferingsByCIKArgs, options?: CallOptions): Promise<Answer<PrivateOffering[]>>;
  /**
   * Form D notices from all private companies and funds, newest first, with amounts offered and sold. These are not IPOs.
   *
   * `GET /fundraising-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestEquityOfferings();
   */
  getLatestEquityOfferings(args?: GetLatestEquityOfferingsArgs, options?: CallOptions): Promise<Answer<PrivateOffering[]>>;
  /**
   * Form D filers whose name starts with the text, one row per filing, with the CIK that leads to the amounts.
   *
   * `GET /fundraising-search`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchEquityOfferings({ name: "NJOY" });
   */
  searchEquityOfferings(args: SearchEquityOfferingsArgs, options?: CallOptions): Promise<Answer<PrivateIssuer[]>>;
  /**
   * Trades just disclosed by any member of the US House of Representatives, newest first. Amounts are ranges.
   *
   * `GET /house-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestHouseDisclosures();
   */
  getLatestHouseDisclosures(args?: GetLatestHouseDisclosuresArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * Purchases and sales of a stock disclosed by US representatives, newest first. Use it for who in the House traded a ticker.
   *
   * `GET /house-trades`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getHouseTrades({ symbol: "AAPL" });
   */
  getHouseTrades(args: GetHouseTradesArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * Trades disclosed by the US representative with this Bioguide ID. Use it when a surname is shared.
   *
   * `GET /house-trades-by-id`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getHouseTradesById({ senateID: "P000197" });
   */
  getHouseTradesById(args: GetHouseTradesByIdArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * All trades disclosed by a named US representative, such as Pelosi, newest first.
   *
   * `GET /house-trades-by-name`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getHouseTradesByName({ name: "Pelosi" });
   */
  getHouseTradesByName(args: GetHouseTradesByNameArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * Trades just disclosed by any US senator, newest first. Amounts are ranges.
   *
   * `GET /senate-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestSenateDisclosures();
   */
  getLatestSenateDisclosures(args?: GetLatestSenateDisclosuresArgs, options?: CallOptions): Promise<Answer<CongressTrade[]>>;
  /**
   * Each asset, debt and income source in a Congress member's annual financial disclosures, with its value range.
   *
   * `GET /senate-net-worth`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenateNetWorth({ senateID: "W000802" });
   */
  getSenateNetWorth(args: GetSenateNetWorthArgs, options?: CallOptions): Promise<Answer<DisclosedItem[]>>;
  /**
   * Yearly net worth of a member of Congress, in total and by kind of asset or debt, estimated from disclosed ranges.
   *
   * `GET /senate-net-worth-aggregated`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenateNetWorthAggregated({ senateID: "W000802" });
   */
  getSenateNetWorthAggregated(args: GetSenateNetWorthAggregatedArgs, options?: CallOptions): Promise<Answer<NetWorth[]>>;
  /**
   * Each term that House and Senate members have served, with Congress number, dates, party and state.
   *
   * `GET /senate-positions`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenatePositions();
   */
  getSenatePositions(args?: GetSenatePositionsArgs, options?: CallOptions): Promise<Answer<CongressTerm[]>>;
  /**
   * House and Senate members with party, state, years in office and the Bioguide ID that other lookups need.
   *
   * `GET /senate-profile`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenateProfile();
   */
  getSenateProfile(args?: GetSenateProfileArgs, options?: CallOptions): Promise<Answer<CongressMember[]>>;
  /**
   * Purchases and sales of a stock disclosed by US senators, newest first. Use it for who in the Senate traded a ticker.
   *
   * `GET /senate-trades`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSenateTrades({ symbol: "AAPL" });
   */
  getSenateTrades(args: GetSenateTradesArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * Trades disclosed by the US senator with this Bioguide ID. Use it when a surname is shared.
   *
   * `GET /senate-trades-by-id`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSenateTradesById({ senateID: "W000802" });
   */
  getSenateTradesById(args: GetSenateTradesByIdArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * All trades disclosed by a named US senator, such as Tuberville, newest first.
   *
   * `GET /senate-trades-by-name`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSenateTradesByName({ name: "Tuberville" });
   */
  getSenateTradesByName(args: GetSenateTradesByNameArgs, options?: CallOptions): Promise<Answer<CongressTradeWithGains[]>>;
  /**
   * Symbol, name, exchange and currency of about 400 indexes worldwide. For finding the ticker of an index.
   *
   * `GET /index-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndexList();
   */
  getIndexList(args?: GetIndexListArgs, options?: CallOptions): Promise<Answer<MarketIndex[]>>;
  /**
   * Current S&P 500 members with sector, industry, headquarters and date added. No weights.
   *
   * `GET /sp500-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSP500Constituents();
   */
  getSP500Constituents(args?: GetSP500ConstituentsArgs, options?: CallOptions): Promise<Answer<IndexMember[]>>;
  /**
   * Current Nasdaq-100 members with sector, industry and headquarters. Not every stock listed on Nasdaq, and no weights.
   *
   * `GET /nasdaq-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getNasdaqConstituents();
   */
  getNasdaqConstituents(args?: GetNasdaqConstituentsArgs, options?: CallOptions): Promise<Answer<IndexMember[]>>;
  /**
   * Current members of the Dow with sector, industry, headquarters and date added. No weights.
   *
   * `GET /dowjones-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getDowJonesConstituents();
   */
  getDowJonesConstituents(args?: GetDowJonesConstituentsArgs, options?: CallOptions): Promise<Answer<IndexMember[]>>;
  /**
   * Companies that joined or left the S&P 500, with date and reason. For index inclusion studies and survivorship bias.
   *
   * `GET /historical-sp500-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getHistoricalSP500Changes();
   */
  getHistoricalSP500Changes(args?: GetHistoricalSP500ChangesArgs, options?: CallOptions): Promise<Answer<IndexChange[]>>;
  /**
   * Companies that joined or left the Nasdaq-100, with date and reason, including its yearly reconstitutions.
   *
   * `GET /historical-nasdaq-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getHistoricalNasdaqChanges();
   */
  getHistoricalNasdaqChanges(args?: GetHistoricalNasdaqChangesArgs, options?: CallOptions): Promise<Answer<IndexChange[]>>;
  /**
   * Companies that joined or left the Dow Jones Industrial Average, with date, reason and whom they replaced.
   *
   * `GET /historical-dowjones-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getHistoricalDowJonesChanges();
   */
  getHistoricalDowJonesChanges(args?: GetHistoricalDowJonesChangesArgs, options?: CallOptions): Promise<Answer<IndexChange[]>>;
  /**
   * Schedule 13D and 13G filings on a company, newest first: who reported a large stake, its size and its voting power.
   *
   * `GET /acquisition-of-beneficial-ownership`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAcquisitionOwnership({ symbol: "AAPL" });
   */
  getAcquisitionOwnership(args: GetAcquisitionOwnershipArgs, options?: CallOptions): Promise<Answer<BeneficialOwner[]>>;
  /**
   * The 18 Form 4 transaction codes, such as P-Purchase, S-Sale and A-Award, spelt as the insider trade filter takes them.
   *
   * `GET /insider-trading-transaction-type`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getInsiderTransactionTypes();
   */
  getInsiderTransactionTypes(args?: GetInsiderTransactionTypesArgs, options?: CallOptions): Promise<Answer<InsiderTransactionType[]>>;
  /**
   * Trades just reported by officers, directors and large owners of any company, newest filing first. Awards and option exercises are included.
   *
   * `GET /insider-trading/latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestInsiderTrading();
   */
  getLatestInsiderTrading(args?: GetLatestInsiderTradingArgs, options?: CallOptions): Promise<Answer<InsiderTrade[]>>;
  /**
   * Insiders whose name starts with the text, surname first, with the CIK by which to search their trades. It returns no trades.
   *
   * `GET /insider-trading/reporting-name`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchInsiderTradesByReportingName({ name: "Zuckerberg" });
   */
  searchInsiderTradesByReportingName(args: SearchInsiderTradesByReportingNameArgs, options?: CallOptions): Promise<Answer<Insider[]>>;
  /**
   * Form 4 trades by officers and directors, newest first, filtered by company, person or type. P-Purchase and S-Sale are open-market trades.
   *
   * `GET /insider-trading/search`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchInsiderTrades({ symbol: "AAPL" });
   */
  searchInsiderTrades(args?: SearchInsiderTradesArgs, options?: CallOptions): Promise<Answer<InsiderTrade[]>>;
  /**
   * A company's insider activity per calendar quarter: transactions and shares acquired and disposed of, and counts of open-market buys and sales.
   *
   * `GET /insider-trading/statistics`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getInsiderTradeStatistics({ symbol: "AAPL" });
   */
  getInsiderTradeStatistics(args: GetInsiderTradeStatisticsArgs, options?: CallOptions): Promise<Answer<InsiderQuarter[]>>;
  /**
   * Opening and closing times, time zone and open status of all exchanges. Use it for which markets are trading now.
   *
   * `GET /all-exchange-market-hours`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAllExchangeMarketHours();
   */
  getAllExchangeMarketHours(args?: GetAllExchangeMarketHoursArgs, options?: CallOptions): Promise<Answer<MarketHours[]>>;
  /**
   * One exchange's local opening and closing times and whether it is trading now, or at a given moment.
   *
   * `GET /exchange-market-hours`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getExchangeMarketHours({ exchange: "NASDAQ" });
   */
  getExchangeMarketHours(args: GetExchangeMarketHoursArgs, options?: CallOptions): Promise<Answer<MarketHours[]>>;
  /**
   * Days on which an exchange is shut or closes early, for the coming year or any date range.
   *
   * `GET /holidays-by-exchange`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHolidaysByExchange({ exchange: "NASDAQ" });
   */
  getHolidaysByExchange(args: GetHolidaysByExchangeArgs, options?: CallOptions): Promise<Answer<MarketHoliday[]>>;
  /**
   * The 50 US stocks up most in percent in the latest session. Many are penny stocks.
   *
   * `GET /biggest-gainers`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBiggestGainers();
   */
  getBiggestGainers(args?: GetBiggestGainersArgs, options?: CallOptions): Promise<Answer<Mover[]>>;
  /**
   * The 50 US stocks down most in percent in the latest session. Many are penny stocks.
   *
   * `GET /biggest-losers`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBiggestLosers();
   */
  getBiggestLosers(args?: GetBiggestLosersArgs, options?: CallOptions): Promise<Answer<Mover[]>>;
  /**
   * Daily price-to-earnings ratio of one industry on one exchange. Use it to judge the industry against its own past.
   *
   * `GET /historical-industry-pe`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndustryPE({ industry: "Biotechnology" });
   */
  getHistoricalIndustryPE(args: GetHistoricalIndustryPEArgs, options?: CallOptions): Promise<Answer<IndustryPe[]>>;
  /**
   * The average daily percent change of one industry's stocks on one exchange, over a date range. Not cumulative.
   *
   * `GET /historical-industry-performance`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndustryPerformance({ industry: "Biotechnology" });
   */
  getHistoricalIndustryPerformance(args: GetHistoricalIndustryPerformanceArgs, options?: CallOptions): Promise<Answer<IndustryChange[]>>;
  /**
   * Daily price-to-earnings ratio of one sector on one exchange. Use it to judge the sector against its own past.
   *
   * `GET /historical-sector-pe`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalSectorPE({ sector: "Energy" });
   */
  getHistoricalSectorPE(args: GetHistoricalSectorPEArgs, options?: CallOptions): Promise<Answer<SectorPe[]>>;
  /**
   * The average daily percent change of one sector's stocks on one exchange, over a date range. Not cumulative.
   *
   * `GET /historical-sector-performance`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalSectorPerformance({ sector: "Energy" });
   */
  getHistoricalSectorPerformance(args: GetHistoricalSectorPerformanceArgs, options?: CallOptions): Promise<Answer<SectorChange[]>>;
  /**
   * The price-to-earnings ratio of each industry on one exchange and day. Use it as the yardstick for a stock's multiple.
   *
   * `GET /industry-pe-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndustryPESnapshot({ date: "2024-12-31" });
   */
  getIndustryPESnapshot(args?: GetIndustryPESnapshotArgs, options?: CallOptions): Promise<Answer<IndustryPe[]>>;
  /**
   * The average percent change of each industry's stocks on one exchange and day: a finer view than sectors.
   *
   * `GET /industry-performance-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndustryPerformanceSnapshot({ date: "2024-12-31" });
   */
  getIndustryPerformanceSnapshot(args?: GetIndustryPerformanceSnapshotArgs, options?: CallOptions): Promise<Answer<IndustryChange[]>>;
  /**
   * The 50 most heavily traded US stocks in the latest session, with price and change but not the volume itself.
   *
   * `GET /most-actives`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getMostActiveStocks();
   */
  getMostActiveStocks(args?: GetMostActiveStocksArgs, options?: CallOptions): Promise<Answer<Mover[]>>;
  /**
   * The price-to-earnings ratio of each sector on one exchange and day. Use it to see which sectors are cheap or dear.
   *
   * `GET /sector-pe-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getSectorPESnapshot({ date: "2024-12-31" });
   */
  getSectorPESnapshot(args?: GetSectorPESnapshotArgs, options?: CallOptions): Promise<Answer<SectorPe[]>>;
  /**
   * The average percent change of each sector's stocks on one exchange and day. Use it for which sectors led or lagged.
   *
   * `GET /sector-performance-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getSectorPerformanceSnapshot({ date: "2024-12-31" });
   */
  getSectorPerformanceSnapshot(args?: GetSectorPerformanceSnapshotArgs, options?: CallOptions): Promise<Answer<SectorChange[]>>;
  /**
   * Headlines with snippet, publisher and link for the given stocks, newest first. For what is happening at a company or why it moved.
   *
   * `GET /news/stock`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchStockNews({ symbols: "AAPL,MSFT" });
   */
  searchStockNews(args: SearchStockNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * The newest stock stories from all publishers and on any ticker, with snippet and link. Cannot be narrowed to a company.
   *
   * `GET /news/stock-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getStockNews();
   */
  getStockNews(args?: GetStockNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * The newest general stories on markets, the economy and policy, not tied to a ticker. For a morning briefing.
   *
   * `GET /news/general-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getGeneralNews();
   */
  getGeneralNews(args?: GetGeneralNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * Press releases for the given tickers, newest first. For results, guidance, deals and launches in the words of the company.
   *
   * `GET /news/press-releases`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.searchPressReleases({ symbols: "AAPL,MSFT" });
   */
  searchPressReleases(args: SearchPressReleasesArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * The newest corporate announcements on the wire services, from any issuer. Cannot be narrowed to a company.
   *
   * `GET /news/press-releases-latest`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getPressReleases();
   */
  getPressReleases(args?: GetPressReleasesArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * Headlines with snippet and link for the given coins, newest first. Takes pairs such as BTCUSD.
   *
   * `GET /news/crypto`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchCryptoNews({ symbols: "BTCUSD" });
   */
  searchCryptoNews(args: SearchCryptoNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * The newest stories on all coins, exchanges and crypto regulation, with snippet and link.
   *
   * `GET /news/crypto-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCryptoNews();
   */
  getCryptoNews(args?: GetCryptoNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * Headlines and analysis for the given currency pairs, such as EURUSD, newest first.
   *
   * `GET /news/forex`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchForexNews({ symbols: "EURUSD" });
   */
  searchForexNews(args: SearchForexNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * The newest foreign exchange stories and commentary on all pairs, with snippet and link.
   *
   * `GET /news/forex-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getForexNews();
   */
  getForexNews(args?: GetForexNewsArgs, options?: CallOptions): Promise<Answer<NewsArticle[]>>;
  /**
   * Full text of FMP's own earnings previews and stock write-ups from about the last two months, newest first.
   *
   * `GET /fmp-articles`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFMPArticles();
   */
  getFMPArticles(args?: GetFMPArticlesArgs, options?: CallOptions): Promise<Answer<FmpArticle[]>>;
  /**
   * Latest price, change, volume, day and 52-week ranges, market cap and 50/200-day averages of a stock, ETF, index, commodity, coin or currency pair.
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getQuote({ symbol: "AAPL" });
   */
  getQuote(args: GetQuoteArgs, options?: CallOptions): Promise<Answer<Quote[]>>;
  /**
   * Latest price, change and day and 52-week ranges of a commodity future, such as GCUSD (gold) or CLUSD (WTI crude).
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityQuote({ symbol: "GCUSD" });
   */
  getCommodityQuote(args: GetCommodityQuoteArgs, options?: CallOptions): Promise<Answer<Quote[]>>;
  /**
   * Latest price, change, volume, ranges and market cap of a coin, given as a pair such as BTCUSD.
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyQuote({ symbol: "BTCUSD" });
   */
  getCryptocurrencyQuote(args: GetCryptocurrencyQuoteArgs, options?: CallOptions): Promise<Answer<Quote[]>>;
  /**
   * Latest exchange rate with change and day and 52-week ranges. EURUSD is dollars per euro.
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexQuote({ symbol: "EURUSD" });
   */
  getForexQuote(args: GetForexQuoteArgs, options?: CallOptions): Promise<Answer<Quote[]>>;
  /**
   * Latest level, change and day and 52-week ranges of an index such as ^GSPC (S&P 500), ^IXIC or ^VIX.
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndexQuote({ symbol: "^GSPC" });
   */
  getIndexQuote(args: GetIndexQuoteArgs, options?: CallOptions): Promise<Answer<Quote[]>>;
  /**
   * Only the latest price, absolute change and volume: the smallest answer to what something trades at.
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getQuoteShort({ symbol: "AAPL" });
   */
  getQuoteShort(args: GetQuoteShortArgs, options?: CallOptions): Promise<Answer<ShortQuote[]>>;
  /**
   * Only the latest price, absolute change and volume of a commodity future such as GCUSD (gold).
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityShortQuote({ symbol: "GCUSD" });
   */
  getCommodityShortQuote(args: GetCommodityShortQuoteArgs, options?: CallOptions): Promise<Answer<ShortQuote[]>>;
  /**
   * Only the latest price, absolute change and volume of a crypto pair such as BTCUSD.
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyShortQuote({ symbol: "BTCUSD" });
   */
  getCryptocurrencyShortQuote(args: GetCryptocurrencyShortQuoteArgs, options?: CallOptions): Promise<Answer<ShortQuote[]>>;
  /**
   * Only the latest rate, absolute change and volume of a currency pair such as EURUSD.
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexShortQuote({ symbol: "EURUSD" });
   */
  getForexShortQuote(args: GetForexShortQuoteArgs, options?: CallOptions): Promise<Answer<ShortQuote[]>>;
  /**
   * Only the latest level, change in points and volume of an index such as ^GSPC.
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndexShortQuote({ symbol: "^GSPC" });
   */
  getIndexShortQuote(args: GetIndexShortQuoteArgs, options?: CallOptions): Promise<Answer<ShortQuote[]>>;
  /**
   * Latest price, change, ranges and market cap for a whole watchlist or portfolio, at the cost of one request.
   *
   * `GET /batch-quote`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchQuotes({ symbols: "AAPL,MSFT" });
   */
  getBatchQuotes(args: GetBatchQuotesArgs, options?: CallOptions): Promise<Answer<Quote[]>>;
  /**
   * Only the latest price, absolute change and volume for many tickers, at the cost of one request.
   *
   * `GET /batch-quote-short`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchQuotesShort({ symbols: "AAPL,MSFT" });
   */
  getBatchQuotesShort(args: GetBatchQuotesShortArgs, options?: CallOptions): Promise<Answer<ShortQuote[]>>;
  /**
   * How far a price has moved, in percent, over 1 and 5 days, 1 to 6 months, year to date, 1 to 10 years and all time.
   *
   * `GET /stock-price-change`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockPriceChange({ symbol: "AAPL" });
   */
  getStockPriceChange(args: GetStockPriceChangeArgs, options?: CallOptions): Promise<Answer<PriceChange[]>>;
  /**
   * Latest bid and ask with their sizes in pre-market or after-hours trading. Shows the spread outside the regular session.
   *
   * `GET /aftermarket-quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAftermarketQuote({ symbol: "AAPL" });
   */
  getAftermarketQuote(args: GetAftermarketQuoteArgs, options?: CallOptions): Promise<Answer<AftermarketQuote[]>>;
  /**
   * Price, size and time of the latest pre-market or after-hours trade. Shows how a stock is reacting to news outside the session.
   *
   * `GET /aftermarket-trade`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAftermarketTrade({ symbol: "AAPL" });
   */
  getAftermarketTrade(args: GetAftermarketTradeArgs, options?: CallOptions): Promise<Answer<AftermarketTrade[]>>;
  /**
   * Pre-market or after-hours bid and ask for a whole watchlist, at the cost of one request.
   *
   * `GET /batch-aftermarket-quote`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchAftermarketQuote({ symbols: "AAPL,MSFT" });
   */
  getBatchAftermarketQuote(args: GetBatchAftermarketQuoteArgs, options?: CallOptions): Promise<Answer<AftermarketQuote[]>>;
  /**
   * Latest pre-market or after-hours trade price and size for a whole watchlist, at the cost of one request.
   *
   * `GET /batch-aftermarket-trade`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchAftermarketTrade({ symbols: "AAPL,MSFT" });
   */
  getBatchAftermarketTrade(args: GetBatchAftermarketTradeArgs, options?: CallOptions): Promise<Answer<AftermarketTrade[]>>;
  /**
   * Latest price, change and volume of everything listed on an exchange. Thousands of rows, for market-wide scans.
   *
   * `GET /batch-exchange-quote`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getExchangeQuotes({ exchange: "NASDAQ" });
   */
  getExchangeQuotes(args: GetExchangeQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Latest price, change and volume of all ETFs, about 14,500 rows. For scanning the ETF market, not for one fund.
   *
   * `GET /batch-etf-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getETFQuotes();
   */
  getETFQuotes(args?: GetETFQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Latest price and change of all mutual funds, thousands of rows. For scanning funds, not for one fund.
   *
   * `GET /batch-mutualfund-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getMutualFundQuotes();
   */
  getMutualFundQuotes(args?: GetMutualFundQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Latest price and change of about 40 futures across energy, metals, grains and livestock: the commodity market at a glance.
   *
   * `GET /batch-commodity-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodityQuotes();
   */
  getCommodityQuotes(args?: GetCommodityQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Current prices of all energy, metal and farm futures in one table, to see which are moving.
   *
   * `GET /batch-commodity-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodityBatchQuotes();
   */
  getCommodityBatchQuotes(args?: GetCommodityBatchQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Latest price, change and volume of about 4,800 coins. Full rows add market cap, for ranking the crypto market.
   *
   * `GET /batch-crypto-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptoQuotes();
   */
  getCryptoQuotes(args?: GetCryptoQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Current prices of thousands of coins in one table, to find the biggest or the fastest moving.
   *
   * `GET /batch-crypto-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptocurrencyBatchQuotes();
   */
  getCryptocurrencyBatchQuotes(args?: GetCryptocurrencyBatchQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Latest rate and change of about 1,550 currency pairs: the foreign exchange market at a glance.
   *
   * `GET /batch-forex-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForexQuotes();
   */
  getForexQuotes(args?: GetForexQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Current rates of all major, cross and exotic pairs in one table, to compare currencies.
   *
   * `GET /batch-forex-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForexBatchQuotes();
   */
  getForexBatchQuotes(args?: GetForexBatchQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Latest level and change of about 400 indexes: world stock markets at a glance.
   *
   * `GET /batch-index-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndexQuotes();
   */
  getIndexQuotes(args?: GetIndexQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Current levels of US and international indexes in one table, to see which markets are up or down.
   *
   * `GET /batch-index-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getAllIndexQuotes();
   */
  getAllIndexQuotes(args?: GetAllIndexQuotesArgs, options?: CallOptions): Promise<Answer<QuoteOrShortQuote[]>>;
  /**
   * Stocks and funds that pass filters on market cap, sector, country, price, beta, dividend and volume, largest first. Bounds are inclusive; valuation ratios cannot be screened.
   *
   * `GET /company-screener`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.stockScreener({ sector: "Technology" });
   */
  stockScreener(args?: StockScreenerArgs, options?: CallOptions): Promise<Answer<ScreenedStock[]>>;
  /**
   * The ticker, name and exchange of the listed company with exactly this SEC CIK.
   *
   * `GET /search-cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCIK({ cik: "320193" });
   */
  searchCIK(args: SearchCIKArgs, options?: CallOptions): Promise<Answer<CikMatch[]>>;
  /**
   * Listings that carry a nine-character CUSIP, one row each; the US one need not be first.
   *
   * `GET /search-cusip`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchCUSIP({ cusip: "037833100" });
   */
  searchCUSIP(args: SearchCUSIPArgs, options?: CallOptions): Promise<Answer<CusipMatch[]>>;
  /**
   * A stock's listings around the world, primary first, each with its ticker, currency and price. Use it to find a foreign or dual listing.
   *
   * `GET /search-exchange-variants`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchExchangeVariants({ symbol: "AAPL" });
   */
  searchExchangeVariants(args: SearchExchangeVariantsArgs, options?: CallOptions): Promise<Answer<Array<ExchangeListing & { requestedSymbol?: string }>>>;
  /**
   * Listings that carry a twelve-character ISIN, one row each; the home one need not be first.
   *
   * `GET /search-isin`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchISIN({ isin: "US0378331005" });
   */
  searchISIN(args: SearchISINArgs, options?: CallOptions): Promise<Answer<IsinMatch[]>>;
  /**
   * Tickers whose company or fund name matches the text. Each listing is a row, and the first need not be the main one.
   *
   * `GET /search-name`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchName({ query: "Apple" });
   */
  searchName(args: SearchNameArgs, options?: CallOptions): Promise<Answer<ListingMatch[]>>;
  /**
   * Listings on any exchange whose ticker begins with the text. Use it to complete or verify a ticker.
   *
   * `GET /search-symbol`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchSymbol({ query: "AAPL" });
   */
  searchSymbol(args: SearchSymbolArgs, options?: CallOptions): Promise<Answer<ListingMatch[]>>;
  /**
   * All companies that file with the SEC, each with SIC code, industry title, CIK and address. About 26,000 rows in all.
   *
   * `GET /all-industry-classification`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAllIndustryClassification();
   */
  getAllIndustryClassification(args?: GetAllIndustryClassificationArgs, options?: CallOptions): Promise<Answer<ClassifiedCompany[]>>;
  /**
   * The SEC industry classification for a ticker or CIK, or all companies that share an SIC code.
   *
   * `GET /industry-classification-search`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchIndustryClassification({ symbol: "AAPL" });
   */
  searchIndustryClassification(args: SearchIndustryClassificationArgs, options?: CallOptions): Promise<Answer<ClassifiedCompany[]>>;
  /**
   * 8-K current reports across the market, newest first, with links. Companies file them for material events.
   *
   * `GET /sec-filings-8k`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatest8KFilings();
   */
  getLatest8KFilings(args?: GetLatest8KFilingsArgs, options?: CallOptions): Promise<Answer<FlaggedFiling[]>>;
  /**
   * Name, ticker, SIC code, address and phone of the SEC filer with this CIK. It returns no filings.
   *
   * `GET /sec-filings-company-search/cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCompaniesByCIK({ cik: "320193" });
   */
  searchCompaniesByCIK(args: SearchCompaniesByCIKArgs, options?: CallOptions): Promise<Answer<ClassifiedCompany[]>>;
  /**
   * Companies, funds and investment managers registered with the SEC whose name matches, with CIK and SIC code. It returns no filings.
   *
   * `GET /sec-filings-company-search/name`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCompaniesByName({ company: "Berkshire" });
   */
  searchCompaniesByName(args: SearchCompaniesByNameArgs, options?: CallOptions): Promise<Answer<ClassifiedCompany[]>>;
  /**
   * The CIK, registered name, SIC code and address that the SEC has for a ticker. It returns no filings.
   *
   * `GET /sec-filings-company-search/symbol`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCompaniesBySymbol({ symbol: "AAPL" });
   */
  searchCompaniesBySymbol(args: SearchCompaniesBySymbolArgs, options?: CallOptions): Promise<Answer<ClassifiedCompany[]>>;
  /**
   * Filings with financial data from all companies, newest first, with links. Most are 8-Ks and 6-Ks rather than 10-Ks.
   *
   * `GET /sec-filings-financials`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestFinancialFilings();
   */
  getLatestFinancialFilings(args?: GetLatestFinancialFilingsArgs, options?: CallOptions): Promise<Answer<FlaggedFiling[]>>;
  /**
   * All forms filed under a CIK in a date range, newest first, with links. Use it for filers without a ticker.
   *
   * `GET /sec-filings-search/cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFilingsByCIK({ cik: "320193" });
   */
  getFilingsByCIK(args: GetFilingsByCIKArgs, options?: CallOptions): Promise<Answer<Filing[]>>;
  /**
   * Filings of one SEC form, such as 10-K, S-1 or DEF 14A, from all companies in a date range, newest first.
   *
   * `GET /sec-filings-search/form-type`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFilingsByFormType({ formType: "8-K" });
   */
  getFilingsByFormType(args: GetFilingsByFormTypeArgs, options?: CallOptions): Promise<Answer<Filing[]>>;
  /**
   * Every form a company filed in a date range, newest first, with document links: 10-K, 10-Q, 8-K, proxy and insider forms.
   *
   * `GET /sec-filings-search/symbol`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFilingsBySymbol({ symbol: "AAPL" });
   */
  getFilingsBySymbol(args: GetFilingsBySymbolArgs, options?: CallOptions): Promise<Answer<Filing[]>>;
  /**
   * Registered name, state of incorporation, fiscal year end, tax ID, SIC code and addresses, by ticker or CIK.
   *
   * `GET /sec-profile`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanySECProfile({ symbol: "AAPL" });
   */
  getCompanySECProfile(args: GetCompanySECProfileArgs, options?: CallOptions): Promise<Answer<SecProfile[]>>;
  /**
   * The SEC's Standard Industrial Classification codes with title and reviewing office. Use it to decode or find a code.
   *
   * `GET /standard-industrial-classification-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndustryClassificationList();
   */
  getIndustryClassificationList(args?: GetIndustryClassificationListArgs, options?: CallOptions): Promise<Answer<SicCode[]>>;
  /**
   * Revenue, costs, operating income, EBITDA, net income and EPS per fiscal year or quarter, in the reporting currency.
   *
   * `GET /income-statement`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIncomeStatement({ symbol: "AAPL" });
   */
  getIncomeStatement(args: GetIncomeStatementArgs, options?: CallOptions): Promise<Answer<IncomeStatement[]>>;
  /**
   * Cash, receivables, inventory, debt, other assets and liabilities, and equity at each fiscal year or quarter end.
   *
   * `GET /balance-sheet-statement`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBalanceSheetStatement({ symbol: "AAPL" });
   */
  getBalanceSheetStatement(args: GetBalanceSheetStatementArgs, options?: CallOptions): Promise<Answer<BalanceSheet[]>>;
  /**
   * Operating, investing and financing cash flows per fiscal year or quarter, with capex, free cash flow, buybacks and dividends paid.
   *
   * `GET /cash-flow-statement`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCashFlowStatement({ symbol: "AAPL" });
   */
  getCashFlowStatement(args: GetCashFlowStatementArgs, options?: CallOptions): Promise<Answer<CashFlowStatement[]>>;
  /**
   * The income statement summed over the last four quarters, one row per quarter end. Fresher than the last fiscal year.
   *
   * `GET /income-statement-ttm`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIncomeStatementTTM({ symbol: "AAPL" });
   */
  getIncomeStatementTTM(args: GetIncomeStatementTTMArgs, options?: CallOptions): Promise<Answer<IncomeStatement[]>>;
  /**
   * Assets, liabilities and equity at each recent quarter end, to pair with trailing twelve-month income and cash flow.
   *
   * `GET /balance-sheet-statement-ttm`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementTTM({ symbol: "AAPL" });
   */
  getBalanceSheetStatementTTM(args: GetBalanceSheetStatementTTMArgs, options?: CallOptions): Promise<Answer<BalanceSheet[]>>;
  /**
   * Cash flows summed over the last four quarters, one row per quarter end. For current free cash flow without seasonality.
   *
   * `GET /cash-flow-statement-ttm`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCashFlowStatementTTM({ symbol: "AAPL" });
   */
  getCashFlowStatementTTM(args: GetCashFlowStatementTTMArgs, options?: CallOptions): Promise<Answer<CashFlowStatement[]>>;
  /**
   * About 60 ratios per fiscal year or quarter: margins, P/E, P/B, P/S, debt to equity, liquidity, turnover and payout. For trends over time.
   *
   * `GET /ratios`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRatios({ symbol: "AAPL" });
   */
  getRatios(args: GetRatiosArgs, options?: CallOptions): Promise<Answer<Ratios[]>>;
  /**
   * Today's P/E, PEG, P/B, P/S, dividend yield, margins and debt ratios, on the trailing twelve months. For valuing or comparing stocks now.
   *
   * `GET /ratios-ttm`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialRatiosTTM({ symbol: "AAPL" });
   */
  getFinancialRatiosTTM(args: GetFinancialRatiosTTMArgs, options?: CallOptions): Promise<Answer<RatiosTtm[]>>;
  /**
   * Returns on capital, EV/EBITDA, free cash flow yield, net debt to EBITDA and working capital days per fiscal year or quarter.
   *
   * `GET /key-metrics`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getKeyMetrics({ symbol: "AAPL" });
   */
  getKeyMetrics(args: GetKeyMetricsArgs, options?: CallOptions): Promise<Answer<KeyMetrics[]>>;
  /**
   * Today's enterprise value, EV/EBITDA, free cash flow yield, ROE and ROIC, on the trailing twelve months.
   *
   * `GET /key-metrics-ttm`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getKeyMetricsTTM({ symbol: "AAPL" });
   */
  getKeyMetricsTTM(args: GetKeyMetricsTTMArgs, options?: CallOptions): Promise<Answer<KeyMetricsTtm[]>>;
  /**
   * Current Altman Z-score (bankruptcy risk) and Piotroski F-score (financial strength, 0 to 9), with the Z-score inputs.
   *
   * `GET /financial-scores`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialScores({ symbol: "AAPL" });
   */
  getFinancialScores(args: GetFinancialScoresArgs, options?: CallOptions): Promise<Answer<FinancialScores[]>>;
  /**
   * Owner earnings per fiscal quarter, in total and per share, with capex split into maintenance and growth. Up to 50 quarters.
   *
   * `GET /owner-earnings`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getOwnerEarnings({ symbol: "AAPL" });
   */
  getOwnerEarnings(args: GetOwnerEarningsArgs, options?: CallOptions): Promise<Answer<OwnerEarnings[]>>;
  /**
   * Enterprise value at each fiscal year or quarter end, built from share price, share count, debt and cash.
   *
   * `GET /enterprise-values`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEnterpriseValues({ symbol: "AAPL" });
   */
  getEnterpriseValues(args: GetEnterpriseValuesArgs, options?: CallOptions): Promise<Answer<EnterpriseValue[]>>;
  /**
   * Headline growth per fiscal year or quarter in revenue, EPS, free cash flow, dividends and debt, plus 3, 5 and 10-year growth per share.
   *
   * `GET /financial-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialStatementGrowth({ symbol: "AAPL" });
   */
  getFinancialStatementGrowth(args: GetFinancialStatementGrowthArgs, options?: CallOptions): Promise<Answer<FinancialGrowth[]>>;
  /**
   * Change in each income statement line from the fiscal period before. Shows whether costs are outgrowing sales.
   *
   * `GET /income-statement-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIncomeStatementGrowth({ symbol: "AAPL" });
   */
  getIncomeStatementGrowth(args: GetIncomeStatementGrowthArgs, options?: CallOptions): Promise<Answer<IncomeGrowth[]>>;
  /**
   * Change in each asset, liability and equity line from the fiscal period before. Shows debt or inventory building up.
   *
   * `GET /balance-sheet-statement-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementGrowth({ symbol: "AAPL" });
   */
  getBalanceSheetStatementGrowth(args: GetBalanceSheetStatementGrowthArgs, options?: CallOptions): Promise<Answer<BalanceSheetGrowth[]>>;
  /**
   * Change in each cash flow line from the fiscal period before, including free cash flow, capex and buybacks.
   *
   * `GET /cash-flow-statement-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCashFlowStatementGrowth({ symbol: "AAPL" });
   */
  getCashFlowStatementGrowth(args: GetCashFlowStatementGrowthArgs, options?: CallOptions): Promise<Answer<CashFlowGrowth[]>>;
  /**
   * Revenue per fiscal year or quarter, split by the company's own products or divisions. Shows what it makes its money from.
   *
   * `GET /revenue-product-segmentation`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRevenueProductSegmentation({ symbol: "AAPL" });
   */
  getRevenueProductSegmentation(args: GetRevenueProductSegmentationArgs, options?: CallOptions): Promise<Answer<RevenueSegments[]>>;
  /**
   * Revenue per fiscal year or quarter, split by the company's own regions. Shows how much it depends on a market such as China.
   *
   * `GET /revenue-geographic-segmentation`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRevenueGeographicSegmentation({ symbol: "AAPL" });
   */
  getRevenueGeographicSegmentation(args: GetRevenueGeographicSegmentationArgs, options?: CallOptions): Promise<Answer<RevenueSegments[]>>;
  /**
   * Income statement lines exactly as filed with the SEC, under the company's own XBRL tags. For checking standardized figures.
   *
   * `GET /income-statement-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIncomeStatementAsReported({ symbol: "AAPL" });
   */
  getIncomeStatementAsReported(args: GetIncomeStatementAsReportedArgs, options?: CallOptions): Promise<Answer<ReportedStatement[]>>;
  /**
   * Balance sheet lines exactly as filed with the SEC, under the company's own XBRL tags. For items that standard layouts merge.
   *
   * `GET /balance-sheet-statement-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementAsReported({ symbol: "AAPL" });
   */
  getBalanceSheetStatementAsReported(args: GetBalanceSheetStatementAsReportedArgs, options?: CallOptions): Promise<Answer<ReportedStatement[]>>;
  /**
   * Cash flow lines exactly as filed with the SEC, under the company's own XBRL tags. For tracing a figure to the filing.
   *
   * `GET /cash-flow-statement-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCashFlowStatementAsReported({ symbol: "AAPL" });
   */
  getCashFlowStatementAsReported(args: GetCashFlowStatementAsReportedArgs, options?: CallOptions): Promise<Answer<ReportedStatement[]>>;
  /**
   * All tagged figures of each annual or quarterly SEC filing, 300 to 900 per period. For details that no standard statement has.
   *
   * `GET /financial-statement-full-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialStatementFullAsReported({ symbol: "AAPL" });
   */
  getFinancialStatementFullAsReported(args: GetFinancialStatementFullAsReportedArgs, options?: CallOptions): Promise<Answer<ReportedStatement[]>>;
  /**
   * The fiscal years and quarters for which a full 10-K or 10-Q report of a company can be fetched.
   *
   * `GET /financial-reports-dates`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialReportsDates({ symbol: "AAPL" });
   */
  getFinancialReportsDates(args: GetFinancialReportsDatesArgs, options?: CallOptions): Promise<Answer<AvailableReport[]>>;
  /**
   * Every statement and footnote table of one 10-K or 10-Q, by section. Large; for notes on debt, leases, tax or segments.
   *
   * `GET /financial-reports-json`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialReportJSON({ symbol: "AAPL", year: 2024 });
   */
  getFinancialReportJSON(args: GetFinancialReportJSONArgs, options?: CallOptions): Promise<Answer<FinancialReport>>;
  /**
   * The statements and footnote tables of one 10-K or 10-Q as an Excel file, for working on in a spreadsheet.
   *
   * `GET /financial-reports-xlsx`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialReportXLSX({ symbol: "AAPL", year: 2024 });
   */
  getFinancialReportXLSX(args: GetFinancialReportXLSXArgs, options?: CallOptions): Promise<Answer<Uint8Array>>;
  /**
   * Tickers and periods whose statements FMP loaded most recently, going back about three weeks. Lists updates, not figures.
   *
   * `GET /latest-financial-statements`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getLatestFinancialStatements();
   */
  getLatestFinancialStatements(args?: GetLatestFinancialStatementsArgs, options?: CallOptions): Promise<Answer<StatementUpdate[]>>;
  /**
   * The plain average of the last N closes beside each price bar. For 50-day and 200-day trend lines and their crossovers.
   *
   * `GET /technical-indicators/sma`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSMA({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getSMA(args: GetSMAArgs, options?: CallOptions): Promise<Answer<Array<SmaBar & { symbol?: string }>>>;
  /**
   * An average that weights recent closes most, beside each price bar. Turns sooner than a simple average.
   *
   * `GET /technical-indicators/ema`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getEMA({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getEMA(args: GetEMAArgs, options?: CallOptions): Promise<Answer<Array<EmaBar & { symbol?: string }>>>;
  /**
   * An average of the last N closes with weights that fall linearly with age, beside each price bar.
   *
   * `GET /technical-indicators/wma`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getWMA({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getWMA(args: GetWMAArgs, options?: CallOptions): Promise<Answer<Array<WmaBar & { symbol?: string }>>>;
  /**
   * A trend line built from two exponential averages to cut lag, beside each price bar. For earlier crossover signals.
   *
   * `GET /technical-indicators/dema`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getDEMA({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getDEMA(args: GetDEMAArgs, options?: CallOptions): Promise<Answer<Array<DemaBar & { symbol?: string }>>>;
  /**
   * A trend line built from three exponential averages, beside each price bar. Follows sharp turns most closely.
   *
   * `GET /technical-indicators/tema`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getTEMA({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getTEMA(args: GetTEMAArgs, options?: CallOptions): Promise<Answer<Array<TemaBar & { symbol?: string }>>>;
  /**
   * RSI momentum from 0 to 100 beside each price bar, usually over 14 bars. Above 70 reads as overbought, below 30 as oversold.
   *
   * `GET /technical-indicators/rsi`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getRSI({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getRSI(args: GetRSIArgs, options?: CallOptions): Promise<Answer<Array<RsiBar & { symbol?: string }>>>;
  /**
   * ADX trend strength from 0 to 100 beside each price bar, whatever the direction. Above 25 reads as trending.
   *
   * `GET /technical-indicators/adx`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getADX({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getADX(args: GetADXArgs, options?: CallOptions): Promise<Answer<Array<AdxBar & { symbol?: string }>>>;
  /**
   * Where the close lies in its recent high-low range, from -100 to 0. Above -20 reads as overbought, below -80 as oversold.
   *
   * `GET /technical-indicators/williams`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getWilliams({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getWilliams(args: GetWilliamsArgs, options?: CallOptions): Promise<Answer<Array<WilliamsBar & { symbol?: string }>>>;
  /**
   * How widely the last N closes are spread, in price units, beside each bar. The width behind Bollinger bands.
   *
   * `GET /technical-indicators/standarddeviation`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getStandardDeviation({ symbol: "AAPL", periodLength: 14, timeframe: "1day" });
   */
  getStandardDeviation(args: GetStandardDeviationArgs, options?: CallOptions): Promise<Answer<Array<StandardDeviationBar & { symbol?: string }>>>;
  /**
   * Finds FRED economic series by words, best match first, with each one's id, units, frequency and last observation date. Pass the id to getFredObservations.
   *
   * `GET /series/search`.
   *
   * @example const { data } = await fmp.searchFredSeries({ query: "unemployment rate" });
   */
  searchFredSeries(args: SearchFredSeriesArgs, options?: CallOptions): Promise<Answer<FredSeriesMatch[]>>;
  /**
   * A FRED series' title, units, frequency, seasonal adjustment, first and last observation dates and source notes. For its values use getFredObservations.
   *
   * `GET /series`.
   *
   * @example const { data } = await fmp.getFredSeries({ series_id: "UNRATE" });
   */
  getFredSeries(args: GetFredSeriesArgs, options?: CallOptions): Promise<Answer<Array<FredSeries & { series_id?: string }>>>;
  /**
   * Values of FRED series such as GDP, CPIAUCSL, UNRATE or DGS10, newest first, as levels or as changes (units pc1 is percent on the year). Find other ids with searchFredSeries.
   *
   * `GET /series/observations`.
   *
   * @example const { data } = await fmp.getFredObservations({ series_id: "UNRATE", limit: 12 });
   */
  getFredObservations(args: GetFredObservationsArgs, options?: CallOptions): Promise<Answer<Array<FredObservation & { series_id?: string }>>>;
  /**
   * Publication dates of economic releases such as the jobs report, CPI and GDP, newest first. For scheduled ones, give future dates and include_release_dates_with_no_data.
   *
   * `GET /releases/dates`.
   *
   * @example const { data } = await fmp.getFredReleaseDates();
   */
  getFredReleaseDates(args?: GetFredReleaseDatesArgs, options?: CallOptions): Promise<Answer<FredReleaseDate[]>>;
}

/** The tools whose rows can be read as they arrive. */
export interface BulkMethods {
  getIncomeStatementsBulk: { args: GetIncomeStatementsBulkArgs; row: IncomeStatement };
  getBalanceSheetStatementsBulk: { args: GetBalanceSheetStatementsBulkArgs; row: BalanceSheet };
  getCashFlowStatementsBulk: { args: GetCashFlowStatementsBulkArgs; row: CashFlowStatement };
  getIncomeStatementGrowthBulk: { args: GetIncomeStatementGrowthBulkArgs; row: IncomeGrowth };
  getBalanceSheetGrowthBulk: { args: GetBalanceSheetGrowthBulkArgs; row: BalanceSheetGrowth };
  getCashFlowGrowthBulk: { args: GetCashFlowGrowthBulkArgs; row: CashFlowGrowth };
  getRatiosTTMBulk: { args: GetRatiosTTMBulkArgs; row: RatiosTtm };
  getKeyMetricsTTMBulk: { args: GetKeyMetricsTTMBulkArgs; row: KeyMetricsTtm };
  getFinancialScoresBulk: { args: GetFinancialScoresBulkArgs; row: FinancialScores };
  getDCFValuationsBulk: { args: GetDCFValuationsBulkArgs; row: BulkDcfValue };
  getStockRatingsBulk: { args: GetStockRatingsBulkArgs; row: BulkRating };
  getUpgradesDowngradesConsensusBulk: { args: GetUpgradesDowngradesConsensusBulkArgs; row: GradeConsensus };
  getPriceTargetSummariesBulk: { args: GetPriceTargetSummariesBulkArgs; row: PriceTargetSummary };
  getEarningsSurprisesBulk: { args: GetEarningsSurprisesBulkArgs; row: EarningsSurprise };
  getEODDataBulk: { args: GetEODDataBulkArgs; row: BulkDailyBar };
  getCompanyProfilesBulk: { args: GetCompanyProfilesBulkArgs; row: BulkProfile };
  getStockPeersBulk: { args: GetStockPeersBulkArgs; row: PeerGroup };
  getETFHoldersBulk: { args: GetETFHoldersBulkArgs; row: BulkEtfHolding };
}
