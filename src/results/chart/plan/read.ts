// From results to series of points, one at each x and in its order.
import { FmpError, invalidArgument } from "../../../common/errors.js";
import { inWords } from "../../../common/words.js";
import { count, counted, inNote } from "../../render/quoting.js";
import { cellReader, columnKind, readRows, uniqueNames } from "../../table/values.js";
import type { Cell, Result } from "../../types.js";
import { plainText } from "../text.js";
import type { ChartRequest, Point, Series, Unit, XAxis } from "../types.js";
import { placementOf, showX, type XValue } from "./axis.js";
import {
  type Columns,
  chooseColumns,
  findColumn,
  MOST_SERIES,
  meaningOf,
  nameOf,
  unitOf,
  unknownColumn,
} from "./columns.js";

const MOST_ROWS = 250_000;
/** Columns whose values are the same in any currency, by the words of their names. */
const NOT_MONEY =
  /\b(ratio|to|margin|growth|yield|turnover|return|percent(age)?|pct|volume|shares|shs|count|employees|score|days|cycle|multiple|beta|burden|quality|rate)\b/i;

export interface SourceSeries extends Series {
  subject: string;
  measure: string;
  unit: Unit;
  /** The currencies that its amounts are known to be in, or else the exchange suffixes of its symbols. */
  currencies: Set<string>;
  markets: Set<string>;
}

export interface Plot {
  axis: XAxis & { name: string; unit: Unit };
  series: SourceSeries[];
  remarks: string[];
}

type Source = { result: Result; rows: Cell[][]; columns: Columns };

async function sourceOf(result: Result, request: ChartRequest): Promise<Source> {
  if (result.rowCount === 0)
    throw invalidArgument(`${result.id} has no rows to draw. Fetch data that has some.`, "result");
  const rows = await readRows(result);
  const columns = chooseColumns(result, rows, request);
  const date = findColumn(result, result.dateField ?? "date");
  // Q1 to Q4 say nothing of their year, so they take the order of their dates.
  if (date !== undefined && /^period$/i.test(nameOf(result, columns.x)))
    rows.sort((a, b) => String(a[date]).localeCompare(String(b[date])));
  return { result, rows, columns };
}

const hasX = (value: Cell): value is XValue => value !== null && value !== undefined && value !== "";

function seriesOf({ result, rows, columns }: Source, place: (value: XValue) => number): SourceSeries[] {
  const textIn = (column?: number) => (row: Cell[]) => (column === undefined ? "" : String(row[column] ?? ""));
  const [subjectOf, labelOf, currencyOf] = [textIn(columns.group), textIn(columns.label), textIn(columns.currency)];
  const symbolOf = textIn(findColumn(result, "symbol"));
  const xOf = cellReader(result, columns.x);
  return columns.measures.flatMap(({ name: measure, columns: parts }) => {
    const readers = parts.map((column) => cellReader(result, column));
    const unit = unitOf(result, parts[0] ?? 0);
    const isMoney = unit === "plain" && !NOT_MONEY.test(inWords(measure));
    const bySubject = new Map<string, SourceSeries>();
    for (const row of rows) {
      const x = xOf(row);
      if (!hasX(x)) continue;
      const subject = subjectOf(row);
      const series = bySubject.get(subject) ?? {
        name: result.id,
        subject,
        measure,
        unit,
        points: [],
        currencies: new Set(),
        markets: new Set(),
      };
      bySubject.set(subject, series);
      const values = readers.map((read) => read(row));
      const isWhole = values.every((value): value is number => typeof value === "number" && Number.isFinite(value));
      series.points.push({ x: place(x), values: isWhole ? values : [], label: labelOf(row) });
      if (isMoney && isWhole && currencyOf(row)) series.currencies.add(currencyOf(row));
      else if (isMoney && isWhole && symbolOf(row)) series.markets.add(/\.\w+$/.exec(symbolOf(row))?.[0] ?? "");
    }
    return [...bySubject.values()];
  });
}

