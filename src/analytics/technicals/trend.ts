// Momentum indicators that measure a trend's direction and strength.
import { each } from "../core/indicator.js";
import { exceeds } from "../maths/statistics.js";
import type { Bars } from "./bars.js";
import {
  diff,
  divide,
  ema,
  halfway,
  highest,
  lag,
  lowest,
  rolling,
  rollingSum,
  type Series,
  subtract,
  wilder,
  zip,
} from "./series.js";
import { atr, bars, channelWidth, directness, technicalFamily, windowOf } from "./terms.js";

const define = technicalFamily("momentum");

function directionalMovement({ high, low }: Bars, window: number) {
  const [up, down] = [diff(high), subtract(lag(low), low)];
  const dominant = (move: number, other: number) => move * exceeds(move, other) * exceeds(move, 0);
  return { plus: wilder(zip([up, down], dominant), window), minus: wilder(zip([down, up], dominant), window) };
}

/** 100 when the latest bar holds the extreme, 0 when the oldest does. */
const recency = (x: Series, window: number, extreme: (...values: number[]) => number) =>
  rolling(x, window + 1, (values) => {
    const position = values.lastIndexOf(extreme(...values));
    return position < 0 ? Number.NaN : (100 * position) / window;
  });

export const trend = [
  define(
    "average_directional_index",
    "number",
    "Wilder's trend strength, 0 to 100; above 25 is a strong trend.",
    (b, p) => {
      const { plus, minus } = directionalMovement(b, p.window);
      return wilder(
        zip([plus, minus], (up, down) => (100 * Math.abs(up - down)) / (up + down)),
        p.window,
      );
    },
    windowOf(14, "wilder"),
  ),
  define(
    "directional_movement_index",
    each("number", "plus", "minus"),
    "Upward and downward movement as percentages of the average true range.",
    (b, p) => {
      const { plus, minus } = directionalMovement(b, p.window);
      const range = atr(b, p.window);
      return { plus: divide(plus, range, 100), minus: divide(minus, range, 100) };
    },
    windowOf(14, "wilder"),
  ),
  define(
    "aroon_indicator",
    each("number", "up", "down"),
    "How recent the window's high and low are, 0 to 100.",
    (b, p) => ({ up: recency(b.high, p.window, Math.max), down: recency(b.low, p.window, Math.min) }),
    windowOf(14),
  ),
  define(
    "ichimoku_cloud",
    each("price", "conversion", "base", "spanA", "spanB"),
    "Midpoints of three ranges; the spans are shown on the bar they are projected to.",
    (b, p) => {
      const midpoint = (window: number) => halfway(highest(b.high, window), lowest(b.low, window));
      const [conversion, base] = [midpoint(p.conversion_window), midpoint(p.base_window)];
      return {
        conversion,
        base,
        spanA: lag(halfway(conversion, base), p.base_window),
        spanB: lag(midpoint(p.lead_span_b_window), p.base_window),
      };
    },
    { params: { conversion_window: bars(9), base_window: bars(26), lead_span_b_window: bars(52) } },
  ),
  define(
    "vortex_indicator",
    each("number", "plus", "minus"),
    "Upward and downward reach between bars, over the true range.",
    (b, p) => {
      const reach = (now: Series, before: Series) =>
        divide(rollingSum(subtract(now, lag(before)).map(Math.abs), p.window), rollingSum(b.trueRange, p.window));
      return { plus: reach(b.high, b.low), minus: reach(b.low, b.high) };
    },
    windowOf(14),
  ),
  define(
    "elder_ray_index",
    each("price", "bull", "bear"),
    "The high and the low, less the exponential average of the close.",
    (b, p) => {
      const average = ema(b.close, p.window);
      return { bull: subtract(b.high, average), bear: subtract(b.low, average) };
    },
    windowOf(13, "exponential"),
  ),
  define(
    "choppiness_index",
    "number",
    "How sideways the market is, 0 to 100; above 61.8 is choppy.",
    (b, p) =>
      divide(rollingSum(b.trueRange, p.window), channelWidth(b, p.window)).map(
        (path) => (100 * Math.log(path)) / Math.log(p.window),
      ),
    windowOf(14),
  ),
  define(
    "efficiency_ratio",
    "number",
    "Kaufman's net movement over total movement, 0 to 1.",
    (b, p) => directness(b, p.window).map(Math.abs),
    windowOf(10),
  ),
];
