import { invalidArgument } from "../../../common/errors.js";
import { capitalised, inWords } from "../../../common/words.js";
import { inheritedMarks } from "../../derived.js";
import { count, counted, inNote, listInNote } from "../../render/quoting.js";
import type { Result } from "../../types.js";
import { plainText, showTime } from "../text.js";
import type { Chart, ChartRequest, ChartType } from "../types.js";
import { showX } from "./axis.js";
import { dayOf, gapFinder, withGaps } from "./gaps.js";
import { onePerX, type Plot, readPlot } from "./read.js";
import { mergeCandles, thinLine } from "./reduce.js";
import { boundValues, checkLogScale, hasValue, mismatches, rebase } from "./scale.js";

const MOST_POINTS = 10_000;
const MOST_NAMES = 60;
const MOST_GAPS_TOLD = 2;

const pointsIn = ({ series }: Plot) => series.reduce((sum, { points }) => sum + points.filter(hasValue).length, 0);

function dropEmptySeries(plot: Plot): void {
  const empty = plot.series.filter(({ points }) => !points.some(hasValue));
  const names = listInNote(empty.map(({ name }) => name));
  if (empty.length === plot.series.length)
    throw invalidArgument(`There are no numbers to draw for ${names}. Set another y.`, "y");
  if (empty.length > 0) plot.remarks.push(`no values for ${names}`);
  plot.series = plot.series.filter((series) => !empty.includes(series));
  const blanks = plot.series.reduce((sum, { points }) => sum + points.length, 0) - pointsIn(plot);
  if (blanks > 0) plot.remarks.push(`${counted(blanks, "point")} without a value left blank`);
}

function checkFit(plot: Plot, type: ChartType): void {
  const { axis, series } = plot;
  if (axis.kind === "names" && axis.labels.length > MOST_NAMES)
    throw invalidArgument(
      `${inNote(axis.name)} has ${count(axis.labels.length)} different values, and an axis can name ${MOST_NAMES}. Keep the top ones with query_results (order by ... limit), or set another x.`,
      "x",
    );
  if (type === "candlestick" && series.length > 1)
    throw invalidArgument(
      `A candlestick chart shows one series, not ${series.length}. Keep one with query_results, or use type line with rebase.`,
      "type",
    );
  if (type === "candlestick" && axis.kind !== "time")
    throw invalidArgument("A candlestick chart needs dates. Set x to the date column.", "x");
  if ((type === "bar" || type === "scatter") && pointsIn(plot) > MOST_POINTS)
    throw invalidArgument(
      `A ${type} chart takes at most ${count(MOST_POINTS)} points, not ${count(pointsIn(plot))}. Aggregate them with query_results, or use type line.`,
      "type",
    );
}

function reduceLines(plot: Plot): void {
  const before = pointsIn(plot);
  for (const series of plot.series) series.points = withGaps(series, plot.axis);
  if (before <= MOST_POINTS) return;
  for (const series of plot.series) series.points = thinLine(series.points, MOST_POINTS / plot.series.length);
  plot.remarks.push(`reduced from ${count(before)} to ${count(pointsIn(plot))} points, keeping highs and lows`);
}

function reduceCandles({ series: [series], remarks }: Plot): void {
  const merged = series && mergeCandles(series.points);
  if (!merged) return;
  remarks.push(`${count(series.points.length)} rows merged: each candle is ${merged.span}, dated at its start`);
  series.points = merged.points;
}

/** Sets times side by side, as bars and intraday prices are read. Missing ones leave an unlabelled place. */
function spaceEvenly(plot: Plot, marksGaps: boolean): void {
  const times = [...new Set(plot.series.flatMap(({ points }) => points.map(({ x }) => x)))].sort((a, b) => a - b);
  const blank = new Set(plot.series.flatMap(({ points }) => points.filter(({ isBreak }) => isBreak).map(({ x }) => x)));
  const isGap = gapFinder(times);
  const labels: string[] = [];
  const places = new Map<number, number>();
  times.forEach((time, index) => {
    if (marksGaps && isGap(times[index - 1] ?? time, time)) labels.push("…");
    places.set(time, labels.push(blank.has(time) ? "…" : showTime(time)) - 1);
  });
  for (const series of plot.series)
    series.points = series.points.map((point) => ({ ...point, x: places.get(point.x) ?? 0 }));
  plot.axis = { ...plot.axis, kind: "periods", labels };
}

