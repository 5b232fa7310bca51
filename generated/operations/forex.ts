// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { currencyPairFields } from "../fields.js";
import { localLimitParameter } from "../parameters.js";

/** Symbols of all currency pairs that FMP covers */
export const getForexList: Operation = {
  id: "getForexList",
  api: "fmp",
  path: "/forex-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: currencyPairFields,
  plan: "free",
  cacheSeconds: 86400,
};
