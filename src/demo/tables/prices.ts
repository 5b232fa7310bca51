import { standardDeviation } from "simple-statistics";
import { ADX, DEMA, EMA, RSI, SMA, TEMA, WilliamsR, WMA } from "trading-signals";
import { addDays, addMonths } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { daysIn, FIRST_DAY, isTradingDay, lastDay, yearOf } from "../market/calendar.js";
import { marketCapOn } from "../market/facts.js";
import { intradayBars, SESSION_MINUTES } from "../market/intraday.js";
import { COMPANIES, type Listing } from "../market/listings.js";
import { mean, percentChange, round } from "../market/numbers.js";
import { type Bar, barOn, barsOf, closeOn, dividendFactor, dividendsOf, splitFactor, tick } from "../market/prices.js";
import { trendEps } from "../market/trend.js";
import { firstDividends, payingDates } from "./newcomers.js";
import { type Ask, marketWide, perCompany, perListing, type Table } from "./table.js";

const closesOf = (bars: readonly Bar[]) => bars.map((bar) => bar.close);

const INDICATORS: Readonly<Record<string, (bars: readonly Bar[], length: number) => (number | null)[]>> = {
  sma: (bars, length) => new SMA(length).updates(closesOf(bars)),
  ema: (bars, length) => new EMA(length).updates(closesOf(bars)),
  wma: (bars, length) => new WMA(length).updates(closesOf(bars)),
  dema: (bars, length) => new DEMA(length).updates(closesOf(bars)),
  tema: (bars, length) => new TEMA(length).updates(closesOf(bars)),
  rsi: (bars, length) => new RSI(length).updates(closesOf(bars)),
  adx: (bars, length) => new ADX(length).updates(bars),
  williams: (bars, length) => new WilliamsR(length).updates(bars),
  standardDeviation: (bars, length) =>
    bars.map((_, at) => (at + 1 < length ? null : standardDeviation(closesOf(bars.slice(at + 1 - length, at + 1))))),
};
/** After this many of its periods, an indicator has forgotten where it started. */
const RUN_UP = 30;

/** The bars asked for, oldest first, after `runUp` earlier ones. */
function barsFor(listing: Listing, { args }: Ask, runUp = 0): Bar[] {
  const [, count, unit] = /^(\d+)(min|hour)$/.exec(args.interval ?? args.timeframe ?? "") ?? [];
  const minutes = count ? Number(count) * (unit === "hour" ? 60 : 1) : undefined;
  const to = args.to ?? args.date ?? lastDay();
  const from = args.from ?? (minutes || args.date ? addDays(to, -7) : FIRST_DAY);
  const upToEnd = barsOf(listing).filter((bar) => bar.date <= to);
  const runUpDays = Math.ceil(runUp / Math.ceil(SESSION_MINUTES / (minutes ?? SESSION_MINUTES)));
  const days = upToEnd.slice(Math.max(0, upToEnd.findLastIndex((bar) => bar.date < from) + 1 - runUpDays));
  return minutes ? days.flatMap((day) => intradayBars(listing, day, minutes)) : days;
}

export function priceRows(listing: Listing, ask: Ask): Row[] {
  const asTraded = /unadjusted|as traded/.test(ask.about) || ask.args.nonadjusted === "true";
  const withDividends = dividendFactor(listing);
  return barsFor(listing, ask).map((adjusted) => {
    const split = asTraded ? splitFactor(listing, adjusted.date) : 1;
    const factor = asTraded ? 1 : withDividends(adjusted.date);
    const open = adjusted.open * split;
    const high = adjusted.high * split;
    const low = adjusted.low * split;
    const close = adjusted.close * split;
    // biome-ignore format: a line per family of fields
    return {
      date: adjusted.date, open, high, low, close, price: close, volume: Math.round(adjusted.volume / split),
      adjOpen: round(open * factor, 5), adjHigh: round(high * factor, 5), adjLow: round(low * factor, 5), adjClose: round(close * factor, 5),
      change: tick(listing, close - open), changePercent: percentChange(close, open), vwap: round((open + high + low + close) / 4, 5),
    };
  });
}

