// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { allExchangeMarketHoursFields, holidaysByExchangeFields } from "../fields.js";
import { fromParameter, toParameter } from "../parameters.js";

/** TODO */
export const getAllExchangeMarketHours: Operation = {
    id: "getAllExchangeMarketHours",
    api: "fmp",
    path: "/all-exchange-market-hours",
    parameters: [{ name: "timestamp", type: "integer", in: "query", description: "TODO" }],
    reply: "rows",
    fields: allExchangeMarketHoursFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getExchangeMarketHours: Operation = {
    id: "getExchangeMarketHours",
    api: "fmp",
    path: "/exchange-market-hours",
    parameters: [
      { name: "exchange", type: "string", in: "query", description: "TODO", required: true },
      { name: "timestamp", type: "integer", in: "query", description: "TODO" },
    ],
    reply: "rows",
    fields: allExchangeMarketHoursFields,
    plan: "free",
    cacheSeconds: 3600,
  };

/** TODO */
export const getHolidaysByExchange: Operation = {
    id: "getHolidaysByExchange",
    api: "fmp",
    path: "/holidays-by-exchange",
    parameters: [
      { name: "exchange", type: "string", in: "query", description: "TODO", required: true },
      fromParameter,
      toParameter,
    ],
    reply: "rows",
    fields: holidaysByExchangeFields,
    plan: "free",
    cacheSeconds: 3600,
    dateField: "date",
  };
