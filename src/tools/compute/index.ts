// The compute tools' listings. The maths and the fetching load on first use.
import type { Category } from "../../analytics/index.js";
import type { Arguments, Parameter } from "../../common/descriptor.js";
import { FIELDS, REFRESH } from "../../common/json-schema.js";
import { defineTool, READS_THE_WORLD, type Tool } from "../tool.js";

const INDICATORS: Parameter = {
  name: "indicators",
  type: "list",
  required: true,
  maximum: 400,
  description: "Names or groups",
  aliases: ["metrics"],
};
const PARAMS: Parameter = { name: "params", type: "object", aliases: ["parameters"] };
const SYMBOL: Parameter = {
  name: "symbol",
  type: "symbols",
  maximum: 100,
  upperCase: true,
  description: "Tickers, comma-separated",
  aliases: ["symbols", "ticker", "tickers"],
};
const FROM: Parameter = { name: "from_date", type: "date", description: "YYYY-MM-DD", aliases: ["from", "start_date"] };
const TO: Parameter = { name: "to_date", type: "date", aliases: ["to", "end_date"] };
const BENCHMARK: Parameter = { name: "benchmark", type: "string", upperCase: true, maximum: 30, default: "SPY" };
const WEIGHTS: Parameter = { name: "weights", type: "object", description: "{symbol: weight} makes one portfolio" };

const params = (description: string): Parameter => ({ ...PARAMS, description });
const period = (...values: string[]): Parameter => ({
  name: "period",
  type: "string",
  enum: values,
  default: values[0],
});

const SERIES = [{ ...SYMBOL, required: true }, FROM, TO];
const UNLISTED_BENCHMARK = { ...BENCHMARK, unlisted: true };
const STATEMENTS = [...SERIES, period("annual", "quarter", "ttm"), UNLISTED_BENCHMARK];
const RETURN_PERIOD = period("all", "annual", "quarter", "month");
const PORTFOLIO = [SYMBOL, FROM, TO, RETURN_PERIOD, BENCHMARK, WEIGHTS];

interface Listing {
  name: string;
  category: Category;
  summary: string;
  /** Follows the summary in the description. */
  usage: string;
  keywords: string[];
  parameters: Parameter[];
  example: Arguments;
}

const listings: Listing[] = [
  {
    name: "computeRatios",
    category: "ratios",
    summary: "Financial ratios computed from statements",
    usage: "Groups: efficiency, liquidity, profitability, solvency, valuation. Or names such as return_on_equity.",
    keywords: ["fundamentals", "margins", "multiples", "leverage"],
    parameters: [...STATEMENTS, params("e.g. growth, lag, trailing, diluted")],
    example: { indicators: ["profitability"], symbol: "AAPL" },
  },
  {
    name: "computeModels",
    category: "models",
    summary: "Valuation and scoring models",
    usage: "E.g. intrinsic_valuation, dupont_analysis, altman_z_score, piotroski_score; group: models.",
    keywords: ["fair value", "bankruptcy", "quality", "cost of capital"],
    parameters: [...STATEMENTS, params("Assumptions as decimals, e.g. growth_rate")],
    example: { indicators: ["altman_z_score", "piotroski_score"], symbol: "AAPL" },
  },
  {
    name: "computePerformance",
    category: "performance",
    summary: "Total return and risk-adjusted performance of symbols or a portfolio",
    usage: "E.g. returns, sharpe_ratio, beta, correlation_matrix; group: performance.",
    keywords: ["backtest", "outperform", "benchmark", "portfolio"],
    parameters: [...PORTFOLIO, params("e.g. risk_free_rate, rolling")],
    example: { indicators: ["returns", "sharpe_ratio", "beta"], symbol: "AAPL" },
  },
  {
    name: "computeRisk",
    category: "risk",
    summary: "Risk of symbols or a portfolio, from daily returns",
    usage: "E.g. volatility, maximum_drawdown, value_at_risk; group: risk.",
    keywords: ["downside", "loss", "tail", "portfolio"],
    parameters: [...PORTFOLIO, params("e.g. alpha, distribution, rolling")],
    example: { indicators: ["volatility", "maximum_drawdown"], symbol: "AAPL" },
  },
  {
    name: "computeTechnicals",
    category: "technicals",
    summary: "Technical indicators computed from price bars",
    usage: "Groups: breadth, momentum, overlap, volatility. Or names such as bollinger_bands, rsi, macd.",
    keywords: ["technical analysis", "oscillator", "trend", "signal"],
    parameters: [...SERIES, period("day", "week", "month"), UNLISTED_BENCHMARK, params("e.g. window")],
    example: { indicators: ["relative_strength_index"], symbol: "AAPL" },
  },
  {
    name: "computeOptions",
    category: "options",
    summary: "Option prices and Greeks",
    usage: "E.g. black_scholes_model, implied_volatility, delta; group: greeks. A symbol supplies the market inputs.",
    keywords: ["call", "put", "derivatives", "strike"],
    parameters: [
      SYMBOL,
      TO,
      params("stock_price, strike_price, time_to_expiration (years), volatility, risk_free_rate, put_option"),
    ],
    example: {
      indicators: ["black_scholes_model", "delta"],
      params: { stock_price: 100, strike_price: 105, time_to_expiration: 0.5, volatility: 0.25, risk_free_rate: 0.04 },
    },
  },
  {
    name: "computeFixedIncome",
    category: "fixedincome",
    summary: "Bond, yield-curve and loan calculations",
    usage: "E.g. present_value, yield_to_maturity, duration, loan_payment. Rates are decimals.",
    keywords: ["bond", "coupon", "interest rate", "mortgage"],
    parameters: [params("e.g. par_value, coupon_rate, years_to_maturity, yield_to_maturity, frequency")],
    example: {
      indicators: ["present_value", "duration"],
      params: { coupon_rate: 0.05, years_to_maturity: 10, yield_to_maturity: 0.04 },
    },
  },
  {
    name: "computeEconometrics",
    category: "econometrics",
    summary: "Regressions and statistical tests on prices and returns",
    usage: "E.g. ols, augmented_dickey_fuller, engle_granger_cointegration; group: econometrics.",
    keywords: ["statistics", "hypothesis test", "time series"],
    parameters: [...SERIES, RETURN_PERIOD, BENCHMARK, params("e.g. lags")],
    example: { indicators: ["ols"], symbol: "AAPL" },
  },
];

export const computeTools: Tool[] = listings.map(({ category, usage, parameters, ...listing }) =>
  defineTool({
    ...listing,
    module: "analytics",
    description: `${listing.summary}. ${usage}`,
    parameters: [INDICATORS, ...parameters, FIELDS, REFRESH],
    annotations: READS_THE_WORLD,
    unknownArgumentHint: "An indicator's own parameters go inside params.",
    topics: async () => (await import("./topics.js")).topicsOf(category),
    run: async (args, context) => (await import("./run.js")).compute(category, parameters, args, context),
  }),
);
