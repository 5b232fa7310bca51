import { at } from "../core/history.js";
import { each, noValue } from "../core/indicator.js";
import { whole } from "../core/params.js";
import { chiSquareTail, fTail, normalCdf } from "../maths/distributions.js";
import { laggedColumns, regress } from "../maths/regression.js";
import {
  autocorrelation,
  centred,
  differences,
  dot,
  mean,
  type Numbers,
  runningSum,
  standardMoment,
  sumOf,
  upTo,
} from "../maths/statistics.js";
import type { PairedSample, Sample } from "./sample.js";
import { returnFamily } from "./terms.js";

const define = returnFamily("econometrics");

const TEST = each("number", "statistic", "pValue");
const MOST_LAGS = 60;
const LAGS = { params: { lags: whole(1, MOST_LAGS, 5) } };
const LAGS_FROM_ZERO = { params: { lags: whole(0, MOST_LAGS, 5) } };

const squares = (values: Numbers) => values.map((value) => value * value);
const marketModel = ({ r, b }: PairedSample) => regress(r, [b]);
const chiSquareTest = (statistic: number, freedom: number) => ({
  statistic,
  pValue: chiSquareTail(statistic, freedom),
});

/** MacKinnon's (1994) asymptotic p-values with a constant: a polynomial each side of a knot, valid within bounds. */
const UNIT_ROOT = {
  least: -18.83,
  knot: -1.61,
  most: 2.74,
  left: [2.1659, 1.4412, 0.038269],
  right: [1.7339, 0.93202, -0.12745, -0.010368],
};
const COINTEGRATION = {
  least: -18.86,
  knot: -2.62,
  most: 0.92,
  left: [2.92, 1.5012, 0.039796],
  right: [2.1945, 0.64695, -0.29198, -0.042377],
};

export function unitRootPValue(statistic: number, ofResiduals: boolean): number {
  const { least, knot, most, left, right } = ofResiduals ? COINTEGRATION : UNIT_ROOT;
  if (statistic < least || statistic > most) return Number(statistic > most);
  return normalCdf(sumOf(statistic <= knot ? left : right, (coefficient, k) => coefficient * statistic ** k));
}

function dickeyFuller(levels: Numbers, lags: number, ofResiduals: boolean) {
  const changes = differences(levels);
  const columns = [levels.slice(lags, -1), ...laggedColumns(changes, lags)];
  const { slopes, errors } = regress(changes.slice(lags), columns, { constant: !ofResiduals });
  const statistic = at(slopes, 0) / at(errors, 0);
  return { statistic, pValue: unitRootPValue(statistic, ofResiduals) };
}

function kpss({ logPrices }: Sample, lags: number) {
  const gaps = centred(logPrices);
  if (lags >= gaps.length) noValue("the period has fewer prices than lags");
  const serial = sumOf(upTo(lags), (lag) => (1 - lag / (lags + 1)) * dot(gaps.slice(lag), gaps));
  const partialSums = runningSum(gaps);
  return { statistic: dot(partialSums, partialSums) / (gaps.length * (dot(gaps, gaps) + 2 * serial)) };
}

function archTest({ r, n }: Sample, lags: number) {
  const shocks = squares(centred(r));
  return chiSquareTest((n - lags) * regress(shocks.slice(lags), laggedColumns(shocks, lags)).rSquared, lags);
}

function granger({ r, b }: PairedSample, lags: number) {
  const own = laggedColumns(r, lags);
  const restricted = regress(r.slice(lags), own);
  const full = regress(r.slice(lags), [...own, ...laggedColumns(b, lags)]);
  const statistic = ((restricted.squaredError / full.squaredError - 1) * full.freedom) / lags;
  return { statistic, pValue: fTail(statistic, lags, full.freedom) };
}

function ols(s: PairedSample) {
  const { intercept, slopes, errors, rSquared } = marketModel(s);
  const slopeError = at(errors, 0);
  return {
    intercept,
    slope: at(slopes, 0),
    interceptError: slopeError * Math.sqrt(mean(squares(s.b))),
    slopeError,
    rSquared,
  };
}

export const econometrics = [
  define(
    "ols",
    { intercept: "daily", slope: "number", interceptError: "daily", slopeError: "number", rSquared: "number" },
    "Least-squares regression of daily returns on the benchmark's, with standard errors.",
    (s) => ols(s.paired),
  ),
  define(
    "augmented_dickey_fuller",
    TEST,
    "Unit-root test of log prices, with a constant; a small pValue means stationary.",
    (s, p) => dickeyFuller(s.logPrices, p.lags, false),
    LAGS_FROM_ZERO,
  ),
  define(
    "kpss_test",
    each("number", "statistic"),
    "Stationarity test of log prices; above 0.463 rejects stationarity at 5%.",
    (s, p) => kpss(s, p.lags),
    LAGS_FROM_ZERO,
  ),
  define(
    "engle_granger_cointegration",
    TEST,
    "Cointegration test of log prices with the benchmark's; a small pValue means they move together.",
    ({ paired: s }, p) => dickeyFuller(regress(s.logPrices, [s.benchmark.logPrices]).residuals, p.lags, true),
    LAGS_FROM_ZERO,
  ),
  define(
    "granger_causality",
    TEST,
    "F test of whether the benchmark's past returns help to predict the symbol's.",
    (s, p) => granger(s.paired, p.lags),
    LAGS,
  ),
  define("jarque_bera_test", TEST, "Normality test of returns; a small pValue means not normal.", ({ r, n }) =>
    chiSquareTest((n / 6) * (standardMoment(r, 3) ** 2 + (standardMoment(r, 4) - 3) ** 2 / 4), 2),
  ),
  define(
    "ljung_box_test",
    TEST,
    "Test for serial correlation in returns; a small pValue means there is some.",
    ({ r, n }, p) =>
      chiSquareTest(n * (n + 2) * sumOf(upTo(p.lags), (lag) => autocorrelation(r, lag) ** 2 / (n - lag)), p.lags),
    LAGS,
  ),
  define(
    "arch_lm_test",
    TEST,
    "Engle's test for volatility clustering; a small pValue means there is some.",
    (s, p) => archTest(s, p.lags),
    LAGS,
  ),
  define(
    "durbin_watson_test",
    each("number", "statistic"),
    "Serial correlation in the residuals of ols; 2 means none.",
    (s) => {
      const { residuals, squaredError } = marketModel(s.paired);
      return { statistic: sumOf(differences(residuals), (step) => step * step) / squaredError };
    },
  ),
  define(
    "breusch_pagan_test",
    TEST,
    "Heteroskedasticity test on the residuals of ols; a small pValue means their spread varies.",
    ({ paired: s }) => chiSquareTest(s.n * regress(squares(marketModel(s).residuals), [s.b]).rSquared, 1),
  ),
];
