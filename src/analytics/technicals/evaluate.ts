import { dayNumber } from "../../common/dates.js";
import { invalidArgument } from "../../common/errors.js";
import { at, type DateRange, dateOf, type GivenRows, tradingDaysPerYear } from "../core/history.js";
import type { Result } from "../core/indicator.js";
import { GROWTH } from "../core/params.js";
import type { Choice, Selection } from "../core/selection.js";
import { listed, type Report, Table } from "../core/table.js";
import { sum } from "../maths/statistics.js";
import { type BarSize, Bars, breadthOf, candlesOf } from "./bars.js";
import type { Series } from "./series.js";
import type { TechnicalIndicator } from "./terms.js";

export const TECHNICAL_PARAMS = GROWTH;
export type TechnicalSelection = Selection<TechnicalIndicator, typeof TECHNICAL_PARAMS>;

export interface Listing {
  symbol: string;
  /** FMP's daily rows with `open`, `high`, `low`, `close` and `volume`, in any order. */
  prices: GivenRows;
}

export interface TechnicalRange extends DateRange {
  /** The size of a bar. Default `day`. */
  period?: BarSize;
}

/** The symbol of the rows that cover all the symbols together. It is no ticker, unlike ALL. */
const MARKET = "MARKET*";

const MOST_VALUES = 5_000_000;

/** Windows after which a recursive average keeps less than a billionth of its seed. */
const FORGETS_AFTER = { exponential: 14, wilder: 26 };
const LEAST_RECURSIVE_RUN_UP = 600;
/** Covers the indicators whose windows are fixed. */
const LEAST_RUN_UP = 60;

/** How many bars before the first row make its value independent of the range. */
export function runUpBars({ chosen, shared }: TechnicalSelection): number {
  const needs = chosen.map(({ indicator: { memory }, values }) => {
    const windows = Object.entries(values).flatMap(([name, value]) =>
      name.includes("window") ? [value].flat().map(Number) : [],
    );
    if (memory === "cumulative") return 0;
    if (!memory) return sum(windows) + LEAST_RUN_UP;
    return Math.max(LEAST_RECURSIVE_RUN_UP, FORGETS_AFTER[memory] * Math.max(0, ...windows));
  });
  return Math.max(...needs) + (shared.growth ? shared.lag : 0);
}

function barsOf({ prices }: Listing, { from = "", to = "9999", period = "day" }: TechnicalRange): Bars {
  const candles = candlesOf(
    prices.filter((row) => dateOf(row) <= to),
    period,
  );
  const first = candles.findIndex(({ date }) => date >= from);
  const perYear =
    period === "day" ? tradingDaysPerYear(candles.map(({ date }) => dayNumber(date))) : { week: 52, month: 12 }[period];
  return new Bars(candles, first < 0 ? candles.length : first, perYear);
}

const isSeries = (result: Result<Series>): result is Series => Array.isArray(result);

interface Computed {
  indicator: TechnicalIndicator;
  result: Result<Series>;
}

/** Adds a row for each date. Every series ends on the last of them, and may start earlier. */
function addRows(
  table: Table,
  symbol: string,
  dates: readonly string[],
  computed: readonly Computed[],
  growthLag: number,
): void {
  const columns = computed.flatMap(({ indicator, result }) =>
    Object.entries(isSeries(result) ? { value: result } : result).map(([output, levels]) => {
      const series = growthLag > 0 ? levels.map((level, i) => table.growth(level, at(levels, i - growthLag))) : levels;
      const values = series.slice(series.length - dates.length);
      const firstValue = series.findIndex(Number.isFinite);
      const warmUp = firstValue < 0 ? values.length : firstValue - (series.length - dates.length);
      if (warmUp > 0 && (!indicator.sparse || firstValue < 0))
        table.explainNull(
          indicator,
          symbol,
          firstValue < 0 ? "too few bars or symbols, or a missing price or volume" : "too few earlier bars",
        );
      if (!indicator.sparse && !values.slice(Math.max(0, warmUp)).every(Number.isFinite))
        table.explainNull(indicator, symbol, "a bar lacks a price or volume, or the formula divides by zero");
      return { name: table.column(indicator, output, growthLag > 0), values };
    }),
  );
  const skipsEmptyRows = computed.every(({ indicator }) => indicator.sparse);
  for (const [i, period] of dates.entries()) {
    if (skipsEmptyRows && !columns.some(({ values }) => Number.isFinite(values[i]))) continue;
    const row = table.addRow({ symbol, period });
    for (const { name, values } of columns) row[name] = Number.isFinite(values[i]) ? at(values, i) + 0 : null;
  }
}

function conventions({ chosen, shared }: TechnicalSelection, { period = "day" }: TechnicalRange): string[] {
  const cumulative = chosen
    .filter(({ indicator }) => indicator.memory === "cumulative")
    .map(({ indicator }) => indicator.name);
  return [
    `bars of one ${period}, adjusted for splits but not dividends${period === "day" ? "" : "; the last may be unfinished"}`,
    cumulative.length > 0 &&
      `${listed(cumulative)}: cumulative, starting at from_date, so the level depends on the range`,
    shared.growth && `values are growth over ${shared.lag} bar${shared.lag > 1 ? "s" : ""}`,
    ...chosen.map(({ indicator: { name, caution } }) => caution !== undefined && `${name}: ${caution}`),
  ].filter((note) => note !== false);
}

/** Technicals: a row for each symbol and bar, and for breadth also rows for all the symbols together. */
export function evaluateTechnicals(
  selection: TechnicalSelection,
  listings: readonly Listing[],
  range: TechnicalRange = {},
): Report {
  const { chosen, shared } = selection;
  const growthLag = shared.growth ? shared.lag : 0;
  const table = new Table();
  for (const note of conventions(selection, range)) table.note(note);
  const members = listings.map((listing) => ({ symbol: listing.symbol, bars: barsOf(listing, range) }));
  const rowCount = sum(members.map(({ bars }) => bars.dates.length - bars.first));
  if (rowCount * chosen.length > MOST_VALUES)
    throw invalidArgument(
      `${rowCount} bars of ${chosen.length} indicators are too many for one call. Shorten the range, or ask for fewer symbols or indicators.`,
    );
  const marketWide = members.length > 1 ? chosen.filter(({ indicator }) => indicator.across) : [];
  const individual = chosen.filter((choice) => !(choice.indicator.marketOnly && marketWide.includes(choice)));

  for (const { symbol, bars } of individual.length > 0 ? members : []) {
    const compute = ({ indicator, values }: Choice<TechnicalIndicator>) => ({
      indicator,
      result: indicator.compute(indicator.memory === "cumulative" ? bars.withoutRunUp : bars, values),
    });
    addRows(table, symbol, bars.dates.slice(bars.first), individual.map(compute), growthLag);
  }
  if (marketWide.length > 0) {
    const market = breadthOf(members.map(({ bars }) => bars));
    const computed = marketWide.map(({ indicator, values }) => ({
      indicator,
      result: indicator.across?.(market, values) ?? [],
    }));
    addRows(
      table,
      MARKET,
      market.dates.filter((date) => date >= (range.from ?? "")),
      computed,
      growthLag,
    );
    table.note(
      `rows of ${MARKET} cover the ${members.length} symbols together, for ${listed(marketWide.map(({ indicator }) => indicator.name))}`,
    );
  }
  return table.report(selection.notes);
}
