// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { commoditiesFields } from "../fields.js";

/** TODO */
export const listCommodities: Operation = {
  id: "listCommodities",
  api: "fmp",
  path: "/commodities-list",
  parameters: [],
  reply: "rows",
  fields: commoditiesFields,
  plan: "free",
  cacheSeconds: 3600,
};
