// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { earningsTranscriptDatesFields, earningsTranscriptFields, latestEarningsTranscriptsFields } from "../fields.js";
import { limit100Parameter, pageParameter, symbolParameter } from "../parameters.js";

/** TODO */
export const getEarningsTranscript: Operation = {
    id: "getEarningsTranscript",
    api: "fmp",
    path: "/earning-call-transcript",
    parameters: [
      symbolParameter,
      { name: "year", type: "integer", in: "query", description: "TODO", required: true },
      { name: "quarter", type: "integer", in: "query", description: "TODO", required: true, minimum: 1, maximum: 4 },
    ],
    reply: "rows",
    fields: earningsTranscriptFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getEarningsTranscriptDates: Operation = {
    id: "getEarningsTranscriptDates",
    api: "fmp",
    path: "/earning-call-transcript-dates",
    parameters: [symbolParameter],
    reply: "rows",
    fields: earningsTranscriptDatesFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
  };

/** TODO */
export const getLatestEarningsTranscripts: Operation = {
    id: "getLatestEarningsTranscripts",
    api: "fmp",
    path: "/earning-call-transcript-latest",
    parameters: [limit100Parameter, pageParameter],
    reply: "rows",
    fields: latestEarningsTranscriptsFields,
    plan: "ultimate",
    cacheSeconds: 3600,
    dateField: "date",
    paging: { mode: "overlapping", size: 100, maxPage: 100 },
  };