function indicatorRows(listing: Listing, ask: Ask): Row[] {
  const length = Number(ask.args.periodLength ?? 14);
  const bars = barsFor(listing, ask, RUN_UP * length);
  const rows: Row[] = bars.map((bar) => ({ ...bar }));
  for (const field of ask.fields) {
    INDICATORS[field]?.(bars, length).forEach((value, at) => {
      Object.assign(rows[at] ?? {}, { [field]: value === null ? null : round(value, 5) });
    });
  }
  return rows;
}

/** Fields such as `5D`, `3M` and `10Y` say how far back they look. */
function priceChanges(listing: Listing, { fields }: Ask): Row[] {
  const last = barOn(listing);
  const starts: Record<string, string | undefined> = { ytd: `${yearOf(last.date) - 1}-12-31`, max: FIRST_DAY };
  for (const field of fields) {
    const count = Number.parseInt(field, 10);
    if (/^\d+D$/.test(field)) starts[field] = barsOf(listing).at(-1 - count)?.date;
    if (/^\d+[MY]$/.test(field)) starts[field] = addMonths(last.date, field.endsWith("Y") ? -12 * count : -count);
  }
  const changes = Object.entries(starts).map(([field, date]) => [
    field,
    percentChange(last.close, closeOn(listing, date)),
  ]);
  return [Object.fromEntries(changes)];
}

/** Averages over the companies of each sector or industry on each exchange. */
function groupRows({ args, fields }: Ask): Row[] {
  const by = fields.includes("industry") ? "industry" : "sector";
  const groups = new Map(COMPANIES.map((company) => [company[by] + company.exchange, company]));
  const to = args.to ?? args.date ?? lastDay();
  const dates = daysIn(args.from ?? addMonths(to, -1), to).filter(isTradingDay);
  return [...groups.values()].flatMap(({ [by]: group, exchange }) => {
    const members = COMPANIES.filter((company) => company[by] === group && company.exchange === exchange);
    return dates.map((date) => {
      const before = addDays(date, -1);
      const averageChange = mean(members, (company) => percentChange(closeOn(company, date), closeOn(company, before)));
      const pe = mean(members, (company) => closeOn(company, date) / trendEps(company, date));
      return { date, [by]: group, exchange, averageChange: round(averageChange, 4), pe: round(pe) };
    });
  });
}

function movers({ about }: Ask): Row[] {
  const rows = COMPANIES.map((company) => {
    const { date, close: price, volume } = barOn(company);
    const before = closeOn(company, addDays(date, -1));
    const { symbol, name, exchange } = company;
    return {
      symbol,
      name,
      exchange,
      price,
      volume,
      change: round(price - before),
      changePercentage: percentChange(price, before),
    };
  });
  if (/volume|active|traded/.test(about)) return rows.sort((a, b) => b.volume - a.volume);
  const direction = /los|fall|fell|declin/.test(about) ? 1 : -1;
  return rows
    .sort((a, b) => direction * (a.changePercentage - b.changePercentage))
    .filter((row, place) => place === 0 || direction * row.changePercentage < 0);
}

export const marketCapRows = (listing: Listing, ask: Ask): Row[] =>
  barsFor(listing, ask).map(({ date, close }) => ({ date, marketCap: marketCapOn(listing, date, close) }));

const dividendRows = (listing: Listing): Row[] =>
  dividendsOf(listing).map(({ date, amount }) => ({
    date,
    ...payingDates(date),
    adjDividend: amount,
    dividend: amount * splitFactor(listing, date),
    yield: date > lastDay() ? null : round((400 * amount) / closeOn(listing, date), 4),
  }));

export const priceTables: Table[] = [
  perListing(Object.keys(INDICATORS), indicatorRows),
  perListing(["close", "adjClose"], priceRows),
  perListing(["ytd"], priceChanges),
  marketWide(["averageChange", "pe"], groupRows),
  marketWide(["changesPercentage"], movers),
  { ...perCompany(["adjDividend"], dividendRows), others: firstDividends },
];
