import type { Point, Series, XAxis } from "../types.js";

const DAY_MS = 86_400_000;
/** A long weekend is no gap in daily prices. */
const LONGEST_CLOSURE_MS = 5.5 * DAY_MS;
/** The share of steps that must be of the usual size for the others to count as missing rows. */
const REGULAR = 0.5;

export const dayOf = (time: number): number => Math.floor(time / DAY_MS);

/** Says whether rows are missing between two neighbouring times. Events that come at no set pace have no gaps. */
export function gapFinder(times: readonly number[]): (earlier: number, later: number) => boolean {
  const steps = times
    .slice(1)
    .map((time, index) => time - (times[index] ?? time))
    .sort((a, b) => a - b);
  const usual = steps[Math.floor((steps.length - 1) / 2)] ?? 0;
  const isRegular = steps.filter((step) => Math.abs(step - usual) <= 0.15 * usual).length >= REGULAR * steps.length;
  return (earlier, later) =>
    isRegular &&
    later - earlier > 1.75 * usual &&
    (dayOf(earlier) === dayOf(later) || later - earlier > LONGEST_CLOSURE_MS);
}

/** Puts an empty point wherever a line would otherwise be drawn across missing rows. */
export function withGaps({ points }: Series, axis: XAxis): Point[] {
  if (axis.kind === "number") return points;
  const isGap = axis.labels
    ? (earlier: number, later: number) => later - earlier > 1
    : gapFinder(points.map(({ x }) => x));
  return points.flatMap((point, index) => {
    const before = points[index - 1];
    return before && isGap(before.x, point.x) ? [{ x: before.x + 1, values: [], isBreak: true }, point] : point;
  });
}