const isIntraday = ({ series }: Plot) =>
  series.some(
    ({ points }) =>
      points.filter(({ x }, index) => dayOf(x) === dayOf(points[index - 1]?.x ?? Number.NaN)).length >
      points.length / 3,
  );

function rangeOf({ axis, series }: Plot): string[] {
  if (axis.kind !== "time" && axis.kind !== "periods") return [];
  const ends = series.flatMap(({ points }) => [points[0]?.x ?? [], points.at(-1)?.x ?? []].flat());
  return [[...new Set([Math.min(...ends), Math.max(...ends)])].map((x) => showX(axis, x)).join(" to ")];
}

function defaultTitle({ axis, series }: Plot, type: ChartType): string {
  const subjects = [...new Set(series.map(({ subject }) => subject).filter(Boolean))];
  const measures = [...new Set(series.map(({ measure }) => inWords(measure)))].join(", ");
  const what = type === "scatter" ? `${measures} against ${inWords(axis.name)}` : measures;
  return subjects.length > 0 && subjects.length <= 4 ? `${subjects.join(", ")}: ${what}` : capitalised(what);
}

function marksOf(results: readonly Result[]): string[] {
  const { notes, invented } = inheritedMarks(results);
  const more =
    notes.length > MOST_GAPS_TOLD
      ? [`incomplete: ${counted(notes.length - MOST_GAPS_TOLD, "more gap")}, named in the results' notes`]
      : [];
  return [...notes.slice(0, MOST_GAPS_TOLD), ...more, ...(invented ? ["invented demo data"] : [])];
}

/** Decides everything about a chart except its looks. Throws where the picture would mislead. */
export async function planChart(results: readonly [Result, ...Result[]], request: ChartRequest): Promise<Chart> {
  const plot = await readPlot(results, request);
  const { rebase: rebased = false, log = false } = request;
  const isSnapshot = plot.axis.kind === "names" || plot.series.every(({ points }) => points[0]?.x === points.at(-1)?.x);
  const type = request.type ?? (isSnapshot ? "bar" : plot.axis.kind === "number" ? "scatter" : "line");
  if (type !== "scatter") for (const series of plot.series) series.points = onePerX(series, plot.axis);
  dropEmptySeries(plot);
  checkFit(plot, type);
  if (rebased) rebase(plot);
  boundValues(plot);
  if (log) checkLogScale(plot);
  const range = rangeOf(plot);

  const sideBySide = plot.axis.kind === "time" && type !== "scatter" && (type !== "line" || isIntraday(plot));
  if (type === "line") reduceLines(plot);
  if (type === "candlestick") reduceCandles(plot);
  if (sideBySide) spaceEvenly(plot, type !== "line");

  const { axis, series, remarks } = plot;
  const units = new Set(series.map(({ unit }) => unit));
  const currencies = new Set(series.flatMap((each) => [...each.currencies]));
  const currency =
    currencies.size === 1 && !rebased && series.every((each) => each.currencies.size > 0)
      ? [`in ${inNote(plainText([...currencies].join(), 8))}`]
      : [];
  return {
    type,
    title: plainText(request.title ?? defaultTitle(plot, type), 120),
    remarks: [...range, ...currency, ...remarks].map((remark) => plainText(remark, 200)),
    warnings: [...marksOf(results), ...mismatches(plot, rebased)].map((warning) => plainText(warning, 240)),
    x: {
      ...(axis.labels
        ? { kind: axis.kind, labels: axis.labels.map((label) => plainText(label)) }
        : { kind: axis.kind }),
      name: plainText(axis.name),
      unit: axis.unit,
    },
    y: {
      name: plainText([...new Set(series.map(({ measure }) => measure))].join(", "), 80),
      unit: (units.size === 1 && series[0]?.unit) || "plain",
      log,
      rebased,
    },
    series: series.map(({ name, points, currencies: own }) => ({
      name: currencies.size > 1 && own.size === 1 ? `${name} (${plainText([...own].join(), 8)})` : name,
      points: points.map(({ x, values }) => [x, ...values.map((value) => Number(value.toPrecision(8)))]),
      ...(type === "scatter" &&
        points.some(({ label }) => label) && { labels: points.map(({ label = "" }) => plainText(label, 32)) }),
    })),
  };
}
