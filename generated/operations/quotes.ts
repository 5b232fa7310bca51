// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  aftermarketQuoteFields,
  aftermarketTradeFields,
  priceChangeFields,
  quoteFields,
  quoteOrShortQuoteFields,
  shortQuoteFields,
} from "../fields.js";
import { localLimitParameter, quotesShortParameter, symbolParameter, symbolsParameter } from "../parameters.js";

/** Current price, day range, 52-week range and market cap */
export const getQuote: Operation = {
  id: "getQuote",
  api: "fmp",
  path: "/quote",
  parameters: [symbolParameter],
  reply: "rows",
  fields: quoteFields,
  plan: "free",
  cacheSeconds: 15,
};

/** Just the latest price, change and volume */
export const getQuoteShort: Operation = {
  id: "getQuoteShort",
  api: "fmp",
  path: "/quote-short",
  parameters: [symbolParameter],
  reply: "rows",
  fields: shortQuoteFields,
  plan: "free",
  cacheSeconds: 15,
};

/** Full quotes for a list of tickers in one request */
export const getBatchQuotes: Operation = {
  id: "getBatchQuotes",
  api: "fmp",
  path: "/batch-quote",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: quoteFields,
  plan: "premium",
  cacheSeconds: 15,
};

/** Just price, change and volume for a list of tickers */
export const getBatchQuotesShort: Operation = {
  id: "getBatchQuotesShort",
  api: "fmp",
  path: "/batch-quote-short",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: shortQuoteFields,
  plan: "premium",
  cacheSeconds: 15,
};

/** Percent price change from one day to ten years */
export const getStockPriceChange: Operation = {
  id: "getStockPriceChange",
  api: "fmp",
  path: "/stock-price-change",
  parameters: [symbolParameter],
  reply: "rows",
  fields: priceChangeFields,
  plan: "free",
  cacheSeconds: 60,
};

/** Bid and ask before the open or after the close */
export const getAftermarketQuote: Operation = {
  id: "getAftermarketQuote",
  api: "fmp",
  path: "/aftermarket-quote",
  parameters: [symbolParameter],
  reply: "rows",
  fields: aftermarketQuoteFields,
  plan: "free",
  cacheSeconds: 15,
};

/** Last trade before the open or after the close */
export const getAftermarketTrade: Operation = {
  id: "getAftermarketTrade",
  api: "fmp",
  path: "/aftermarket-trade",
  parameters: [symbolParameter],
  reply: "rows",
  fields: aftermarketTradeFields,
  plan: "free",
  cacheSeconds: 15,
};

/** Extended-hours bid and ask for a list of tickers */
export const getBatchAftermarketQuote: Operation = {
  id: "getBatchAftermarketQuote",
  api: "fmp",
  path: "/batch-aftermarket-quote",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: aftermarketQuoteFields,
  plan: "premium",
  cacheSeconds: 15,
};

/** Last extended-hours trade for a list of tickers */
export const getBatchAftermarketTrade: Operation = {
  id: "getBatchAftermarketTrade",
  api: "fmp",
  path: "/batch-aftermarket-trade",
  parameters: [symbolsParameter],
  reply: "rows",
  fields: aftermarketTradeFields,
  plan: "premium",
  cacheSeconds: 15,
};

/** Quotes for every security listed on one exchange */
export const getExchangeQuotes: Operation = {
  id: "getExchangeQuotes",
  api: "fmp",
  path: "/batch-exchange-quote",
  parameters: [
    {
      name: "exchange",
      type: "string",
      in: "query",
      description: "Code, such as NYSE",
      required: true,
      upperCase: true,
    },
    quotesShortParameter,
    localLimitParameter,
  ],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
  emptyHint: "use an exchange code, such as NASDAQ, NYSE or LSE",
};

/** Quotes for every exchange-traded fund */
export const getETFQuotes: Operation = {
  id: "getETFQuotes",
  api: "fmp",
  path: "/batch-etf-quotes",
  parameters: [quotesShortParameter, localLimitParameter],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
};

/** Latest prices of every mutual fund */
export const getMutualFundQuotes: Operation = {
  id: "getMutualFundQuotes",
  api: "fmp",
  path: "/batch-mutualfund-quotes",
  parameters: [quotesShortParameter, localLimitParameter],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
};

/** Quotes for all commodity futures at once */
export const getCommodityQuotes: Operation = {
  id: "getCommodityQuotes",
  api: "fmp",
  path: "/batch-commodity-quotes",
  parameters: [quotesShortParameter, localLimitParameter],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
};

/** Quotes for all cryptocurrencies at once */
export const getCryptoQuotes: Operation = {
  id: "getCryptoQuotes",
  api: "fmp",
  path: "/batch-crypto-quotes",
  parameters: [quotesShortParameter, localLimitParameter],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
};

/** Exchange rates for all currency pairs at once */
export const getForexQuotes: Operation = {
  id: "getForexQuotes",
  api: "fmp",
  path: "/batch-forex-quotes",
  parameters: [quotesShortParameter, localLimitParameter],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
};

/** Levels of all stock market indexes at once */
export const getIndexQuotes: Operation = {
  id: "getIndexQuotes",
  api: "fmp",
  path: "/batch-index-quotes",
  parameters: [quotesShortParameter, localLimitParameter],
  reply: "rows",
  fields: quoteOrShortQuoteFields,
  plan: "ultimate",
  cacheSeconds: 15,
};
