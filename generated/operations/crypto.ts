// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { cryptocurrencyListFields } from "../fields.js";

/** TODO */
export const getCryptocurrencyList: Operation = {
  id: "getCryptocurrencyList",
  api: "fmp",
  path: "/cryptocurrency-list",
  parameters: [],
  reply: "rows",
  fields: cryptocurrencyListFields,
  plan: "free",
  cacheSeconds: 3600,
};
