// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { marketHolidayFields, marketHoursFields } from "../fields.js";
import { marketHoursExchangeParameter, marketHoursTimestampParameter } from "../parameters.js";

/** Trading hours and open status of every exchange */
export const getAllExchangeMarketHours: Operation = {
  id: "getAllExchangeMarketHours",
  api: "fmp",
  path: "/all-exchange-market-hours",
  parameters: [marketHoursTimestampParameter],
  reply: "rows",
  fields: marketHoursFields,
  plan: "free",
  cacheSeconds: 15,
};

/** Whether one exchange is open, and its hours */
export const getExchangeMarketHours: Operation = {
  id: "getExchangeMarketHours",
  api: "fmp",
  path: "/exchange-market-hours",
  parameters: [marketHoursExchangeParameter, marketHoursTimestampParameter],
  reply: "rows",
  fields: marketHoursFields,
  plan: "free",
  cacheSeconds: 15,
};

/** An exchange's holidays and early closes */
export const getHolidaysByExchange: Operation = {
  id: "getHolidaysByExchange",
  api: "fmp",
  path: "/holidays-by-exchange",
  parameters: [
    marketHoursExchangeParameter,
    {
      name: "from_date",
      type: "date",
      in: "query",
      wireName: "from",
      description: "YYYY-MM-DD; default today",
      relativeDefault: "today",
    },
    {
      name: "to_date",
      type: "date",
      in: "query",
      wireName: "to",
      description: "YYYY-MM-DD; default a year ahead",
      relativeDefault: "+1y",
    },
  ],
  reply: "rows",
  fields: marketHolidayFields,
  plan: "free",
  cacheSeconds: 86400,
  dateField: "date",
  range: { exclusiveFrom: true },
  future: {},
};
