// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { cotAnalysisFields, cotReportFields, namedSymbolFields } from "../fields.js";
import { cotContractParameter, fromThreeMonthsAgoParameter, toTodayParameter } from "../parameters.js";

/** Whether futures speculators are bullish or bearish */
export const getCOTAnalysis: Operation = {
  id: "getCOTAnalysis",
  api: "fmp",
  path: "/commitment-of-traders-analysis",
  parameters: [cotContractParameter, fromThreeMonthsAgoParameter, toTodayParameter],
  reply: "rows",
  fields: cotAnalysisFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "date",
  rowCap: 13,
  range: { windowDays: 90 },
  emptyHint: "use a contract code such as GC, not a ticker or GCUSD; reports after 2024 may not be on file",
};

/** Futures contracts that have COT reports */
export const getCOTList: Operation = {
  id: "getCOTList",
  api: "fmp",
  path: "/commitment-of-traders-list",
  parameters: [],
  reply: "rows",
  fields: namedSymbolFields,
  plan: "premium",
  cacheSeconds: 86400,
};

/** Weekly CFTC futures positions by type of trader */
export const getCOTReports: Operation = {
  id: "getCOTReports",
  api: "fmp",
  path: "/commitment-of-traders-report",
  parameters: [cotContractParameter, fromThreeMonthsAgoParameter, toTodayParameter],
  reply: "rows",
  fields: cotReportFields,
  plan: "premium",
  cacheSeconds: 3600,
  dateField: "date",
  emptyHint: "use a contract code such as GC, not a ticker or GCUSD; reports after 2024 may not be on file",
};
