// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { transcriptDateFields, transcriptFields, transcriptNoticeFields } from "../fields.js";
import { limit100Parameter, localLimitParameter, pageParameter, symbolParameter } from "../parameters.js";

/** The full text of one earnings call */
export const getEarningsTranscript: Operation = {
  id: "getEarningsTranscript",
  api: "fmp",
  path: "/earning-call-transcript",
  parameters: [
    symbolParameter,
    {
      name: "year",
      type: "integer",
      in: "query",
      description: "Fiscal",
      required: true,
      minimum: 1900,
      maximum: 2100,
      matches: "year",
    },
    { name: "quarter", type: "integer", in: "query", description: "Fiscal", required: true, minimum: 1, maximum: 4 },
  ],
  reply: "rows",
  fields: transcriptFields,
  plan: "ultimate",
  cacheSeconds: 86400,
  dateField: "date",
  emptyHint: "year and quarter are fiscal; list the transcript dates to see which exist",
};

/** Which earnings calls of a company have transcripts */
export const getEarningsTranscriptDates: Operation = {
  id: "getEarningsTranscriptDates",
  api: "fmp",
  path: "/earning-call-transcript-dates",
  parameters: [symbolParameter, localLimitParameter],
  reply: "rows",
  fields: transcriptDateFields,
  plan: "ultimate",
  cacheSeconds: 3600,
  dateField: "date",
};

/** Earnings call transcripts just published, market-wide */
export const getLatestEarningsTranscripts: Operation = {
  id: "getLatestEarningsTranscripts",
  api: "fmp",
  path: "/earning-call-transcript-latest",
  parameters: [limit100Parameter, pageParameter],
  reply: "rows",
  fields: transcriptNoticeFields,
  plan: "ultimate",
  cacheSeconds: 300,
  dateField: "date",
  paging: { mode: "overlapping", size: 100, maxPage: 100 },
};
