import { invalidArgument } from "../../common/errors.js";
import { quoted } from "../../common/nearest.js";

const YEAR_FIRST = /^(\d{4})([-/.])(\d\d?)\2(\d\d?)(?:[T ]\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:Z|[+-]\d\d:?\d\d)?)?$/i;
const COMPACT = /^(\d{4})()(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d\d?)[-/.](\d\d?)[-/.](\d{4})$/;
const YEARS = { first: 1700, last: 2200 };

const written = (year = "", month = "", day = "") => `${year}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
const exists = (date: string) => !Number.isNaN(Date.parse(date)) && new Date(date).toISOString().startsWith(date);

function adviceFor(text: string): string {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  const readings = [...new Set([written(year, first, second), written(year, second, first)])].filter(exists);
  if (readings.length > 1) return `is ambiguous. Write YYYY-MM-DD: ${readings.join(" or ")}`;
  const example = readings[0] ?? [`${text}-01`, `${text}-01-01`].find((date) => date.length === 10 && exists(date));
  return `is not a date in the form YYYY-MM-DD, such as ${example ?? "2025-01-31"}`;
}

/** A timestamp gives the day that is written in it, whatever its zone. */
export function readDate(name: string, value: unknown): string {
  const text = value instanceof Date ? String(value.toJSON()) : String(value).trim();
  const refuse = (reason: string) => invalidArgument(`${name} ${quoted(text)} ${reason}.`, name);
  const [, year, , month, day] = YEAR_FIRST.exec(text) ?? COMPACT.exec(text) ?? [];
  if (!year) throw refuse(adviceFor(text));
  if (Number(year) < YEARS.first || Number(year) > YEARS.last)
    throw refuse(`lies outside the years ${YEARS.first} to ${YEARS.last}. Write YYYY-MM-DD`);
  const date = written(year, month, day);
  if (exists(date)) return date;
  const monthEnds = ["31", "30", "29", "28"].map((last) => written(year, month, last));
  const closest = [written(year, day, month), ...monthEnds].find(exists);
  throw refuse(`is not a real date. Write YYYY-MM-DD${closest ? `, such as ${closest}` : ""}`);
}
