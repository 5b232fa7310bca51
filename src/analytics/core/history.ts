import { dayIn, dayNumber } from "../../common/dates.js";

/** A row as FMP sends it. Any field may be missing or null. */
export type Dated = Readonly<Record<string, unknown>>;

/** Rows as a caller has them. The second form admits the client's row interfaces, which have no index signature. */
export type GivenRows = readonly (Dated | { readonly date?: unknown })[];

export interface DateRange {
  from?: string;
  to?: string;
}

/** One value a day, oldest first. */
export interface History {
  dates: string[];
  days: number[];
  values: number[];
}

/** The longest that a price or rate is carried over closed markets. */
export const STALE_AFTER_DAYS = 10;

export const at = (values: ArrayLike<number>, index: number): number => values[index] ?? Number.NaN;
export const dateOf = (row: Dated): string => dayIn(row.date) ?? "";

export function numberOf(value: unknown): number {
  if (typeof value === "number") return value;
  return typeof value === "string" && value.trim() !== "" ? Number(value) : Number.NaN;
}

/** Oldest first, one row a date; of duplicates, the first given. */
function dated(rows: readonly Dated[]): { date: string; row: Dated }[] {
  const entries = rows.map((row) => ({ date: dateOf(row), row })).reverse();
  entries.sort((a, b) => (a.date < b.date ? -1 : Number(a.date > b.date)));
  return entries.filter(({ date }, i) => date && date !== entries[i + 1]?.date);
}

export const inDateOrder = (rows: readonly Dated[]): Dated[] => dated(rows).map(({ row }) => row);
export const byDate = (rows: readonly Dated[]): Map<string, Dated> =>
  new Map(rows.map((row) => [dateOf(row), row] as const).reverse());

export function historyOf(rows: readonly Dated[], field: string, above = 0): History {
  const kept = dated(rows.filter((row) => numberOf(row[field]) > above));
  const dates = kept.map(({ date }) => date);
  return { dates, days: dates.map(dayNumber), values: kept.map(({ row }) => numberOf(row[field])) };
}

/** Ten-year treasury yields, in percent. */
export const yieldsOf = (rows: readonly Dated[]): History => historyOf(rows, "year10", Number.NEGATIVE_INFINITY);

/** The index of the last entry on or before the day; -1 when there is none. */
export function indexOn({ days }: History, day: number): number {
  let [low, high] = [0, days.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (at(days, middle) <= day) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

/** The latest value on or before the day, unless it is stale. */
export function valueOn(history: History, day: number): number {
  const index = indexOn(history, day);
  return day - at(history.days, index) <= STALE_AFTER_DAYS ? at(history.values, index) : Number.NaN;
}

export function within(history: History, firstDay: number, lastDay: number): History {
  const [start, end] = [indexOn(history, firstDay - 1) + 1, indexOn(history, lastDay) + 1];
  const { dates, days, values } = history;
  return { dates: dates.slice(start, end), days: days.slice(start, end), values: values.slice(start, end) };
}

/** `history` on those of its days that `other` has too. */
export function sharedWith(history: History, other: History): History {
  const shared: History = { dates: [], days: [], values: [] };
  let position = 0;
  history.days.forEach((day, i) => {
    while (at(other.days, position) < day) position++;
    if (other.days[position] !== day) return;
    shared.dates.push(history.dates[i] ?? "");
    shared.days.push(day);
    shared.values.push(at(history.values, i));
  });
  return shared;
}

/** 252, or more for a market that opens six or seven days a week. */
export function tradingDaysPerYear(days: readonly number[]): number {
  const counts = [0, 0, 0, 0, 0, 0, 0];
  for (const day of days) counts[((day % 7) + 7) % 7] = at(counts, ((day % 7) + 7) % 7) + 1;
  const busiest = Math.max(...counts);
  const open = busiest < 4 ? 5 : counts.filter((count) => count > busiest / 2).length;
  if (open === 7) return 365;
  return open === 6 ? 313 : 252;
}
