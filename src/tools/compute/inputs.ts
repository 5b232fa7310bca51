import pLimit from "p-limit";
import { listed } from "../../analytics/core/table.js";
import type { Dated, Report } from "../../analytics/index.js";
import { UNITS } from "../../analytics/index.js";
import type { Answer } from "../../client/index.js";
import { addDays, addMonths, dayNumber, today } from "../../common/dates.js";
import type { Field } from "../../common/descriptor.js";
import { FmpError, type FmpErrorKind } from "../../common/errors.js";
import { defused } from "../../common/outside.js";
import type { Dataset } from "../../results/types.js";
import type { CallContext } from "../tool.js";

export type Rows = readonly Dated[];

export interface Span {
  from: string;
  to: string;
  /** The first date asked for, where `from` lies earlier only to give it a run-up. */
  asked?: string;
}

/** Failures that no other request of the call would escape. */
const FATAL: readonly FmpErrorKind[] = ["missing_key", "invalid_key", "cancelled"];
const INCOMPLETE = "incomplete: ";
/** What the lower plans serve. */
const PLAN_HISTORY_MONTHS = 60;
/** Treasury rates come about 90 days to a request. */
const TREASURY_WINDOW_DAYS = 75;
/** Reaches back over a closed market to the last quote. */
export const HOLIDAY_DAYS = 10;
/** A reply can be megabytes before it is cut down to its closes, so only so many are on their way. */
const PRICES_AT_ONCE = 16;

const KEY: Field = { type: "string", key: true };

/** One call's requests. Each is made once, and a failed one is recorded in place of ending the call. */
export class Inputs {
  readonly #requests = new Map<string, Promise<Rows | undefined>>();
  /** What is missing, by cause. */
  readonly #missing = new Map<string, Set<string>>();
  readonly #notes = new Set<string>();
  readonly #errors = new Map<string, FmpError>();
  readonly #inTurn = pLimit(PRICES_AT_ONCE);

  constructor(readonly context: CallContext) {}

  note(text: string): void {
    this.#notes.add(text);
  }

  lack(what: string, cause: string): void {
    this.#missing.set(cause, (this.#missing.get(cause) ?? new Set()).add(what));
  }

  /**
   * The rows, or undefined after a failure. `suffices` can find enough in an answer that the client calls cut short,
   * and an `optional` input never makes the answer incomplete.
   */
  fetch(
    what: string,
    request: () => Promise<Answer<readonly object[]>>,
    { optional = false, suffices = (_: Rows): boolean => false, key = what } = {},
  ): Promise<Rows | undefined> {
    const load = async () => {
      try {
        const { data, notes } = await request();
        const rows = data as Rows;
        const gaps = optional || suffices(rows) ? [] : notes.filter((note) => note.startsWith(INCOMPLETE));
        for (const gap of gaps) this.lack(what, gap.slice(INCOMPLETE.length));
        return rows;
      } catch (error) {
        if (!(error instanceof FmpError) || FATAL.includes(error.kind)) throw error;
        if (optional) return undefined;
        this.#errors.set(what, error);
        // Without its symbol, one message serves all that failed alike.
        this.lack(what, error.message.replace(`${what.split(" ")[0]}: `, ""));
        return undefined;
      }
    };
    const pending = this.#requests.get(key) ?? load();
    this.#requests.set(key, pending);
    return pending;
  }

