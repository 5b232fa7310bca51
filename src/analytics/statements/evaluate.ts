import type { DateRange } from "../core/history.js";
import { unitsOf } from "../core/indicator.js";
import { flag, GROWTH, optional, whole } from "../core/params.js";
import type { Choice, Selection } from "../core/selection.js";
import { attempt, listed, type Outcome, type Report, Table } from "../core/table.js";
import { cautionOn } from "./cautions.js";
import { type Company, type Input, Market, Trace } from "./company.js";
import { type Filing, timeline } from "./filings.js";
import { type Books, Period } from "./period.js";
import type { StatementIndicator } from "./terms.js";

export const STATEMENT_PARAMS = {
  ...GROWTH,
  trailing: optional(whole(1, 40), "one period, or four quarters for ttm"),
  diluted: flag(true),
};

export type StatementSelection = Selection<StatementIndicator, typeof STATEMENT_PARAMS>;

export interface StatementRange extends DateRange {
  /** Default `annual`. The other two need quarterly statements. */
  period?: "annual" | "quarter" | "ttm";
}

/** Rows for each company when the range has no start. */
export const DEFAULT_PERIODS = 5;

function layout({ shared }: StatementSelection, { period = "annual" }: StatementRange) {
  const stride = period === "ttm" ? 4 : 1;
  return {
    perYear: period === "annual" ? 1 : 4,
    span: shared.trailing ?? stride,
    growthLag: shared.growth ? shared.lag * stride : 0,
  };
}

function run(
  { indicator, values }: Choice<StatementIndicator>,
  books: Omit<Books, "trace">,
  slot: number,
  span: number,
) {
  const trace = new Trace(slot);
  const outcome = attempt(indicator, () => indicator.compute(new Period({ ...books, trace }, slot, span), values));
  return { values: outcome.values, reason: trace.reason ?? outcome.reason, trace } satisfies Outcome & { trace: Trace };
}

/** What the formulas read, and how many periods before a row's own, found by running them on empty books. */
export function statementNeeds(selection: StatementSelection, range: StatementRange) {
  const { perYear, span, growthLag } = layout(selection, range);
  const books = { filings: [], perYear, market: new Market({ symbol: "" }), diluted: true };
  const traces = selection.chosen.map((choice) => run(choice, books, 0, span).trace);
  return {
    perYear,
    inputs: new Set<Input>(traces.flatMap((trace) => [...trace.inputs])),
    earlierPeriods: growthLag - Math.min(0, ...traces.map((trace) => trace.earliestSlot)),
    annualised: selection.chosen.filter((_, i) => traces[i]?.inputs.has("year")).map(({ indicator }) => indicator.name),
  };
}

/** The periods that get a row: those that end in the range. */
export function filingsIn(filings: readonly (Filing | undefined)[], { from = "", to = "9999" }: DateRange) {
  const inside = filings.flatMap((filing, slot) =>
    filing && filing.date >= from && filing.date <= to ? [{ filing, slot }] : [],
  );
  return from ? inside : inside.slice(-DEFAULT_PERIODS);
}

function conventions(selection: StatementSelection, range: StatementRange): string[] {
  const { perYear, span, growthLag } = layout(selection, range);
  const { inputs, annualised } = statementNeeds(selection, range);
  const unit = perYear === 1 ? "year" : "quarter";
  return [
    `period is the fiscal ${unit} ending on date${inputs.has("prices") ? "; prices are that date's close, not today's" : ""}`,
    span > 1 && `flows are summed over the trailing ${span} ${unit}s; balances are at the end`,
    span < perYear &&
      annualised.length < selection.chosen.length &&
      "quarterly figures are not annualised; period ttm gives twelve months",
    annualised.length > 0 &&
      `${listed(annualised)}: ${span < perYear ? "from the trailing twelve months" : "from the mean flows of a year"}`,
    growthLag > 0 && `values are growth over ${growthLag} ${unit}${growthLag > 1 ? "s" : ""}`,
    inputs.has("beta") && "beta is estimated from the year of daily returns to date; params.beta replaces it",
    inputs.has("treasuryRates") && "risk_free_rate is the US 10-year treasury yield on date",
  ].filter((note) => note !== false);
}

/** Ratios and models: a row for each company and fiscal period. */
export function evaluateStatements(
  selection: StatementSelection,
  companies: readonly Company[],
  range: StatementRange = {},
): Report {
  const { perYear, span, growthLag } = layout(selection, range);
  const units = selection.chosen.flatMap(({ indicator }) => Object.values(unitsOf(indicator)));
  const showsMoney = growthLag === 0 && units.some((unit) => unit === "money" || unit === "perShare");
  const table = new Table();
  for (const note of conventions(selection, range)) table.note(note);

  for (const company of companies) {
    const { symbol } = company;
    const filings = timeline(company, perYear);
    const market = new Market(company);
    for (const { filing, slot } of filingsIn(filings, range)) {
      const { label, date, currency } = filing;
      const books = { filings, perYear, market, currency, diluted: selection.shared.diluted };
      const row = table.addRow({ symbol, period: label, date, ...(showsMoney && { currency }) });
      for (const choice of selection.chosen) {
        const base = growthLag > 0 ? run(choice, books, slot - growthLag, span) : undefined;
        const outcome = run(choice, books, slot, span);
        table.put(row, choice.indicator, outcome, base);
        const caution = !base && cautionOn(choice.indicator, outcome.values.value ?? Number.NaN, outcome.trace.lines);
        if (caution) table.caution(choice.indicator, `${symbol} ${label}`, caution);
      }
    }
    for (const note of market.conversionNotes) table.note(note);
    const { outlook } = market;
    if (outlook)
      table.remark(
        `forward figures use the close of ${outlook.date} and the consensus for the year to ${outlook.yearEnd}`,
        symbol,
      );
  }
  return table.report(selection.notes);
}
