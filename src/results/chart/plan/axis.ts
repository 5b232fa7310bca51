// What the x values are, and where each of them lies.
import { invalidArgument } from "../../../common/errors.js";
import { showTime } from "../text.js";
import type { XAxis } from "../types.js";

export type XValue = string | number | boolean;

export interface Placement {
  axis: XAxis;
  place(value: XValue): number;
}

const MOST_PERIODS = 2000;
const DATE = /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?$/;

/** A time without a zone is shown as written, so it is read as UTC. */
function timeOf(value: XValue): number {
  const [date, time, , , zone] = (typeof value === "string" && DATE.exec(value)) || [];
  return date ? Date.parse(date.replace(" ", "T") + (time && !zone ? "Z" : "")) : Number.NaN;
}

/** Years, quarters and months. They are counted, so that one without a row keeps its place. */
const CALENDARS = [
  { pattern: /^(?:FY ?)?([12]\d{3})$/, perYear: 1, label: (year: number) => `${year}` },
  { pattern: /^([12]\d{3})[ -]?Q([1-4])$/, perYear: 4, label: (year: number, part: number) => `${year}Q${part}` },
  {
    pattern: /^([12]\d{3})-(0[1-9]|1[0-2])$/,
    perYear: 12,
    label: (year: number, part: number) => `${year}-${String(part).padStart(2, "0")}`,
  },
];

function periodsOf(values: readonly XValue[]): Placement | undefined {
  const calendar = CALENDARS.find(({ pattern }) => values.every((value) => pattern.test(String(value))));
  if (!calendar) return undefined;
  const { pattern, perYear, label } = calendar;
  const countOf = (value: XValue) => {
    const [, year, part = 1] = pattern.exec(String(value)) ?? [];
    return Number(year) * perYear + Number(part) - 1;
  };
  const counts = [...new Set(values.map(countOf))];
  const first = Math.min(...counts);
  const length = Math.max(...counts) - first + 1;
  if (length > MOST_PERIODS) return undefined;
  const labels = Array.from({ length }, (_, step) =>
    label(Math.floor((first + step) / perYear), ((first + step) % perYear) + 1),
  );
  return { axis: { kind: "periods", labels }, place: (value) => countOf(value) - first };
}

/** `isMeasure` says that numbers are quantities, not years; `unixUnit` that they are times, in that many milliseconds. */
export function placementOf(all: readonly XValue[], { isMeasure = false, unixUnit = 0 }): Placement {
  const values = [...new Set(all)];
  const areNumbers = values.every((value) => typeof value === "number");
  if (areNumbers && unixUnit && values.every((value) => Math.abs(value * unixUnit) < 1e14))
    return { axis: { kind: "time" }, place: (value) => Number(value) * unixUnit };
  const dates = values.filter((value) => !Number.isNaN(timeOf(value)));
  if (dates.length === values.length) return { axis: { kind: "time" }, place: timeOf };
  if (dates.length > values.length / 2)
    throw invalidArgument(
      "Some x values are dates and some are not. Leave the others out with query_results, or set another x.",
      "x",
    );
  const periods = areNumbers && isMeasure ? undefined : periodsOf(values);
  if (periods) return periods;
  if (areNumbers) return { axis: { kind: "number" }, place: Number };
  const places = new Map(values.map((value, place) => [value, place]));
  return { axis: { kind: "names", labels: values.map(String) }, place: (value) => places.get(value) ?? 0 };
}

export const showX = (axis: XAxis, x: number): string =>
  axis.labels?.[x] ?? (axis.kind === "time" ? showTime(x) : String(x));
