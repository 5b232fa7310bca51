import { addMonths, dayNumber } from "../../common/dates.js";
import {
  at,
  type Dated,
  dateOf,
  type GivenRows,
  type History,
  historyOf,
  inDateOrder,
  numberOf,
  valueOn,
  yieldsOf,
} from "../core/history.js";
import { listed } from "../core/table.js";
import { slope, sum } from "../maths/statistics.js";
import { Track } from "../returns/track.js";
import type { Line, Statement } from "./lines.js";

/** FMP's rows for one company, in any order. Leave out what the chosen indicators do not need. */
export interface Company extends Partial<Record<Statement, GivenRows>> {
  symbol: string;
  /** With `close`. */
  prices?: GivenRows;
  /** With `adjDividend`, in the currency of the prices. */
  dividends?: GivenRows;
  /** With `adjClose`. */
  adjustedPrices?: GivenRows;
  benchmarkPrices?: GivenRows;
  /** With `year10`, in percent. */
  treasuryRates?: GivenRows;
  /** Annual, with `epsAvg`. */
  estimates?: GivenRows;
  /** Such as USD or GBp. Default: that of the statements. */
  priceCurrency?: string;
  /** Closes by currency pair, such as EURUSD. Either direction serves. */
  exchangeRates?: Readonly<Record<string, GivenRows>>;
  /** Set when the price cannot be compared with the statements; it says why. */
  priceProblem?: string;
}

export type Input =
  | Statement
  | "prices"
  | "conversion"
  | "dividends"
  | "adjustedPrices"
  | "beta"
  | "treasuryRates"
  | "estimates"
  | "year";

/** What one calculation read, and the first thing that it lacked. */
export class Trace {
  readonly inputs = new Set<Input>();
  earliestSlot = Number.POSITIVE_INFINITY;
  reason?: string;
  /** The statement lines of the row's own period. */
  readonly lines = new Map<Line, number>();

  constructor(readonly slot: number) {}

  lack(reason: string): number {
    this.reason ??= reason;
    return Number.NaN;
  }

  known(value: number, reason: string): number {
    return Number.isFinite(value) ? value : this.lack(reason);
  }
}

const MINOR_UNITS: Readonly<Record<string, readonly [string, number]>> = {
  GBp: ["GBP", 100],
  GBX: ["GBP", 100],
  ZAc: ["ZAR", 100],
  ZAC: ["ZAR", 100],
  ILA: ["ILS", 100],
  USX: ["USD", 100],
  KWF: ["KWD", 1000],
};

/** GBp is ["GBP", 100]. */
export const majorUnit = (currency: string): readonly [string, number] => MINOR_UNITS[currency] ?? [currency, 1];

/** Dividends that went ex in the twelve months to the date. */
export function yearOfDividends(dividends: readonly Dated[] | undefined, date: string): number {
  const start = addMonths(date, -12);
  const paid = dividends?.filter((row) => dateOf(row) > start && dateOf(row) <= date);
  // A special dividend can share its day with a regular one, so only exact repeats are dropped.
  const amounts = new Map(paid?.map((row) => [`${dateOf(row)} ${row.adjDividend}`, numberOf(row.adjDividend)]));
  return paid ? sum([...amounts.values()]) : Number.NaN;
}

const FEWEST_BETA_RETURNS = 60;

/** A company's market data, looked up by date. Whatever is unknown is NaN. */
export class Market {
  readonly closes: History;
  readonly adjusted: History;
  readonly yields: History;
  readonly #pairs: Map<string, History>;
  readonly #ratesUsed = new Map<string, Set<string>>();
  #track?: Track;

  constructor(readonly company: Company) {
    this.closes = historyOf(company.prices ?? [], "close");
    this.adjusted = historyOf(company.adjustedPrices ?? [], "adjClose");
    this.yields = yieldsOf(company.treasuryRates ?? []);
    const pairs = Object.entries(company.exchangeRates ?? {});
    this.#pairs = new Map(pairs.map(([pair, rows]) => [pair, historyOf(rows, "close")]));
  }

  /** Units of `currency` for one unit of the price. */
  conversion(currency: string | undefined, date: string, trace: Trace): number {
    const { priceCurrency, priceProblem } = this.company;
    trace.inputs.add("conversion");
    if (priceProblem) return trace.lack(priceProblem);
    if (!priceCurrency || priceCurrency === currency) return 1;
    if (!currency) return trace.lack("the statements do not name their currency");
    const [major, parts] = majorUnit(priceCurrency);
    const quote = (pair: string) => {
      const history = this.#pairs.get(pair);
      return history ? valueOn(history, dayNumber(date)) : Number.NaN;
    };
    const rate = (major === currency ? 1 : quote(major + currency) || 1 / quote(currency + major)) / parts;
    if (!(rate > 0))
      return trace.lack(
        `prices are in ${priceCurrency} and statements in ${currency}, with no exchange rate for that date`,
      );
    const heading = `prices converted from ${priceCurrency} to the statements' currency ${currency} at`;
    const used = this.#ratesUsed.get(heading) ?? new Set();
    this.#ratesUsed.set(heading, used.add(Number(rate.toPrecision(6)) + (major === currency ? "" : ` (${date})`)));
    return rate;
  }

  get conversionNotes(): string[] {
    return [...this.#ratesUsed].map(
      ([heading, rates]) => `${this.company.symbol}: ${heading} ${listed([...rates].reverse(), 12)}`,
    );
  }

  /** From the year of daily returns to the date. */
  beta(date: string): number {
    this.#track ??= new Track(this.adjusted, {
      benchmark: new Track(historyOf(this.company.benchmarkPrices ?? [], "adjClose")),
    });
    const day = dayNumber(date);
    const sample = this.#track.between(day - 364, day)?.pairedIfAny;
    return sample && sample.n >= FEWEST_BETA_RETURNS ? slope(sample.r, sample.b) : Number.NaN;
  }

  /** The latest close, with the consensus for the first fiscal year to end after it and for the year before. */
  get outlook() {
    const date = this.closes.dates.at(-1) ?? "";
    const estimates = inDateOrder(this.company.estimates ?? []);
    const index = estimates.findIndex((row) => dateOf(row) > date);
    const forecast = estimates[index];
    if (!date || !forecast) return undefined;
    const yearEnd = dateOf(forecast);
    const before = estimates[index - 1];
    const isAdjacent = before && dateOf(before) > addMonths(yearEnd, -14);
    return {
      date,
      yearEnd,
      close: at(this.closes.values, this.closes.values.length - 1),
      eps: numberOf(forecast.epsAvg),
      priorEps: isAdjacent ? numberOf(before.epsAvg) : undefined,
    };
  }
}
