import { addDays, dateOfDay, dayNumber, isWeekday, today } from "../../common/dates.js";
import { span } from "./numbers.js";

export const FIRST_YEAR = 2005;
export const FIRST_DAY = `${FIRST_YEAR}-01-03`;

export const HOLIDAYS: Readonly<Record<string, string>> = {
  "01-01": "New Year's Day",
  "06-19": "Juneteenth",
  "07-04": "Independence Day",
  "12-25": "Christmas",
};

export const isTradingDay = (date: string): boolean => isWeekday(date) && !(date.slice(5) in HOLIDAYS);
export const tradingDayFrom = (date: string): string => (isTradingDay(date) ? date : tradingDayFrom(addDays(date, 1)));

/** The market's history ends yesterday, so no session is ever half over. */
export const lastDay = (): string => addDays(today(), -1);

export const yearOf = (date: string): number => Number(date.slice(0, 4));

/** Years since the start of 2025, when listings have their stated sizes. */
export const yearsOn = (date: string): number => (Date.parse(date) - Date.UTC(2025, 0)) / (365.25 * 86_400_000);

/** The days of the market's history that lie in a range. */
export function daysIn(from = FIRST_DAY, to = lastDay()): string[] {
  const first = Math.max(dayNumber(from), dayNumber(FIRST_DAY));
  return span(first, Math.min(dayNumber(to), dayNumber(lastDay()))).map(dateOfDay);
}

// A quarter is a count: four times its year, plus 0 to 3. Fiscal years are calendar years.
export const quarterOf = (date: string): number => yearOf(date) * 4 + Math.floor((Number(date.slice(5, 7)) - 1) / 3);
export const quarterEnd = (quarter: number): string =>
  `${Math.floor(quarter / 4)}-${["03-31", "06-30", "09-30", "12-31"][quarter % 4]}`;

/** The quarters that have ended, and as many more as `ahead`. */
export const quartersSince = (year: number, ahead = 0): number[] => span(year * 4, quarterOf(today()) - 1 + ahead);

/** The names that rows give a quarter. */
export function quarterNames(count: number) {
  const year = Math.floor(count / 4);
  const quarter = (count % 4) + 1;
  return { date: quarterEnd(count), year, fiscalYear: year, calendarYear: year, quarter, period: `Q${quarter}` };
}

/** Remembers a function's answers until the date changes and the history grows. */
export function daily<Key, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, { day: number; value: Value }>();
  return (key) => {
    const day = Math.floor(Date.now() / 86_400_000);
    const entry = known.get(key);
    if (entry?.day === day) return entry.value;
    const value = compute(key);
    known.set(key, { day, value });
    return value;
  };
}

/** The last ten calendar years, newest first. Benchmarks have them all, since last year is their default. */
export const endedYears = (): number[] => Array.from({ length: 10 }, (_, back) => yearOf(today()) - 1 - back);
