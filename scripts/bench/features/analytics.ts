// The compute tools, on cached replies. In the library the rows are fetched first, and only the maths is timed.
import type { Dated, Report } from "../../../src/analytics/index.js";
import type { Arguments } from "../../../src/common/descriptor.js";
import { LAST_DAY, lastDays, tickers } from "../fmp/market.js";
import type { Feature, Library, Prepare, Session } from "./feature.js";

const TEN_YEARS = { from_date: "2016-01-01", to_date: LAST_DAY };
const RANGE = { from: TEN_YEARS.from_date, to: LAST_DAY };
const WITH_RUN_UP = { from_date: "2014-12-01", to_date: LAST_DAY };
const SYMBOLS = { sizes: [1, 10, 100], unit: "symbols" } as const;
const BENCHMARK = "SPY";

const computing =
  (tool: string, argumentsFor: (size: number) => Arguments): Prepare<Session> =>
  (session, size) =>
  () =>
    session.call(tool, { indicators: ["all"], ...argumentsFor(size) });

const overTenYears = (count: number) => ({ symbol: tickers(count), ...TEN_YEARS });
const counted = (evaluate: () => Report) => () => ({ rows: evaluate().rows.length });

const rowsOf = async ({ fmp }: Library, tool: string, args: Arguments) => (await fmp.call(tool, args)).data as Dated[];

const assetOf = async (library: Library, symbol: string) => ({
  symbol,
  adjustedPrices: await rowsOf(library, "getDividendAdjustedChart", { symbol, ...WITH_RUN_UP }),
  prices: await rowsOf(library, "getFullChart", { symbol, ...WITH_RUN_UP }),
});

const marketOf = async (library: Library, count: number) => ({
  assets: await Promise.all(tickers(count).map((symbol) => assetOf(library, symbol))),
  benchmark: await assetOf(library, BENCHMARK),
  treasuryRates: await rowsOf(library, "getTreasuryRates", WITH_RUN_UP),
});

const fromReturns = (category: "performance" | "risk" | "econometrics", tool: string): Feature => ({
  name: `All ${category} indicators, ten years`,
  ...SYMBOLS,
  withTools: computing(tool, overTenYears),
  async inLibrary(library, count) {
    const { evaluateReturns, selectIndicators } = library.analytics;
    const market = await marketOf(library, count);
    return counted(() => evaluateReturns(selectIndicators(category, ["all"]), market, RANGE));
  },
});

async function statementsOf(library: Library, symbol: string) {
  const statement = (tool: string) => rowsOf(library, tool, { symbol, limit: 12 });
  return {
    ...(await assetOf(library, symbol)),
    income: await statement("getIncomeStatement"),
    balance: await statement("getBalanceSheetStatement"),
    cashFlow: await statement("getCashFlowStatement"),
    dividends: [],
  };
}

const fromStatements = (category: "ratios" | "models", tool: string, indicators: string[]): Feature => ({
  name: `${indicators.includes("all") ? "All" : "Three"} ${category}, ten years`,
  ...SYMBOLS,
  withTools: computing(tool, (count) => ({ ...overTenYears(count), indicators })),
  async inLibrary(library, count) {
    const { evaluateStatements, selectIndicators } = library.analytics;
    const companies = await Promise.all(tickers(count).map((symbol) => statementsOf(library, symbol)));
    return counted(() => evaluateStatements(selectIndicators(category, indicators), companies, RANGE));
  },
  isRight: ({ rows }, count) => rows === 10 * count,
});

const steps = (length: number, first: number, step: number) => Array.from({ length }, (_, i) => first + i * step);

const fromGrid = (
  name: string,
  category: "options" | "fixedincome",
  tool: string,
  indicators: string[],
  paramsFor: (length: number) => Arguments,
): Feature => ({
  name,
  sizes: [10, 100, 1000],
  unit: "cases",
  withTools: computing(tool, (cases) => ({ indicators, params: paramsFor(cases / 10) })),
  inLibrary: ({ analytics: { evaluateInstruments, selectIndicators } }, cases) =>
    counted(() => evaluateInstruments(selectIndicators(category, indicators, paramsFor(cases / 10)))),
});

export const analyticsFeatures: Feature[] = [
  fromStatements("ratios", "computeRatios", ["all"]),
  fromStatements("models", "computeModels", ["dupont_analysis", "altman_z_score", "piotroski_score"]),
  fromReturns("performance", "computePerformance"),
  fromReturns("risk", "computeRisk"),
  fromReturns("econometrics", "computeEconometrics"),
  {
    name: "All technical indicators",
    sizes: [60, 500, 5000],
    unit: "days",
    withTools: computing("computeTechnicals", (days) => ({ symbol: "T0", ...lastDays(days) })),
    async inLibrary(library, days) {
      const { evaluateTechnicals, selectIndicators } = library.analytics;
      const prices = await rowsOf(library, "getFullChart", { symbol: "T0", ...lastDays(days) });
      return counted(() => evaluateTechnicals(selectIndicators("technicals", ["all"]), [{ symbol: "T0", prices }]));
    },
  },
  fromGrid("Option price and Greeks", "options", "computeOptions", ["black_scholes_model", "greeks"], (length) => ({
    stock_price: 100,
    strike_price: steps(length, 50, 1),
    time_to_expiration: steps(10, 0.25, 0.25),
    volatility: 0.25,
    risk_free_rate: 0.04,
  })),
  fromGrid("Bond price and duration", "fixedincome", "computeFixedIncome", ["present_value", "duration"], (length) => ({
    coupon_rate: 0.05,
    years_to_maturity: steps(10, 3, 3),
    yield_to_maturity: steps(length, 0.01, 0.001),
  })),
];
