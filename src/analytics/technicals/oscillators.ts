// Momentum indicators that swing about a level.
import { each } from "../core/indicator.js";
import { positive } from "../core/params.js";
import { exceeds } from "../maths/statistics.js";
import type { Bars } from "./bars.js";
import {
  diff,
  divide,
  ema,
  highest,
  lag,
  lowest,
  meanDeviation,
  multiply,
  offset,
  percentAbove,
  percentShare,
  rateOfChange,
  rollingSum,
  type Series,
  sma,
  subtract,
  wilder,
  wma,
  zip,
} from "./series.js";
import { bars, channelWidth, directness, technicalFamily, twoWindows, windowOf } from "./terms.js";

const define = technicalFamily("momentum");

function relativeStrength({ close }: Bars, window: number): Series {
  const moves = (way: number) =>
    wilder(
      diff(close).map((change) => Math.max(way * change, 0)),
      window,
    );
  return percentShare(moves(1), moves(-1));
}

function moneyFlowIndex({ typical, volume }: Bars, window: number): Series {
  const flow = (way: number) =>
    rollingSum(
      zip([typical, volume, diff(typical)], (price, shares, change) => price * shares * exceeds(way * change, 0)),
      window,
    );
  return percentShare(flow(1), flow(-1));
}

function relativeVigor(b: Bars, window: number): Series {
  const smooth = (x: Series) =>
    sma(
      zip([x, lag(x), lag(x, 2), lag(x, 3)], (now, one, two, three) => now + 2 * one + 2 * two + three),
      window,
    );
  return divide(smooth(subtract(b.close, b.open)), smooth(b.range));
}

function ultimate(b: Bars, short: number, medium: number, long: number): Series {
  const buying = subtract(b.close, zip([b.low, lag(b.close)], Math.min));
  const share = (window: number) => divide(rollingSum(buying, window), rollingSum(b.trueRange, window));
  return zip([share(short), share(medium), share(long)], (x, y, z) => (100 * (4 * x + 2 * y + z)) / 7);
}

function knowSureThing({ close }: Bars) {
  const part = (span: number, window: number) => sma(rateOfChange(close, span), window);
  const kst = zip([part(10, 10), part(15, 10), part(20, 10), part(30, 15)], (a, b, c, d) => a + 2 * b + 3 * c + 4 * d);
  return { kst, signal: sma(kst, 9) };
}

export const oscillators = [
  define(
    "relative_strength_index",
    "number",
    "Wilder's average gain as a share of all movement, 0 to 100; above 70 is overbought, below 30 oversold.",
    (b, p) => relativeStrength(b, p.window),
    windowOf(14, "wilder"),
  ),
  define(
    "money_flow_index",
    "number",
    "A volume-weighted relative strength, 0 to 100.",
    (b, p) => moneyFlowIndex(b, p.window),
    windowOf(14),
  ),
  define(
    "moving_average_convergence_divergence",
    each("price", "macd", "signal", "histogram"),
    "A fast less a slow exponential average, with its signal line.",
    ({ close }, p) => {
      const macd = subtract(ema(close, p.short_window), ema(close, p.long_window));
      const signal = ema(macd, p.signal_window);
      return { macd, signal, histogram: subtract(macd, signal) };
    },
    { params: { ...twoWindows(12, 26), signal_window: bars(9) }, memory: "exponential" },
  ),
  define(
    "percentage_price_oscillator",
    "percent",
    "How far a fast exponential average lies above a slow one.",
    ({ close }, p) => percentAbove(ema(close, p.short_window), ema(close, p.long_window)),
    { params: twoWindows(12, 26), memory: "exponential" },
  ),
  define(
    "stochastic_oscillator",
    each("number", "k", "d"),
    "Where the close lies in the window's range, 0 to 100, with its average.",
    (b, p) => {
      const k = divide(subtract(b.close, lowest(b.low, p.window)), channelWidth(b, p.window), 100);
      return { k, d: sma(k, p.smooth_window) };
    },
    { params: { window: bars(14), smooth_window: bars(3) } },
  ),
  define(
    "williams_percent_r",
    "number",
    "How far the close lies below the window's high, 0 to -100.",
    (b, p) => divide(subtract(b.close, highest(b.high, p.window)), channelWidth(b, p.window), 100),
    windowOf(14),
  ),
  define(
    "commodity_channel_index",
    "number",
    "The typical price's distance from its average, in scaled mean deviations.",
    ({ typical }, p) =>
      divide(subtract(typical, sma(typical, p.window)), meanDeviation(typical, p.window), 1 / p.constant),
    { params: { window: bars(14, 2), constant: positive(0.015) } },
  ),
  define(
    "relative_vigor_index",
    "number",
    "Smoothed close less open, over the smoothed range.",
    (b, p) => relativeVigor(b, p.window),
    windowOf(14),
  ),
  define(
    "force_index",
    "number",
    "Exponential average of price change times volume.",
    (b, p) => ema(multiply(diff(b.close), b.volume), p.window),
    windowOf(14, "exponential"),
  ),
  define(
    "ultimate_oscillator",
    "number",
    "Buying pressure over three windows, 0 to 100.",
    (b, p) => ultimate(b, p.window_1, p.window_2, p.window_3),
    { params: { window_1: bars(7), window_2: bars(14), window_3: bars(28) } },
  ),
  define(
    "detrended_price_oscillator",
    "price",
    "The close half a window ago less today's moving average.",
    ({ close }, p) => subtract(lag(close, Math.floor(p.window / 2) + 1), sma(close, p.window)),
    windowOf(14),
  ),
  define(
    "chande_momentum_oscillator",
    "number",
    "Net movement as a share of all movement, -100 to 100.",
    (b, p) => directness(b, p.window).map((share) => 100 * share),
    windowOf(14),
  ),
  define("balance_of_power", "number", "Close less open, over the bar's range.", (b) =>
    divide(subtract(b.close, b.open), b.range),
  ),
  define(
    "awesome_oscillator",
    "price",
    "A short less a long average of the bar's midpoint.",
    ({ middle }, p) => subtract(sma(middle, p.short_window), sma(middle, p.long_window)),
    { params: twoWindows(5, 34) },
  ),
  define(
    "rate_of_change",
    "percent",
    "Change of the close over the window.",
    (b, p) => rateOfChange(b.close, p.window),
    { params: { window: bars(12) } },
  ),
  define(
    "know_sure_thing",
    each("number", "kst", "signal"),
    "Pring's weighted sum of four smoothed rates of change, with its signal line.",
    knowSureThing,
  ),
  define(
    "coppock_curve",
    "number",
    "A 10-bar weighted average of the 14- and 11-bar rates of change; meant for monthly bars.",
    ({ close }) => wma(offset(rateOfChange(close, 14), 1, rateOfChange(close, 11)), 10),
  ),
  define("internal_bar_strength", "number", "Where the close lies in the bar's range, 0 to 1.", (b) =>
    divide(subtract(b.close, b.low), b.range),
  ),
  define(
    "bias",
    "fraction",
    "How far the close lies above its moving average.",
    ({ close }, p) => divide(close, sma(close, p.window)).map((times) => times - 1),
    windowOf(26),
  ),
];
