import { addMonths, dateOfDay, dayNumber } from "../../common/dates.js";
import { type CalendarPeriod, later, MONTHS, periodEnd, periodLabel, periodStart } from "../core/calendar.js";
import { at, type DateRange, indexOn } from "../core/history.js";
import { Sample } from "./sample.js";
import type { Track } from "./track.js";

export interface ReturnRange extends DateRange {
  /** Default `all`. */
  period?: CalendarPeriod | "all";
}

/** One row's stretch of time. Samples are cut on demand, so that only one is in memory. */
export interface Window {
  label: string;
  firstDay: number;
  lastDay: number;
  /** This window's returns, or those of the window `back` rows earlier. */
  sample(back?: number): Sample | undefined;
}

/** Calendar periods are taken from their first day, so a value does not depend on where the range starts. */
export function windowsOf(track: Track, range: ReturnRange, rolling?: number): Window[] {
  const { dates, days } = track.closes;
  const { period = "all", from = dates[0], to = dates.at(-1) } = range;
  if (!from || !to) return [];
  const trailing = (end: number, length: number) => (end >= length ? new Sample(track, end - length, end) : undefined);

  if (period === "all") {
    const [firstDay, lastDay] = [dayNumber(from), dayNumber(to)];
    if (!track.between(firstDay, lastDay)) return [];
    if (!rolling) return [{ label: "all", firstDay, lastDay, sample: () => track.between(firstDay, lastDay) }];
    return days.flatMap((day, end) => {
      if (day < firstDay || day > lastDay) return [];
      return {
        label: dateOfDay(day),
        firstDay: day,
        lastDay: day,
        sample: (back = 0) => trailing(end - back, rolling),
      };
    });
  }

  const windows: Window[] = [];
  const lastDayOf = (start: string) => dayNumber(periodEnd(start, period));
  const earliest = later(from, dates[0] ?? to);
  for (
    let next = periodStart(earliest, period);
    next <= to && dayNumber(next) <= at(days, days.length - 1);
    next = addMonths(next, MONTHS[period])
  ) {
    const start = next;
    const sample = (back = 0) => {
      const shifted = addMonths(start, -back * MONTHS[period]);
      const lastDay = Math.min(lastDayOf(shifted), dayNumber(to));
      return rolling ? trailing(indexOn(track.closes, lastDay), rolling) : track.between(dayNumber(shifted), lastDay);
    };
    if (track.between(dayNumber(start), Math.min(lastDayOf(start), dayNumber(to))))
      windows.push({
        label: periodLabel(start, period),
        firstDay: dayNumber(start),
        lastDay: lastDayOf(start),
        sample,
      });
  }
  return windows;
}
