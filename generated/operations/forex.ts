// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { forexListFields } from "../fields.js";

/** TODO */
export const getForexList: Operation = {
  id: "getForexList",
  api: "fmp",
  path: "/forex-list",
  parameters: [],
  reply: "rows",
  fields: forexListFields,
  plan: "free",
  cacheSeconds: 3600,
};
