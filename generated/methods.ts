// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Answer, CallOptions } from "../src/client/types.js";
import type {
  ADX,
  AftermarketQuote,
  AftermarketTrade,
  AnalystEstimates,
  BalanceSheetStatement,
  BalanceSheetStatementAsReported,
  BalanceSheetStatementGrowth,
  BalanceSheetStatementTTM,
  BalanceSheetStatementsBulk,
  BatchQuotesShort,
  BeneficialOwner,
  CashFlowStatement,
  CashFlowStatementGrowth,
  CashFlowStatementTTM,
  CikMatch,
  ClassifiedCompany,
  Commodities,
  CommodityQuotes,
  CompanyNote,
  CompanyProfile,
  CompanyProfilesBulk,
  CompanySymbol,
  CongressMember,
  CongressTerm,
  CongressTrade,
  CongressTradeWithGains,
  CotAnalysis,
  CotReport,
  Country,
  CountryWeight,
  CrowdfundingFiling,
  CrowdfundingIssuer,
  CryptoNews,
  CryptocurrencyList,
  CusipMatch,
  CustomDCF,
  CustomLeveredDCF,
  DCFValuation,
  DCFValuationsBulk,
  DEMA,
  DelistedCompany,
  DisclosedItem,
  DividendAdjustedChart,
  Dividends,
  DividendsCalendar,
  DowJonesConstituents,
  EMA,
  EODDataBulk,
  ETFHoldersBulk,
  EarningsReports,
  EarningsSurprisesBulk,
  EconomicCalendar,
  EconomicIndicators,
  EmployeeCount,
  EnterpriseValues,
  EsgBenchmark,
  EsgRating,
  EsgScore,
  Exchange,
  ExchangeListing,
  Executive,
  ExecutivePay,
  FMPArticles,
  Filing,
  FinancialRatiosTTM,
  FinancialReportJSON,
  FinancialReportsDates,
  FinancialScores,
  FinancialStatementGrowth,
  FlaggedFiling,
  ForexList,
  Form13FFiling,
  Form13FPosition,
  Form13FQuarter,
  FredObservation,
  FredReleaseDate,
  FredSeries,
  FredSeriesMatch,
  FullChart,
  FundExposure,
  FundHolder,
  FundHolding,
  FundInfo,
  FundPosition,
  FundQuarter,
  FundShareClass,
  HistoricalDowJonesChanges,
  HistoricalRatings,
  HistoricalStockGrades,
  HolderIndustry,
  HolderPerformance,
  IPOCalendar,
  IPODisclosures,
  IPOProspectuses,
  IncomeStatement,
  IncomeStatementGrowth,
  IncomeStatementTTM,
  IndexList,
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
  IntradayChart,
  IsinMatch,
  KeyMetrics,
  KeyMetricsTTM,
  LatestFinancialStatements,
  LightChart,
  ListingMatch,
  MarketCap,
  MarketHoliday,
  MarketHours,
  MarketRiskPremium,
  Merger,
  Mover,
  NamedSymbol,
  NasdaqConstituents,
  NetWorth,
  OwnerEarnings,
  Peer,
  PriceTargetConsensus,
  PriceTargetLatestNews,
  PriceTargetSummariesBulk,
  PriceTargetSummary,
  PrivateIssuer,
  PrivateOffering,
  RSI,
  RatingsSnapshot,
  Ratios,
  Registrant,
  RevenueGeographicSegmentation,
  SMA,
  SP500Constituents,
  ScreenedStock,
  SearchCryptoNews,
  SearchTipRanksRatings,
  SecProfile,
  Sector,
  SectorChange,
  SectorPe,
  SectorWeight,
  ShareFloat,
  SicCode,
  SourcedShareFloat,
  StandardDeviation,
  StatementCoverage,
  StockGradeLatestNews,
  StockGradeSummary,
  StockGrades,
  StockPeersBulk,
  StockPriceChange,
  StockRatingsBulk,
  StockSplits,
  SymbolChange,
  TEMA,
  TipRanksAnalystSummary,
  TipRanksAnalysts,
  TipRanksFirmSummary,
  TipRanksRatingsByAnalyst,
  TipRanksSymbolSummary,
  Transcript,
  TranscriptCoverage,
  TranscriptDate,
  TranscriptNotice,
  TreasuryRates,
  UnadjustedChart,
  WMA,
  Williams,
} from "./rows.js";

export type * from "./rows.js";

export interface GetAnalystEstimatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  period: "annual" | "quarter";
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AnalystEstimates>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockGrades>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradeSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockGradeSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalStockGradesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalStockGrades>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradeLatestNewsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockGradeLatestNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockGradeNewsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockGradeLatestNews>;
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

export interface GetPriceTargetLatestNewsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetLatestNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetNewsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetLatestNews>;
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

