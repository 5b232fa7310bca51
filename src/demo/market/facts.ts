import { sampleCovariance, sampleVariance } from "simple-statistics";
import { addDays, addMonths } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { daily, FIRST_DAY, lastDay } from "./calendar.js";
import { type Company, cikOf, INDEX, isCompany, isFund, LISTINGS, type Listing } from "./listings.js";
import { mean, percentChange, round, total } from "./numbers.js";
import { barOn, barsOf, closeOn, dividendsOf, tick } from "./prices.js";
import { sharesOn, trendRevenue } from "./trend.js";

export const FUND_UNITS = 40e6;
const COIN_SUPPLY = 18e6;
const EXCHANGE_NAMES: Readonly<Record<string, string>> = {
  NASDAQ: "NASDAQ Global Select",
  NYSE: "New York Stock Exchange",
};

export const employeesOn = (company: Company, date: string): number => round(trendRevenue(company, date) / 750_000, -2);

export function marketCapOn(listing: Listing, date: string, close = closeOn(listing, date)): number | null {
  if (isCompany(listing)) return Math.round(close * sharesOn(listing, date));
  if (isFund(listing)) return Math.round(close * FUND_UNITS);
  return listing.kind === "coin" ? Math.round(close * COIN_SUPPLY) : null;
}

/** Over five years of daily returns. */
export function betaOf(listing: Listing): number {
  const returnsOf = (of: Listing) =>
    barsOf(of)
      .slice(-1261)
      .flatMap((bar, day, bars) => (day === 0 ? [] : bar.close / (bars[day - 1] ?? bar).close - 1));
  const market = returnsOf(INDEX);
  return round(sampleCovariance(returnsOf(listing), market) / sampleVariance(market), 3);
}

export function identityOf(listing: Listing) {
  const serial = LISTINGS.indexOf(listing) + 1;
  const registered = isCompany(listing) || isFund(listing);
  const cusip = `ZZ${String(serial).padStart(4, "0")}101`;
  return {
    symbol: listing.symbol,
    name: listing.name,
    cik: registered ? cikOf(serial) : null,
    cusip: registered ? cusip : null,
    isin: registered ? `ZZ${cusip}0` : null,
    sector: isCompany(listing) ? listing.sector : registered ? "Financial Services" : null,
    industry: isCompany(listing) ? listing.industry : registered ? "Asset Management" : null,
    exchange: listing.exchange,
    exchangeFullName: EXCHANGE_NAMES[listing.exchange] ?? listing.exchange,
  };
}

function quoteOf(listing: Listing): Row {
  const bars = barsOf(listing);
  const last = barOn(listing);
  const previousClose = closeOn(listing, addDays(last.date, -1));
  const yearAgo = addMonths(last.date, -12);
  const year = bars.filter((bar) => bar.date > yearAgo);
  const yearHigh = Math.max(...year.map((bar) => bar.high));
  const yearLow = Math.min(...year.map((bar) => bar.low));
  const averageClose = (days: number) =>
    round(
      mean(bars.slice(-days), (bar) => bar.close),
      4,
    );
  const paid = dividendsOf(listing).filter(({ date }) => date <= lastDay());
  return {
    date: last.date,
    timestamp: Date.parse(`${last.date}T20:00:00Z`),
    price: last.close,
    bidPrice: tick(listing, last.close * 0.9999),
    askPrice: tick(listing, last.close * 1.0001),
    open: last.open,
    dayHigh: last.high,
    dayLow: last.low,
    previousClose,
    change: tick(listing, last.close - previousClose),
    changePercentage: percentChange(last.close, previousClose),
    volume: last.volume,
    averageVolume: Math.round(mean(bars.slice(-63), (bar) => bar.volume)),
    yearHigh,
    yearLow,
    range: `${yearLow}-${yearHigh}`,
    priceAvg50: averageClose(50),
    priceAvg200: averageClose(200),
    marketCap: marketCapOn(listing, last.date),
    beta: listing.kind === "coin" ? null : betaOf(listing),
    lastDividend: round(
      total(paid.slice(-4), ({ amount }) => amount),
      3,
    ),
  };
}

function particularsOf(listing: Listing): Row {
  if (!isCompany(listing)) {
    const description = `${listing.name} belongs to an invented market.`;
    return {
      description,
      ceo: null,
      employees: null,
      sicCode: null,
      circulatingSupply: COIN_SUPPLY,
      totalSupply: 25e6,
    };
  }
  const outstandingShares = sharesOn(listing, barOn(listing).date);
  return {
    description: `${listing.name} is an invented company. Its segments are ${listing.products.join(", ")}.`,
    ceo: listing.ceo,
    sicCode: listing.sicCode,
    employees: employeesOn(listing, `${Number(lastDay().slice(0, 4)) - 1}-12-31`),
    outstandingShares,
    floatShares: Math.round(outstandingShares * 0.96),
    freeFloat: 96,
  };
}

/** What is true of a listing now. A row about it takes from here whatever it does not say itself. */
export const factsOf = daily(
  (listing: Listing): Row => ({
    ...identityOf(listing),
    ...quoteOf(listing),
    ...particularsOf(listing),
    searchText: `${listing.symbol} ${listing.name}`,
    website: `https://${listing.symbol.replace("^", "").toLowerCase()}.example`,
    ipoDate: FIRST_DAY,
    country: "US",
    assetType: isCompany(listing) ? "stock" : listing.kind,
    isEtf: listing.kind === "etf",
    isFund: listing.kind === "mutual fund",
    isActivelyTrading: true,
  }),
);
