// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { registrar } from "../src/server/register.js";

/** Adds the `analyst` tools to your own MCP server. TODO */
export const registerAnalystTools = registrar("analyst");

/** Adds the `bulk` tools to your own MCP server. TODO */
export const registerBulkTools = registrar("bulk");

/** Adds the `calendar` tools to your own MCP server. TODO */
export const registerCalendarTools = registrar("calendar");

/** Adds the `chart` tools to your own MCP server. TODO */
export const registerChartTools = registrar("chart");

/** Adds the `commodity` tools to your own MCP server. TODO */
export const registerCommodityTools = registrar("commodity");

/** Adds the `company` tools to your own MCP server. TODO */
export const registerCompanyTools = registrar("company");

/** Adds the `cot` tools to your own MCP server. TODO */
export const registerCotTools = registrar("cot");

/** Adds the `cot` tools to your own MCP server. TODO */
export const registerCOTTools = registerCotTools;

/** Adds the `crypto` tools to your own MCP server. TODO */
export const registerCryptoTools = registrar("crypto");

/** Adds the `dcf` tools to your own MCP server. TODO */
export const registerDcfTools = registrar("dcf");

/** Adds the `dcf` tools to your own MCP server. TODO */
export const registerDCFTools = registerDcfTools;

/** Adds the `directory` tools to your own MCP server. TODO */
export const registerDirectoryTools = registrar("directory");

/** Adds the `earnings-transcript` tools to your own MCP server. TODO */
export const registerEarningsTranscriptTools = registrar("earnings-transcript");

/** Adds the `economics` tools to your own MCP server. TODO */
export const registerEconomicsTools = registrar("economics");

/** Adds the `esg` tools to your own MCP server. TODO */
export const registerEsgTools = registrar("esg");

/** Adds the `esg` tools to your own MCP server. TODO */
export const registerESGTools = registerEsgTools;

/** Adds the `forex` tools to your own MCP server. TODO */
export const registerForexTools = registrar("forex");

/** Adds the `form-13f` tools to your own MCP server. TODO */
export const registerForm13FTools = registrar("form-13f");

/** Adds the `fund` tools to your own MCP server. TODO */
export const registerFundTools = registrar("fund");

/** Adds the `fundraisers` tools to your own MCP server. TODO */
export const registerFundraisersTools = registrar("fundraisers");

/** Adds the `government-trading` tools to your own MCP server. TODO */
export const registerGovernmentTradingTools = registrar("government-trading");

/** Adds the `indexes` tools to your own MCP server. TODO */
export const registerIndexesTools = registrar("indexes");

/** Adds the `insider-trades` tools to your own MCP server. TODO */
export const registerInsiderTradesTools = registrar("insider-trades");

/** Adds the `market-hours` tools to your own MCP server. TODO */
export const registerMarketHoursTools = registrar("market-hours");

/** Adds the `market-performance` tools to your own MCP server. TODO */
export const registerMarketPerformanceTools = registrar("market-performance");

/** Adds the `news` tools to your own MCP server. TODO */
export const registerNewsTools = registrar("news");

/** Adds the `quotes` tools to your own MCP server. TODO */
export const registerQuotesTools = registrar("quotes");

/** Adds the `search` tools to your own MCP server. TODO */
export const registerSearchTools = registrar("search");

/** Adds the `sec-filings` tools to your own MCP server. TODO */
export const registerSecFilingsTools = registrar("sec-filings");

/** Adds the `sec-filings` tools to your own MCP server. TODO */
export const registerSECFilingsTools = registerSecFilingsTools;

/** Adds the `statements` tools to your own MCP server. TODO */
export const registerStatementsTools = registrar("statements");

/** Adds the `technical-indicators` tools to your own MCP server. TODO */
export const registerTechnicalIndicatorsTools = registrar("technical-indicators");

/** Adds the `fred` tools to your own MCP server. US and international economic series from the St. Louis Fed. Needs a free FRED key. */
export const registerFredTools = registrar("fred");
