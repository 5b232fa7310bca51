// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { activelyTradingListFields, cotAnalysisFields, cotReportsFields } from "../fields.js";
import { fromParameter, optionalSymbolParameter, toParameter } from "../parameters.js";

/** TODO */
export const getCOTAnalysis: Operation = {
    id: "getCOTAnalysis",
    api: "fmp",
    path: "/commitment-of-traders-analysis",
    parameters: [optionalSymbolParameter, fromParameter, toParameter],
    reply: "rows",
    fields: cotAnalysisFields,
    plan: "premium",
    cacheSeconds: 3600,
    dateField: "date",
    rowCap: 13,
    range: { windowDays: 90 },
  };

/** TODO */
export const getCOTList: Operation = {
    id: "getCOTList",
    api: "fmp",
    path: "/commitment-of-traders-list",
    parameters: [],
    reply: "rows",
    fields: activelyTradingListFields,
    plan: "premium",
    cacheSeconds: 3600,
  };

/** TODO */
export const getCOTReports: Operation = {
    id: "getCOTReports",
    api: "fmp",
    path: "/commitment-of-traders-report",
    parameters: [optionalSymbolParameter, fromParameter, toParameter],
    reply: "rows",
    fields: cotReportsFields,
    plan: "premium",
    cacheSeconds: 3600,
    dateField: "date",
  };
