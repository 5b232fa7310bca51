// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { cryptocurrencyFields } from "../fields.js";
import { localLimitParameter } from "../parameters.js";

/** Symbols and supply of all cryptocurrencies that FMP covers */
export const getCryptocurrencyList: Operation = {
  id: "getCryptocurrencyList",
  api: "fmp",
  path: "/cryptocurrency-list",
  parameters: [localLimitParameter],
  reply: "rows",
  fields: cryptocurrencyFields,
  plan: "free",
  cacheSeconds: 86400,
};
