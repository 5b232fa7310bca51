// The invented market behind the benchmark. The same request always gets the same rows.
import { addDays, isWeekday } from "../../../src/common/dates.js";
import type { Fields, Row } from "../../../src/common/descriptor.js";

export const LAST_DAY = "2025-12-31";
const CALENDAR_DAYS = 110 * 366;

/** Numbers from 0 to 1 that depend only on `seed`. */
export function chance(seed: string): () => number {
  let state = [...seed].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16_777_619), 2_166_136_261);
  return () => {
    state = Math.imul(state, 747_796_405) + 2_891_336_453;
    const mixed = Math.imul(state ^ (state >>> 15), 739_982_445);
    return ((mixed ^ (mixed >>> 13)) >>> 0) / 2 ** 32;
  };
}

const cents = (value: number) => Math.round(value * 100) / 100;

/** Newest first. */
export const TRADING_DAYS = Array.from({ length: CALENDAR_DAYS }, (_, back) => addDays(LAST_DAY, -back)).filter(
  isWeekday,
);

export const priceOf = (symbol: string): number => cents(20 + 400 * chance(symbol)());

/** A row with every described field: what `given` leaves out is filled by type. */
export function filled(fields: Fields, given: Row & { date?: string }, seed: string, scale = 1000): Row {
  const next = chance(seed);
  const invent = (name: string, { type, format }: Fields[string]) => {
    if (type === "number") return cents(scale * (0.1 + next()));
    if (type === "boolean") return false;
    return format ? (given.date ?? LAST_DAY) : `${name} ${Math.floor(next() * 1e4)}`;
  };
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, given[name] ?? invent(name, field)]));
}

/** Daily bars from the newest day back: a walk in log price that follows the market and is drawn to its start. */
export function* bars(symbol: string) {
  const [own, market] = [chance(symbol), chance("market")];
  const latest = priceOf(symbol);
  let level = 0;
  for (const date of TRADING_DAYS) {
    const close = cents(latest * Math.exp(level));
    level = 0.999 * level + 0.03 * (market() - 0.5) + 0.03 * (own() + own() - 1);
    const open = cents(latest * Math.exp(level + 0.004 * (own() - 0.5)));
    const high = cents(Math.max(open, close) * (1 + 0.01 * own()));
    const low = cents(Math.min(open, close) * (1 - 0.01 * own()));
    const volume = Math.round(1e6 + 5e7 * own());
    const change = cents(close - open);
    const changePercent = Number(((100 * change) / open).toFixed(5));
    yield {
      symbol,
      date,
      open,
      high,
      low,
      close,
      volume,
      change,
      changePercent,
      vwap: cents((high + low + close) / 3),
    };
  }
}

/** The dates of the latest `count` trading days. */
export const lastDays = (count: number) => ({ from_date: TRADING_DAYS[count - 1], to_date: LAST_DAY });

export const tickers = (count: number): string[] => Array.from({ length: count }, (_, index) => `T${index}`);

/** A bulk file's size is chosen by its date: the first day of 2025 has 50 rows, the second 500, and so on. */
export const bulkDate = (rows: number): string => `2025-01-0${Math.log10(rows / 5)}`;
export const bulkRows = (date: string): number => 5 * 10 ** Number(date.at(-1));