  /**
   * Daily closes, dividend-adjusted ones with `adjusted`, or whole `bars`. Other fields are dropped at once, since a call
   * can hold half a million rows. A plan that refuses old dates is asked for five years.
   */
  prices(
    symbol: string,
    span: Span,
    { adjusted = false, bars = false, optional = false } = {},
  ): Promise<Rows | undefined> {
    const { fmp, options } = this.context;
    const what = `${symbol} ${adjusted ? "adjusted prices" : "prices"}`;
    const since = (from_date: string) => {
      const args = { symbol, from_date, to_date: span.to };
      return adjusted
        ? fmp.getDividendAdjustedChart({ ...args, fields: ["adjClose"] }, options)
        : fmp.getFullChart({ ...args, fields: bars ? ["open", "high", "low", "close", "volume"] : ["close"] }, options);
    };
    const request = async () => {
      const earliest = addDays(addMonths(today(), -PLAN_HISTORY_MONTHS), 1);
      try {
        return await since(span.from);
      } catch (error) {
        const refusesStart =
          error instanceof FmpError && error.kind === "plan_value" && error.parameter?.startsWith("from");
        if (!refusesStart || earliest <= span.from || earliest > span.to) throw error;
        const cause = `your FMP plan has no prices before ${earliest}`;
        if (addDays(span.asked ?? span.from, HOLIDAY_DAYS) < earliest) this.lack(what, cause);
        else this.note(`${cause}, so the first values have a shorter run-up`);
        return since(earliest);
      }
    };
    return this.fetch(what, () => this.#inTurn(request), { optional, key: `${what} ${span.from} ${span.to} ${bars}` });
  }

  dividends(symbol: string): Promise<Rows | undefined> {
    return this.fetch(`${symbol} dividends`, () => this.context.fmp.getDividends({ symbol }, this.context.options));
  }

  treasuryRates(from: string, to: string): Promise<Rows | undefined> {
    const args = { from_date: addDays(from, -HOLIDAY_DAYS), to_date: to };
    const request = () => this.context.fmp.getTreasuryRates(args, this.context.options);
    return this.fetch("treasury rates", request, { key: `treasury rates ${from} ${to}` });
  }

  /** Rates near these dates only, since the years between them would cost four requests each. */
  async treasuryRatesOn(dates: readonly string[]): Promise<Rows> {
    const spans: Span[] = [];
    for (const date of dates.toSorted()) {
      const last = spans.at(-1);
      if (last && dayNumber(date) - dayNumber(last.from) <= TREASURY_WINDOW_DAYS) last.to = date;
      else spans.push({ from: date, to: date });
    }
    return (await Promise.all(spans.map(({ from, to }) => this.treasuryRates(from, to)))).flatMap((rows) => rows ?? []);
  }

  /** For an input that the values rest on: no rows is as bad as a failure. */
  expect(what: string, rows: Rows | undefined): Rows {
    if (rows?.length === 0) this.lack(what, "FMP has none for these dates");
    return rows ?? [];
  }

  /** Why a symbol's requests failed, or else any request. */
  errorOf(symbol?: string): FmpError | undefined {
    return [...this.#errors].find(([what]) => symbol === undefined || what.startsWith(`${symbol} `))?.[1];
  }

  /** The answer. `symbols` are those that should have rows; if none has, a failure is thrown. */
  dataset({ rows, notes, units }: Report, symbols: readonly string[]): Omit<Dataset, "source"> {
    const error = symbols.map((symbol) => this.errorOf(symbol)).find(Boolean);
    if (rows.length === 0 && error) throw error;
    const hint = "check the symbol with searchSymbol, and the dates";
    if (rows.length === 0)
      return { data: [], notes: [`no data for ${listed(symbols)} in this range; ${hint}`], complete: true };
    const answered = new Set(rows.map((row) => row.symbol));
    for (const symbol of symbols)
      if (!answered.has(symbol) && !this.errorOf(symbol)) this.lack(symbol, `no data in this range; ${hint}`);

    const gaps = [...this.#missing].map(([cause, whats]) => `${INCOMPLETE}${listed(whats, 100)}: ${cause}`);
    const columns = Object.keys(rows[0] ?? {}).map((column): [string, Field] => {
      const unit = units[column];
      if (unit) return [column, { type: "number", meaning: UNITS[unit] || undefined }];
      return [column, typeof rows[0]?.[column] === "string" ? KEY : { ...KEY, type: "mixed" }];
    });
    return {
      data: rows,
      notes: [...gaps, ...[...notes, ...this.#notes].map(defused)],
      complete: gaps.length === 0,
      fields: Object.fromEntries(columns),
    };
  }
}
