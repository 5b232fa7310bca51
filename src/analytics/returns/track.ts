import {
  at,
  type Dated,
  dateOf,
  type History,
  inDateOrder,
  indexOn,
  numberOf,
  STALE_AFTER_DAYS,
  sharedWith,
  tradingDaysPerYear,
  valueOn,
  within,
} from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { type Bar, PairedSample, Sample } from "./sample.js";

export type ReturnInput = "benchmark" | "treasuryRates" | "bars";

export interface Surroundings {
  benchmark?: History;
  /** A fixed annual rate as a decimal, or treasury yields in percent. */
  riskFree?: number | History;
  /** Rows with `open`, `high`, `low`, `close` and `volume`. */
  bars?: readonly Dated[];
  daysPerYear?: number;
  /** Collects the inputs that formulas ask for. */
  read?: Set<ReturnInput>;
}

/** One asset's dividend-adjusted closes, from which samples are cut. */
export class Track {
  readonly daysPerYear: number;
  /** `returns[i]` leads from close i to close i + 1. */
  readonly returns: number[];
  #rates?: number[];
  #bars?: Map<string, Dated>;
  #pair?: readonly [Track, Track];

  constructor(
    readonly closes: History,
    private readonly around: Surroundings = {},
  ) {
    this.daysPerYear = around.daysPerYear ?? tradingDaysPerYear(closes.days);
    this.returns = closes.values.slice(1).map((close, i) => close / at(closes.values, i) - 1);
  }

  /** Indexes of the last close before the first day, or else the first there is, and of the last close. */
  #bounds(firstDay: number, lastDay: number): readonly [number, number] | undefined {
    const start = Math.max(0, indexOn(this.closes, firstDay - 1));
    const end = indexOn(this.closes, lastDay);
    return end > start ? [start, end] : undefined;
  }

  between(firstDay: number, lastDay: number): Sample | undefined {
    const bounds = this.#bounds(firstDay, lastDay);
    return bounds && new Sample(this, ...bounds);
  }

  /** One period's closes with another benchmark. A margin of earlier days leaves a shared close to start from. */
  against(firstDay: number, lastDay: number, benchmark: History): Sample | undefined {
    const cut = (history: History) => within(history, firstDay - 2 * STALE_AFTER_DAYS, lastDay);
    return new Track(cut(this.closes), { ...this.around, benchmark: cut(benchmark) }).between(firstDay, lastDay);
  }

  /** Prices are matched before returns are taken, so that both returns span the same days across a holiday. */
  pairedBetween(firstDay: number, lastDay: number): PairedSample | undefined {
    const { benchmark, read } = this.around;
    read?.add("benchmark");
    if (!benchmark) return undefined;
    this.#pair ??= [
      new Track(sharedWith(this.closes, benchmark), this.around),
      new Track(sharedWith(benchmark, this.closes), this.around),
    ];
    const [own, other] = this.#pair;
    const bounds = own.#bounds(firstDay, lastDay);
    return bounds && new PairedSample(own, new Sample(other, ...bounds));
  }

  /** The risk-free return over each of `returns`. */
  riskFree(start: number, end: number): number[] {
    const { riskFree, read } = this.around;
    read?.add("treasuryRates");
    const annual = (day: number) =>
      typeof riskFree === "object" ? valueOn(riskFree, day) / 100 : (riskFree ?? Number.NaN);
    this.#rates ??= this.closes.days.slice(1).map((day) => annual(day) / this.daysPerYear);
    const rates = this.#rates.slice(start, end);
    if (rates.includes(Number.NaN))
      noValue("treasury rates are missing for part of the period; give params.risk_free_rate");
    return rates;
  }

  bars(start: number, end: number): Bar[] {
    this.around.read?.add("bars");
    const byDate = this.#bars ?? new Map(inDateOrder(this.around.bars ?? []).map((row) => [dateOf(row), row]));
    this.#bars = byDate;
    const rows = this.closes.dates
      .slice(start, end + 1)
      .map(
        (date) =>
          byDate.get(date) ??
          noValue("it needs every day's high, low and volume, which are missing (a portfolio has none)"),
      );
    return rows.slice(1).map((row, i) => ({
      open: numberOf(row.open),
      high: numberOf(row.high),
      low: numberOf(row.low),
      close: numberOf(row.close),
      volume: numberOf(row.volume),
      previousClose: numberOf(rows[i]?.close),
    }));
  }
}
