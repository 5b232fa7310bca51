// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { cryptoNewsFields, fmpArticlesFields, searchCryptoNewsFields } from "../fields.js";
import { fromParameter, limit20Parameter, pageParameter, toParameter } from "../parameters.js";

/** TODO */
export const getFMPArticles: Operation = {
  id: "getFMPArticles",
  api: "fmp",
  path: "/fmp-articles",
  parameters: [pageParameter, limit20Parameter],
  reply: "rows",
  fields: fmpArticlesFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  paging: { mode: "repeats-last", size: 200 },
};

/** TODO */
export const searchCryptoNews: Operation = {
  id: "searchCryptoNews",
  api: "fmp",
  path: "/news/crypto",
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
    fromParameter,
    toParameter,
    pageParameter,
    limit20Parameter,
  ],
  reply: "rows",
  fields: searchCryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const getCryptoNews: Operation = {
  id: "getCryptoNews",
  api: "fmp",
  path: "/news/crypto-latest",
  parameters: [fromParameter, toParameter, pageParameter, limit20Parameter],
  reply: "rows",
  fields: cryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const searchForexNews: Operation = {
  id: "searchForexNews",
  api: "fmp",
  path: "/news/forex",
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
    fromParameter,
    toParameter,
    pageParameter,
    limit20Parameter,
  ],
  reply: "rows",
  fields: searchCryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const getForexNews: Operation = {
  id: "getForexNews",
  api: "fmp",
  path: "/news/forex-latest",
  parameters: [fromParameter, toParameter, pageParameter, limit20Parameter],
  reply: "rows",
  fields: searchCryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const getGeneralNews: Operation = {
  id: "getGeneralNews",
  api: "fmp",
  path: "/news/general-latest",
  parameters: [fromParameter, toParameter, pageParameter, limit20Parameter],
  reply: "rows",
  fields: cryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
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
    fromParameter,
    toParameter,
    pageParameter,
    limit20Parameter,
  ],
  reply: "rows",
  fields: searchCryptoNewsFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const getPressReleases: Operation = {
  id: "getPressReleases",
  api: "fmp",
  path: "/news/press-releases-latest",
  parameters: [fromParameter, toParameter, pageParameter, limit20Parameter],
  reply: "rows",
  fields: cryptoNewsFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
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
    fromParameter,
    toParameter,
    pageParameter,
    limit20Parameter,
  ],
  reply: "rows",
  fields: searchCryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};

/** TODO */
export const getStockNews: Operation = {
  id: "getStockNews",
  api: "fmp",
  path: "/news/stock-latest",
  parameters: [fromParameter, toParameter, pageParameter, limit20Parameter],
  reply: "rows",
  fields: cryptoNewsFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "publishedDate",
  paging: { mode: "works", size: 250, maxPage: 100 },
};
