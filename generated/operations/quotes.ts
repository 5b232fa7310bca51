// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  aftermarketQuoteFields,
  aftermarketTradeFields,
  batchQuotesShortFields,
  commodityQuotesFields,
  stockPriceChangeFields,
} from "../fields.js";
import { symbolParameter, symbolsParameter } from "../parameters.js";

/** TODO */
export const getAftermarketQuote: Operation = {
  id: "getAftermarketQuote",
  api: "fmp",
  path: "/aftermarket-quote",
  parameters: [symbolParameter],
  reply: "rows",
  fields: aftermarketQuoteFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getAftermarketTrade: Operation = {
  id: "getAftermarketTrade",
  api: "fmp",
  path: "/aftermarket-trade",
  parameters: [symbolParameter],
  reply: "rows",
  fields: aftermarketTradeFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getBatchAftermarketQuote: Operation = {
  id: "getBatchAftermarketQuote",
  api: "fmp",
  path: "/batch-aftermarket-quote",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: aftermarketQuoteFields,
  plan: "premium",
  cacheSeconds: 3600,
};

/** TODO */
export const getBatchAftermarketTrade: Operation = {
  id: "getBatchAftermarketTrade",
  api: "fmp",
  path: "/batch-aftermarket-trade",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: aftermarketTradeFields,
  plan: "premium",
  cacheSeconds: 3600,
};

/** TODO */
export const getCommodityQuotes: Operation = {
  id: "getCommodityQuotes",
  api: "fmp",
  path: "/batch-commodity-quotes",
  parameters: [{ name: "short", type: "boolean", in: "query", description: "TODO", default: true }],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getCryptoQuotes: Operation = {
  id: "getCryptoQuotes",
  api: "fmp",
  path: "/batch-crypto-quotes",
  parameters: [{ name: "short", type: "boolean", in: "query", description: "TODO", default: true }],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getETFQuotes: Operation = {
  id: "getETFQuotes",
  api: "fmp",
  path: "/batch-etf-quotes",
  parameters: [{ name: "short", type: "boolean", in: "query", description: "TODO", default: true }],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getExchangeQuotes: Operation = {
  id: "getExchangeQuotes",
  api: "fmp",
  path: "/batch-exchange-quote",
  parameters: [
    { name: "exchange", type: "string", in: "query", description: "TODO", required: true },
    { name: "short", type: "boolean", in: "query", description: "TODO", default: true },
  ],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getForexQuotes: Operation = {
  id: "getForexQuotes",
  api: "fmp",
  path: "/batch-forex-quotes",
  parameters: [{ name: "short", type: "boolean", in: "query", description: "TODO", default: true }],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getIndexQuotes: Operation = {
  id: "getIndexQuotes",
  api: "fmp",
  path: "/batch-index-quotes",
  parameters: [{ name: "short", type: "boolean", in: "query", description: "TODO", default: true }],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getMutualFundQuotes: Operation = {
  id: "getMutualFundQuotes",
  api: "fmp",
  path: "/batch-mutualfund-quotes",
  parameters: [{ name: "short", type: "boolean", in: "query", description: "TODO", default: true }],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "ultimate",
  cacheSeconds: 3600,
};

/** TODO */
export const getBatchQuotes: Operation = {
  id: "getBatchQuotes",
  api: "fmp",
  path: "/batch-quote",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "premium",
  cacheSeconds: 3600,
};

/** TODO */
export const getBatchQuotesShort: Operation = {
  id: "getBatchQuotesShort",
  api: "fmp",
  path: "/batch-quote-short",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: batchQuotesShortFields,
  plan: "premium",
  cacheSeconds: 3600,
};

/** TODO */
export const getQuote: Operation = {
  id: "getQuote",
  api: "fmp",
  path: "/quote",
  parameters: [symbolParameter],
  reply: "rows",
  fields: commodityQuotesFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getQuoteShort: Operation = {
  id: "getQuoteShort",
  api: "fmp",
  path: "/quote-short",
  parameters: [symbolParameter],
  reply: "rows",
  fields: batchQuotesShortFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getStockPriceChange: Operation = {
  id: "getStockPriceChange",
  api: "fmp",
  path: "/stock-price-change",
  parameters: [symbolParameter],
  reply: "rows",
  fields: stockPriceChangeFields,
  plan: "free",
  cacheSeconds: 3600,
};
