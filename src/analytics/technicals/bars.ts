import { dayNumber } from "../../common/dates.js";
import { at, type Dated, dateOf, inDateOrder, numberOf } from "../core/history.js";
import { sum } from "../maths/statistics.js";
import { halfway, lag, type Series, subtract, zip } from "./series.js";

export type BarSize = "day" | "week" | "month";
type Candle = Record<"open" | "high" | "low" | "close" | "volume", number> & { date: string };

/** A price of 0 is FMP's way of having none. */
const price = (value: unknown) => (numberOf(value) > 0 ? numberOf(value) : Number.NaN);

/** Day 0 was a Thursday, and weeks start on Monday. */
const BAR_KEYS = {
  week: (date: string) => Math.floor((dayNumber(date) + 3) / 7),
  month: (date: string) => date.slice(0, 7),
};

/** FMP's rows as candles, oldest first. A weekly or monthly one is dated by its last day. */
export function candlesOf(rows: readonly Dated[], size: BarSize): Candle[] {
  const days = inDateOrder(rows.filter((row) => price(row.close) > 0)).map((row) => ({
    date: dateOf(row),
    open: price(row.open),
    high: price(row.high),
    low: price(row.low),
    close: price(row.close),
    volume: numberOf(row.volume),
  }));
  if (size === "day") return days;
  const merged = new Map<string | number, Candle>();
  for (const day of days) {
    const key = BAR_KEYS[size](day.date);
    const { open, high, low, volume } = merged.get(key) ?? { ...day, volume: 0 };
    merged.set(key, {
      ...day,
      open,
      high: Math.max(high, day.high),
      low: Math.min(low, day.low),
      volume: volume + day.volume,
    });
  }
  return [...merged.values()];
}

/** What a market-wide indicator reads. */
export interface Breadth {
  dates: readonly string[];
  /** A measure summed over the symbols that have it on each date. */
  total(measure: (bars: Bars) => Series): Series;
}

/** One symbol's bars, as columns. */
export class Bars implements Breadth {
  readonly dates: string[];
  readonly open: Series;
  readonly high: Series;
  readonly low: Series;
  readonly close: Series;
  readonly volume: Series;

  /** `first` is the index of the first bar asked for; those before it are run-up. */
  constructor(
    readonly candles: readonly Candle[],
    readonly first: number,
    readonly perYear: number,
  ) {
    this.dates = candles.map(({ date }) => date);
    this.open = candles.map(({ open }) => open);
    this.high = candles.map(({ high }) => high);
    this.low = candles.map(({ low }) => low);
    this.close = candles.map(({ close }) => close);
    this.volume = candles.map(({ volume }) => volume);
  }

  get withoutRunUp(): Bars {
    return new Bars(this.candles.slice(this.first), 0, this.perYear);
  }

  get typical(): Series {
    return zip([this.high, this.low, this.close], (high, low, close) => (high + low + close) / 3);
  }

  get middle(): Series {
    return halfway(this.high, this.low);
  }

  get range(): Series {
    return subtract(this.high, this.low);
  }

  get trueRange(): Series {
    return zip(
      [this.high, this.low, lag(this.close)],
      (high, low, before) => Math.max(high, before) - Math.min(low, before),
    );
  }

  /** A bar with no range adds nothing, in place of voiding every later total. */
  get moneyFlow(): Series {
    return this.candles.map(({ high, low, close, volume }) =>
      high === low ? 0 : (volume * (2 * close - high - low)) / (high - low),
    );
  }

  total(measure: (bars: Bars) => Series): Series {
    return measure(this);
  }
}

export function breadthOf(members: readonly Bars[]): Breadth {
  const dates = [...new Set(members.flatMap((bars) => bars.dates))].sort();
  return {
    dates,
    total(measure) {
      const byDate = new Map(dates.map((date): [string, number[]] => [date, []]));
      for (const bars of members) {
        const values = measure(bars);
        for (const [i, date] of bars.dates.entries())
          if (!Number.isNaN(at(values, i))) byDate.get(date)?.push(at(values, i));
      }
      return [...byDate.values()].map((values) => (values.length > 0 ? sum(values) : Number.NaN));
    },
  };
}
