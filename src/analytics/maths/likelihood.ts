// Maximum-likelihood fits. Returns are scaled to unit size first, so that one tolerance suits every asset.
import { at } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { logGamma } from "./distributions.js";
import { minimise } from "./solvers.js";
import { deviation, dot, mean, type Numbers, sumOf } from "./statistics.js";

const FEWEST_RETURNS = 30;
const MOST_FREEDOM = 10_000;

function requireEnough(returns: Numbers): void {
  if (returns.length < FEWEST_RETURNS || !(deviation(returns) > 0))
    noValue(`the fit needs at least ${FEWEST_RETURNS} returns that vary`);
}

export function fitStudent(returns: Numbers): { freedom: number; location: number; scale: number } {
  requireEnough(returns);
  const [middle, spread] = [mean(returns), deviation(returns)];
  const scores = returns.map((r) => (r - middle) / spread);
  const decode = (point: Numbers) => ({
    freedom: Math.min(Math.exp(at(point, 0)), MOST_FREEDOM),
    location: at(point, 1),
    scale: Math.exp(at(point, 2)),
  });
  const cost = (point: Numbers) => {
    const { freedom, location, scale } = decode(point);
    const constant = logGamma(freedom / 2) - logGamma((freedom + 1) / 2) + Math.log(Math.sqrt(freedom) * scale);
    const tails = sumOf(scores, (z) => Math.log1p(((z - location) / scale) ** 2 / freedom));
    return scores.length * constant + ((freedom + 1) / 2) * tails;
  };
  const { freedom, location, scale } = decode(minimise(cost, [Math.log(5), 0, Math.log(0.8)]));
  return { freedom, location: middle + location * spread, scale: scale * spread };
}

export type Garch = Record<"omega" | "alpha" | "beta" | "nextVariance", number>;

const logistic = (x: number) => 1 / (1 + Math.exp(-x));
const logit = (p: number) => Math.log(p / (1 - p));

/** Points are log omega and the logits of persistence and of alpha's share in it, so each one is a valid model. */
function runGarch(squares: Float64Array, point: Numbers): Garch & { cost: number } {
  const omega = Math.exp(at(point, 0));
  const persistence = logistic(at(point, 1));
  const alpha = persistence * logistic(at(point, 2));
  const beta = persistence - alpha;
  let variance = omega + persistence;
  let total = 0;
  let product = 1;
  for (let i = 0; i < squares.length; i++) {
    const square = squares[i] ?? 0;
    total += square / variance;
    product *= variance;
    // Logarithms are the slow part, so one is taken only when the product nears overflow.
    if (product > 1e100 || product < 1e-100) {
      total += Math.log(product);
      product = 1;
    }
    variance = omega + alpha * square + beta * variance;
  }
  return { omega, alpha, beta, nextVariance: variance, cost: (total + Math.log(product)) / 2 };
}

/** GARCH(1,1) with normal errors and zero mean. */
export function fitGarch(returns: Numbers): Garch {
  requireEnough(returns);
  const size = dot(returns, returns) / returns.length;
  const squares = new Float64Array(returns.map((r) => (r * r) / size));
  const cost = (point: Numbers) => runGarch(squares, point).cost;
  const { point: start } = [0.5, 0.8, 0.93, 0.98]
    .flatMap((persistence) =>
      [0.03, 0.1, 0.25].map((share) => [Math.log(1 - persistence), logit(persistence), logit(share)]),
    )
    .map((point) => ({ point, cost: cost(point) }))
    .reduce((best, other) => (other.cost < best.cost ? other : best));
  const { omega, alpha, beta, nextVariance } = runGarch(squares, minimise(cost, start));
  return { omega: omega * size, alpha, beta, nextVariance: nextVariance * size };
}
