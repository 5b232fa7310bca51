import { family, type Result } from "../core/indicator.js";
import { between, type Values, whole } from "../core/params.js";
import type { Bars, Breadth } from "./bars.js";
import { diff, divide, highest, lowest, rollingSum, type Series, subtract, wilder } from "./series.js";

export interface Traits {
  /**
   * How long its start stays visible, where that is longer than its windows. A `cumulative` one never forgets,
   * so it starts at the first bar asked for.
   */
  memory: "exponential" | "wilder" | "cumulative";
  /** Only some bars have a value, so the others need no explanation. */
  sparse: boolean;
  /** Told with every answer. */
  caution: string;
  /** Its value over several symbols together. */
  across(market: Breadth, params: Values): Series;
  /** It means nothing for one symbol among several. */
  marketOnly: boolean;
}

export const technicalFamily = family<Bars, Result<Series>, Traits>;
export type TechnicalIndicator = ReturnType<ReturnType<typeof technicalFamily>>;

export const bars = (fallback: number, least = 1) => whole(least, 1000, fallback);
export const multiple = (fallback: number) => between(0.1, 20, fallback);
/** The declaration's extras for an indicator whose one parameter is its window. */
export const windowOf = (fallback: number, memory?: Traits["memory"]) => ({
  params: { window: bars(fallback, 2) },
  memory,
});
export const twoWindows = (short: number, long: number) => ({ short_window: bars(short), long_window: bars(long) });

export const atr = (b: Bars, window: number) => wilder(b.trueRange, window);
export const channelWidth = (b: Bars, window: number) => subtract(highest(b.high, window), lowest(b.low, window));
/** Net movement over total movement, from -1 to 1. */
export const directness = (b: Bars, window: number) =>
  divide(diff(b.close, window), rollingSum(diff(b.close).map(Math.abs), window));
