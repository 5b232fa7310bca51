import { addDays, addMonths } from "../../common/dates.js";

export type CalendarPeriod = "month" | "quarter" | "annual";

export const MONTHS = { month: 1, quarter: 3, annual: 12 } as const;

export function periodStart(date: string, period: CalendarPeriod): string {
  const monthsIn = (Number(date.slice(5, 7)) - 1) % MONTHS[period];
  return addMonths(`${date.slice(0, 7)}-01`, -monthsIn);
}

export const periodEnd = (start: string, period: CalendarPeriod): string =>
  addDays(addMonths(start, MONTHS[period]), -1);

/** 2022, 2022Q3 or 2022-07. */
export function periodLabel(date: string, period: CalendarPeriod): string {
  if (period === "month") return date.slice(0, 7);
  return date.slice(0, 4) + (period === "quarter" ? `Q${Math.ceil(Number(date.slice(5, 7)) / 3)}` : "");
}

export const later = (a: string, b: string): string => (a.localeCompare(b) > 0 ? a : b);
