// Small companies that appear only in calendars, so that every week has an offering, a split, a report and a dividend.
import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { lastDay, quarterNames, quarterOf, tradingDayFrom } from "../market/calendar.js";
import { between, pick, whole } from "../market/chance.js";
import { cikOf } from "../market/listings.js";
import { round, span } from "../market/numbers.js";

const FIRST_TUESDAY = "2020-01-07";
const DAYS_AHEAD = 120;

/** One company comes to market each week. This is what each does `weeks` after that. */
function inWeek(weeks: number, event: (serial: number, date: string) => Row): Row[] {
  const horizon = addDays(lastDay(), DAYS_AHEAD);
  const last = (Date.parse(horizon) - Date.parse(FIRST_TUESDAY)) / (7 * 86_400_000);
  return span(0, Math.floor(last) - weeks).map((serial) => {
    const date = tradingDayFrom(addDays(FIRST_TUESDAY, 7 * (serial + weeks)));
    return { symbol: `NEW${serial}`, date, ...event(serial, date) };
  });
}

const priceOf = (serial: number) => whole(12, 28, serial);

export const offerings = (): Row[] =>
  inWeek(0, (serial, date) => {
    const [price, shares] = [priceOf(serial), 1e6 * whole(4, 20, "shares", serial)];
    const part = (name: string, share: number) => ({
      [`${name}PerShare`]: round(price * share),
      [`${name}Total`]: round(price * share * shares),
    });
    return {
      name: `${pick(["Quillby", "Harrowgale", "Vantry", "Ostwick"], serial)} ${pick(["Labs", "Robotics", "Foods"], "trade", serial)} Inc.`,
      cik: cikOf(1000 + serial),
      exchange: "NASDAQ",
      formType: "S-1",
      ipoDate: date,
      daa: `${date}T00:00:00.000Z`,
      actions: date > lastDay() ? "Expected" : "Priced",
      shares,
      priceRange: `${price - 1} - ${price + 1}`,
      marketCap: price * shares * 5,
      ...part("pricePublic", 1),
      ...part("discountsAndCommissions", 0.07),
      ...part("proceedsBeforeExpenses", 0.93),
    };
  });

export const firstReports = (): Row[] =>
  inWeek(10, (serial, date) => {
    const [eps, revenue] = [priceOf(serial) / 80, 1e6 * whole(20, 90, "revenue", serial)];
    const luck = between(0.9, 1.1, serial);
    const { date: periodEnding, period, fiscalYear } = quarterNames(quarterOf(date) - 1);
    const isOut = date <= lastDay();
    return {
      epsEstimated: round(eps),
      revenueEstimated: revenue,
      epsActual: isOut ? round(eps * luck) : null,
      revenueActual: isOut ? round(revenue * luck, -3) : null,
      lastUpdated: isOut ? date : lastDay(),
      periodEnding,
      period,
      fiscalYear,
      time: "bmo",
      confirmed: true,
    };
  });

export const firstDividends = (): Row[] =>
  inWeek(30, (serial, date) => ({
    ...payingDates(date),
    dividend: priceOf(serial) / 200,
    adjDividend: priceOf(serial) / 400,
    yield: 2,
  }));

export const firstSplits = (): Row[] => inWeek(60, () => ({}));

/** The dates around an ex-dividend date. */
export const payingDates = (date: string): Row => ({
  declarationDate: addDays(date, -14),
  recordDate: date,
  paymentDate: tradingDayFrom(addDays(date, 14)),
  frequency: "Quarterly",
});