/** Each is named by what sets it apart: its subject, its measure, or failing those its result. */
function nameSeries(all: SourceSeries[]): void {
  const severalMeasures = new Set(all.map(({ measure }) => measure)).size > 1;
  const severalSubjects = new Set(all.map(({ subject }) => subject)).size > 1;
  const wanted = all.map(({ subject, measure }) => {
    const parts = severalMeasures
      ? [severalSubjects ? subject : "", measure]
      : [subject || (severalSubjects ? "(blank)" : measure)];
    return plainText(parts.join(" ")) || "(blank)";
  });
  const unique = uniqueNames();
  all.forEach((series, index) => {
    const name = wanted[index] ?? "";
    series.name = unique(wanted.indexOf(name) === wanted.lastIndexOf(name) ? name : `${name} (${series.name})`);
  });
}

/** Rows that only repeat each other count once. Different values at one x cannot be drawn truthfully. */
export function onePerX({ name, points }: Series, axis: Plot["axis"]): Point[] {
  return points.filter((point, index) => {
    const before = points[index - 1];
    if (before?.x !== point.x) return true;
    if (String(before.values) === String(point.values)) return false;
    const clash = `${inNote(name)} has different values at ${inNote(axis.name)} ${inNote(plainText(showX(axis, point.x)))}`;
    const advice =
      "Set series to the column that tells those rows apart, choose another x, aggregate with query_results, or use type scatter.";
    throw invalidArgument(`${clash}. ${advice}`, "x");
  });
}

export async function readPlot(results: readonly [Result, ...Result[]], request: ChartRequest): Promise<Plot> {
  const rowCount = results.reduce((sum, result) => sum + result.rowCount, 0);
  if (rowCount > MOST_ROWS)
    throw new FmpError(
      "too_large",
      `A chart takes at most ${count(MOST_ROWS)} rows, not ${count(rowCount)}. Filter or aggregate them with query_results.`,
    );
  const [first, ...others] = results;
  const sources = await Promise.all([sourceOf(first, request), ...others.map((result) => sourceOf(result, request))]);
  const absent = request.y?.find((name) => results.every((result) => findColumn(result, name) === undefined));
  if (absent !== undefined) unknownColumn(first, absent, "y");

  const [{ result, columns }] = sources;
  const name = nameOf(result, columns.x);
  const xs = sources.flatMap((source) => source.rows.map(cellReader(source.result, source.columns.x))).filter(hasX);
  if (xs.length === 0) throw invalidArgument(`${inNote(name)} is empty in every row. Set another x.`, "x");
  const unixUnit = { "Unix seconds": 1000, "Unix milliseconds": 1 }[meaningOf(result, columns.x)];
  const isMeasure = columnKind(result, columns.x) === "measure" && !/year|^(fy|yr|period)$/i.test(name);
  const placement = placementOf(xs, { isMeasure, unixUnit });
  const axis = { ...placement.axis, name, unit: unitOf(result, columns.x) };
  const otherX = sources
    .map((source) => nameOf(source.result, source.columns.x))
    .find((other) => other.toLowerCase() !== name.toLowerCase());
  if (otherX !== undefined && axis.kind !== "time" && axis.kind !== "periods")
    throw invalidArgument(
      `The results would be drawn over different columns, ${inNote(name)} and ${inNote(otherX)}. Set x to one that all of them have.`,
      "x",
    );

  const series = sources.flatMap((source) => seriesOf(source, placement.place));
  if (series.length > MOST_SERIES)
    throw invalidArgument(
      `That makes ${count(series.length)} series, and a chart can tell ${MOST_SERIES} apart. Keep fewer with query_results, or set series to a column with fewer values.`,
      "series",
    );
  nameSeries(series);
  for (const { points } of series) points.sort((a, b) => a.x - b.x);
  const unplaced = rowCount - xs.length;
  return { axis, series, remarks: unplaced > 0 ? [`${counted(unplaced, "row")} without an x value left out`] : [] };
}
