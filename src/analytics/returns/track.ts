import {
  at,
  byDate,
  type Dated,
  type History,
  indexOn,
  numberOf,
  STALE_AFTER_DAYS,
  sharedWith,
  tradingDaysPerYear,
  valueOn,
  within,
} from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { mapped } from "../maths/statistics.js";
import { type Bar, PairedSample, Sample } from "./sample.js";

export type ReturnInput = "benchmark" | "treasuryRates" | "bars";

export interface Surroundings {
  benchmark?: Track;
  /** A fixed annual rate as a decimal, or treasury yields in percent. */
  riskFree?: number | History;
  /** Rows with `open`, `high`, `low`, `close` and `volume`. */
  bars?: readonly Dated[];
  daysPerYear?: number;
  /** Collects the inputs that formulas ask for. */
  read?: Set<ReturnInput>;
}

function hasSameDays(a: Sample, b: Sample): boolean {
  const [ours, theirs] = [a.track.closes.days, b.track.closes.days];
  for (let i = 0; i <= a.n; i++) if (ours[a.start + i] !== theirs[b.start + i]) return false;
  return a.n === b.n;
}

/** One asset's dividend-adjusted closes, from which samples are cut. */
export class Track {
  readonly daysPerYear: number;
  /** `returns[i]` leads from close i to close i + 1. */
  readonly returns: number[];
  #rates?: number[];
  #bars?: Map<string, Dated>;

  constructor(
    readonly closes: History,
    private readonly around: Surroundings = {},
  ) {
    this.daysPerYear = around.daysPerYear ?? tradingDaysPerYear(closes.days);
    this.returns = mapped(closes.values.slice(1), (close, i) => close / at(closes.values, i) - 1);
  }

  /** From the last close before the first day, or else the first close there is. */
  between(firstDay: number, lastDay: number): Sample | undefined {
    const start = Math.max(0, indexOn(this.closes, firstDay - 1));
    const end = indexOn(this.closes, lastDay);
    return end > start ? new Sample(this, start, end) : undefined;
  }

  /** Prices are matched before returns are taken, so that both returns span the same days across a holiday. */
  pair(sample: Sample, other = this.around.benchmark): PairedSample | undefined {
    this.around.read?.add("benchmark");
    const { firstDay, lastDay } = sample;
    const theirs = other?.between(firstDay, lastDay);
    if (!other || !theirs) return undefined;
    if (hasSameDays(sample, theirs)) return new PairedSample(sample, theirs);

    // A margin of earlier days leaves a shared close to start from.
    const cut = ({ closes }: Track) => within(closes, firstDay - 2 * STALE_AFTER_DAYS, lastDay);
    const around = { ...this.around, daysPerYear: Math.min(this.daysPerYear, other.daysPerYear) };
    const shared = (a: Track, b: Track) => new Track(sharedWith(cut(a), cut(b)), around).between(firstDay, lastDay);
    const [own, benchmark] = [shared(this, other), shared(other, this)];
    return own && benchmark && new PairedSample(own, benchmark);
  }

  /** The risk-free return over each of `returns`. */
  riskFree(start: number, end: number): number[] {
    const { riskFree, read } = this.around;
    read?.add("treasuryRates");
    const annual = (day: number) =>
      typeof riskFree === "object" ? valueOn(riskFree, day) / 100 : (riskFree ?? Number.NaN);
    this.#rates ??= mapped(this.closes.days.slice(1), (day) => annual(day) / this.daysPerYear);
    const rates = this.#rates.slice(start, end);
    if (rates.includes(Number.NaN))
      noValue("treasury rates are missing for part of the period; give params.risk_free_rate");
    return rates;
  }

  bars(start: number, end: number): Bar[] {
    this.around.read?.add("bars");
    this.#bars ??= byDate(this.around.bars ?? []);
    const rows = this.closes.dates
      .slice(start, end + 1)
      .map(
        (date) =>
          this.#bars?.get(date) ??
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
