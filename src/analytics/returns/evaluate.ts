import { dateOfDay } from "../../common/dates.js";
import { invalidArgument } from "../../common/errors.js";
import { type Dated, type GivenRows, type History, historyOf, yieldsOf } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { GROWTH, optional, rate, whole } from "../core/params.js";
import type { Choice, Selection } from "../core/selection.js";
import { attempt, type Report, Table } from "../core/table.js";
import { sum, upTo } from "../maths/statistics.js";
import { coverage } from "./coverage.js";
import { portfolioHistory } from "./portfolio.js";
import { Sample } from "./sample.js";
import type { ReturnIndicator } from "./terms.js";
import { type ReturnInput, Track } from "./track.js";
import { type ReturnRange, windowsOf } from "./windows.js";

export const RETURN_PARAMS = {
  ...GROWTH,
  rolling: optional(whole(2, 5000), "each period's own days, in place of this many trailing trading days"),
  risk_free_rate: optional(rate(), "each day's 10-year treasury yield"),
  days_per_year: optional(whole(200, 366), "252, or 365 for a market that never closes"),
};

export type ReturnSelection = Selection<ReturnIndicator, typeof RETURN_PARAMS>;

export interface Asset {
  symbol: string;
  /** FMP's rows with `adjClose`, in any order. */
  adjustedPrices: GivenRows;
  /** Full bars, for the range-based and liquidity measures. */
  prices?: GivenRows;
}

export interface ReturnData {
  assets: readonly Asset[];
  benchmark?: Asset;
  /** With `year10`, in percent. */
  treasuryRates?: GivenRows;
  /** One for each asset. They turn the assets into one portfolio. */
  weights?: readonly number[];
}

const PORTFOLIO = "PORTFOLIO";
/** A matrix grows with the square of the symbols, so a large one must be asked for by itself. */
const MOST_IN_INCIDENTAL_MATRIX = 20;
const MOST_ROLLING_STEPS = 300_000_000;
const COST_OF_A_FIT = 100;

/** The inputs that the formulas read, found by running them on a made-up series. */
export function returnNeeds({ chosen, shared }: ReturnSelection): Set<ReturnInput> {
  const days = upTo(12);
  const closes: History = { days, dates: days.map(dateOfDay), values: days.map((day) => 10 + Math.sin(day * day)) };
  const read = new Set<ReturnInput>();
  const sample = new Sample(new Track(closes, { benchmark: new Track(closes), riskFree: 0, read }), 0, days.length - 1);
  for (const choice of chosen) outcome(choice, sample);
  if (shared.risk_free_rate !== undefined) read.delete("treasuryRates");
  return read;
}

/** Refuses what cannot be computed for this range, before anything is fetched. */
export function checkReturnRange({ shared }: ReturnSelection, { period = "all" }: ReturnRange): void {
  if (shared.growth && period === "all" && !shared.rolling)
    throw invalidArgument(
      "growth compares one period with an earlier one. Set period to annual, quarter or month.",
      "period",
    );
}

const outcome = ({ indicator, values }: Choice<ReturnIndicator>, sample: Sample | undefined) =>
  attempt(indicator, () => indicator.compute(sample ?? noValue("there are too few earlier prices"), values));

function holdingsOf(
  { assets, weights }: ReturnData,
  table: Table,
): { symbol: string; closes: History; bars?: readonly Dated[] }[] {
  const holdings = assets.map(({ symbol, adjustedPrices, prices }) => ({
    symbol,
    closes: historyOf(adjustedPrices, "adjClose"),
    bars: prices,
  }));
  if (!weights) return holdings;
  const total = sum(weights);
  if (weights.length !== assets.length || !(total > 1e-9))
    throw invalidArgument("weights needs one number for each symbol, with a sum above 0.", "weights");
  const shares = weights.map((weight) => weight / total);
  const mix = assets.map(({ symbol }, i) => `${symbol} ${Number(shares[i]?.toPrecision(4))}`).join(", ");
  if (Math.abs(total - 1) > 1e-9)
    table.note(`weights summed to ${Number(total.toPrecision(6))} and were scaled to sum to 1`);
  table.note(`${PORTFOLIO} is ${mix}, rebalanced daily, on the days when all traded`);
  return [
    {
      symbol: PORTFOLIO,
      closes: portfolioHistory(
        holdings.map(({ closes }) => closes),
        shares,
      ),
    },
  ];
}

