import { SuperTrend } from "trading-signals";
import { at } from "../core/history.js";
import { each } from "../core/indicator.js";
import { listOf, whole } from "../core/params.js";
import { ascending, deviation, quantile } from "../maths/statistics.js";
import type { Bars } from "./bars.js";
import {
  divide,
  ema,
  halfway,
  highest,
  lowest,
  offset,
  rateOfChange,
  rolling,
  rollingSum,
  type Series,
  sma,
  spread,
  zip,
} from "./series.js";
import { atr, bars, multiple, technicalFamily, windowOf } from "./terms.js";

const define = technicalFamily("volatility");

const BANDS = each("price", "middle", "upper", "lower");
const BOLLINGER = { params: { window: bars(20, 2), num_std_dev: multiple(2) } };
const CONE = { min: 0, p25: 0.25, median: 0.5, p75: 0.75, max: 1 };

const bands = (middle: Series, widths: number, width: Series) => ({
  middle,
  upper: offset(middle, widths, width),
  lower: offset(middle, -widths, width),
});

function cone(b: Bars, windows: readonly number[]): Record<string, Series> {
  const onLastBar = (value: number) => b.close.map((_, i) => (i === b.close.length - 1 ? value : Number.NaN));
  const columns = windows.flatMap((window) => {
    const history = rolling(
      rateOfChange(b.close),
      window,
      (percents) => (deviation(percents) / 100) * Math.sqrt(b.perYear),
    );
    const sorted = ascending(history.slice(b.first).filter(Number.isFinite));
    const levels = Object.entries(CONE).map(([name, p]) => [`${name}_${window}`, onLastBar(quantile(sorted, p))]);
    return [...levels, [`latest_${window}`, onLastBar(at(history, history.length - 1))]];
  });
  return Object.fromEntries(columns);
}

export const volatility = [
  define(
    "bollinger_bands",
    BANDS,
    "A moving average with bands some standard deviations either side.",
    ({ close }, p) => bands(sma(close, p.window), p.num_std_dev, spread(close, p.window)),
    BOLLINGER,
  ),
  define(
    "bollinger_percent_b_and_bandwidth",
    each("fraction", "percentB", "bandwidth"),
    "Where the close lies between the Bollinger bands, and their width over the average.",
    ({ close }, p) => {
      const [middle, width] = [sma(close, p.window), spread(close, p.window).map((one) => 2 * p.num_std_dev * one)];
      return {
        percentB: zip([close, middle, width], (price, centre, span) => 0.5 + (price - centre) / span),
        bandwidth: divide(width, middle),
      };
    },
    BOLLINGER,
  ),
  define("true_range", "price", "The bar's range, stretched to the close before.", (b) => b.trueRange),
  define(
    "average_true_range",
    "price",
    "Wilder's average of the true range.",
    (b, p) => atr(b, p.window),
    windowOf(14, "wilder"),
  ),
  define(
    "keltner_channels",
    BANDS,
    "An exponential average with bands some average true ranges either side.",
    (b, p) => bands(ema(b.close, p.window), p.atr_multiplier, atr(b, p.atr_window)),
    { params: { window: bars(14), atr_window: bars(14), atr_multiplier: multiple(2) }, memory: "wilder" },
  ),
  define(
    "donchian_channels",
    BANDS,
    "The window's highest high and lowest low.",
    (b, p) => {
      const [upper, lower] = [highest(b.high, p.window), lowest(b.low, p.window)];
      return { middle: halfway(upper, lower), upper, lower };
    },
    windowOf(20),
  ),
  define(
    "chandelier_exit",
    each("price", "long", "short"),
    "Trailing stops some average true ranges from the window's extremes.",
    (b, p) => {
      const range = atr(b, p.window);
      return {
        long: offset(highest(b.high, p.window), -p.multiplier, range),
        short: offset(lowest(b.low, p.window), p.multiplier, range),
      };
    },
    { params: { window: bars(22), multiplier: multiple(3) }, memory: "wilder" },
  ),
  define(
    "supertrend",
    "price",
    "A trailing band of average true ranges: below the price in an uptrend, above it in a downtrend.",
    (b, p) =>
      new SuperTrend({ interval: p.window, multiplier: p.multiplier })
        .updates(b.candles)
        .map((result) => result?.supertrend ?? Number.NaN),
    { params: { window: bars(10), multiplier: multiple(3) }, memory: "wilder" },
  ),
  define(
    "mass_index",
    "number",
    "Summed ratio of the single to the double smoothed range; above 27 warns of a reversal.",
    (b, p) => {
      const once = ema(b.range, 9);
      return rollingSum(divide(once, ema(once, 9)), p.window);
    },
    windowOf(25, "exponential"),
  ),
  define(
    "chaikin_volatility",
    "percent",
    "Change over the window of the smoothed range.",
    (b, p) => rateOfChange(ema(b.range, p.window), p.window),
    windowOf(10, "exponential"),
  ),
  define(
    "volatility_cone",
    { "*": "annual" },
    "Minimum, quartiles, maximum and latest of rolling volatility, for each of several windows.",
    (b, p) => cone(b, p.windows),
    {
      params: { windows: listOf(whole(2, 1000), 8, [21, 63, 126]) },
      sparse: true,
      caution: "it summarises the whole range and stands on the last row",
    },
  ),
];
