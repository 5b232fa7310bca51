import { KAMA } from "trading-signals";
import { at } from "../core/history.js";
import { each } from "../core/indicator.js";
import { fraction } from "../core/params.js";
import type { Bars } from "./bars.js";
import {
  divide,
  ema,
  halfway,
  highest,
  lag,
  lowest,
  multiply,
  offset,
  rateOfChange,
  rollingSum,
  type Series,
  sma,
  subtract,
  zip,
} from "./series.js";
import { bars, channelWidth, technicalFamily, windowOf } from "./terms.js";

const define = technicalFamily("overlap");

/** As in TA-Lib: a touch reverses, and the new stop stays outside the reversing bar. */
function parabolicSar({ high, low }: Bars, step: number, most: number): Series {
  const fall = at(low, 0) - at(low, 1);
  let way = fall > 0 && fall > at(high, 1) - at(high, 0) ? -1 : 1;
  // Prices are multiplied by `way`, so that a downtrend reads as an uptrend.
  const best = (i: number) => way * at(way > 0 ? high : low, Math.max(i, 1));
  const worst = (i: number) => way * at(way > 0 ? low : high, Math.max(i, 1));
  let stop = way * at(way > 0 ? low : high, 0);
  let extreme = best(1);
  let speed = Math.min(step, most);
  return high.map((_, i) => {
    if (i === 0) return Number.NaN;
    if (worst(i) <= stop) {
      way = -way;
      stop = Math.min(-extreme, worst(i), worst(i - 1));
      extreme = best(i);
      speed = Math.min(step, most);
    } else if (best(i) > extreme) {
      extreme = best(i);
      speed = Math.min(speed + step, most);
    }
    const shown = way * stop;
    stop = Math.min(stop + speed * (extreme - stop), worst(i), worst(i - 1));
    return shown;
  });
}

/** Each level stands on the bar where it first formed. `way` is 1 for peaks and -1 for troughs. */
function turningLevels(close: Series, way: 1 | -1, window: number, sensitivity: number): Series {
  const levels: { bar: number; price: number }[] = [];
  for (let bar = 1; bar < close.length - 1; bar++) {
    const price = at(close, bar);
    const neighbours = [...close.slice(Math.max(0, bar - window), bar), ...close.slice(bar + 1, bar + window + 1)];
    if (!neighbours.every((other) => way * price > way * other)) continue;
    const near = levels.find((level) => Math.abs(price - level.price) / level.price < sensitivity);
    if (near) near.price = (near.price + price) / 2;
    else levels.push({ bar, price });
  }
  const series = close.map(() => Number.NaN);
  for (const { bar, price } of levels) series[bar] = price;
  return series;
}

function pivotPoints(b: Bars) {
  const [pivot, range] = [lag(b.typical), lag(b.range)];
  const mirrored = (x: Series) => zip([pivot, lag(x)], (centre, price) => 2 * centre - price);
  return {
    pivot,
    r1: mirrored(b.low),
    s1: mirrored(b.high),
    r2: offset(pivot, 1, range),
    s2: offset(pivot, -1, range),
  };
}

const RETRACEMENTS = { level236: 0.236, level382: 0.382, level500: 0.5, level618: 0.618, level786: 0.786 };

export const overlap = [
  define("moving_average", "price", "Simple mean of the window's closes.", (b, p) => sma(b.close, p.window), {
    params: { window: bars(14) },
  }),
  define(
    "exponential_moving_average",
    "price",
    "Mean of closes with exponentially more weight on recent bars.",
    (b, p) => ema(b.close, p.window),
    windowOf(14, "exponential"),
  ),
  define(
    "double_exponential_moving_average",
    "price",
    "An exponential average with its own lag taken out.",
    (b, p) => {
      const once = ema(b.close, p.window);
      return offset(once, 1, subtract(once, ema(once, p.window)));
    },
    windowOf(14, "exponential"),
  ),
  define(
    "trix",
    "percent",
    "One-bar change of a triple exponential average.",
    (b, { window }) => rateOfChange(ema(ema(ema(b.close, window), window), window)),
    windowOf(14, "exponential"),
  ),
  define(
    "triangular_moving_average",
    "price",
    "Mean of closes with most weight on the middle of the window.",
    (b, { window }) => sma(sma(b.close, Math.ceil(window / 2)), Math.floor(window / 2) + 1),
    windowOf(14),
  ),
  define(
    "kaufman_adaptive_moving_average",
    "price",
    "An average that follows closely in a trend and slowly in noise.",
    (b, { window }) =>
      new KAMA(window).updates(b.close).map((value, i) => (i < window ? Number.NaN : (value ?? Number.NaN))),
    windowOf(10, "wilder"),
  ),
  define(
    "volume_weighted_average_price",
    "price",
    "The window's typical prices, weighted by volume.",
    (b, p) => divide(rollingSum(multiply(b.typical, b.volume), p.window), rollingSum(b.volume, p.window)),
    windowOf(14),
  ),
  define(
    "midpoint",
    "price",
    "Halfway between the window's highest and lowest close.",
    ({ close }, p) => halfway(highest(close, p.window), lowest(close, p.window)),
    windowOf(14),
  ),
  define(
    "parabolic_sar",
    "price",
    "Wilder's trailing stop, which speeds up with the trend and reverses when touched.",
    (b, p) => parabolicSar(b, p.acceleration, p.maximum),
    { params: { acceleration: fraction(0.02), maximum: fraction(0.2) }, memory: "wilder" },
  ),
  define(
    "pivot_points",
    each("price", "pivot", "r1", "s1", "r2", "s2"),
    "Floor traders' pivot, resistances and supports, from the bar before.",
    pivotPoints,
  ),
  define(
    "fibonacci_retracement_levels",
    each("price", ...Object.keys(RETRACEMENTS)),
    "Levels at Fibonacci shares of the window's range below its high.",
    (b, p) => {
      const [top, width] = [highest(b.high, p.window), channelWidth(b, p.window)];
      return Object.fromEntries(
        Object.entries(RETRACEMENTS).map(([level, share]) => [level, offset(top, -share, width)]),
      );
    },
    windowOf(14),
  ),
  define(
    "support_resistance_levels",
    each("price", "support", "resistance"),
    "Troughs and peaks of the close, with nearby ones averaged into one level.",
    ({ close }, p) => ({
      support: turningLevels(close, -1, p.window, p.sensitivity),
      resistance: turningLevels(close, 1, p.window, p.sensitivity),
    }),
    {
      params: { window: bars(14), sensitivity: fraction(0.05) },
      memory: "cumulative",
      sparse: true,
      caution: "a level is dated where it first formed but uses later bars, so it is unfit for backtests",
    },
  ),
];
