import { later, MONTHS, periodStart } from "../../analytics/core/calendar.js";
import { dateOf } from "../../analytics/core/history.js";
import {
  evaluateReturns,
  type ReturnRange,
  type ReturnSelection,
  returnNeeds,
  selectIndicators,
} from "../../analytics/index.js";
import { checkReturnRange } from "../../analytics/returns/evaluate.js";
import { addDays, addMonths } from "../../common/dates.js";
import { invalidArgument } from "../../common/errors.js";
import type { Inputs } from "./inputs.js";
import type { Request } from "./request.js";
import { holdingsOf } from "./weights.js";

type Period = NonNullable<ReturnRange["period"]>;

const DEFAULT_MONTHS = 60;
/** Finds the close before the first day, and shows how many days a week the market opens. */
const RUN_UP_DAYS = 35;
const DAYS_PER_TRADING_DAY = 1.55;

function defaultStart(to: string, period: Period): string {
  if (period === "all") return addDays(addMonths(to, -DEFAULT_MONTHS), 1);
  return periodStart(addMonths(to, MONTHS[period] - DEFAULT_MONTHS), period);
}

/** The first day whose return any row uses. */
function firstReturn({ shared }: ReturnSelection, from: string, period: Period): string {
  const lag = shared.growth ? shared.lag : 0;
  const start = period === "all" ? from : addMonths(periodStart(from, period), -lag * MONTHS[period]);
  const tradingDays = (shared.rolling ?? 0) + (period === "all" ? lag : 0);
  return addDays(start, -Math.ceil(tradingDays * DAYS_PER_TRADING_DAY));
}

export async function computeFromReturns(
  category: "performance" | "risk" | "econometrics",
  request: Request,
  inputs: Inputs,
) {
  const selection = selectIndicators(category, request.indicators, request.params);
  const { symbols, weights } = holdingsOf(request);
  const period = (request.period ?? "all") as Period;
  const range = { period, from: request.from ?? defaultStart(request.to, period), to: request.to };
  checkReturnRange(selection, range);
  const needs = returnNeeds(selection);
  const start = firstReturn(selection, range.from, period);
  const span = { from: addDays(start, -RUN_UP_DAYS), to: range.to, asked: range.from };

  const load = async (symbol: string) => {
    const [adjusted, prices] = await Promise.all([
      inputs.prices(symbol, span, { adjusted: true }),
      needs.has("bars") && !weights ? inputs.prices(symbol, span, { bars: true }) : undefined,
    ]);
    return { symbol, adjustedPrices: adjusted ?? [], prices };
  };
  const [loaded, benchmarkPrices] = await Promise.all([
    Promise.all(symbols.map(load)),
    needs.has("benchmark") ? inputs.prices(request.benchmark, span, { adjusted: true }) : undefined,
  ]);
  const absent = loaded.find(({ adjustedPrices }) => adjustedPrices.length === 0)?.symbol;
  if (weights && absent) {
    const cause = inputs.errorOf(absent)?.message ?? "FMP has none in this range. Check the symbol and the dates.";
    throw invalidArgument(`The portfolio cannot be computed without prices for ${absent}. ${cause}`, "weights");
  }

  // Rates cost a request a quarter, so they are fetched only for the days that have prices.
  const ends = loaded
    .flatMap(({ adjustedPrices: rows }) => [...rows.slice(0, 1), ...rows.slice(-1)].map(dateOf))
    .sort();
  const [first, last] = [ends[0], ends.at(-1)];
  const wantsRates = needs.has("treasuryRates") && first && last && last >= start;
  const treasuryRates = wantsRates
    ? inputs.expect("treasury rates", await inputs.treasuryRates(later(first, start), last))
    : [];
  const benchmark = needs.has("benchmark")
    ? {
        symbol: request.benchmark,
        adjustedPrices: inputs.expect(`benchmark ${request.benchmark} prices`, benchmarkPrices),
      }
    : undefined;

  if (!request.from) inputs.note(`no from_date, so the range starts at ${range.from}`);
  else if (period !== "all" && periodStart(range.from, period) < addDays(range.from, -3))
    inputs.note(`the first period is taken from its start, ${periodStart(range.from, period)}`);
  if ([...symbols, benchmark?.symbol].some((symbol) => symbol?.includes(".")))
    inputs.note("returns are in each listing's own currency, with no exchange-rate gains or losses");
  const report = evaluateReturns(selection, { assets: loaded, benchmark, treasuryRates, weights }, range);
  return inputs.dataset(report, weights && report.rows.length > 0 ? [] : symbols);
}
