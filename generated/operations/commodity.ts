// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { commodityFields } from "../fields.js";
import { localLimitParameter } from "../parameters.js";

/** Symbols of all commodity futures that FMP covers */
export const listCommodities: Operation = {
  id: "listCommodities",
  api: "fmp",
  path: "/commodities-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: commodityFields,
  plan: "free",
  cacheSeconds: 86400,
};
