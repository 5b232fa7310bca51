import { addDays } from "../../common/dates.js";
import {
  daily,
  daysIn,
  FIRST_YEAR,
  isTradingDay,
  lastDay,
  quarterEnd,
  quartersSince,
  tradingDayFrom,
  yearsOn,
} from "./calendar.js";
import { bell, stream } from "./chance.js";
import { type Asset, COMPANIES, type Company, isCompany, type Listing } from "./listings.js";
import { round, total } from "./numbers.js";
import { dividendIn, trendEps } from "./trend.js";

export type Bar = { date: string; open: number; high: number; low: number; close: number; volume: number };

/** Adjusted prices equal plain ones on this day. A fixed day keeps a later dividend from restating the past. */
const ADJUSTED_TO = "2026-12-31";
const MARKET_VOLATILITY = 0.009;
/** How much of its distance from the trend a price keeps from one day to the next. */
const PERSISTENCE = 0.997;

export const tick = (listing: Listing, price: number): number => round(price, listing.kind === "currency pair" ? 5 : 2);

/** How many of today's shares one share of that date became. */
export const splitFactor = (listing: Listing, date: string): number =>
  isCompany(listing) && listing.split && date < listing.split ? 2 : 1;

const sessions = daily((everyDay: boolean) => daysIn().filter((date) => everyDay || isTradingDay(date)));

function wander(listing: Company | Asset, dates: readonly string[]): number[] {
  const market = stream("market");
  const own = stream(listing.symbol, "close");
  const sensitivity = isCompany(listing) ? listing.sensitivity : 0;
  let gap = 0;
  return dates.map((date) => {
    gap = gap * PERSISTENCE + sensitivity * MARKET_VOLATILITY * bell(market) + listing.volatility * bell(own);
    const trend = isCompany(listing)
      ? trendEps(listing, date) * listing.multiple
      : listing.price * (1 + listing.growth) ** yearsOn(date);
    return trend * Math.exp(gap);
  });
}

function closes(listing: Listing, dates: readonly string[]): number[] {
  if (!("scale" in listing)) return wander(listing, dates);
  const parts = COMPANIES.map((company) => ({ shares: company.shares, bars: barsOf(company) }));
  return dates.map((_, day) => listing.scale * total(parts, ({ shares, bars }) => shares * (bars[day]?.close ?? 0)));
}

/** Daily bars, oldest first, adjusted for splits. */
export const barsOf: (listing: Listing) => readonly Bar[] = daily((listing: Listing) => {
  const dates = sessions(listing.kind === "coin");
  const next = stream(listing.symbol, "bar");
  const reach = "volatility" in listing ? listing.volatility : 0.006;
  const usualVolume = isCompany(listing) ? listing.shares / 180 : 900_000;
  return closes(listing, dates).map((close, day, all) => {
    const before = all[day - 1] ?? close;
    const open = before + (close - before) * 0.3 * next() + before * reach * 0.2 * bell(next);
    return {
      date: dates[day] ?? "",
      open: tick(listing, open),
      high: tick(listing, Math.max(open, close) * (1 + reach * 0.8 * next())),
      low: tick(listing, Math.min(open, close) * (1 - reach * 0.8 * next())),
      close: tick(listing, close),
      volume: Math.round(usualVolume * (0.55 + 0.5 * next() + 20 * Math.abs(close / before - 1))),
    };
  });
});

/** The last bar up to a date; before the history starts, its first. */
export function barOn(listing: Listing, date = lastDay()): Bar {
  const bars = barsOf(listing);
  let [low, high] = [0, bars.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((bars[middle]?.date ?? "") <= date) low = middle;
    else high = middle - 1;
  }
  const bar = bars[low];
  if (!bar) throw new Error(`The demo market opens in ${FIRST_YEAR}. Check this computer's clock.`);
  return bar;
}

export const closeOn = (listing: Listing, date?: string): number => barOn(listing, date).close;

/** One a quarter, by ex-dividend date and adjusted for splits. The coming one is included. */
export const dividendsOf = daily((listing: Listing) => {
  if (!isCompany(listing) || listing.payout === 0) return [];
  return quartersSince(FIRST_YEAR, 1).map((quarter) => ({
    date: tradingDayFrom(addDays(quarterEnd(quarter - 1), 18 + (Number(listing.sicCode) % 9))),
    amount: dividendIn(listing, quarter),
  }));
});

/** What to multiply a date's prices by, so that their changes include dividends. */
export const dividendFactor = daily((listing: Listing) => {
  const drops = dividendsOf(listing).map(({ date, amount }) => ({
    date,
    kept: 1 - amount / closeOn(listing, addDays(date, -1)),
  }));
  const keptUpTo = (day: string) =>
    drops.reduce((product, { date, kept }) => (date <= day ? product * kept : product), 1);
  const base = keptUpTo(ADJUSTED_TO);
  return (date: string) => base / keptUpTo(date);
});
