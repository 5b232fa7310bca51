import { type Dated, dateOf, historyOf, inDateOrder, numberOf } from "../../analytics/core/history.js";
import {
  evaluateInstruments,
  evaluateReturns,
  type InstrumentSelection,
  selectIndicators,
  type Underlying,
} from "../../analytics/index.js";
import { yearOfDividends } from "../../analytics/statements/company.js";
import { addDays, addMonths } from "../../common/dates.js";
import { FmpError } from "../../common/errors.js";
import { HOLIDAY_DAYS, type Inputs } from "./inputs.js";
import type { Request } from "./request.js";

const FROM_SYMBOL = ["stock_price", "volatility", "dividend_yield"];
const TENORS = {
  month1: 1 / 12,
  month3: 0.25,
  month6: 0.5,
  year1: 1,
  year2: 2,
  year3: 3,
  year5: 5,
  year7: 7,
  year10: 10,
  year20: 20,
  year30: 30,
};

const rounded = (value: number) => Number(value.toPrecision(6));

const isOpen = ({ chosen, grid }: InstrumentSelection, name: string) =>
  !(name in grid) &&
  chosen.some(
    ({ indicator, values }) =>
      indicator.params[name]?.numeric && !indicator.params[name].otherwise && !(name in values),
  );

/** The continuous rate for a term, from the nearest maturity on the day's treasury curve. */
async function riskFreeRates(to: string, inputs: Inputs): Promise<(years: number) => number> {
  const curve: Dated = inDateOrder((await inputs.treasuryRates(to, to)) ?? []).at(-1) ?? {};
  const points = Object.entries(TENORS)
    .map(([tenor, term]) => ({ tenor, term, percent: numberOf(curve[tenor]) }))
    .filter(({ percent }) => Number.isFinite(percent));
  if (points.length === 0) {
    const error = inputs.errorOf();
    const cause = error ? ` (${error.message})` : "";
    throw new FmpError(
      error?.kind ?? "not_found",
      `No treasury rate could be read${cause}. Give params.risk_free_rate.`,
    );
  }
  return (years) => {
    const { tenor, percent } = points.reduce((best, point) =>
      Math.abs(point.term - years) < Math.abs(best.term - years) ? point : best,
    );
    // Treasury yields compound twice a year.
    const rate = 2 * Math.log1p(percent / 200);
    inputs.note(
      `risk_free_rate=${rounded(rate)}, the US treasury ${tenor} yield of ${dateOf(curve)} compounded continuously`,
    );
    return rate;
  };
}

/** The symbol's values for the open parameters; undefined when it has no recent price. */
async function marketValues(symbol: string, open: readonly string[], to: string, inputs: Inputs) {
  if (open.length === 0) return { keys: { symbol }, values: {} };
  const from = addMonths(to, -12);
  const [prices = [], adjustedPrices = [], dividends] = await Promise.all([
    inputs.prices(symbol, { from: addDays(to, -HOLIDAY_DAYS), to }),
    open.includes("volatility") ? inputs.prices(symbol, { from, to }, { adjusted: true }) : undefined,
    open.includes("dividend_yield") ? inputs.dividends(symbol) : undefined,
  ]);
  const closes = historyOf(prices, "close");
  const [date, close] = [closes.dates.at(-1), closes.values.at(-1)];
  if (!date || !close) return undefined;
  const risk = evaluateReturns(selectIndicators("risk", ["volatility"]), { assets: [{ symbol, adjustedPrices }] });
  const found = [
    { name: "stock_price", value: close, origin: "the close" },
    { name: "volatility", value: numberOf(risk.rows[0]?.volatility), origin: "a year's realised, not implied" },
    { name: "dividend_yield", value: Math.log1p(yearOfDividends(dividends, date) / close), origin: "trailing" },
  ].filter(({ name }) => open.includes(name));
  const stated = found.map(({ name, value, origin }) =>
    Number.isNaN(value) ? `${name} is unknown, so give it in params` : `${name}=${rounded(value)} (${origin})`,
  );
  inputs.note(`${symbol}: ${stated.join(", ")}`);
  return { keys: { symbol, period: date }, values: Object.fromEntries(found.map(({ name, value }) => [name, value])) };
}

export async function computeFromParams(category: "options" | "fixedincome", request: Request, inputs: Inputs) {
  const { symbols, to } = request;
  const selection = selectIndicators(category, request.indicators, request.params, [
    "risk_free_rate",
    ...(symbols.length > 0 ? FROM_SYMBOL : []),
  ]);
  const open = FROM_SYMBOL.filter((name) => isOpen(selection, name));
  const [rateFor, markets] = await Promise.all([
    isOpen(selection, "risk_free_rate") ? riskFreeRates(to, inputs) : undefined,
    symbols.length > 0
      ? Promise.all(symbols.map((symbol) => marketValues(symbol, open, to, inputs)))
      : [{ keys: {}, values: {} }],
  ]);
  const underlyings = markets
    .filter((market) => market !== undefined)
    .map(
      ({ keys, values }): Underlying => ({
        keys,
        supply(given) {
          const years = numberOf(given.time_to_expiration ?? given.years_to_maturity);
          return rateFor && years > 0 ? { ...values, risk_free_rate: rateFor(years) } : values;
        },
      }),
    );
  return inputs.dataset(evaluateInstruments(selection, underlyings), symbols);
}
