import type { Result, Unit } from "../core/indicator.js";
import type { Params, Values } from "../core/params.js";
import { exceeds, runningSum } from "../maths/statistics.js";
import type { Bars, Breadth } from "./bars.js";
import {
  diff,
  divide,
  ema,
  highest,
  lowest,
  multiply,
  percentAbove,
  rateOfChange,
  rollingSum,
  type Series,
  sma,
  startingAt,
  subtract,
  zip,
} from "./series.js";
import { bars, technicalFamily, twoWindows, windowOf } from "./terms.js";

const define = technicalFamily("breadth");

/** Declares an indicator that is also computed over all the symbols together. */
const defineAcross = <P extends Params>(
  name: string,
  unit: Result<Unit>,
  summary: string,
  across: (market: Breadth, params: Values<P>) => Series,
  extras: { params?: P; memory?: "exponential"; marketOnly?: boolean } = {},
) => define(name, unit, summary, across, { ...extras, across });

const CUMULATIVE = { memory: "cumulative" } as const;
const direction = (b: Bars) => diff(b.close).map(Math.sign);
const gains = (b: Bars) => rateOfChange(b.close).map((percent) => percent / 100);

/** An index from 1000 that follows the price only on bars when volume moves the given way. */
function volumeIndex(b: Bars, way: 1 | -1): Series {
  const steps = zip([diff(b.volume), gains(b)], (change, gain) => exceeds(way * change, 0) * Math.log1p(gain));
  return runningSum(startingAt(0, steps)).map((total) => 1000 * Math.exp(total));
}

function armsIndex(market: Breadth): Series {
  const meanVolume = (way: 1 | -1) => {
    const moved = (b: Bars) => direction(b).map((sign) => exceeds(way * sign, 0));
    return divide(
      market.total((b) => multiply(moved(b), b.volume)),
      market.total(moved),
    );
  };
  return divide(meanVolume(-1), meanVolume(1));
}

const atExtreme = ({ close }: Bars, window: number) =>
  zip(
    [close, highest(close, window), lowest(close, window)],
    (now, high, low) => exceeds(now, low) - exceeds(high, now),
  );

export const breadth = [
  defineAcross("advancers_decliners", "number", "Symbols that closed up less those that closed down.", (market) =>
    market.total(direction),
  ),
  defineAcross(
    "mcclellan_oscillator",
    "number",
    "A fast less a slow exponential average of net advancers.",
    (market, p) => {
      const net = market.total(direction);
      return subtract(ema(net, p.short_ema_window), ema(net, p.long_ema_window));
    },
    { params: { short_ema_window: bars(19), long_ema_window: bars(39) }, memory: "exponential" },
  ),
  defineAcross(
    "trin",
    "number",
    "Arms index: advancers per decliner, over their ratio of volume. It needs several symbols.",
    armsIndex,
    { marketOnly: true },
  ),
  defineAcross(
    "new_highs_new_lows",
    "number",
    "Symbols closing at their high for the window less those at their low.",
    (market, p) => market.total((b) => atExtreme(b, p.window)),
    { params: { window: bars(252, 2) }, marketOnly: true },
  ),
  define(
    "on_balance_volume",
    "volume",
    "Running total of volume, added on up bars and subtracted on down bars.",
    (b) => runningSum(multiply(startingAt(1, direction(b)), b.volume)),
    CUMULATIVE,
  ),
  define(
    "accumulation_distribution_line",
    "volume",
    "Running total of volume, weighted by where the close lies in the bar.",
    (b) => runningSum(b.moneyFlow),
    CUMULATIVE,
  ),
  define(
    "price_volume_trend",
    "volume",
    "Running total of volume times the bar's return.",
    (b) => runningSum(startingAt(0, multiply(b.volume, gains(b)))),
    CUMULATIVE,
  ),
  define(
    "negative_volume_index",
    "number",
    "An index from 1000 that follows the price only when volume falls.",
    (b) => volumeIndex(b, -1),
    CUMULATIVE,
  ),
  define(
    "positive_volume_index",
    "number",
    "An index from 1000 that follows the price only when volume rises.",
    (b) => volumeIndex(b, 1),
    CUMULATIVE,
  ),
  define(
    "chaikin_oscillator",
    "volume",
    "A fast less a slow exponential average of the accumulation/distribution line.",
    (b, p) => {
      const line = runningSum(b.moneyFlow);
      return subtract(ema(line, p.short_window), ema(line, p.long_window));
    },
    { params: twoWindows(3, 10), memory: "exponential" },
  ),
  define(
    "chaikin_money_flow",
    "number",
    "Buying less selling pressure as a share of the window's volume.",
    (b, p) => divide(rollingSum(b.moneyFlow, p.window), rollingSum(b.volume, p.window)),
    windowOf(20),
  ),
  define(
    "ease_of_movement",
    "number",
    "How far the price moves per 100 million shares traded.",
    (b, p) => sma(divide(multiply(diff(b.middle), b.range), b.volume, 1e8), p.window),
    windowOf(14),
  ),
  define(
    "percentage_volume_oscillator",
    "percent",
    "How far a fast average of volume lies above a slow one.",
    (b, p) => percentAbove(ema(b.volume, p.short_window), ema(b.volume, p.long_window)),
    { params: twoWindows(12, 26), memory: "exponential" },
  ),
  define("market_facilitation_index", "number", "The bar's range per share traded.", (b) => divide(b.range, b.volume)),
];
