import { bisect } from "simple-statistics";
import { at } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import type { Numbers } from "./statistics.js";

/** Where `gap` is zero between two bounds. Without a change of sign there is no value, for the reason given. */
export function solve(gap: (x: number) => number, low: number, high: number, reason: string): number {
  if (!(Math.sign(gap(low)) * Math.sign(gap(high)) < 0)) noValue(reason);
  return bisect(gap, low, high, 200, 1e-14);
}

/** A clear optimum takes well under this. Beyond it, the search only wanders along a flat ridge. */
const MOST_STEPS = 250;
const SETTLED = 1e-8;

/** Nelder-Mead, for costs on the scale of a log-likelihood. */
export function minimise(cost: (point: Numbers) => number, start: Numbers): Numbers {
  const vertex = (point: Numbers) => ({ point, cost: cost(point) });
  const along = (from: Numbers, to: Numbers, share: number) => vertex(from.map((x, i) => x + share * (at(to, i) - x)));
  let best = vertex(start);
  let others = start.map((_, axis) => vertex(start.map((x, i) => (i === axis ? x + 0.5 : x))));
  for (let step = 0; step < MOST_STEPS; step++) {
    const kept = [best, ...others].sort((a, b) => a.cost - b.cost);
    const worst = kept.pop() ?? best;
    best = kept[0] ?? best;
    if (worst.cost - best.cost < SETTLED) break;

    const centre = start.map((_, i) => kept.reduce((total, { point }) => total + at(point, i), 0) / kept.length);
    let next = along(centre, worst.point, -1);
    if (next.cost < best.cost) {
      const further = along(centre, worst.point, -2);
      if (further.cost < next.cost) next = further;
    } else if (kept.every((other) => !(next.cost < other.cost))) {
      next = along(centre, worst.point, next.cost < worst.cost ? -0.5 : 0.5);
    }
    others =
      next.cost < worst.cost
        ? [...kept.slice(1), next]
        : [...kept.slice(1), worst].map(({ point }) => along(best.point, point, 0.5));
  }
  return best.point;
}