export interface GetHistoricalRatingsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `1`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalRatings>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRatingsSnapshotArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof RatingsSnapshot>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksAnalystSummaryArgs {
  /** TODO. */
  expertUID: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksAnalystSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksAnalystsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** TODO. */
  firmName?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksAnalysts>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksFirmSummaryArgs {
  /** TODO. */
  firmName: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksFirmSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksRatingsByAnalystArgs {
  /** TODO. */
  expertUID?: string;
  /** TODO. */
  analystName?: string;
  /** TODO. */
  date?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** TODO. */
  nonadjusted?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksRatingsByAnalyst>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksRatingsBySymbolArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  date?: string;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** TODO. */
  nonadjusted?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksRatingsByAnalyst>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchTipRanksRatingsArgs {
  /** TODO. */
  expertUID?: string;
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Rows. At least 1. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** TODO. */
  nonadjusted?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchTipRanksRatings>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTipRanksSymbolSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TipRanksSymbolSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementsBulkArgs {
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetStatementsBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetGrowthBulkArgs {
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementsBulkArgs {
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatementTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowGrowthBulkArgs {
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDCFValuationsBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DCFValuationsBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsSurprisesBulkArgs {
  /** TODO. */
  year: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsSurprisesBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEODDataBulkArgs {
  /** TODO. */
  date: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EODDataBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetETFHoldersBulkArgs {
  /** TODO. */
  part: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ETFHoldersBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementsBulkArgs {
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatementTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementGrowthBulkArgs {
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetKeyMetricsTTMBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof KeyMetricsTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockPeersBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockPeersBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPriceTargetSummariesBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PriceTargetSummariesBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCompanyProfilesBulkArgs {
  /** TODO. */
  part: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanyProfilesBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockRatingsBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockRatingsBulk>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRatiosTTMBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialRatiosTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialScoresBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialScores>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetUpgradesDowngradesConsensusBulkArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockGradeSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDividendsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Dividends>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDividendsCalendarArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DividendsCalendar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsReportsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** TODO. Default: `false`. */
  includeReportTimes?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsReports>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEarningsCalendarArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  includeReportTimes?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsReports>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIPOCalendarArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IPOCalendar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIPODisclosuresArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IPODisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIPOProspectusesArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IPOProspectuses>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockSplitsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockSplits>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockSplitCalendarArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockSplits>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIntradayChartArgs {
  /** Bar size. */
  interval: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour";
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodity1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodity5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodity1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrency1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrency5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrency1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForex1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForex5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForex1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndex1MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndex5MinuteDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndex1HourDataArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** TODO. Default: `false`. */
  nonadjusted?: boolean;
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IntradayChart | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDividendAdjustedChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DividendAdjustedChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FullChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityHistoricalFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FullChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyHistoricalFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FullChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexHistoricalFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FullChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalIndexFullChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FullChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LightChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityHistoricalLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LightChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyHistoricalLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LightChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexHistoricalLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LightChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalIndexLightChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LightChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetUnadjustedChartArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof UnadjustedChart>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface ListCommoditiesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Commodities>;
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
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CryptocurrencyList>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface CalculateCustomDCFArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  revenueGrowthPct?: number;
  /** TODO. */
  ebitdaPct?: number;
  /** TODO. */
  depreciationAndAmortizationPct?: number;
  /** TODO. */
  cashAndShortTermInvestmentsPct?: number;
  /** TODO. */
  receivablesPct?: number;
  /** TODO. */
  inventoriesPct?: number;
  /** TODO. */
  payablePct?: number;
  /** TODO. */
  ebitPct?: number;
  /** TODO. */
  capitalExpenditurePct?: number;
  /** TODO. */
  taxRate?: number;
  /** TODO. */
  longTermGrowthRate?: number;
  /** TODO. */
  costOfDebt?: number;
  /** TODO. */
  costOfEquity?: number;
  /** TODO. */
  marketRiskPremium?: number;
  /** TODO. */
  beta?: number;
  /** TODO. */
  riskFreeRate?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CustomDCF>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface CalculateCustomLeveredDCFArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  revenueGrowthPct?: number;
  /** TODO. */
  capitalExpenditurePct?: number;
  /** TODO. */
  operatingCashFlowPct?: number;
  /** TODO. */
  taxRate?: number;
  /** TODO. */
  longTermGrowthRate?: number;
  /** TODO. */
  costOfDebt?: number;
  /** TODO. */
  costOfEquity?: number;
  /** TODO. */
  marketRiskPremium?: number;
  /** TODO. */
  beta?: number;
  /** TODO. */
  riskFreeRate?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CustomLeveredDCF>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDCFValuationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DCFValuation>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLeveredDCFValuationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DCFValuation>;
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

export interface GetEconomicCalendarArgs {
  /** TODO. */
  country?: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EconomicCalendar>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEconomicIndicatorsArgs {
  /** TODO. */
  name: "GDP" | "realGDP" | "nominalPotentialGDP" | "realGDPPerCapita" | "federalFunds" | "CPI" | "inflationRate" | "inflation" | "retailSales" | "consumerSentiment" | "durableGoods" | "unemploymentRate" | "totalNonfarmPayroll" | "initialClaims" | "industrialProductionTotalIndex" | "newPrivatelyOwnedHousingUnitsStartedTotalUnits" | "totalVehicleSales" | "retailMoneyFunds" | "smoothedUSRecessionProbabilities" | "3MonthOr90DayRatesAndYieldsCertificatesOfDeposit" | "commercialBankInterestRateOnCreditCardPlansAllAccounts" | "30YearFixedRateMortgageAverage" | "15YearFixedRateMortgageAverage" | "tradeBalanceGoodsAndServices";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EconomicIndicators>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetMarketRiskPremiumArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof MarketRiskPremium>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTreasuryRatesArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TreasuryRates>;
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
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ForexList>;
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

export interface GetDowJonesConstituentsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DowJonesConstituents>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalDowJonesChangesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalDowJonesChanges>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalNasdaqChangesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalDowJonesChanges>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetHistoricalSP500ChangesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalDowJonesChanges>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexListArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndexList>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetNasdaqConstituentsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof NasdaqConstituents>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSP500ConstituentsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SP500Constituents>;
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
  /** Filing day; only today filters. */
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

export interface GetFMPArticlesArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FMPArticles>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchCryptoNewsArgs {
  /** Tickers, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptoNewsArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchForexNewsArgs {
  /** Tickers, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexNewsArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetGeneralNewsArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchPressReleasesArgs {
  /** Tickers, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetPressReleasesArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface SearchStockNewsArgs {
  /** Tickers, comma-separated. At most 100. */
  symbols: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCryptoNews>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockNewsArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `20`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CryptoNews>;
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

export interface GetCommodityQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityBatchQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptoQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyBatchQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetETFQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetExchangeQuotesArgs {
  /** TODO. */
  exchange: string;
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexBatchQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetAllIndexQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetMutualFundQuotesArgs {
  /** TODO. Default: `true`. */
  short?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchQuotesArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBatchQuotesShortArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BatchQuotesShort>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CommodityQuotes>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetQuoteShortArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BatchQuotesShort>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCommodityShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BatchQuotesShort>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCryptocurrencyShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BatchQuotesShort>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetForexShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BatchQuotesShort>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIndexShortQuoteArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BatchQuotesShort>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStockPriceChangeArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockPriceChange>;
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

export interface GetBalanceSheetStatementArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetBalanceSheetStatementTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BalanceSheetStatementTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetCashFlowStatementTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CashFlowStatementTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEnterpriseValuesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EnterpriseValues>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialReportsDatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialReportsDates>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialReportJSONArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialReportJSON>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialReportXLSXArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  year: number;
  /** TODO. */
  period: "Q1" | "Q2" | "Q3" | "Q4" | "FY";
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

export interface GetFinancialStatementFullAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatement>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementAsReportedArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementGrowthArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatementGrowth>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetIncomeStatementTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IncomeStatementTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetKeyMetricsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof KeyMetrics>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetKeyMetricsTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof KeyMetricsTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetLatestFinancialStatementsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestFinancialStatements>;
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

export interface GetRatiosArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Rows. At least 1. Default: `5`. */
  limit?: number;
  /** Fiscal. Default: `annual`. */
  period?: "annual" | "quarter" | "FY" | "Q1" | "Q2" | "Q3" | "Q4";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Ratios>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetFinancialRatiosTTMArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialRatiosTTM>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRevenueGeographicSegmentationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  period?: "annual" | "quarter";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRevenueProductSegmentationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  period?: "annual" | "quarter";
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<string>;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetADXArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ADX | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetDEMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DEMA | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetEMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EMA | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetRSIArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof RSI | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetSMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SMA | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetStandardDeviationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StandardDeviation | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetTEMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof TEMA | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetWilliamsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Williams | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}

export interface GetWMAArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. At least 1. */
  periodLength: number;
  /** TODO. */
  timeframe: "1min" | "5min" | "15min" | "30min" | "1hour" | "4hour" | "1day";
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof WMA | "symbol">;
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
   * TODO
   *
   * `GET /analyst-estimates`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAnalystEstimates({ symbol: "AAPL", period: "annual" });
   */
  getAnalystEstimates(args: GetAnalystEstimatesArgs, options?: CallOptions): Promise<Answer<AnalystEstimates[]>>;
  /**
   * TODO
   *
   * `GET /grades`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockGrades({ symbol: "AAPL" });
   */
  getStockGrades(args: GetStockGradesArgs, options?: CallOptions): Promise<Answer<StockGrades[]>>;
  /**
   * TODO
   *
   * `GET /grades-consensus`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockGradeSummary({ symbol: "AAPL" });
   */
  getStockGradeSummary(args: GetStockGradeSummaryArgs, options?: CallOptions): Promise<Answer<StockGradeSummary[]>>;
  /**
   * TODO
   *
   * `GET /grades-historical`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalStockGrades({ symbol: "AAPL" });
   */
  getHistoricalStockGrades(args: GetHistoricalStockGradesArgs, options?: CallOptions): Promise<Answer<HistoricalStockGrades[]>>;
  /**
   * TODO
   *
   * `GET /grades-latest-news`.
   *
   * @example const { data } = await fmp.getStockGradeLatestNews();
   */
  getStockGradeLatestNews(args?: GetStockGradeLatestNewsArgs, options?: CallOptions): Promise<Answer<StockGradeLatestNews[]>>;
  /**
   * TODO
   *
   * `GET /grades-news`.
   *
   * @example const { data } = await fmp.getStockGradeNews({ symbol: "AAPL" });
   */
  getStockGradeNews(args: GetStockGradeNewsArgs, options?: CallOptions): Promise<Answer<StockGradeLatestNews[]>>;
  /**
   * TODO
   *
   * `GET /price-target-consensus`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getPriceTargetConsensus({ symbol: "AAPL" });
   */
  getPriceTargetConsensus(args: GetPriceTargetConsensusArgs, options?: CallOptions): Promise<Answer<PriceTargetConsensus[]>>;
  /**
   * TODO
   *
   * `GET /price-target-latest-news`.
   *
   * @example const { data } = await fmp.getPriceTargetLatestNews();
   */
  getPriceTargetLatestNews(args?: GetPriceTargetLatestNewsArgs, options?: CallOptions): Promise<Answer<PriceTargetLatestNews[]>>;
  /**
   * TODO
   *
   * `GET /price-target-news`.
   *
   * @example const { data } = await fmp.getPriceTargetNews({ symbol: "AAPL" });
   */
  getPriceTargetNews(args: GetPriceTargetNewsArgs, options?: CallOptions): Promise<Answer<PriceTargetLatestNews[]>>;
  /**
   * TODO
   *
   * `GET /price-target-summary`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getPriceTargetSummary({ symbol: "AAPL" });
   */
  getPriceTargetSummary(args: GetPriceTargetSummaryArgs, options?: CallOptions): Promise<Answer<PriceTargetSummary[]>>;
  /**
   * TODO
   *
   * `GET /ratings-historical`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalRatings({ symbol: "AAPL" });
   */
  getHistoricalRatings(args: GetHistoricalRatingsArgs, options?: CallOptions): Promise<Answer<HistoricalRatings[]>>;
  /**
   * TODO
   *
   * `GET /ratings-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRatingsSnapshot({ symbol: "AAPL" });
   */
  getRatingsSnapshot(args: GetRatingsSnapshotArgs, options?: CallOptions): Promise<Answer<RatingsSnapshot[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-analyst-summary`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksAnalystSummary({ expertUID: "3c6eb8cf1347a4e5757e628fccb684a93abee587" });
   */
  getTipRanksAnalystSummary(args: GetTipRanksAnalystSummaryArgs, options?: CallOptions): Promise<Answer<TipRanksAnalystSummary[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-analysts`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksAnalysts();
   */
  getTipRanksAnalysts(args?: GetTipRanksAnalystsArgs, options?: CallOptions): Promise<Answer<TipRanksAnalysts[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-firm-summary`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksFirmSummary({ firmName: "Morgan Stanley" });
   */
  getTipRanksFirmSummary(args: GetTipRanksFirmSummaryArgs, options?: CallOptions): Promise<Answer<TipRanksFirmSummary[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-pit-analyst`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksRatingsByAnalyst();
   */
  getTipRanksRatingsByAnalyst(args?: GetTipRanksRatingsByAnalystArgs, options?: CallOptions): Promise<Answer<TipRanksRatingsByAnalyst[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-pit-symbol`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksRatingsBySymbol({ symbol: "AAPL" });
   */
  getTipRanksRatingsBySymbol(args: GetTipRanksRatingsBySymbolArgs, options?: CallOptions): Promise<Answer<TipRanksRatingsByAnalyst[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-search`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.searchTipRanksRatings({ symbol: "AAPL" });
   */
  searchTipRanksRatings(args?: SearchTipRanksRatingsArgs, options?: CallOptions): Promise<Answer<SearchTipRanksRatings[]>>;
  /**
   * TODO
   *
   * `GET /tipranks-symbol-summary`. Lowest plan seen to answer: add-on.
   *
   * @example const { data } = await fmp.getTipRanksSymbolSummary({ symbol: "AAPL" });
   */
  getTipRanksSymbolSummary(args: GetTipRanksSymbolSummaryArgs, options?: CallOptions): Promise<Answer<TipRanksSymbolSummary[]>>;
  /**
   * TODO
   *
   * `GET /balance-sheet-statement-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementsBulk({ year: 2026, period: "FY" });
   */
  getBalanceSheetStatementsBulk(args: GetBalanceSheetStatementsBulkArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementsBulk[]>>;
  /**
   * TODO
   *
   * `GET /balance-sheet-statement-growth-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getBalanceSheetGrowthBulk({ year: 2026, period: "FY" });
   */
  getBalanceSheetGrowthBulk(args: GetBalanceSheetGrowthBulkArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /cash-flow-statement-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCashFlowStatementsBulk({ year: 2026, period: "FY" });
   */
  getCashFlowStatementsBulk(args: GetCashFlowStatementsBulkArgs, options?: CallOptions): Promise<Answer<CashFlowStatementTTM[]>>;
  /**
   * TODO
   *
   * `GET /cash-flow-statement-growth-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCashFlowGrowthBulk({ year: 2026, period: "FY" });
   */
  getCashFlowGrowthBulk(args: GetCashFlowGrowthBulkArgs, options?: CallOptions): Promise<Answer<CashFlowStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /dcf-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getDCFValuationsBulk();
   */
  getDCFValuationsBulk(args?: GetDCFValuationsBulkArgs, options?: CallOptions): Promise<Answer<DCFValuationsBulk[]>>;
  /**
   * TODO
   *
   * `GET /earnings-surprises-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsSurprisesBulk({ year: 2026 });
   */
  getEarningsSurprisesBulk(args: GetEarningsSurprisesBulkArgs, options?: CallOptions): Promise<Answer<EarningsSurprisesBulk[]>>;
  /**
   * TODO
   *
   * `GET /eod-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEODDataBulk({ date: "2024-10-22" });
   */
  getEODDataBulk(args: GetEODDataBulkArgs, options?: CallOptions): Promise<Answer<EODDataBulk[]>>;
  /**
   * TODO
   *
   * `GET /etf-holder-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getETFHoldersBulk({ part: 1 });
   */
  getETFHoldersBulk(args: GetETFHoldersBulkArgs, options?: CallOptions): Promise<Answer<ETFHoldersBulk[]>>;
  /**
   * TODO
   *
   * `GET /income-statement-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIncomeStatementsBulk({ year: 2026, period: "FY" });
   */
  getIncomeStatementsBulk(args: GetIncomeStatementsBulkArgs, options?: CallOptions): Promise<Answer<IncomeStatementTTM[]>>;
  /**
   * TODO
   *
   * `GET /income-statement-growth-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIncomeStatementGrowthBulk({ year: 2026, period: "FY" });
   */
  getIncomeStatementGrowthBulk(args: GetIncomeStatementGrowthBulkArgs, options?: CallOptions): Promise<Answer<IncomeStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /key-metrics-ttm-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getKeyMetricsTTMBulk();
   */
  getKeyMetricsTTMBulk(args?: GetKeyMetricsTTMBulkArgs, options?: CallOptions): Promise<Answer<KeyMetricsTTM[]>>;
  /**
   * TODO
   *
   * `GET /peers-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getStockPeersBulk();
   */
  getStockPeersBulk(args?: GetStockPeersBulkArgs, options?: CallOptions): Promise<Answer<StockPeersBulk[]>>;
  /**
   * TODO
   *
   * `GET /price-target-summary-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getPriceTargetSummariesBulk();
   */
  getPriceTargetSummariesBulk(args?: GetPriceTargetSummariesBulkArgs, options?: CallOptions): Promise<Answer<PriceTargetSummariesBulk[]>>;
  /**
   * TODO
   *
   * `GET /profile-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCompanyProfilesBulk({ part: 0 });
   */
  getCompanyProfilesBulk(args: GetCompanyProfilesBulkArgs, options?: CallOptions): Promise<Answer<CompanyProfilesBulk[]>>;
  /**
   * TODO
   *
   * `GET /rating-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getStockRatingsBulk();
   */
  getStockRatingsBulk(args?: GetStockRatingsBulkArgs, options?: CallOptions): Promise<Answer<StockRatingsBulk[]>>;
  /**
   * TODO
   *
   * `GET /ratios-ttm-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getRatiosTTMBulk();
   */
  getRatiosTTMBulk(args?: GetRatiosTTMBulkArgs, options?: CallOptions): Promise<Answer<FinancialRatiosTTM[]>>;
  /**
   * TODO
   *
   * `GET /scores-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFinancialScoresBulk();
   */
  getFinancialScoresBulk(args?: GetFinancialScoresBulkArgs, options?: CallOptions): Promise<Answer<FinancialScores[]>>;
  /**
   * TODO
   *
   * `GET /upgrades-downgrades-consensus-bulk`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getUpgradesDowngradesConsensusBulk();
   */
  getUpgradesDowngradesConsensusBulk(args?: GetUpgradesDowngradesConsensusBulkArgs, options?: CallOptions): Promise<Answer<StockGradeSummary[]>>;
  /**
   * TODO
   *
   * `GET /dividends`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDividends({ symbol: "AAPL" });
   */
  getDividends(args: GetDividendsArgs, options?: CallOptions): Promise<Answer<Dividends[]>>;
  /**
   * TODO
   *
   * `GET /dividends-calendar`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDividendsCalendar();
   */
  getDividendsCalendar(args?: GetDividendsCalendarArgs, options?: CallOptions): Promise<Answer<DividendsCalendar[]>>;
  /**
   * TODO
   *
   * `GET /earnings`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEarningsReports({ symbol: "AAPL" });
   */
  getEarningsReports(args: GetEarningsReportsArgs, options?: CallOptions): Promise<Answer<EarningsReports[]>>;
  /**
   * TODO
   *
   * `GET /earnings-calendar`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEarningsCalendar();
   */
  getEarningsCalendar(args?: GetEarningsCalendarArgs, options?: CallOptions): Promise<Answer<EarningsReports[]>>;
  /**
   * TODO
   *
   * `GET /ipos-calendar`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIPOCalendar();
   */
  getIPOCalendar(args?: GetIPOCalendarArgs, options?: CallOptions): Promise<Answer<IPOCalendar[]>>;
  /**
   * TODO
   *
   * `GET /ipos-disclosure`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIPODisclosures();
   */
  getIPODisclosures(args?: GetIPODisclosuresArgs, options?: CallOptions): Promise<Answer<IPODisclosures[]>>;
  /**
   * TODO
   *
   * `GET /ipos-prospectus`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getIPOProspectuses();
   */
  getIPOProspectuses(args?: GetIPOProspectusesArgs, options?: CallOptions): Promise<Answer<IPOProspectuses[]>>;
  /**
   * TODO
   *
   * `GET /splits`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockSplits({ symbol: "AAPL" });
   */
  getStockSplits(args: GetStockSplitsArgs, options?: CallOptions): Promise<Answer<StockSplits[]>>;
  /**
   * TODO
   *
   * `GET /splits-calendar`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockSplitCalendar();
   */
  getStockSplitCalendar(args?: GetStockSplitCalendarArgs, options?: CallOptions): Promise<Answer<StockSplits[]>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIntradayChart({ interval: "5min", symbol: "AAPL" });
   */
  getIntradayChart(args: GetIntradayChartArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodity1MinuteData({ symbol: "AAPL" });
   */
  getCommodity1MinuteData(args: GetCommodity1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodity5MinuteData({ symbol: "AAPL" });
   */
  getCommodity5MinuteData(args: GetCommodity5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodity1HourData({ symbol: "AAPL" });
   */
  getCommodity1HourData(args: GetCommodity1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptocurrency1MinuteData({ symbol: "AAPL" });
   */
  getCryptocurrency1MinuteData(args: GetCryptocurrency1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptocurrency5MinuteData({ symbol: "AAPL" });
   */
  getCryptocurrency5MinuteData(args: GetCryptocurrency5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptocurrency1HourData({ symbol: "AAPL" });
   */
  getCryptocurrency1HourData(args: GetCryptocurrency1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForex1MinuteData({ symbol: "AAPL" });
   */
  getForex1MinuteData(args: GetForex1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForex5MinuteData({ symbol: "AAPL" });
   */
  getForex5MinuteData(args: GetForex5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForex1HourData({ symbol: "AAPL" });
   */
  getForex1HourData(args: GetForex1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndex1MinuteData({ symbol: "AAPL" });
   */
  getIndex1MinuteData(args: GetIndex1MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndex5MinuteData({ symbol: "AAPL" });
   */
  getIndex5MinuteData(args: GetIndex5MinuteDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-chart/{interval}`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndex1HourData({ symbol: "AAPL" });
   */
  getIndex1HourData(args: GetIndex1HourDataArgs, options?: CallOptions): Promise<Answer<Array<IntradayChart & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/dividend-adjusted`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDividendAdjustedChart({ symbol: "AAPL" });
   */
  getDividendAdjustedChart(args: GetDividendAdjustedChartArgs, options?: CallOptions): Promise<Answer<DividendAdjustedChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFullChart({ symbol: "AAPL" });
   */
  getFullChart(args: GetFullChartArgs, options?: CallOptions): Promise<Answer<FullChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityHistoricalFullChart({ symbol: "AAPL" });
   */
  getCommodityHistoricalFullChart(args: GetCommodityHistoricalFullChartArgs, options?: CallOptions): Promise<Answer<FullChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyHistoricalFullChart({ symbol: "AAPL" });
   */
  getCryptocurrencyHistoricalFullChart(args: GetCryptocurrencyHistoricalFullChartArgs, options?: CallOptions): Promise<Answer<FullChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexHistoricalFullChart({ symbol: "AAPL" });
   */
  getForexHistoricalFullChart(args: GetForexHistoricalFullChartArgs, options?: CallOptions): Promise<Answer<FullChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/full`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndexFullChart({ symbol: "AAPL" });
   */
  getHistoricalIndexFullChart(args: GetHistoricalIndexFullChartArgs, options?: CallOptions): Promise<Answer<FullChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLightChart({ symbol: "AAPL" });
   */
  getLightChart(args: GetLightChartArgs, options?: CallOptions): Promise<Answer<LightChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityHistoricalLightChart({ symbol: "AAPL" });
   */
  getCommodityHistoricalLightChart(args: GetCommodityHistoricalLightChartArgs, options?: CallOptions): Promise<Answer<LightChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyHistoricalLightChart({ symbol: "AAPL" });
   */
  getCryptocurrencyHistoricalLightChart(args: GetCryptocurrencyHistoricalLightChartArgs, options?: CallOptions): Promise<Answer<LightChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexHistoricalLightChart({ symbol: "AAPL" });
   */
  getForexHistoricalLightChart(args: GetForexHistoricalLightChartArgs, options?: CallOptions): Promise<Answer<LightChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/light`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndexLightChart({ symbol: "AAPL" });
   */
  getHistoricalIndexLightChart(args: GetHistoricalIndexLightChartArgs, options?: CallOptions): Promise<Answer<LightChart[]>>;
  /**
   * TODO
   *
   * `GET /historical-price-eod/non-split-adjusted`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getUnadjustedChart({ symbol: "AAPL" });
   */
  getUnadjustedChart(args: GetUnadjustedChartArgs, options?: CallOptions): Promise<Answer<UnadjustedChart[]>>;
  /**
   * TODO
   *
   * `GET /commodities-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.listCommodities();
   */
  listCommodities(args?: ListCommoditiesArgs, options?: CallOptions): Promise<Answer<Commodities[]>>;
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
   * TODO
   *
   * `GET /cryptocurrency-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyList();
   */
  getCryptocurrencyList(args?: GetCryptocurrencyListArgs, options?: CallOptions): Promise<Answer<CryptocurrencyList[]>>;
  /**
   * TODO
   *
   * `GET /custom-discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.calculateCustomDCF({ symbol: "AAPL" });
   */
  calculateCustomDCF(args: CalculateCustomDCFArgs, options?: CallOptions): Promise<Answer<CustomDCF[]>>;
  /**
   * TODO
   *
   * `GET /custom-levered-discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.calculateCustomLeveredDCF({ symbol: "AAPL" });
   */
  calculateCustomLeveredDCF(args: CalculateCustomLeveredDCFArgs, options?: CallOptions): Promise<Answer<CustomLeveredDCF[]>>;
  /**
   * TODO
   *
   * `GET /discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDCFValuation({ symbol: "AAPL" });
   */
  getDCFValuation(args: GetDCFValuationArgs, options?: CallOptions): Promise<Answer<DCFValuation[]>>;
  /**
   * TODO
   *
   * `GET /levered-discounted-cash-flow`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLeveredDCFValuation({ symbol: "AAPL" });
   */
  getLeveredDCFValuation(args: GetLeveredDCFValuationArgs, options?: CallOptions): Promise<Answer<DCFValuation[]>>;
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
   * TODO
   *
   * `GET /economic-calendar`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getEconomicCalendar();
   */
  getEconomicCalendar(args?: GetEconomicCalendarArgs, options?: CallOptions): Promise<Answer<EconomicCalendar[]>>;
  /**
   * TODO
   *
   * `GET /economic-indicators`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEconomicIndicators({ name: "GDP" });
   */
  getEconomicIndicators(args: GetEconomicIndicatorsArgs, options?: CallOptions): Promise<Answer<EconomicIndicators[]>>;
  /**
   * TODO
   *
   * `GET /market-risk-premium`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getMarketRiskPremium();
   */
  getMarketRiskPremium(args?: GetMarketRiskPremiumArgs, options?: CallOptions): Promise<Answer<MarketRiskPremium[]>>;
  /**
   * TODO
   *
   * `GET /treasury-rates`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getTreasuryRates();
   */
  getTreasuryRates(args?: GetTreasuryRatesArgs, options?: CallOptions): Promise<Answer<TreasuryRates[]>>;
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
   * TODO
   *
   * `GET /forex-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexList();
   */
  getForexList(args?: GetForexListArgs, options?: CallOptions): Promise<Answer<ForexList[]>>;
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
   * TODO
   *
   * `GET /dowjones-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getDowJonesConstituents();
   */
  getDowJonesConstituents(args?: GetDowJonesConstituentsArgs, options?: CallOptions): Promise<Answer<DowJonesConstituents[]>>;
  /**
   * TODO
   *
   * `GET /historical-dowjones-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getHistoricalDowJonesChanges();
   */
  getHistoricalDowJonesChanges(args?: GetHistoricalDowJonesChangesArgs, options?: CallOptions): Promise<Answer<HistoricalDowJonesChanges[]>>;
  /**
   * TODO
   *
   * `GET /historical-nasdaq-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getHistoricalNasdaqChanges();
   */
  getHistoricalNasdaqChanges(args?: GetHistoricalNasdaqChangesArgs, options?: CallOptions): Promise<Answer<HistoricalDowJonesChanges[]>>;
  /**
   * TODO
   *
   * `GET /historical-sp500-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getHistoricalSP500Changes();
   */
  getHistoricalSP500Changes(args?: GetHistoricalSP500ChangesArgs, options?: CallOptions): Promise<Answer<HistoricalDowJonesChanges[]>>;
  /**
   * TODO
   *
   * `GET /index-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndexList();
   */
  getIndexList(args?: GetIndexListArgs, options?: CallOptions): Promise<Answer<IndexList[]>>;
  /**
   * TODO
   *
   * `GET /nasdaq-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getNasdaqConstituents();
   */
  getNasdaqConstituents(args?: GetNasdaqConstituentsArgs, options?: CallOptions): Promise<Answer<NasdaqConstituents[]>>;
  /**
   * TODO
   *
   * `GET /sp500-constituent`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSP500Constituents();
   */
  getSP500Constituents(args?: GetSP500ConstituentsArgs, options?: CallOptions): Promise<Answer<SP500Constituents[]>>;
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
   * TODO
   *
   * `GET /fmp-articles`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFMPArticles();
   */
  getFMPArticles(args?: GetFMPArticlesArgs, options?: CallOptions): Promise<Answer<FMPArticles[]>>;
  /**
   * TODO
   *
   * `GET /news/crypto`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchCryptoNews({ symbols: "AAPL,MSFT" });
   */
  searchCryptoNews(args: SearchCryptoNewsArgs, options?: CallOptions): Promise<Answer<SearchCryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/crypto-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCryptoNews();
   */
  getCryptoNews(args?: GetCryptoNewsArgs, options?: CallOptions): Promise<Answer<CryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/forex`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchForexNews({ symbols: "AAPL,MSFT" });
   */
  searchForexNews(args: SearchForexNewsArgs, options?: CallOptions): Promise<Answer<SearchCryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/forex-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getForexNews();
   */
  getForexNews(args?: GetForexNewsArgs, options?: CallOptions): Promise<Answer<SearchCryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/general-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getGeneralNews();
   */
  getGeneralNews(args?: GetGeneralNewsArgs, options?: CallOptions): Promise<Answer<CryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/press-releases`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.searchPressReleases({ symbols: "AAPL,MSFT" });
   */
  searchPressReleases(args: SearchPressReleasesArgs, options?: CallOptions): Promise<Answer<SearchCryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/press-releases-latest`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getPressReleases();
   */
  getPressReleases(args?: GetPressReleasesArgs, options?: CallOptions): Promise<Answer<CryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/stock`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchStockNews({ symbols: "AAPL,MSFT" });
   */
  searchStockNews(args: SearchStockNewsArgs, options?: CallOptions): Promise<Answer<SearchCryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /news/stock-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getStockNews();
   */
  getStockNews(args?: GetStockNewsArgs, options?: CallOptions): Promise<Answer<CryptoNews[]>>;
  /**
   * TODO
   *
   * `GET /aftermarket-quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAftermarketQuote({ symbol: "AAPL" });
   */
  getAftermarketQuote(args: GetAftermarketQuoteArgs, options?: CallOptions): Promise<Answer<AftermarketQuote[]>>;
  /**
   * TODO
   *
   * `GET /aftermarket-trade`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAftermarketTrade({ symbol: "AAPL" });
   */
  getAftermarketTrade(args: GetAftermarketTradeArgs, options?: CallOptions): Promise<Answer<AftermarketTrade[]>>;
  /**
   * TODO
   *
   * `GET /batch-aftermarket-quote`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchAftermarketQuote({ symbols: "AAPL,MSFT" });
   */
  getBatchAftermarketQuote(args: GetBatchAftermarketQuoteArgs, options?: CallOptions): Promise<Answer<AftermarketQuote[]>>;
  /**
   * TODO
   *
   * `GET /batch-aftermarket-trade`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchAftermarketTrade({ symbols: "AAPL,MSFT" });
   */
  getBatchAftermarketTrade(args: GetBatchAftermarketTradeArgs, options?: CallOptions): Promise<Answer<AftermarketTrade[]>>;
  /**
   * TODO
   *
   * `GET /batch-commodity-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodityQuotes();
   */
  getCommodityQuotes(args?: GetCommodityQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-commodity-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCommodityBatchQuotes();
   */
  getCommodityBatchQuotes(args?: GetCommodityBatchQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-crypto-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptoQuotes();
   */
  getCryptoQuotes(args?: GetCryptoQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-crypto-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCryptocurrencyBatchQuotes();
   */
  getCryptocurrencyBatchQuotes(args?: GetCryptocurrencyBatchQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-etf-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getETFQuotes();
   */
  getETFQuotes(args?: GetETFQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-exchange-quote`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getExchangeQuotes({ exchange: "NASDAQ" });
   */
  getExchangeQuotes(args: GetExchangeQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-forex-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForexQuotes();
   */
  getForexQuotes(args?: GetForexQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-forex-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForexBatchQuotes();
   */
  getForexBatchQuotes(args?: GetForexBatchQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-index-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndexQuotes();
   */
  getIndexQuotes(args?: GetIndexQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-index-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getAllIndexQuotes();
   */
  getAllIndexQuotes(args?: GetAllIndexQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-mutualfund-quotes`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getMutualFundQuotes();
   */
  getMutualFundQuotes(args?: GetMutualFundQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-quote`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchQuotes({ symbols: "AAPL,MSFT" });
   */
  getBatchQuotes(args: GetBatchQuotesArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /batch-quote-short`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getBatchQuotesShort({ symbols: "AAPL,MSFT" });
   */
  getBatchQuotesShort(args: GetBatchQuotesShortArgs, options?: CallOptions): Promise<Answer<BatchQuotesShort[]>>;
  /**
   * TODO
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getQuote({ symbol: "AAPL" });
   */
  getQuote(args: GetQuoteArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityQuote({ symbol: "AAPL" });
   */
  getCommodityQuote(args: GetCommodityQuoteArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyQuote({ symbol: "AAPL" });
   */
  getCryptocurrencyQuote(args: GetCryptocurrencyQuoteArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexQuote({ symbol: "AAPL" });
   */
  getForexQuote(args: GetForexQuoteArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /quote`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndexQuote({ symbol: "AAPL" });
   */
  getIndexQuote(args: GetIndexQuoteArgs, options?: CallOptions): Promise<Answer<CommodityQuotes[]>>;
  /**
   * TODO
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getQuoteShort({ symbol: "AAPL" });
   */
  getQuoteShort(args: GetQuoteShortArgs, options?: CallOptions): Promise<Answer<BatchQuotesShort[]>>;
  /**
   * TODO
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCommodityShortQuote({ symbol: "AAPL" });
   */
  getCommodityShortQuote(args: GetCommodityShortQuoteArgs, options?: CallOptions): Promise<Answer<BatchQuotesShort[]>>;
  /**
   * TODO
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCryptocurrencyShortQuote({ symbol: "AAPL" });
   */
  getCryptocurrencyShortQuote(args: GetCryptocurrencyShortQuoteArgs, options?: CallOptions): Promise<Answer<BatchQuotesShort[]>>;
  /**
   * TODO
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexShortQuote({ symbol: "AAPL" });
   */
  getForexShortQuote(args: GetForexShortQuoteArgs, options?: CallOptions): Promise<Answer<BatchQuotesShort[]>>;
  /**
   * TODO
   *
   * `GET /quote-short`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndexShortQuote({ symbol: "AAPL" });
   */
  getIndexShortQuote(args: GetIndexShortQuoteArgs, options?: CallOptions): Promise<Answer<BatchQuotesShort[]>>;
  /**
   * TODO
   *
   * `GET /stock-price-change`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockPriceChange({ symbol: "AAPL" });
   */
  getStockPriceChange(args: GetStockPriceChangeArgs, options?: CallOptions): Promise<Answer<StockPriceChange[]>>;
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
   * TODO
   *
   * `GET /balance-sheet-statement`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBalanceSheetStatement({ symbol: "AAPL" });
   */
  getBalanceSheetStatement(args: GetBalanceSheetStatementArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatement[]>>;
  /**
   * TODO
   *
   * `GET /balance-sheet-statement-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementAsReported({ symbol: "AAPL" });
   */
  getBalanceSheetStatementAsReported(args: GetBalanceSheetStatementAsReportedArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementAsReported[]>>;
  /**
   * TODO
   *
   * `GET /balance-sheet-statement-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementGrowth({ symbol: "AAPL" });
   */
  getBalanceSheetStatementGrowth(args: GetBalanceSheetStatementGrowthArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /balance-sheet-statement-ttm`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getBalanceSheetStatementTTM({ symbol: "AAPL" });
   */
  getBalanceSheetStatementTTM(args: GetBalanceSheetStatementTTMArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementTTM[]>>;
  /**
   * TODO
   *
   * `GET /cash-flow-statement`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCashFlowStatement({ symbol: "AAPL" });
   */
  getCashFlowStatement(args: GetCashFlowStatementArgs, options?: CallOptions): Promise<Answer<CashFlowStatement[]>>;
  /**
   * TODO
   *
   * `GET /cash-flow-statement-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCashFlowStatementAsReported({ symbol: "AAPL" });
   */
  getCashFlowStatementAsReported(args: GetCashFlowStatementAsReportedArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementAsReported[]>>;
  /**
   * TODO
   *
   * `GET /cash-flow-statement-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCashFlowStatementGrowth({ symbol: "AAPL" });
   */
  getCashFlowStatementGrowth(args: GetCashFlowStatementGrowthArgs, options?: CallOptions): Promise<Answer<CashFlowStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /cash-flow-statement-ttm`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getCashFlowStatementTTM({ symbol: "AAPL" });
   */
  getCashFlowStatementTTM(args: GetCashFlowStatementTTMArgs, options?: CallOptions): Promise<Answer<CashFlowStatementTTM[]>>;
  /**
   * TODO
   *
   * `GET /enterprise-values`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEnterpriseValues({ symbol: "AAPL" });
   */
  getEnterpriseValues(args: GetEnterpriseValuesArgs, options?: CallOptions): Promise<Answer<EnterpriseValues[]>>;
  /**
   * TODO
   *
   * `GET /financial-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialStatementGrowth({ symbol: "AAPL" });
   */
  getFinancialStatementGrowth(args: GetFinancialStatementGrowthArgs, options?: CallOptions): Promise<Answer<FinancialStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /financial-reports-dates`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialReportsDates({ symbol: "AAPL" });
   */
  getFinancialReportsDates(args: GetFinancialReportsDatesArgs, options?: CallOptions): Promise<Answer<FinancialReportsDates[]>>;
  /**
   * TODO
   *
   * `GET /financial-reports-json`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialReportJSON({ symbol: "AAPL", year: 2022, period: "FY" });
   */
  getFinancialReportJSON(args: GetFinancialReportJSONArgs, options?: CallOptions): Promise<Answer<FinancialReportJSON>>;
  /**
   * TODO
   *
   * `GET /financial-reports-xlsx`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialReportXLSX({ symbol: "AAPL", year: 2022, period: "FY" });
   */
  getFinancialReportXLSX(args: GetFinancialReportXLSXArgs, options?: CallOptions): Promise<Answer<Uint8Array>>;
  /**
   * TODO
   *
   * `GET /financial-scores`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialScores({ symbol: "AAPL" });
   */
  getFinancialScores(args: GetFinancialScoresArgs, options?: CallOptions): Promise<Answer<FinancialScores[]>>;
  /**
   * TODO
   *
   * `GET /financial-statement-full-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialStatementFullAsReported({ symbol: "AAPL" });
   */
  getFinancialStatementFullAsReported(args: GetFinancialStatementFullAsReportedArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementAsReported[]>>;
  /**
   * TODO
   *
   * `GET /income-statement`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIncomeStatement({ symbol: "AAPL" });
   */
  getIncomeStatement(args: GetIncomeStatementArgs, options?: CallOptions): Promise<Answer<IncomeStatement[]>>;
  /**
   * TODO
   *
   * `GET /income-statement-as-reported`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIncomeStatementAsReported({ symbol: "AAPL" });
   */
  getIncomeStatementAsReported(args: GetIncomeStatementAsReportedArgs, options?: CallOptions): Promise<Answer<BalanceSheetStatementAsReported[]>>;
  /**
   * TODO
   *
   * `GET /income-statement-growth`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIncomeStatementGrowth({ symbol: "AAPL" });
   */
  getIncomeStatementGrowth(args: GetIncomeStatementGrowthArgs, options?: CallOptions): Promise<Answer<IncomeStatementGrowth[]>>;
  /**
   * TODO
   *
   * `GET /income-statement-ttm`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIncomeStatementTTM({ symbol: "AAPL" });
   */
  getIncomeStatementTTM(args: GetIncomeStatementTTMArgs, options?: CallOptions): Promise<Answer<IncomeStatementTTM[]>>;
  /**
   * TODO
   *
   * `GET /key-metrics`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getKeyMetrics({ symbol: "AAPL" });
   */
  getKeyMetrics(args: GetKeyMetricsArgs, options?: CallOptions): Promise<Answer<KeyMetrics[]>>;
  /**
   * TODO
   *
   * `GET /key-metrics-ttm`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getKeyMetricsTTM({ symbol: "AAPL" });
   */
  getKeyMetricsTTM(args: GetKeyMetricsTTMArgs, options?: CallOptions): Promise<Answer<KeyMetricsTTM[]>>;
  /**
   * TODO
   *
   * `GET /latest-financial-statements`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getLatestFinancialStatements();
   */
  getLatestFinancialStatements(args?: GetLatestFinancialStatementsArgs, options?: CallOptions): Promise<Answer<LatestFinancialStatements[]>>;
  /**
   * TODO
   *
   * `GET /owner-earnings`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getOwnerEarnings({ symbol: "AAPL" });
   */
  getOwnerEarnings(args: GetOwnerEarningsArgs, options?: CallOptions): Promise<Answer<OwnerEarnings[]>>;
  /**
   * TODO
   *
   * `GET /ratios`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRatios({ symbol: "AAPL" });
   */
  getRatios(args: GetRatiosArgs, options?: CallOptions): Promise<Answer<Ratios[]>>;
  /**
   * TODO
   *
   * `GET /ratios-ttm`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFinancialRatiosTTM({ symbol: "AAPL" });
   */
  getFinancialRatiosTTM(args: GetFinancialRatiosTTMArgs, options?: CallOptions): Promise<Answer<FinancialRatiosTTM[]>>;
  /**
   * TODO
   *
   * `GET /revenue-geographic-segmentation`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRevenueGeographicSegmentation({ symbol: "AAPL" });
   */
  getRevenueGeographicSegmentation(args: GetRevenueGeographicSegmentationArgs, options?: CallOptions): Promise<Answer<RevenueGeographicSegmentation[]>>;
  /**
   * TODO
   *
   * `GET /revenue-product-segmentation`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getRevenueProductSegmentation({ symbol: "AAPL" });
   */
  getRevenueProductSegmentation(args: GetRevenueProductSegmentationArgs, options?: CallOptions): Promise<Answer<RevenueGeographicSegmentation[]>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/adx`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getADX({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getADX(args: GetADXArgs, options?: CallOptions): Promise<Answer<Array<ADX & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/dema`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getDEMA({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getDEMA(args: GetDEMAArgs, options?: CallOptions): Promise<Answer<Array<DEMA & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/ema`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getEMA({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getEMA(args: GetEMAArgs, options?: CallOptions): Promise<Answer<Array<EMA & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/rsi`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getRSI({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getRSI(args: GetRSIArgs, options?: CallOptions): Promise<Answer<Array<RSI & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/sma`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSMA({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getSMA(args: GetSMAArgs, options?: CallOptions): Promise<Answer<Array<SMA & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/standarddeviation`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getStandardDeviation({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getStandardDeviation(args: GetStandardDeviationArgs, options?: CallOptions): Promise<Answer<Array<StandardDeviation & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/tema`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getTEMA({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getTEMA(args: GetTEMAArgs, options?: CallOptions): Promise<Answer<Array<TEMA & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/williams`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getWilliams({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getWilliams(args: GetWilliamsArgs, options?: CallOptions): Promise<Answer<Array<Williams & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /technical-indicators/wma`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getWMA({ symbol: "AAPL", periodLength: 10, timeframe: "1day" });
   */
  getWMA(args: GetWMAArgs, options?: CallOptions): Promise<Answer<Array<WMA & { symbol?: string }>>>;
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
  getBalanceSheetStatementsBulk: { args: GetBalanceSheetStatementsBulkArgs; row: BalanceSheetStatementsBulk };
  getBalanceSheetGrowthBulk: { args: GetBalanceSheetGrowthBulkArgs; row: BalanceSheetStatementGrowth };
  getCashFlowStatementsBulk: { args: GetCashFlowStatementsBulkArgs; row: CashFlowStatementTTM };
  getCashFlowGrowthBulk: { args: GetCashFlowGrowthBulkArgs; row: CashFlowStatementGrowth };
  getDCFValuationsBulk: { args: GetDCFValuationsBulkArgs; row: DCFValuationsBulk };
  getEarningsSurprisesBulk: { args: GetEarningsSurprisesBulkArgs; row: EarningsSurprisesBulk };
  getEODDataBulk: { args: GetEODDataBulkArgs; row: EODDataBulk };
  getETFHoldersBulk: { args: GetETFHoldersBulkArgs; row: ETFHoldersBulk };
  getIncomeStatementsBulk: { args: GetIncomeStatementsBulkArgs; row: IncomeStatementTTM };
  getIncomeStatementGrowthBulk: { args: GetIncomeStatementGrowthBulkArgs; row: IncomeStatementGrowth };
  getKeyMetricsTTMBulk: { args: GetKeyMetricsTTMBulkArgs; row: KeyMetricsTTM };
  getStockPeersBulk: { args: GetStockPeersBulkArgs; row: StockPeersBulk };
  getPriceTargetSummariesBulk: { args: GetPriceTargetSummariesBulkArgs; row: PriceTargetSummariesBulk };
  getCompanyProfilesBulk: { args: GetCompanyProfilesBulkArgs; row: CompanyProfilesBulk };
  getStockRatingsBulk: { args: GetStockRatingsBulkArgs; row: StockRatingsBulk };
  getRatiosTTMBulk: { args: GetRatiosTTMBulkArgs; row: FinancialRatiosTTM };
  getFinancialScoresBulk: { args: GetFinancialScoresBulkArgs; row: FinancialScores };
  getUpgradesDowngradesConsensusBulk: { args: GetUpgradesDowngradesConsensusBulkArgs; row: StockGradeSummary };
}
