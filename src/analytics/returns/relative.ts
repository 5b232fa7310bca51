// Performance against a benchmark.
import { at } from "../core/history.js";
import { each } from "../core/indicator.js";
import { regress } from "../maths/regression.js";
import {
  centred,
  compounded,
  correlation,
  covariance,
  deviation,
  mapped,
  mean,
  meanOf,
  minus,
  populationDeviation,
  power,
  ratio,
  slope,
} from "../maths/statistics.js";
import type { PairedSample } from "./sample.js";
import { returnFamily } from "./terms.js";

const define = returnFamily("performance");

const TIMING = { alpha: "daily", beta: "number", gamma: "number" } as const;
const rose = (b: number) => b > 0;
const fell = (b: number) => b < 0;

function capture(s: PairedSample, test: (b: number) => boolean): number {
  const { r, b } = s.when(test);
  const annual = (returns: number[]) => (1 + compounded(returns)) ** (s.year / returns.length) - 1;
  return annual(r) / annual(b);
}

function betaWhen(s: PairedSample, test: (b: number) => boolean): number {
  const { r, b } = s.when(test);
  return slope(r, b);
}

function comoment({ r, b }: PairedSample, order: number): number {
  const market = centred(b);
  const moment = meanOf(centred(r), (gap, i) => gap * power(at(market, i), order));
  return moment / (populationDeviation(r) * populationDeviation(b) ** order);
}

function marketTiming({ excess, marketExcess }: PairedSample, term: (x: number) => number) {
  const { intercept, slopes } = regress(excess, [marketExcess, mapped(marketExcess, term)]);
  return { alpha: intercept, beta: at(slopes, 0), gamma: at(slopes, 1) };
}

function appraisal(s: PairedSample): number {
  const fit = regress(s.excess, [s.marketExcess]);
  return s.annualise(fit.intercept / Math.sqrt(fit.squaredError / fit.freedom));
}

function fama(s: PairedSample) {
  const selectivity = s.totalReturn - s.expectedReturn;
  const diversification = s.marketPremium * (ratio(deviation(s.r), deviation(s.b)) - s.beta);
  return { selectivity, diversification, netSelectivity: selectivity - diversification };
}

export const relative = [
  define("beta", "number", "Sensitivity of daily returns to the benchmark's.", (s) => s.paired.beta),
  define(
    "alpha",
    "fraction",
    "The period's total return less the benchmark's, with no allowance for risk.",
    ({ paired: s }) => s.totalReturn - s.benchmark.totalReturn,
  ),
  define(
    "capital_asset_pricing_model",
    "fraction",
    "The period's return that beta and the benchmark's return would predict.",
    (s) => s.paired.expectedReturn,
  ),
  define(
    "jensens_alpha",
    "fraction",
    "The period's total return less its CAPM prediction.",
    ({ paired: s }) => s.totalReturn - s.expectedReturn,
  ),
  define(
    "treynor_ratio",
    "fraction",
    "The period's excess return per unit of beta.",
    ({ paired: s }) => s.excessReturn / s.beta,
  ),
  define(
    "m2_ratio",
    "annual",
    "Modigliani's measure: the return at the benchmark's volatility.",
    ({ paired: s }) => s.year * (mean(s.f) + s.dailySharpe * deviation(s.b)),
  ),
  define("tracking_error", "annual", "Standard deviation of returns less the benchmark's.", ({ paired: s }) =>
    s.annualise(deviation(minus(s.r, s.b))),
  ),
  define(
    "information_ratio",
    "annualised",
    "Mean return above the benchmark's over the tracking error.",
    ({ paired: s }) => {
      const active = minus(s.r, s.b);
      return s.annualise(mean(active) / deviation(active));
    },
  ),
  define("appraisal_ratio", "annualised", "Regression alpha over the risk that the benchmark does not explain.", (s) =>
    appraisal(s.paired),
  ),
  define("upside_capture_ratio", "times", "Annualised return over the benchmark's, on days when it rose.", (s) =>
    capture(s.paired, rose),
  ),
  define("downside_capture_ratio", "times", "Annualised return over the benchmark's, on days when it fell.", (s) =>
    capture(s.paired, fell),
  ),
  define(
    "bull_bear_beta",
    each("number", "bull", "bear"),
    "Beta on days when the benchmark rose, and on days when it fell.",
    ({ paired: s }) => ({ bull: betaWhen(s, rose), bear: betaWhen(s, fell) }),
  ),
  define(
    "r_squared",
    "fraction",
    "Share of the variance of returns that the benchmark explains.",
    ({ paired: s }) => correlation(s.r, s.b) ** 2,
  ),
  define("coskewness", "number", "How returns move with the square of the benchmark's.", (s) => comoment(s.paired, 2)),
  define("cokurtosis", "number", "How returns move with the cube of the benchmark's.", (s) => comoment(s.paired, 3)),
  define(
    "treynor_mazuy_model",
    TIMING,
    "Market-timing regression with a squared market term; gamma above 0 is skill.",
    (s) => marketTiming(s.paired, (x) => x * x),
  ),
  define(
    "henriksson_merton_model",
    TIMING,
    "Market-timing regression with a down-market term; gamma above 0 is skill.",
    (s) => marketTiming(s.paired, (x) => Math.max(-x, 0)),
  ),
  define(
    "fama_decomposition",
    each("fraction", "selectivity", "diversification", "netSelectivity"),
    "Jensen's alpha split into pay for poor diversification and net selectivity.",
    (s) => fama(s.paired),
  ),
  define(
    "correlation_matrix",
    { value: "number", "*": "number" },
    "Correlation of daily returns with the benchmark's, and with each other symbol's.",
    ({ paired: s }) => correlation(s.r, s.b),
    { matrix: true },
  ),
  define(
    "covariance_matrix",
    { value: "unannualised", "*": "unannualised" },
    "Covariance of daily returns with the benchmark's, and with each other symbol's.",
    ({ paired: s }) => covariance(s.r, s.b),
    { matrix: true },
  ),
];
