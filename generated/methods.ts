// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Answer, CallOptions } from "../src/client/types.js";
import type {
  ADX,
  AcquisitionOwnership,
  ActivelyTradingList,
  AftermarketQuote,
  AftermarketTrade,
  AllExchangeMarketHours,
  AllIndustryClassification,
  AllShareFloat,
  AnalystEstimates,
  AvailableCountries,
  AvailableExchanges,
  AvailableIndustries,
  AvailableSectors,
  BalanceSheetStatement,
  BalanceSheetStatementAsReported,
  BalanceSheetStatementGrowth,
  BalanceSheetStatementTTM,
  BalanceSheetStatementsBulk,
  BatchQuotesShort,
  BiggestGainers,
  CIKList,
  COTAnalysis,
  COTReports,
  CashFlowStatement,
  CashFlowStatementGrowth,
  CashFlowStatementTTM,
  Commodities,
  CommodityQuotes,
  CompanyExecutives,
  CompanyNotes,
  CompanyProfile,
  CompanyProfilesBulk,
  CompanySECProfile,
  CompanySymbols,
  CrowdfundingCampaignsByCIK,
  CryptoNews,
  CryptocurrencyList,
  CustomDCF,
  CustomLeveredDCF,
  DCFValuation,
  DCFValuationsBulk,
  DEMA,
  DelistedCompanies,
  Disclosure,
  DividendAdjustedChart,
  Dividends,
  DividendsCalendar,
  DowJonesConstituents,
  EMA,
  EODDataBulk,
  ESGBenchmarks,
  ESGDisclosures,
  ESGRatings,
  ETFHoldersBulk,
  EarningsReports,
  EarningsSurprisesBulk,
  EarningsTranscript,
  EarningsTranscriptDates,
  EarningsTranscriptList,
  EconomicCalendar,
  EconomicIndicators,
  EmployeeCount,
  EnterpriseValues,
  EquityOfferingsByCIK,
  ExecutiveCompensation,
  ExecutiveCompensationBenchmark,
  FMPArticles,
  FilingExtractAnalyticsByHolder,
  FilingsByCIK,
  FinancialRatiosTTM,
  FinancialReportJSON,
  FinancialReportsDates,
  FinancialScores,
  FinancialStatementGrowth,
  FinancialStatementSymbols,
  ForexList,
  Form13FFilingDates,
  FredObservation,
  FredReleaseDate,
  FredSeries,
  FredSeriesMatch,
  FullChart,
  FundAssetExposure,
  FundCountryAllocation,
  FundDisclosure,
  FundDisclosureDates,
  FundHoldings,
  FundInfo,
  FundSectorWeighting,
  HistoricalDowJonesChanges,
  HistoricalIndustryPE,
  HistoricalIndustryPerformance,
  HistoricalMarketCap,
  HistoricalRatings,
  HistoricalSectorPE,
  HistoricalSectorPerformance,
  HistoricalStockGrades,
  HolderIndustryBreakdown,
  HolderPerformanceSummary,
  HolidaysByExchange,
  HouseTradesById,
  IPOCalendar,
  IPODisclosures,
  IPOProspectuses,
  IncomeStatement,
  IncomeStatementGrowth,
  IncomeStatementTTM,
  IndexList,
  IndustryClassificationList,
  IndustryPESnapshot,
  IndustryPerformanceSummary,
  InsiderTradeStatistics,
  InsiderTransactionTypes,
  IntradayChart,
  KeyMetrics,
  KeyMetricsTTM,
  Latest8KFilings,
  LatestEarningsTranscripts,
  LatestEquityOfferings,
  LatestFinancialStatements,
  LatestHouseDisclosures,
  LatestInsiderTrading,
  LatestInstitutionalFilings,
  LatestMergersAcquisitions,
  LatestSenateDisclosures,
  LightChart,
  MarketRiskPremium,
  NasdaqConstituents,
  OwnerEarnings,
  PositionsSummary,
  PriceTargetConsensus,
  PriceTargetLatestNews,
  PriceTargetSummariesBulk,
  PriceTargetSummary,
  RSI,
  RatingsSnapshot,
  Ratios,
  RevenueGeographicSegmentation,
  SMA,
  SP500Constituents,
  SearchCIK,
  SearchCUSIP,
  SearchCrowdfundingCampaigns,
  SearchCryptoNews,
  SearchEquityOfferings,
  SearchExchangeVariants,
  SearchFundDisclosures,
  SearchISIN,
  SearchIndustryClassification,
  SearchInsiderTradesByReportingName,
  SearchMergersAcquisitions,
  SearchName,
  SearchTipRanksRatings,
  SecFilingExtract,
  SenateNetWorth,
  SenateNetWorthAggregated,
  SenatePositions,
  SenateProfile,
  ShareFloat,
  StandardDeviation,
  StockGradeLatestNews,
  StockGradeSummary,
  StockGrades,
  StockPeers,
  StockPeersBulk,
  StockPriceChange,
  StockRatingsBulk,
  StockScreener,
  StockSplits,
  SymbolChanges,
  TEMA,
  TipRanksAnalystSummary,
  TipRanksAnalysts,
  TipRanksFirmSummary,
  TipRanksRatingsByAnalyst,
  TipRanksSymbolSummary,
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
  fields?: ReadonlyArray<keyof CompanyNotes>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetDelistedCompaniesArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof DelistedCompanies>;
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
  /** TODO. */
  year?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ExecutiveCompensationBenchmark>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetExecutiveCompensationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ExecutiveCompensation>;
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
  /** Rows. At least 1. */
  limit?: number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalMarketCap>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCompanyExecutivesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanyExecutives | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetMarketCapArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalMarketCap>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetBatchMarketCapArgs {
  /** Tickers, comma-separated. At most 1000. */
  symbols: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalMarketCap>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestMergersAcquisitionsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestMergersAcquisitions>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchMergersAcquisitionsArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchMergersAcquisitions>;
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
  fields?: ReadonlyArray<keyof ShareFloat>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAllShareFloatArgs {
  /** Rows. At least 1. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AllShareFloat>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetStockPeersArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockPeers>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCOTAnalysisArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof COTAnalysis>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCOTListArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ActivelyTradingList>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCOTReportsArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof COTReports>;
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
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ActivelyTradingList>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAvailableCountriesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AvailableCountries>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAvailableExchangesArgs {
  /** TODO. Default: `false`. */
  extended?: boolean;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AvailableExchanges>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAvailableIndustriesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AvailableIndustries>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAvailableSectorsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AvailableSectors>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCIKListArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CIKList>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetEarningsTranscriptListArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsTranscriptList>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAvailableTranscriptSymbolsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsTranscriptList>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetETFListArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ActivelyTradingList>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFinancialStatementSymbolsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FinancialStatementSymbols>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCompanySymbolsArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanySymbols>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSymbolChangesArgs {
  /** TODO. */
  invalid?: boolean;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SymbolChanges>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetEarningsTranscriptArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsTranscript>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetEarningsTranscriptDatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EarningsTranscriptDates | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestEarningsTranscriptsArgs {
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestEarningsTranscripts>;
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
  /** TODO. */
  year?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ESGBenchmarks>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetESGDisclosuresArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ESGDisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetESGRatingsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof ESGRatings>;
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
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Form13FFilingDates>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSecFilingExtractArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SecFilingExtract>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFilingExtractAnalyticsByHolderArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FilingExtractAnalyticsByHolder>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHolderIndustryBreakdownArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HolderIndustryBreakdown>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHolderPerformanceSummaryArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HolderPerformanceSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetIndustryPerformanceSummaryArgs {
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryPerformanceSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestInstitutionalFilingsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestInstitutionalFilings>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetPositionsSummaryArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof PositionsSummary>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundAssetExposureArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundAssetExposure>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundCountryAllocationArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundCountryAllocation | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundHoldingsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundHoldings>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundInfoArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundInfo>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundSectorWeightingArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundSectorWeighting>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundDisclosureArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  year: number;
  /** TODO. From 1 to 4. */
  quarter: number;
  /** TODO. */
  cik?: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundDisclosure>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFundDisclosureDatesArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** TODO. */
  cik?: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FundDisclosureDates | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetDisclosureArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Disclosure | "symbol">;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchFundDisclosuresArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchFundDisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetCrowdfundingCampaignsByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CrowdfundingCampaignsByCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestCrowdfundingCampaignsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CrowdfundingCampaignsByCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchCrowdfundingCampaignsArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCrowdfundingCampaigns>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetEquityOfferingsByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof EquityOfferingsByCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestEquityOfferingsArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `10`. */
  limit?: number;
  /** TODO. */
  cik?: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestEquityOfferings>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchEquityOfferingsArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchEquityOfferings>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestHouseDisclosuresArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestHouseDisclosures>;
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
  fields?: ReadonlyArray<keyof LatestHouseDisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHouseTradesByIdArgs {
  /** TODO. */
  senateID?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HouseTradesById>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHouseTradesByNameArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestHouseDisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestSenateDisclosuresArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestSenateDisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSenateNetWorthArgs {
  /** TODO. */
  senateID: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SenateNetWorth>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSenateNetWorthAggregatedArgs {
  /** TODO. */
  senateID: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SenateNetWorthAggregated>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSenatePositionsArgs {
  /** TODO. */
  senateID?: string;
  /** TODO. For example `Democrat`, `Republican`, `Independent`. */
  party?: string;
  /** TODO. For example `Representative`, `Senator`, `Vice President`. */
  position?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `300`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SenatePositions>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSenateProfileArgs {
  /** TODO. */
  active?: boolean;
  /** TODO. */
  senateID?: string;
  /** TODO. For example `Democrat`, `Republican`, `Independent`. */
  latestParty?: string;
  /** TODO. For example `Representative`, `Senator`, `Vice President`. */
  latestPosition?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `500`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SenateProfile>;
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
  fields?: ReadonlyArray<keyof LatestHouseDisclosures>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSenateTradesByIdArgs {
  /** TODO. */
  senateID?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HouseTradesById>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSenateTradesByNameArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestHouseDisclosures>;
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
  fields?: ReadonlyArray<keyof AcquisitionOwnership>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetInsiderTransactionTypesArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InsiderTransactionTypes>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestInsiderTradingArgs {
  /** TODO. */
  date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestInsiderTrading>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchInsiderTradesByReportingNameArgs {
  /** TODO. */
  name: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchInsiderTradesByReportingName>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchInsiderTradesArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** TODO. */
  reportingCik?: string | number;
  /** TODO. */
  companyCik?: string | number;
  /** TODO. For example `A-Award`, `C-Conversion`, `D-Return`. */
  transactionType?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof LatestInsiderTrading>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetInsiderTradeStatisticsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof InsiderTradeStatistics>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAllExchangeMarketHoursArgs {
  /** TODO. */
  timestamp?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AllExchangeMarketHours>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetExchangeMarketHoursArgs {
  /** TODO. */
  exchange: string;
  /** TODO. */
  timestamp?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AllExchangeMarketHours>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHolidaysByExchangeArgs {
  /** TODO. */
  exchange: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HolidaysByExchange>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetBiggestGainersArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BiggestGainers>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetBiggestLosersArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BiggestGainers>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHistoricalIndustryPEArgs {
  /** TODO. */
  industry: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalIndustryPE>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHistoricalIndustryPerformanceArgs {
  /** TODO. */
  industry: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalIndustryPerformance>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHistoricalSectorPEArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** TODO. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalSectorPE>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetHistoricalSectorPerformanceArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** TODO. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalSectorPerformance>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetIndustryPESnapshotArgs {
  /** TODO. */
  date: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** TODO. */
  industry?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryPESnapshot>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetIndustryPerformanceSnapshotArgs {
  /** TODO. */
  date: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** TODO. */
  industry?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalIndustryPerformance>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetMostActiveStocksArgs {
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof BiggestGainers>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSectorPESnapshotArgs {
  /** TODO. */
  date: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** TODO. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalSectorPE>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetSectorPerformanceSnapshotArgs {
  /** TODO. */
  date: string;
  /** TODO. Default: `NASDAQ`. */
  exchange?: string;
  /** TODO. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof HistoricalSectorPerformance>;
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
  /** TODO. */
  marketCapMoreThan?: number;
  /** TODO. */
  marketCapLowerThan?: number;
  /** TODO. For example `Basic Materials`, `Communication Services`, `Consumer Cyclical`. */
  sector?: string;
  /** TODO. */
  industry?: string;
  /** TODO. */
  betaMoreThan?: number;
  /** TODO. */
  betaLowerThan?: number;
  /** TODO. */
  priceMoreThan?: number;
  /** TODO. */
  priceLowerThan?: number;
  /** TODO. */
  dividendMoreThan?: number;
  /** TODO. */
  dividendLowerThan?: number;
  /** TODO. */
  volumeMoreThan?: number;
  /** TODO. */
  volumeLowerThan?: number;
  /** TODO. */
  exchange?: string;
  /** TODO. */
  country?: string;
  /** TODO. */
  isEtf?: boolean;
  /** TODO. */
  isFund?: boolean;
  /** TODO. */
  isActivelyTrading?: boolean;
  /** Rows. At least 1. Default: `1000`. */
  limit?: number;
  /** TODO. */
  includeAllShareClasses?: boolean;
  /** TODO. */
  avgVolumeMoreThan?: number;
  /** TODO. */
  avgVolumeLowerThan?: number;
  /** From 0. At least 0. */
  page?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof StockScreener>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchCUSIPArgs {
  /** TODO. */
  cusip: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchCUSIP>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchExchangeVariantsArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchExchangeVariants>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchISINArgs {
  /** TODO. */
  isin: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchISIN>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchNameArgs {
  /** TODO. */
  query: string;
  /** Rows. At least 1. Default: `50`. */
  limit?: number;
  /** TODO. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchName>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchSymbolArgs {
  /** TODO. */
  query: string;
  /** Rows. At least 1. Default: `50`. */
  limit?: number;
  /** TODO. */
  exchange?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchName>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetAllIndustryClassificationArgs {
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof AllIndustryClassification>;
  /** Skip the cache. */
  refresh?: boolean;
}


/** Give at least one of symbol, cik, sicCode. */
export interface SearchIndustryClassificationArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** TODO. */
  cik?: string | number;
  /** TODO. */
  sicCode?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchIndustryClassification>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatest8KFilingsArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Latest8KFilings>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchCompaniesByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchIndustryClassification>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchCompaniesByNameArgs {
  /** TODO. */
  company: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchIndustryClassification>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface SearchCompaniesBySymbolArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof SearchIndustryClassification>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetLatestFinancialFilingsArgs {
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. Default: `100`. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof Latest8KFilings>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFilingsByCIKArgs {
  /** SEC CIK number. */
  cik: string | number;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FilingsByCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFilingsByFormTypeArgs {
  /** TODO. */
  formType: string;
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FilingsByCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetFilingsBySymbolArgs {
  /** Ticker(s). At most 100. */
  symbol: string | readonly string[];
  /** YYYY-MM-DD. */
  from_date?: string;
  /** YYYY-MM-DD. */
  to_date?: string;
  /** From 0. At least 0. */
  page?: number;
  /** Rows. At least 1. */
  limit?: number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof FilingsByCIK>;
  /** Skip the cache. */
  refresh?: boolean;
}


/** Give at least one of symbol, cik. */
export interface GetCompanySECProfileArgs {
  /** Ticker(s). At most 100. */
  symbol?: string | readonly string[];
  /** TODO. */
  cik?: string | number;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof CompanySECProfile>;
  /** Skip the cache. */
  refresh?: boolean;
}


export interface GetIndustryClassificationListArgs {
  /** TODO. */
  industryTitle?: string;
  /** TODO. */
  sicCode?: string;
  /** Columns to keep, beside those that identify a row. */
  fields?: ReadonlyArray<keyof IndustryClassificationList>;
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
   * TODO
   *
   * `GET /company-notes`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyNotes({ symbol: "AAPL" });
   */
  getCompanyNotes(args: GetCompanyNotesArgs, options?: CallOptions): Promise<Answer<CompanyNotes[]>>;
  /**
   * TODO
   *
   * `GET /delisted-companies`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getDelistedCompanies();
   */
  getDelistedCompanies(args?: GetDelistedCompaniesArgs, options?: CallOptions): Promise<Answer<DelistedCompanies[]>>;
  /**
   * TODO
   *
   * `GET /employee-count`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEmployeeCount({ symbol: "AAPL" });
   */
  getEmployeeCount(args: GetEmployeeCountArgs, options?: CallOptions): Promise<Answer<EmployeeCount[]>>;
  /**
   * TODO
   *
   * `GET /executive-compensation-benchmark`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getExecutiveCompensationBenchmark();
   */
  getExecutiveCompensationBenchmark(args?: GetExecutiveCompensationBenchmarkArgs, options?: CallOptions): Promise<Answer<ExecutiveCompensationBenchmark[]>>;
  /**
   * TODO
   *
   * `GET /governance-executive-compensation`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getExecutiveCompensation({ symbol: "AAPL" });
   */
  getExecutiveCompensation(args: GetExecutiveCompensationArgs, options?: CallOptions): Promise<Answer<ExecutiveCompensation[]>>;
  /**
   * TODO
   *
   * `GET /historical-employee-count`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalEmployeeCount({ symbol: "AAPL" });
   */
  getHistoricalEmployeeCount(args: GetHistoricalEmployeeCountArgs, options?: CallOptions): Promise<Answer<EmployeeCount[]>>;
  /**
   * TODO
   *
   * `GET /historical-market-capitalization`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalMarketCap({ symbol: "AAPL" });
   */
  getHistoricalMarketCap(args: GetHistoricalMarketCapArgs, options?: CallOptions): Promise<Answer<HistoricalMarketCap[]>>;
  /**
   * TODO
   *
   * `GET /key-executives`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyExecutives({ symbol: "AAPL" });
   */
  getCompanyExecutives(args: GetCompanyExecutivesArgs, options?: CallOptions): Promise<Answer<Array<CompanyExecutives & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /market-capitalization`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getMarketCap({ symbol: "AAPL" });
   */
  getMarketCap(args: GetMarketCapArgs, options?: CallOptions): Promise<Answer<HistoricalMarketCap[]>>;
  /**
   * TODO
   *
   * `GET /market-capitalization-batch`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBatchMarketCap({ symbols: "AAPL,MSFT" });
   */
  getBatchMarketCap(args: GetBatchMarketCapArgs, options?: CallOptions): Promise<Answer<HistoricalMarketCap[]>>;
  /**
   * TODO
   *
   * `GET /mergers-acquisitions-latest`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getLatestMergersAcquisitions();
   */
  getLatestMergersAcquisitions(args?: GetLatestMergersAcquisitionsArgs, options?: CallOptions): Promise<Answer<LatestMergersAcquisitions[]>>;
  /**
   * TODO
   *
   * `GET /mergers-acquisitions-search`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.searchMergersAcquisitions({ name: "Apple" });
   */
  searchMergersAcquisitions(args: SearchMergersAcquisitionsArgs, options?: CallOptions): Promise<Answer<SearchMergersAcquisitions[]>>;
  /**
   * TODO
   *
   * `GET /profile`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyProfile({ symbol: "AAPL" });
   */
  getCompanyProfile(args: GetCompanyProfileArgs, options?: CallOptions): Promise<Answer<CompanyProfile[]>>;
  /**
   * TODO
   *
   * `GET /profile-cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanyProfileByCIK({ cik: "320193" });
   */
  getCompanyProfileByCIK(args: GetCompanyProfileByCIKArgs, options?: CallOptions): Promise<Answer<CompanyProfile[]>>;
  /**
   * TODO
   *
   * `GET /shares-float`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getShareFloat({ symbol: "AAPL" });
   */
  getShareFloat(args: GetShareFloatArgs, options?: CallOptions): Promise<Answer<ShareFloat[]>>;
  /**
   * TODO
   *
   * `GET /shares-float-all`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAllShareFloat();
   */
  getAllShareFloat(args?: GetAllShareFloatArgs, options?: CallOptions): Promise<Answer<AllShareFloat[]>>;
  /**
   * TODO
   *
   * `GET /stock-peers`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getStockPeers({ symbol: "AAPL" });
   */
  getStockPeers(args: GetStockPeersArgs, options?: CallOptions): Promise<Answer<StockPeers[]>>;
  /**
   * TODO
   *
   * `GET /commitment-of-traders-analysis`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getCOTAnalysis({ symbol: "AAPL" });
   */
  getCOTAnalysis(args?: GetCOTAnalysisArgs, options?: CallOptions): Promise<Answer<COTAnalysis[]>>;
  /**
   * TODO
   *
   * `GET /commitment-of-traders-list`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getCOTList();
   */
  getCOTList(args?: GetCOTListArgs, options?: CallOptions): Promise<Answer<ActivelyTradingList[]>>;
  /**
   * TODO
   *
   * `GET /commitment-of-traders-report`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getCOTReports({ symbol: "AAPL" });
   */
  getCOTReports(args?: GetCOTReportsArgs, options?: CallOptions): Promise<Answer<COTReports[]>>;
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
   * TODO
   *
   * `GET /actively-trading-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getActivelyTradingList();
   */
  getActivelyTradingList(args?: GetActivelyTradingListArgs, options?: CallOptions): Promise<Answer<ActivelyTradingList[]>>;
  /**
   * TODO
   *
   * `GET /available-countries`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableCountries();
   */
  getAvailableCountries(args?: GetAvailableCountriesArgs, options?: CallOptions): Promise<Answer<AvailableCountries[]>>;
  /**
   * TODO
   *
   * `GET /available-exchanges`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableExchanges();
   */
  getAvailableExchanges(args?: GetAvailableExchangesArgs, options?: CallOptions): Promise<Answer<AvailableExchanges[]>>;
  /**
   * TODO
   *
   * `GET /available-industries`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableIndustries();
   */
  getAvailableIndustries(args?: GetAvailableIndustriesArgs, options?: CallOptions): Promise<Answer<AvailableIndustries[]>>;
  /**
   * TODO
   *
   * `GET /available-sectors`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAvailableSectors();
   */
  getAvailableSectors(args?: GetAvailableSectorsArgs, options?: CallOptions): Promise<Answer<AvailableSectors[]>>;
  /**
   * TODO
   *
   * `GET /cik-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCIKList();
   */
  getCIKList(args?: GetCIKListArgs, options?: CallOptions): Promise<Answer<CIKList[]>>;
  /**
   * TODO
   *
   * `GET /earnings-transcript-list`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsTranscriptList();
   */
  getEarningsTranscriptList(args?: GetEarningsTranscriptListArgs, options?: CallOptions): Promise<Answer<EarningsTranscriptList[]>>;
  /**
   * TODO
   *
   * `GET /earnings-transcript-list`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getAvailableTranscriptSymbols();
   */
  getAvailableTranscriptSymbols(args?: GetAvailableTranscriptSymbolsArgs, options?: CallOptions): Promise<Answer<EarningsTranscriptList[]>>;
  /**
   * TODO
   *
   * `GET /etf-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getETFList();
   */
  getETFList(args?: GetETFListArgs, options?: CallOptions): Promise<Answer<ActivelyTradingList[]>>;
  /**
   * TODO
   *
   * `GET /financial-statement-symbol-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFinancialStatementSymbols();
   */
  getFinancialStatementSymbols(args?: GetFinancialStatementSymbolsArgs, options?: CallOptions): Promise<Answer<FinancialStatementSymbols[]>>;
  /**
   * TODO
   *
   * `GET /stock-list`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getCompanySymbols();
   */
  getCompanySymbols(args?: GetCompanySymbolsArgs, options?: CallOptions): Promise<Answer<CompanySymbols[]>>;
  /**
   * TODO
   *
   * `GET /symbol-change`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSymbolChanges();
   */
  getSymbolChanges(args?: GetSymbolChangesArgs, options?: CallOptions): Promise<Answer<SymbolChanges[]>>;
  /**
   * TODO
   *
   * `GET /earning-call-transcript`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsTranscript({ symbol: "AAPL", year: 2020, quarter: 3 });
   */
  getEarningsTranscript(args: GetEarningsTranscriptArgs, options?: CallOptions): Promise<Answer<EarningsTranscript[]>>;
  /**
   * TODO
   *
   * `GET /earning-call-transcript-dates`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getEarningsTranscriptDates({ symbol: "AAPL" });
   */
  getEarningsTranscriptDates(args: GetEarningsTranscriptDatesArgs, options?: CallOptions): Promise<Answer<Array<EarningsTranscriptDates & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /earning-call-transcript-latest`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getLatestEarningsTranscripts();
   */
  getLatestEarningsTranscripts(args?: GetLatestEarningsTranscriptsArgs, options?: CallOptions): Promise<Answer<LatestEarningsTranscripts[]>>;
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
   * TODO
   *
   * `GET /esg-benchmark`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getESGBenchmarks();
   */
  getESGBenchmarks(args?: GetESGBenchmarksArgs, options?: CallOptions): Promise<Answer<ESGBenchmarks[]>>;
  /**
   * TODO
   *
   * `GET /esg-disclosures`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getESGDisclosures({ symbol: "AAPL" });
   */
  getESGDisclosures(args: GetESGDisclosuresArgs, options?: CallOptions): Promise<Answer<ESGDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /esg-ratings`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getESGRatings({ symbol: "AAPL" });
   */
  getESGRatings(args: GetESGRatingsArgs, options?: CallOptions): Promise<Answer<ESGRatings[]>>;
  /**
   * TODO
   *
   * `GET /forex-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getForexList();
   */
  getForexList(args?: GetForexListArgs, options?: CallOptions): Promise<Answer<ForexList[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/dates`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getForm13FFilingDates({ cik: "320193" });
   */
  getForm13FFilingDates(args: GetForm13FFilingDatesArgs, options?: CallOptions): Promise<Answer<Form13FFilingDates[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/extract`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getSecFilingExtract({ cik: "320193", year: 2023, quarter: 3 });
   */
  getSecFilingExtract(args: GetSecFilingExtractArgs, options?: CallOptions): Promise<Answer<SecFilingExtract[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/extract-analytics/holder`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFilingExtractAnalyticsByHolder({ symbol: "AAPL", year: 2023, quarter: 3 });
   */
  getFilingExtractAnalyticsByHolder(args: GetFilingExtractAnalyticsByHolderArgs, options?: CallOptions): Promise<Answer<FilingExtractAnalyticsByHolder[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/holder-industry-breakdown`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getHolderIndustryBreakdown({ cik: "320193", year: 2023, quarter: 3 });
   */
  getHolderIndustryBreakdown(args: GetHolderIndustryBreakdownArgs, options?: CallOptions): Promise<Answer<HolderIndustryBreakdown[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/holder-performance-summary`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getHolderPerformanceSummary({ cik: "320193" });
   */
  getHolderPerformanceSummary(args: GetHolderPerformanceSummaryArgs, options?: CallOptions): Promise<Answer<HolderPerformanceSummary[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/industry-summary`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getIndustryPerformanceSummary({ year: 2023, quarter: 3 });
   */
  getIndustryPerformanceSummary(args: GetIndustryPerformanceSummaryArgs, options?: CallOptions): Promise<Answer<IndustryPerformanceSummary[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/latest`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getLatestInstitutionalFilings();
   */
  getLatestInstitutionalFilings(args?: GetLatestInstitutionalFilingsArgs, options?: CallOptions): Promise<Answer<LatestInstitutionalFilings[]>>;
  /**
   * TODO
   *
   * `GET /institutional-ownership/symbol-positions-summary`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getPositionsSummary({ symbol: "AAPL", year: 2023, quarter: 3 });
   */
  getPositionsSummary(args: GetPositionsSummaryArgs, options?: CallOptions): Promise<Answer<PositionsSummary[]>>;
  /**
   * TODO
   *
   * `GET /etf/asset-exposure`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundAssetExposure({ symbol: "AAPL" });
   */
  getFundAssetExposure(args: GetFundAssetExposureArgs, options?: CallOptions): Promise<Answer<FundAssetExposure[]>>;
  /**
   * TODO
   *
   * `GET /etf/country-weightings`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFundCountryAllocation({ symbol: "AAPL" });
   */
  getFundCountryAllocation(args: GetFundCountryAllocationArgs, options?: CallOptions): Promise<Answer<Array<FundCountryAllocation & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /etf/holdings`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundHoldings({ symbol: "AAPL" });
   */
  getFundHoldings(args: GetFundHoldingsArgs, options?: CallOptions): Promise<Answer<FundHoldings[]>>;
  /**
   * TODO
   *
   * `GET /etf/info`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFundInfo({ symbol: "AAPL" });
   */
  getFundInfo(args: GetFundInfoArgs, options?: CallOptions): Promise<Answer<FundInfo[]>>;
  /**
   * TODO
   *
   * `GET /etf/sector-weightings`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getFundSectorWeighting({ symbol: "AAPL" });
   */
  getFundSectorWeighting(args: GetFundSectorWeightingArgs, options?: CallOptions): Promise<Answer<FundSectorWeighting[]>>;
  /**
   * TODO
   *
   * `GET /funds/disclosure`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundDisclosure({ symbol: "AAPL", year: 2023, quarter: 4 });
   */
  getFundDisclosure(args: GetFundDisclosureArgs, options?: CallOptions): Promise<Answer<FundDisclosure[]>>;
  /**
   * TODO
   *
   * `GET /funds/disclosure-dates`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getFundDisclosureDates({ symbol: "AAPL" });
   */
  getFundDisclosureDates(args: GetFundDisclosureDatesArgs, options?: CallOptions): Promise<Answer<Array<FundDisclosureDates & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /funds/disclosure-holders-latest`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.getDisclosure({ symbol: "AAPL" });
   */
  getDisclosure(args: GetDisclosureArgs, options?: CallOptions): Promise<Answer<Array<Disclosure & { symbol?: string }>>>;
  /**
   * TODO
   *
   * `GET /funds/disclosure-holders-search`. Lowest plan seen to answer: ultimate.
   *
   * @example const { data } = await fmp.searchFundDisclosures({ name: "Federated Hermes Government Income Securities, Inc." });
   */
  searchFundDisclosures(args: SearchFundDisclosuresArgs, options?: CallOptions): Promise<Answer<SearchFundDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /crowdfunding-offerings`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCrowdfundingCampaignsByCIK({ cik: "320193" });
   */
  getCrowdfundingCampaignsByCIK(args: GetCrowdfundingCampaignsByCIKArgs, options?: CallOptions): Promise<Answer<CrowdfundingCampaignsByCIK[]>>;
  /**
   * TODO
   *
   * `GET /crowdfunding-offerings-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestCrowdfundingCampaigns();
   */
  getLatestCrowdfundingCampaigns(args?: GetLatestCrowdfundingCampaignsArgs, options?: CallOptions): Promise<Answer<CrowdfundingCampaignsByCIK[]>>;
  /**
   * TODO
   *
   * `GET /crowdfunding-offerings-search`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCrowdfundingCampaigns({ name: "enotap" });
   */
  searchCrowdfundingCampaigns(args: SearchCrowdfundingCampaignsArgs, options?: CallOptions): Promise<Answer<SearchCrowdfundingCampaigns[]>>;
  /**
   * TODO
   *
   * `GET /fundraising`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getEquityOfferingsByCIK({ cik: "320193" });
   */
  getEquityOfferingsByCIK(args: GetEquityOfferingsByCIKArgs, options?: CallOptions): Promise<Answer<EquityOfferingsByCIK[]>>;
  /**
   * TODO
   *
   * `GET /fundraising-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestEquityOfferings();
   */
  getLatestEquityOfferings(args?: GetLatestEquityOfferingsArgs, options?: CallOptions): Promise<Answer<LatestEquityOfferings[]>>;
  /**
   * TODO
   *
   * `GET /fundraising-search`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchEquityOfferings({ name: "NJOY" });
   */
  searchEquityOfferings(args: SearchEquityOfferingsArgs, options?: CallOptions): Promise<Answer<SearchEquityOfferings[]>>;
  /**
   * TODO
   *
   * `GET /house-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestHouseDisclosures();
   */
  getLatestHouseDisclosures(args?: GetLatestHouseDisclosuresArgs, options?: CallOptions): Promise<Answer<LatestHouseDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /house-trades`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getHouseTrades({ symbol: "AAPL" });
   */
  getHouseTrades(args: GetHouseTradesArgs, options?: CallOptions): Promise<Answer<LatestHouseDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /house-trades-by-id`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getHouseTradesById();
   */
  getHouseTradesById(args?: GetHouseTradesByIdArgs, options?: CallOptions): Promise<Answer<HouseTradesById[]>>;
  /**
   * TODO
   *
   * `GET /house-trades-by-name`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getHouseTradesByName({ name: "James" });
   */
  getHouseTradesByName(args: GetHouseTradesByNameArgs, options?: CallOptions): Promise<Answer<LatestHouseDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /senate-latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestSenateDisclosures();
   */
  getLatestSenateDisclosures(args?: GetLatestSenateDisclosuresArgs, options?: CallOptions): Promise<Answer<LatestSenateDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /senate-net-worth`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenateNetWorth({ senateID: "P000197" });
   */
  getSenateNetWorth(args: GetSenateNetWorthArgs, options?: CallOptions): Promise<Answer<SenateNetWorth[]>>;
  /**
   * TODO
   *
   * `GET /senate-net-worth-aggregated`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenateNetWorthAggregated({ senateID: "P000197" });
   */
  getSenateNetWorthAggregated(args: GetSenateNetWorthAggregatedArgs, options?: CallOptions): Promise<Answer<SenateNetWorthAggregated[]>>;
  /**
   * TODO
   *
   * `GET /senate-positions`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenatePositions();
   */
  getSenatePositions(args?: GetSenatePositionsArgs, options?: CallOptions): Promise<Answer<SenatePositions[]>>;
  /**
   * TODO
   *
   * `GET /senate-profile`. Lowest plan seen to answer: premium.
   *
   * @example const { data } = await fmp.getSenateProfile();
   */
  getSenateProfile(args?: GetSenateProfileArgs, options?: CallOptions): Promise<Answer<SenateProfile[]>>;
  /**
   * TODO
   *
   * `GET /senate-trades`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSenateTrades({ symbol: "AAPL" });
   */
  getSenateTrades(args: GetSenateTradesArgs, options?: CallOptions): Promise<Answer<LatestHouseDisclosures[]>>;
  /**
   * TODO
   *
   * `GET /senate-trades-by-id`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSenateTradesById();
   */
  getSenateTradesById(args?: GetSenateTradesByIdArgs, options?: CallOptions): Promise<Answer<HouseTradesById[]>>;
  /**
   * TODO
   *
   * `GET /senate-trades-by-name`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getSenateTradesByName({ name: "Jerry" });
   */
  getSenateTradesByName(args: GetSenateTradesByNameArgs, options?: CallOptions): Promise<Answer<LatestHouseDisclosures[]>>;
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
   * TODO
   *
   * `GET /acquisition-of-beneficial-ownership`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAcquisitionOwnership({ symbol: "AAPL" });
   */
  getAcquisitionOwnership(args: GetAcquisitionOwnershipArgs, options?: CallOptions): Promise<Answer<AcquisitionOwnership[]>>;
  /**
   * TODO
   *
   * `GET /insider-trading-transaction-type`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getInsiderTransactionTypes();
   */
  getInsiderTransactionTypes(args?: GetInsiderTransactionTypesArgs, options?: CallOptions): Promise<Answer<InsiderTransactionTypes[]>>;
  /**
   * TODO
   *
   * `GET /insider-trading/latest`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestInsiderTrading();
   */
  getLatestInsiderTrading(args?: GetLatestInsiderTradingArgs, options?: CallOptions): Promise<Answer<LatestInsiderTrading[]>>;
  /**
   * TODO
   *
   * `GET /insider-trading/reporting-name`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchInsiderTradesByReportingName({ name: "Zuckerberg" });
   */
  searchInsiderTradesByReportingName(args: SearchInsiderTradesByReportingNameArgs, options?: CallOptions): Promise<Answer<SearchInsiderTradesByReportingName[]>>;
  /**
   * TODO
   *
   * `GET /insider-trading/search`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchInsiderTrades({ symbol: "AAPL" });
   */
  searchInsiderTrades(args?: SearchInsiderTradesArgs, options?: CallOptions): Promise<Answer<LatestInsiderTrading[]>>;
  /**
   * TODO
   *
   * `GET /insider-trading/statistics`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getInsiderTradeStatistics({ symbol: "AAPL" });
   */
  getInsiderTradeStatistics(args: GetInsiderTradeStatisticsArgs, options?: CallOptions): Promise<Answer<InsiderTradeStatistics[]>>;
  /**
   * TODO
   *
   * `GET /all-exchange-market-hours`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getAllExchangeMarketHours();
   */
  getAllExchangeMarketHours(args?: GetAllExchangeMarketHoursArgs, options?: CallOptions): Promise<Answer<AllExchangeMarketHours[]>>;
  /**
   * TODO
   *
   * `GET /exchange-market-hours`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getExchangeMarketHours({ exchange: "NASDAQ" });
   */
  getExchangeMarketHours(args: GetExchangeMarketHoursArgs, options?: CallOptions): Promise<Answer<AllExchangeMarketHours[]>>;
  /**
   * TODO
   *
   * `GET /holidays-by-exchange`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHolidaysByExchange({ exchange: "NASDAQ" });
   */
  getHolidaysByExchange(args: GetHolidaysByExchangeArgs, options?: CallOptions): Promise<Answer<HolidaysByExchange[]>>;
  /**
   * TODO
   *
   * `GET /biggest-gainers`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBiggestGainers();
   */
  getBiggestGainers(args?: GetBiggestGainersArgs, options?: CallOptions): Promise<Answer<BiggestGainers[]>>;
  /**
   * TODO
   *
   * `GET /biggest-losers`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getBiggestLosers();
   */
  getBiggestLosers(args?: GetBiggestLosersArgs, options?: CallOptions): Promise<Answer<BiggestGainers[]>>;
  /**
   * TODO
   *
   * `GET /historical-industry-pe`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndustryPE({ industry: "Biotechnology" });
   */
  getHistoricalIndustryPE(args: GetHistoricalIndustryPEArgs, options?: CallOptions): Promise<Answer<HistoricalIndustryPE[]>>;
  /**
   * TODO
   *
   * `GET /historical-industry-performance`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalIndustryPerformance({ industry: "Biotechnology" });
   */
  getHistoricalIndustryPerformance(args: GetHistoricalIndustryPerformanceArgs, options?: CallOptions): Promise<Answer<HistoricalIndustryPerformance[]>>;
  /**
   * TODO
   *
   * `GET /historical-sector-pe`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalSectorPE({ sector: "Energy" });
   */
  getHistoricalSectorPE(args: GetHistoricalSectorPEArgs, options?: CallOptions): Promise<Answer<HistoricalSectorPE[]>>;
  /**
   * TODO
   *
   * `GET /historical-sector-performance`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getHistoricalSectorPerformance({ sector: "Energy" });
   */
  getHistoricalSectorPerformance(args: GetHistoricalSectorPerformanceArgs, options?: CallOptions): Promise<Answer<HistoricalSectorPerformance[]>>;
  /**
   * TODO
   *
   * `GET /industry-pe-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndustryPESnapshot({ date: "2024-02-01" });
   */
  getIndustryPESnapshot(args: GetIndustryPESnapshotArgs, options?: CallOptions): Promise<Answer<IndustryPESnapshot[]>>;
  /**
   * TODO
   *
   * `GET /industry-performance-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndustryPerformanceSnapshot({ date: "2024-02-01" });
   */
  getIndustryPerformanceSnapshot(args: GetIndustryPerformanceSnapshotArgs, options?: CallOptions): Promise<Answer<HistoricalIndustryPerformance[]>>;
  /**
   * TODO
   *
   * `GET /most-actives`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getMostActiveStocks();
   */
  getMostActiveStocks(args?: GetMostActiveStocksArgs, options?: CallOptions): Promise<Answer<BiggestGainers[]>>;
  /**
   * TODO
   *
   * `GET /sector-pe-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getSectorPESnapshot({ date: "2024-02-01" });
   */
  getSectorPESnapshot(args: GetSectorPESnapshotArgs, options?: CallOptions): Promise<Answer<HistoricalSectorPE[]>>;
  /**
   * TODO
   *
   * `GET /sector-performance-snapshot`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getSectorPerformanceSnapshot({ date: "2024-02-01" });
   */
  getSectorPerformanceSnapshot(args: GetSectorPerformanceSnapshotArgs, options?: CallOptions): Promise<Answer<HistoricalSectorPerformance[]>>;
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
   * TODO
   *
   * `GET /company-screener`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.stockScreener();
   */
  stockScreener(args?: StockScreenerArgs, options?: CallOptions): Promise<Answer<StockScreener[]>>;
  /**
   * TODO
   *
   * `GET /search-cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCIK({ cik: "320193" });
   */
  searchCIK(args: SearchCIKArgs, options?: CallOptions): Promise<Answer<SearchCIK[]>>;
  /**
   * TODO
   *
   * `GET /search-cusip`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchCUSIP({ cusip: "037833100" });
   */
  searchCUSIP(args: SearchCUSIPArgs, options?: CallOptions): Promise<Answer<SearchCUSIP[]>>;
  /**
   * TODO
   *
   * `GET /search-exchange-variants`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchExchangeVariants({ symbol: "AAPL" });
   */
  searchExchangeVariants(args: SearchExchangeVariantsArgs, options?: CallOptions): Promise<Answer<SearchExchangeVariants[]>>;
  /**
   * TODO
   *
   * `GET /search-isin`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchISIN({ isin: "US0378331005" });
   */
  searchISIN(args: SearchISINArgs, options?: CallOptions): Promise<Answer<SearchISIN[]>>;
  /**
   * TODO
   *
   * `GET /search-name`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchName({ query: "AA" });
   */
  searchName(args: SearchNameArgs, options?: CallOptions): Promise<Answer<SearchName[]>>;
  /**
   * TODO
   *
   * `GET /search-symbol`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchSymbol({ query: "AAPL" });
   */
  searchSymbol(args: SearchSymbolArgs, options?: CallOptions): Promise<Answer<SearchName[]>>;
  /**
   * TODO
   *
   * `GET /all-industry-classification`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.getAllIndustryClassification();
   */
  getAllIndustryClassification(args?: GetAllIndustryClassificationArgs, options?: CallOptions): Promise<Answer<AllIndustryClassification[]>>;
  /**
   * TODO
   *
   * `GET /industry-classification-search`. Lowest plan seen to answer: starter.
   *
   * @example const { data } = await fmp.searchIndustryClassification({ symbol: "AAPL" });
   */
  searchIndustryClassification(args: SearchIndustryClassificationArgs, options?: CallOptions): Promise<Answer<SearchIndustryClassification[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-8k`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatest8KFilings();
   */
  getLatest8KFilings(args?: GetLatest8KFilingsArgs, options?: CallOptions): Promise<Answer<Latest8KFilings[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-company-search/cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCompaniesByCIK({ cik: "320193" });
   */
  searchCompaniesByCIK(args: SearchCompaniesByCIKArgs, options?: CallOptions): Promise<Answer<SearchIndustryClassification[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-company-search/name`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCompaniesByName({ company: "Berkshire" });
   */
  searchCompaniesByName(args: SearchCompaniesByNameArgs, options?: CallOptions): Promise<Answer<SearchIndustryClassification[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-company-search/symbol`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.searchCompaniesBySymbol({ symbol: "AAPL" });
   */
  searchCompaniesBySymbol(args: SearchCompaniesBySymbolArgs, options?: CallOptions): Promise<Answer<SearchIndustryClassification[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-financials`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getLatestFinancialFilings();
   */
  getLatestFinancialFilings(args?: GetLatestFinancialFilingsArgs, options?: CallOptions): Promise<Answer<Latest8KFilings[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-search/cik`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFilingsByCIK({ cik: "320193" });
   */
  getFilingsByCIK(args: GetFilingsByCIKArgs, options?: CallOptions): Promise<Answer<FilingsByCIK[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-search/form-type`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFilingsByFormType({ formType: "8-K" });
   */
  getFilingsByFormType(args: GetFilingsByFormTypeArgs, options?: CallOptions): Promise<Answer<FilingsByCIK[]>>;
  /**
   * TODO
   *
   * `GET /sec-filings-search/symbol`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getFilingsBySymbol({ symbol: "AAPL" });
   */
  getFilingsBySymbol(args: GetFilingsBySymbolArgs, options?: CallOptions): Promise<Answer<FilingsByCIK[]>>;
  /**
   * TODO
   *
   * `GET /sec-profile`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getCompanySECProfile({ symbol: "AAPL" });
   */
  getCompanySECProfile(args: GetCompanySECProfileArgs, options?: CallOptions): Promise<Answer<CompanySECProfile[]>>;
  /**
   * TODO
   *
   * `GET /standard-industrial-classification-list`. Lowest plan seen to answer: free.
   *
   * @example const { data } = await fmp.getIndustryClassificationList();
   */
  getIndustryClassificationList(args?: GetIndustryClassificationListArgs, options?: CallOptions): Promise<Answer<IndustryClassificationList[]>>;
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
