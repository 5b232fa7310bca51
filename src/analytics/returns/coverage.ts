import { dateOfDay } from "../../common/dates.js";
import { at, STALE_AFTER_DAYS } from "../core/history.js";
import { listed } from "../core/table.js";
import type { Sample } from "./sample.js";
import type { Window } from "./windows.js";

/** A weekend with a holiday on either side. */
const CLOSED_DAYS = 4;

function isPartial(window: Window, { track, start, end, lastDay }: Sample): boolean {
  const { days } = track.closes;
  const stopsEarly = window.lastDay - lastDay > CLOSED_DAYS || at(days, end + 1) <= window.lastDay;
  return at(days, start) >= window.firstDay || stopsEarly;
}

function gapsIn({ track, start, end }: Sample): string[] {
  const { days, dates } = track.closes;
  const gaps: string[] = [];
  for (let i = start; i < end; i++)
    if (at(days, i + 1) - at(days, i) > STALE_AFTER_DAYS) gaps.push(`${dates[i]} to ${dates[i + 1]}`);
  return gaps;
}

/** Where the prices behind a row are not what its label suggests. */
export function coverage(window: Window, sample: Sample, againstBenchmark: boolean): string[] {
  const closes = `the close of ${sample.track.closes.dates[sample.start]} to that of ${dateOfDay(sample.lastDay)}`;
  const gaps = gapsIn(sample);
  const shared = againstBenchmark && sample.pairedIfAny;
  const isShorter =
    shared && Math.max(shared.firstDay - sample.firstDay, sample.lastDay - shared.lastDay) > STALE_AFTER_DAYS;
  return [
    window.label === "all"
      ? `${sample.n} daily returns from ${closes}`
      : isPartial(window, sample) && `${window.label} is a partial period, from ${closes}`,
    gaps.length > 0 && `a gap in the prices counts as one day: ${listed(gaps, 3)}`,
    shared && shared.n < sample.n && "figures against the benchmark use only the days when both traded",
    isShorter &&
      `the benchmark covers ${window.label} only from ${dateOfDay(shared.firstDay)} to ${dateOfDay(shared.lastDay)}`,
  ].filter((remark) => typeof remark === "string");
}
