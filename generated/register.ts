// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { registrar } from "../src/server/register.js";

/** Adds the `analyst` tools to your own MCP server. Analyst forecasts, price targets, upgrades and downgrades, and rating scores */
export const registerAnalystTools = registrar("analyst");

/** Adds the `bulk` tools to your own MCP server. Whole-market files of statements, ratios, prices and profiles; large and slow */
export const registerBulkTools = registrar("bulk");

/** Adds the `calendar` tools to your own MCP server. Earnings, dividends, splits and IPOs, for one company or by date */
export const registerCalendarTools = registrar("calendar");

/** Adds the `chart` tools to your own MCP server. Daily and intraday price history, adjusted or as traded */
export const registerChartTools = registrar("chart");

/** Adds the `commodity` tools to your own MCP server. Quotes and price history of gold, oil and other futures */
export const registerCommodityTools = registrar("commodity");

/** Adds the `company` tools to your own MCP server. Profiles, peers, market cap, float, executives and pay, headcount, mergers and delistings. */
export const registerCompanyTools = registrar("company");

/** Adds the `cot` tools to your own MCP server. Futures positioning from the CFTC Commitments of Traders. */
export const registerCotTools = registrar("cot");

/** Adds the `cot` tools to your own MCP server. Futures positioning from the CFTC Commitments of Traders. */
export const registerCOTTools = registerCotTools;

/** Adds the `crypto` tools to your own MCP server. Quotes, price history and supply of cryptocurrencies */
export const registerCryptoTools = registrar("crypto");

/** Adds the `dcf` tools to your own MCP server. Discounted cash flow values, ready-made or with your own assumptions */
export const registerDcfTools = registrar("dcf");

/** Adds the `dcf` tools to your own MCP server. Discounted cash flow values, ready-made or with your own assumptions */
export const registerDCFTools = registerDcfTools;

/** Adds the `directory` tools to your own MCP server. Lists of tickers, ETFs, exchanges, sectors, industries and ticker changes. */
export const registerDirectoryTools = registrar("directory");

/** Adds the `earnings-transcript` tools to your own MCP server. Earnings call transcripts and their dates. */
export const registerEarningsTranscriptTools = registrar("earnings-transcript");

/** Adds the `economics` tools to your own MCP server. Treasury yields, US macro series, the economic calendar and risk premiums */
export const registerEconomicsTools = registrar("economics");

/** Adds the `esg` tools to your own MCP server. Environmental, social and governance scores, ratings and benchmarks. */
export const registerEsgTools = registrar("esg");

/** Adds the `esg` tools to your own MCP server. Environmental, social and governance scores, ratings and benchmarks. */
export const registerESGTools = registerEsgTools;

/** Adds the `forex` tools to your own MCP server. Current and historical exchange rates */
export const registerForexTools = registrar("forex");

/** Adds the `form-13f` tools to your own MCP server. Institutional ownership and hedge fund portfolios, from 13F filings. */
export const registerForm13FTools = registrar("form-13f");

/** Adds the `fund` tools to your own MCP server. ETF and mutual fund holdings, fees and weights, and the funds that hold a stock. */
export const registerFundTools = registrar("fund");

/** Adds the `fundraisers` tools to your own MCP server. Private placements (Form D) and equity crowdfunding (Form C). */
export const registerFundraisersTools = registrar("fundraisers");

/** Adds the `government-trading` tools to your own MCP server. Stock trades, net worth and careers of members of the US Congress. */
export const registerGovernmentTradingTools = registrar("government-trading");

/** Adds the `indexes` tools to your own MCP server. Index levels and history, and the members of the S&P 500, Nasdaq-100 and Dow */
export const registerIndexesTools = registrar("indexes");

/** Adds the `insider-trades` tools to your own MCP server. Trades by officers and directors, and 5% stakes. */
export const registerInsiderTradesTools = registrar("insider-trades");

/** Adds the `market-hours` tools to your own MCP server. Exchange trading hours, open status and holidays. */
export const registerMarketHoursTools = registrar("market-hours");

/** Adds the `market-performance` tools to your own MCP server. Top gainers, losers and most traded stocks; sector and industry returns and P/E. */
export const registerMarketPerformanceTools = registrar("market-performance");

/** Adds the `news` tools to your own MCP server. Headlines and press releases on stocks, crypto, currencies and the economy */
export const registerNewsTools = registrar("news");

/** Adds the `quotes` tools to your own MCP server. Current prices for one ticker, a watchlist or a whole market, extended hours included */
export const registerQuotesTools = registrar("quotes");

/** Adds the `search` tools to your own MCP server. Find tickers by name, CIK, CUSIP or ISIN, and screen stocks. */
export const registerSearchTools = registrar("search");

/** Adds the `sec-filings` tools to your own MCP server. SEC filings with links, registrant details and SIC codes. */
export const registerSecFilingsTools = registrar("sec-filings");

/** Adds the `sec-filings` tools to your own MCP server. SEC filings with links, registrant details and SIC codes. */
export const registerSECFilingsTools = registerSecFilingsTools;

/** Adds the `statements` tools to your own MCP server. Financial statements with their ratios, metrics, growth, segments and full reports */
export const registerStatementsTools = registrar("statements");

/** Adds the `technical-indicators` tools to your own MCP server. Moving averages, RSI, ADX, Williams %R and standard deviation beside price bars */
export const registerTechnicalIndicatorsTools = registrar("technical-indicators");

/** Adds the `fred` tools to your own MCP server. US and international economic series from the St. Louis Fed. Needs a free FRED key. */
export const registerFredTools = registrar("fred");
