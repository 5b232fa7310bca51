import { dateOf } from "../../analytics/core/history.js";
import {
  type Company,
  evaluateStatements,
  type StatementRange,
  selectIndicators,
  statementNeeds,
} from "../../analytics/index.js";
import { DEFAULT_PERIODS, filingsIn } from "../../analytics/statements/evaluate.js";
import { timeline } from "../../analytics/statements/filings.js";
import { STATEMENT_NAMES, STATEMENTS, type Statement } from "../../analytics/statements/lines.js";
import { addDays, addMonths, dayNumber, today } from "../../common/dates.js";
import { conversionFor } from "./currency.js";
import { HOLIDAY_DAYS, type Inputs, type Rows } from "./inputs.js";
import type { Request } from "./request.js";

type Needs = ReturnType<typeof statementNeeds>;
type Range = StatementRange & { to: string };

const METHODS = {
  income: "getIncomeStatement",
  balance: "getBalanceSheetStatement",
  cashFlow: "getCashFlowStatement",
} as const;
/** Limits are rounded up to this, so that similar calls share cached replies. A free plan serves this many. */
const LIMIT_STEP = 5;
const MOST_STATEMENTS = 400;
const ESTIMATE_YEARS = 10;

function fetchStatement(statement: Statement, symbol: string, { from, to }: Range, needs: Needs, inputs: Inputs) {
  const { perYear, earlierPeriods } = needs;
  // FMP counts back from the latest statement, whatever the range.
  const since = (date: string) => Math.ceil(((dayNumber(today()) - dayNumber(date)) * perYear) / 364);
  const count = (from ? since(from) : since(to) + DEFAULT_PERIODS) + earlierPeriods;
  const limit = Math.min(MOST_STATEMENTS, LIMIT_STEP * Math.max(1, Math.ceil(count / LIMIT_STEP)));
  const suffices = (rows: Rows) =>
    from
      ? rows.some((row) => dateOf(row) < addMonths(from, ((1 - earlierPeriods) * 12) / perYear))
      : rows.filter((row) => dateOf(row) <= to).length >= DEFAULT_PERIODS + earlierPeriods;
  const { fmp, options } = inputs.context;
  const request = () =>
    fmp[METHODS[statement]]({ symbol, period: perYear === 1 ? "annual" : "quarter", limit }, options);
  return inputs.fetch(`${symbol} ${STATEMENT_NAMES[statement]}`, request, { suffices });
}

/** Gives the dates of the periods that the rows use, too. */
async function loadStatements(symbol: string, range: Range, needs: Needs, inputs: Inputs) {
  const read = STATEMENTS.filter((statement) => needs.inputs.has(statement));
  // The income statement dates the rows when nothing else does, and holds the share count that a price is checked against.
  const wanted = new Set<Statement>(read.length === 0 || needs.inputs.has("conversion") ? ["income", ...read] : read);
  const company: Company = { symbol };
  await Promise.all(
    [...wanted].map(async (statement) => {
      company[statement] = await fetchStatement(statement, symbol, range, needs, inputs);
    }),
  );
  const slots = timeline(company, needs.perYear);
  const shown = filingsIn(slots, range).map(({ slot }) => slot);
  const used =
    shown.length > 0 ? slots.slice(Math.max(0, Math.min(...shown) - needs.earlierPeriods), Math.max(...shown) + 1) : [];
  if (shown.length > 0)
    for (const statement of wanted) inputs.expect(`${symbol} ${STATEMENT_NAMES[statement]}`, company[statement]);
  return {
    company,
    filings: slots.filter((filing) => filing !== undefined),
    dates: used.flatMap((filing) => filing?.date ?? []),
    firstShown: slots[Math.min(...shown)]?.date,
  };
}

async function withMarketData(
  loaded: Awaited<ReturnType<typeof loadStatements>>,
  needs: Needs["inputs"],
  inputs: Inputs,
): Promise<Company> {
  const { company, filings, dates, firstShown } = loaded;
  const { symbol } = company;
  const [first, last] = [dates[0], dates.at(-1)];
  if (!first || !last) return company;
  const span = { from: addDays(first, -HOLIDAY_DAYS), to: needs.has("estimates") ? today() : last, asked: firstShown };
  const adjustedSpan = needs.has("beta") ? { ...span, from: addMonths(span.from, -12) } : span;
  const { fmp, options } = inputs.context;
  const getEstimates = () => fmp.getAnalystEstimates({ symbol, period: "annual", limit: ESTIMATE_YEARS }, options);
  const [prices, adjustedPrices, dividends, estimates, conversion] = await Promise.all([
    needs.has("prices") ? inputs.prices(symbol, span) : undefined,
    needs.has("beta") || needs.has("adjustedPrices")
      ? inputs.prices(symbol, adjustedSpan, { adjusted: true })
      : undefined,
    needs.has("dividends") ? inputs.dividends(symbol) : undefined,
    needs.has("estimates") ? inputs.fetch(`${symbol} analyst estimates`, getEstimates) : undefined,
    needs.has("conversion") ? conversionFor(symbol, filings, span, inputs) : undefined,
  ]);
  return {
    ...company,
    ...conversion,
    prices: inputs.expect(`${symbol} prices`, prices),
    adjustedPrices,
    dividends,
    estimates,
  };
}

export async function computeFromStatements(category: "ratios" | "models", request: Request, inputs: Inputs) {
  const selection = selectIndicators(category, request.indicators, request.params);
  const range: Range = { from: request.from, to: request.to, period: request.period as Range["period"] };
  const needs = statementNeeds(selection, range);
  const loaded = await Promise.all(request.symbols.map((symbol) => loadStatements(symbol, range, needs, inputs)));

  const dates = loaded.flatMap((entry) => entry.dates).sort();
  const [first, last] = [dates[0], dates.at(-1)];
  const benchmarkSpan = first &&
    last &&
    needs.inputs.has("beta") && { from: addMonths(first, -13), to: last, asked: last };
  const [companies, benchmarkPrices, treasuryRates] = await Promise.all([
    Promise.all(loaded.map((entry) => withMarketData(entry, needs.inputs, inputs))),
    benchmarkSpan ? inputs.prices(request.benchmark, benchmarkSpan, { adjusted: true }) : undefined,
    needs.inputs.has("treasuryRates") ? inputs.treasuryRatesOn(dates) : undefined,
  ]);
  if (benchmarkSpan) inputs.note(`benchmark ${request.benchmark}`);
  const complete = companies.map((company) => ({ ...company, benchmarkPrices, treasuryRates }));
  return inputs.dataset(evaluateStatements(selection, complete, range), request.symbols);
}
