// Fewer points for the same picture.
import type { Point } from "../types.js";
import { dayOf } from "./gaps.js";

const MOST_CANDLES = 300;

const monthOf = (time: number) => new Date(time).getUTCFullYear() * 12 + new Date(time).getUTCMonth();
const SPANS: Readonly<Record<string, (time: number) => number>> = {
  "15 minutes": (time) => Math.floor(time / 900_000),
  "an hour": (time) => Math.floor(time / 3_600_000),
  "a day": dayOf,
  // Day 0 was a Thursday.
  "a week": (time) => Math.floor((dayOf(time) + 3) / 7),
  "a month": monthOf,
  "a quarter": (time) => Math.floor(monthOf(time) / 3),
  "a year": (time) => Math.floor(monthOf(time) / 12),
};

/** Candles too thin to read are merged by the shortest calendar span that leaves few enough. */
export function mergeCandles(candles: readonly Point[]): { span: string; points: Point[] } | undefined {
  if (candles.length <= MOST_CANDLES) return undefined;
  const [span = "", keyOf = dayOf] =
    Object.entries(SPANS).find(([, key]) => new Set(candles.map(({ x }) => key(x))).size <= MOST_CANDLES) ?? [];
  const merged = new Map<number, Point>();
  for (const { x, values } of candles) {
    const [open, close, low, high] = values;
    if (open === undefined || close === undefined || low === undefined || high === undefined) continue;
    const sofar = merged.get(keyOf(x)) ?? { x, values };
    const [first = open, , least = low, most = high] = sofar.values;
    merged.set(keyOf(x), { x: sofar.x, values: [first, close, Math.min(least, low), Math.max(most, high)] });
  }
  return span ? { span, points: [...merged.values()] } : undefined;
}

/** About `most` of a line's points: its ends, and of each stretch the lowest, the highest and a gap if it has one. */
export function thinLine(points: readonly Point[], most: number): Point[] {
  if (points.length <= most) return [...points];
  const stretch = Math.ceil(points.length / (most / 2));
  const heightOf = (point: Point) => point.values[0] ?? 0;
  const kept = new Set([points[0], points.at(-1)]);
  for (let start = 0; start < points.length; start += stretch) {
    const part = points.slice(start, start + stretch);
    const ranked = part.filter(({ values }) => values.length > 0).sort((a, b) => heightOf(a) - heightOf(b));
    kept
      .add(ranked[0])
      .add(ranked.at(-1))
      .add(part.find(({ values }) => values.length === 0));
  }
  return points.filter((point) => kept.has(point));
}
