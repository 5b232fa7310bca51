import { addDays } from "../../../src/common/dates.js";
import { planChart } from "../../../src/results/chart/plan/plan.js";
import { createResultStore } from "../../../src/results/index.js";

const results = createResultStore().forOwner("charts");

export const keep = (data, more = {}) => results.add({ data, notes: [], complete: true, source: "test", ...more });
export const planOf = async (data, request = {}, more = {}) => planChart([await keep(data, more)], request);

/** A row a day. */
export const prices = (symbol, closes, start = "2024-01-01") =>
  closes.map((close, day) => ({ symbol, date: addDays(start, day), close }));
