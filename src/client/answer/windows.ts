import { addDays, dateOfDay, dayNumber, today } from "../../common/dates.js";
import type { Operation } from "../../common/descriptor.js";
import type { Values } from "../request/download.js";

/** Both days are included. Without `to`, it runs to whatever is newest. */
export interface Span {
  from: string;
  to?: string;
}

const MINUTES_IN_SESSION = 390;
/** Calendar days per trading day, with holidays. */
const DAYS_PER_SESSION = 1.46;
const LONG_WEEKEND_DAYS = 4;
export const LONGEST_HISTORY_DAYS = 100 * 365;

/** How many days one request can safely hold. Wide windows were seen to lose their first day at the very limit. */
export function servedDays({ range }: Operation, values: Values): number {
  const window = range?.windowDays;
  const days = (typeof window === "object" ? window.days[String(values[window.by])] : window) ?? Infinity;
  return days >= 30 ? days - 2 : days;
}

/** The history that a recursive indicator needs before its first value is trustworthy. */
export function runUp({ range }: Operation, values: Values): { bars: number; days: number } {
  if (!range?.warmUp) return { bars: 0, days: 0 };
  const bars = range.warmUp.periods * Number(values[range.warmUp.length]);
  const [, count, unit] = /^(\d+)(min|hour)$/.exec(String(values[range.warmUp.bar])) ?? [];
  const barsPerSession = unit ? Math.ceil(MINUTES_IN_SESSION / (Number(count) * (unit === "hour" ? 60 : 1))) : 1;
  const days = Math.ceil((bars / barsPerSession) * DAYS_PER_SESSION) + LONG_WEEKEND_DAYS;
  return { bars, days: Math.min(days, LONGEST_HISTORY_DAYS) };
}

/** The days of each request that are kept. A run-up takes at most four fifths of a request. */
export function keptDays(operation: Operation, values: Values): number {
  const served = servedDays(operation, values);
  return Math.max(served - runUp(operation, values).days, Math.ceil(served / 5));
}

/** The span that one request fills, but never so short that a long weekend leaves it empty. */
export const defaultSpanDays = (operation: Operation, values: Values): number =>
  Math.max(keptDays(operation, values) - 1, LONG_WEEKEND_DAYS);

/**
 * The span in pieces that FMP serves whole, newest first. Their borders are fixed days of the calendar, so that
 * overlapping spans share the pieces inside them, and with that their cache entries.
 */
export function* windowsOf(operation: Operation, values: Values, { from, to }: Span): Generator<Span> {
  const size = keptDays(operation, values);
  const first = dayNumber(from);
  const now = dayNumber(today());
  // Requests for a distant future would spend the budget on nothing.
  const pointless = to !== undefined && !operation.future && dayNumber(to) > now + size && first <= now;
  const newest = pointless ? addDays(today(), 1) : to;
  let end = newest ? dayNumber(newest) : Math.max(now, first);
  if (end - first < size) return yield { from, to: newest };
  for (let last = newest; end >= first; last = dateOfDay(end)) {
    const start = Math.max(first, Math.floor(end / size) * size);
    yield { from: dateOfDay(start), to: last };
    end = start - 1;
  }
}

/** The dates to send for a span. */
export function datesToSend(operation: Operation, values: Values, { from, to }: Span): Values {
  const earliest = dayNumber(to ?? today()) - servedDays(operation, values) + 1;
  const warmed = Math.min(dayNumber(from), Math.max(dayNumber(from) - runUp(operation, values).days, earliest));
  return { ...values, from_date: dateOfDay(warmed - (operation.range?.exclusiveFrom ? 1 : 0)), to_date: to };
}
