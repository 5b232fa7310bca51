// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { fmpArticleFields, newsArticleFields } from "../fields.js";
import { fromThreeMonthsAgoParameter, limit20Parameter, pageParameter, toParameter } from "../parameters.js";

/** News about specific companies, by ticker */
export const searchStockNews: Operation = {
  id: "searchStockNews",
  api: "fmp",
  path: "/news/stock",
  parameters: [
    {
      name: "symbols",
      type: "list",
      in: "query",
      description: "Tickers, comma-separated",
      required: true,
      upperCase: true,
      maximum: 100,
    },
    fromThreeMonthsAgoParameter,
    toParameter,
    limit20Parameter,
    pageParameter,
  ],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** Latest stock market headlines across all companies */
export const getStockNews: Operation = {
  id: "getStockNews",
  api: "fmp",
  path: "/news/stock-latest",
  parameters: [fromThreeMonthsAgoParameter, toParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  unknownArgumentHint: "This feed cannot be filtered by ticker; searchStockNews can.",
};

/** Latest business, economy and world headlines */
export const getGeneralNews: Operation = {
  id: "getGeneralNews",
  api: "fmp",
  path: "/news/general-latest",
  parameters: [fromThreeMonthsAgoParameter, toParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  unknownArgumentHint: "This feed cannot be filtered by ticker; searchStockNews can.",
};

/** Official announcements from specific companies, by ticker */
export const searchPressReleases: Operation = {
  id: "searchPressReleases",
  api: "fmp",
  path: "/news/press-releases",
  parameters: [
    {
      name: "symbols",
      type: "list",
      in: "query",
      description: "Tickers, comma-separated",
      required: true,
      upperCase: true,
      maximum: 100,
    },
    fromThreeMonthsAgoParameter,
    toParameter,
    limit20Parameter,
    pageParameter,
  ],
  reply: "rows",
  fields: newsArticleFields,
  plan: "premium",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** Latest press releases across all companies */
export const getPressReleases: Operation = {
  id: "getPressReleases",
  api: "fmp",
  path: "/news/press-releases-latest",
  parameters: [fromThreeMonthsAgoParameter, toParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: newsArticleFields,
  plan: "premium",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  unknownArgumentHint: "This feed cannot be filtered by ticker; searchPressReleases can.",
};

/** News about specific cryptocurrencies, by pair */
export const searchCryptoNews: Operation = {
  id: "searchCryptoNews",
  api: "fmp",
  path: "/news/crypto",
  parameters: [
    {
      name: "symbols",
      type: "list",
      in: "query",
      description: "Pairs, comma-separated",
      required: true,
      upperCase: true,
      maximum: 100,
    },
    fromThreeMonthsAgoParameter,
    toParameter,
    limit20Parameter,
    pageParameter,
  ],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  emptyHint: "use the pair, as in BTCUSD, not BTC",
};

/** Latest headlines across the crypto market */
export const getCryptoNews: Operation = {
  id: "getCryptoNews",
  api: "fmp",
  path: "/news/crypto-latest",
  parameters: [fromThreeMonthsAgoParameter, toParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  unknownArgumentHint: "This feed cannot be filtered by ticker; searchCryptoNews can.",
};

/** News about specific currency pairs, by symbol */
export const searchForexNews: Operation = {
  id: "searchForexNews",
  api: "fmp",
  path: "/news/forex",
  parameters: [
    {
      name: "symbols",
      type: "list",
      in: "query",
      description: "Pairs, comma-separated",
      required: true,
      upperCase: true,
      maximum: 100,
    },
    fromThreeMonthsAgoParameter,
    toParameter,
    limit20Parameter,
    pageParameter,
  ],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  emptyHint: "use the pair without a slash, as in EURUSD",
};

/** Latest headlines across the currency market */
export const getForexNews: Operation = {
  id: "getForexNews",
  api: "fmp",
  path: "/news/forex-latest",
  parameters: [fromThreeMonthsAgoParameter, toParameter, limit20Parameter, pageParameter],
  reply: "rows",
  fields: newsArticleFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
  unknownArgumentHint: "This feed cannot be filtered by ticker; searchForexNews can.",
};

/** Articles by Financial Modeling Prep's own writers */
export const getFMPArticles: Operation = {
  id: "getFMPArticles",
  api: "fmp",
  path: "/fmp-articles",
  parameters: [
    { name: "limit", type: "integer", in: "query", description: "Rows", minimum: 1, default: 5 },
    pageParameter,
  ],
  reply: "rows",
  fields: fmpArticleFields,
  plan: "free",
  cacheSeconds: 300,
  dateField: "date",
  paging: { mode: "repeats-last", size: 200 },
  unknownArgumentHint: "These articles cannot be filtered by ticker or date; searchStockNews can.",
};
