// Calendar dates as YYYY-MM-DD text. Everything is UTC, so the host's time zone never matters.

const DAY_MS = 86_400_000;

const STARTS_WITH_DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])/;

/** The day that a date or timestamp from upstream names, if it is one. */
export const dayIn = (value: unknown): string | undefined =>
  typeof value === "string" && STARTS_WITH_DATE.test(value) ? value.slice(0, 10) : undefined;

export const dayNumber = (date: string): number => Math.floor(Date.parse(date.slice(0, 10)) / DAY_MS);
export const dateOfDay = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const addDays = (date: string, days: number): string => dateOfDay(dayNumber(date) + days);
export const today = (): string => dateOfDay(Math.floor(Date.now() / DAY_MS));
export const isWeekday = (date: string): boolean => new Date(date).getUTCDay() % 6 !== 0;

/** 31 March less one month is the last day of February. */
export function addMonths(date: string, months: number): string {
  const moved = new Date(date);
  const day = moved.getUTCDate();
  moved.setUTCMonth(moved.getUTCMonth() + months + 1, 0);
  moved.setUTCDate(Math.min(day, moved.getUTCDate()));
  return moved.toISOString().slice(0, 10);
}
