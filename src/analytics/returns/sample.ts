import { at } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { fitGarch, fitStudent, type Garch } from "../maths/likelihood.js";
import { ascending, compounded, deviation, mapped, mean, minus, ratio, slope } from "../maths/statistics.js";
import type { Track } from "./track.js";

export type Bar = Record<"open" | "high" | "low" | "close" | "volume" | "previousClose", number>;

/** One asset's daily returns over one period. What several indicators share is computed once, on first use. */
export class Sample {
  /** Simple daily returns. */
  readonly r: number[];
  readonly n: number;
  /** Trading days in a year. */
  readonly year: number;
  #f?: number[];
  #excess?: number[];
  #sorted?: number[];
  #sortedExcess?: number[];
  #drawdowns?: number[];
  #sortedDrawdowns?: number[];
  #bars?: Bar[];
  #garch?: Garch;
  #student?: ReturnType<typeof fitStudent>;
  #paired?: PairedSample;

  /** `start` is the index of the close before the first return, `end` that of the last close. */
  constructor(
    readonly track: Track,
    readonly start: number,
    readonly end: number,
    private readonly benchmarkTrack?: Track,
  ) {
    this.r = track.returns.slice(start, end);
    this.n = this.r.length;
    this.year = track.daysPerYear;
  }

  /** The date of each return. */
  get dates(): string[] {
    return this.track.closes.dates.slice(this.start + 1, this.end + 1);
  }

  get firstDay(): number {
    return at(this.track.closes.days, this.start + 1);
  }

  get lastDay(): number {
    return at(this.track.closes.days, this.end);
  }

  /** One more than the returns. */
  get logPrices(): number[] {
    return this.track.closes.values.slice(this.start, this.end + 1).map(Math.log);
  }

  /** Daily risk-free returns. */
  get f(): number[] {
    this.#f ??= this.track.riskFree(this.start, this.end);
    return this.#f;
  }

  get excess(): number[] {
    this.#excess ??= minus(this.r, this.f);
    return this.#excess;
  }

  get sorted(): number[] {
    this.#sorted ??= ascending(this.r);
    return this.#sorted;
  }

  get sortedExcess(): number[] {
    this.#sortedExcess ??= ascending(this.excess);
    return this.#sortedExcess;
  }

  /** Each day's fall from the highest close so far, counting the close before the period. */
  get drawdowns(): number[] {
    let [wealth, peak] = [1, 1];
    this.#drawdowns ??= mapped(this.r, (r) => {
      wealth *= 1 + r;
      peak = Math.max(peak, wealth);
      // Rounding must not hide a return to exactly the peak's price.
      return wealth / peak > 1 - 1e-12 ? 0 : wealth / peak - 1;
    });
    return this.#drawdowns;
  }

  get sortedDrawdowns(): number[] {
    this.#sortedDrawdowns ??= ascending(this.drawdowns);
    return this.#sortedDrawdowns;
  }

  get bars(): Bar[] {
    this.#bars ??= this.track.bars(this.start, this.end);
    return this.#bars;
  }

  get garch(): Garch {
    this.#garch ??= fitGarch(this.r);
    return this.#garch;
  }

  get student() {
    this.#student ??= fitStudent(this.r);
    return this.#student;
  }

  /** The same period on the days that the benchmark also traded, if there are any. */
  get pairedIfAny(): PairedSample | undefined {
    this.#paired ??= this.track.pair(this, this.benchmarkTrack);
    return this.#paired;
  }

  get paired(): PairedSample {
    return this.pairedIfAny ?? noValue("the benchmark has no prices for these days");
  }

  /** The same period with another benchmark. */
  against(other: Track): Sample {
    return new Sample(this.track, this.start, this.end, other);
  }

  get totalReturn(): number {
    const { values } = this.track.closes;
    return at(values, this.end) / at(values, this.start) - 1;
  }

  get annualReturn(): number {
    return (1 + this.totalReturn) ** (this.year / this.n) - 1;
  }

  get riskFreeReturn(): number {
    return compounded(this.f);
  }

  get excessReturn(): number {
    return this.totalReturn - this.riskFreeReturn;
  }

  get dailySharpe(): number {
    return ratio(mean(this.excess), deviation(this.excess));
  }

  /** Scales a daily deviation, or a mean over a deviation, to a year. */
  annualise(daily: number): number {
    return Math.sqrt(this.year) * daily;
  }
}

export class PairedSample extends Sample {
  /** The benchmark's daily returns. */
  readonly b: number[];

  constructor(
    { track, start, end }: Sample,
    readonly benchmark: Sample,
  ) {
    super(track, start, end);
    this.b = benchmark.r;
  }

  get beta(): number {
    return slope(this.r, this.b);
  }

  get marketPremium(): number {
    return this.benchmark.totalReturn - this.riskFreeReturn;
  }

  /** The benchmark's daily returns above the risk-free rate. */
  get marketExcess(): number[] {
    return minus(this.b, this.f);
  }

  /** The return that CAPM expects for this beta. */
  get expectedReturn(): number {
    return this.riskFreeReturn + this.beta * this.marketPremium;
  }

  /** Both returns on the days when the benchmark's passes a test. */
  when(test: (benchmarkReturn: number) => boolean): { r: number[]; b: number[] } {
    const [r, b]: [number[], number[]] = [[], []];
    for (let i = 0; i < this.n; i++) {
      const theirs = this.b[i] ?? Number.NaN;
      if (!test(theirs)) continue;
      r.push(this.r[i] ?? Number.NaN);
      b.push(theirs);
    }
    return { r, b };
  }
}
