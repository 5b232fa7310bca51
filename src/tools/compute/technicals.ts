import { evaluateTechnicals, runUpBars, selectIndicators } from "../../analytics/index.js";
import type { BarSize } from "../../analytics/technicals/bars.js";
import { addDays, addMonths } from "../../common/dates.js";
import type { Inputs } from "./inputs.js";
import type { Request } from "./request.js";

const BAR_SIZES = {
  day: { calendarDays: 1.5, defaultMonths: 3 },
  week: { calendarDays: 7, defaultMonths: 12 },
  month: { calendarDays: 31, defaultMonths: 36 },
};
/** Older than any price that FMP has. */
const EARLIEST = "1960-01-01";

export async function computeFromBars(request: Request, inputs: Inputs) {
  const selection = selectIndicators("technicals", request.indicators, request.params);
  const { symbols, to } = request;
  const period = (request.period ?? "day") as BarSize;
  const { calendarDays, defaultMonths } = BAR_SIZES[period];
  // Levels and cones summarise their range, and three months hold too little to summarise.
  const summarises = selection.chosen.every(({ indicator }) => indicator.sparse);
  const from = request.from ?? addMonths(to, -defaultMonths * (summarises ? 4 : 1));
  if (!request.from) inputs.note(`no from_date, so the range starts at ${from}`);

  const start = addDays(from, -Math.ceil((runUpBars(selection) + 1) * calendarDays));
  const span = { from: start > EARLIEST || from < EARLIEST ? start : EARLIEST, to, asked: from };
  const listings = await Promise.all(
    symbols.map(async (symbol) => ({ symbol, prices: (await inputs.prices(symbol, span, { bars: true })) ?? [] })),
  );
  const priced = listings.filter(({ prices }) => prices.length > 0);
  const report = evaluateTechnicals(selection, priced, { from, to, period });
  const isMarketOnly =
    priced.length > 1 && selection.chosen.every(({ indicator }) => indicator.marketOnly) && report.rows.length > 0;
  const expected = listings
    .filter((listing) => !(isMarketOnly && priced.includes(listing)))
    .map(({ symbol }) => symbol);
  return { ...inputs.dataset(report, expected), dateField: "period" };
}