function conventions({ shared }: ReturnSelection, needs: Set<ReturnInput>, data: ReturnData): string[] {
  return [
    `from daily dividend-adjusted closes${needs.has("benchmark") && data.benchmark ? `; benchmark ${data.benchmark.symbol}` : ""}`,
    needs.has("treasuryRates") &&
      "the risk-free rate is each day's US 10-year treasury yield; params.risk_free_rate replaces it",
    shared.rolling !== undefined && `each value covers the ${shared.rolling} trading days to the end of its period`,
    shared.growth && `values are growth over ${shared.lag} period${shared.lag > 1 ? "s" : ""}`,
  ].filter((note) => note !== false);
}

function refuseExcessiveWork({ chosen, shared }: ReturnSelection, rows: number): void {
  const isFit = ({ indicator, values }: Choice<ReturnIndicator>) =>
    indicator.name.startsWith("garch") || values.distribution === "studentt";
  const cost = sum(chosen.map((choice) => (isFit(choice) ? COST_OF_A_FIT : 1 + Number(choice.values.lags ?? 0) ** 2)));
  if (rows * (shared.rolling ?? 0) * cost > MOST_ROLLING_STEPS)
    throw invalidArgument(
      `rolling over ${rows} rows is too much for one call. Set period to month, or ask for fewer symbols or indicators.`,
      "params",
    );
}

/** The matrices that get a column for each symbol, beside the benchmark's. */
function fullMatrices({ chosen, shared }: ReturnSelection, symbols: number, table: Table) {
  const matrices = chosen.filter(({ indicator }) => indicator.matrix && symbols > 1);
  const fits =
    !shared.rolling && !shared.growth && (symbols <= MOST_IN_INCIDENTAL_MATRIX || matrices.length === chosen.length);
  const full = matrices.filter(({ named }) => named && fits);
  if (full.length > 0) table.note("a matrix's column without a symbol is against the benchmark");
  if (full.length < matrices.length)
    table.note("a matrix shows its benchmark entry only; ask for it alone to get every pair");
  return full;
}

/** The indicator that gets a row for each day, if it was asked for alone. */
function dailySeries({ chosen, shared }: ReturnSelection, table: Table): ReturnIndicator | undefined {
  const series = chosen.find(({ indicator }) => indicator.daily)?.indicator;
  if (!series || (chosen.length === 1 && !shared.growth && !shared.rolling)) return series;
  table.note(`${series.name} is its value at the period's end; ask for it alone to get every day`);
  return undefined;
}

/** Performance, risk and econometrics: a row for each asset, or for the portfolio, and period. */
export function evaluateReturns(selection: ReturnSelection, data: ReturnData, range: ReturnRange = {}): Report {
  checkReturnRange(selection, range);
  const { chosen, shared } = selection;
  const needs = returnNeeds(selection);
  const table = new Table();
  for (const note of conventions(selection, needs, data)) table.note(note);

  const around = {
    benchmark:
      data.benchmark &&
      new Track(historyOf(data.benchmark.adjustedPrices, "adjClose"), { daysPerYear: shared.days_per_year }),
    riskFree: shared.risk_free_rate ?? yieldsOf(data.treasuryRates ?? []),
    daysPerYear: shared.days_per_year,
  };
  const holdings = holdingsOf(data, table);
  const plans = holdings.map(({ symbol, closes, bars }) => {
    const track = new Track(closes, { ...around, bars });
    return { symbol, track, windows: windowsOf(track, range, shared.rolling) };
  });
  const peers = plans.filter(({ windows }) => windows.length > 0);
  refuseExcessiveWork(selection, sum(plans.map(({ windows }) => windows.length)));
  const matrices = fullMatrices(selection, holdings.length, table);
  const series = dailySeries(selection, table);

  for (const { symbol, windows } of plans)
    for (const window of windows) {
      const sample = window.sample();
      if (sample && sample.year !== 252) table.remark(`annualised with ${sample.year} days a year`, symbol);
      if (sample && !shared.rolling)
        for (const remark of coverage(window, sample, needs.has("benchmark"))) table.remark(remark, symbol);
      if (series?.daily && sample) {
        const { dates } = sample;
        for (const [i, value] of series.daily(sample).entries())
          table.put(table.addRow({ symbol, period: dates[i] }), series, { values: { value } });
        continue;
      }
      const row = table.addRow({ symbol, period: window.label });
      const earlier = shared.growth ? window.sample(shared.lag) : undefined;
      for (const choice of chosen)
        table.put(row, choice.indicator, outcome(choice, sample), shared.growth ? outcome(choice, earlier) : undefined);
      for (const peer of sample && matrices.length > 0 ? peers : []) {
        const pair = sample?.against(peer.track);
        for (const choice of matrices) {
          const { values, reason } = outcome(choice, pair);
          table.put(row, choice.indicator, { values: { [peer.symbol]: values.value ?? Number.NaN }, reason });
        }
      }
    }
  return table.report(selection.notes);
}
