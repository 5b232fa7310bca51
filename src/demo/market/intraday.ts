import { bell, stream } from "./chance.js";
import type { Listing } from "./listings.js";
import { span } from "./numbers.js";
import { type Bar, tick } from "./prices.js";

export const SESSION_MINUTES = 390;
const OPENING_MINUTE = 9 * 60 + 30;

/** The price at each minute: from the day's open, through its high and its low, to its close. */
function pathOf(listing: Listing, day: Bar): number[] {
  const next = stream(listing.symbol, day.date);
  const [first, second] = day.close >= day.open ? [day.low, day.high] : [day.high, day.low];
  const firstTurn = 10 + Math.floor(next() * 150);
  const secondTurn = 220 + Math.floor(next() * 150);
  const leg = (start: number, end: number, minutes: number) => {
    let drift = 0;
    const drifts = span(1, minutes).map(() => {
      drift += (bell(next) * (day.high - day.low)) / 35;
      return drift;
    });
    return drifts.map((each, minute) => start + each + ((end - start - drift) * (minute + 1)) / minutes);
  };
  return [
    day.open,
    ...leg(day.open, first, firstTurn),
    ...leg(first, second, secondTurn - firstTurn),
    ...leg(second, day.close, SESSION_MINUTES - secondTurn),
  ].map((price) => Math.min(day.high, Math.max(day.low, price)));
}

/** A day cut into bars that add up to it, oldest first. */
export function intradayBars(listing: Listing, day: Bar, minutes: number): Bar[] {
  const path = pathOf(listing, day);
  // Trading is busiest at the open and the close.
  const tradedBy = (minute: number) => {
    const part = minute / SESSION_MINUTES;
    return Math.round(day.volume * (part + 0.1 * Math.sin(2 * Math.PI * part)));
  };
  return span(0, Math.ceil(SESSION_MINUTES / minutes) - 1).map((index) => {
    const start = index * minutes;
    const end = Math.min(start + minutes, SESSION_MINUTES);
    const prices = path.slice(start, end + 1);
    return {
      date: `${day.date} ${new Date((OPENING_MINUTE + start) * 60_000).toISOString().slice(11, 19)}`,
      open: tick(listing, prices[0] ?? day.open),
      high: tick(listing, Math.max(...prices)),
      low: tick(listing, Math.min(...prices)),
      close: tick(listing, prices.at(-1) ?? day.close),
      volume: tradedBy(end) - tradedBy(start),
    };
  });
}
