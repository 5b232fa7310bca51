import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { at } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { centred, dot, mean, minus, type Numbers, ratio, sumOf } from "./statistics.js";

export interface Fit {
  intercept: number;
  slopes: number[];
  /** Classical standard errors of the slopes. */
  errors: number[];
  residuals: number[];
  squaredError: number;
  /** Observations less coefficients. */
  freedom: number;
  rSquared: number;
}

/** Least squares. Centring the columns keeps the normal equations well conditioned. */
export function regress(y: Numbers, columns: readonly Numbers[], { constant = true } = {}): Fit {
  const freedom = y.length - columns.length - Number(constant);
  if (freedom < 1) noValue("too few observations for the regression");
  const target = constant ? centred(y) : y;
  const xs = constant ? columns.map(centred) : columns;
  const gram = new CholeskyDecomposition(xs.map((a) => xs.map((b) => dot(a, b))));
  const isCollinear = gram.lowerTriangularMatrix.diag().some((pivot, i) => {
    const column = columns[i] ?? [];
    return !(pivot * pivot > 1e-12 * dot(column, column));
  });
  if (isCollinear) noValue("the regression's inputs are constant or collinear");

  const inverse = gram.solve(Matrix.eye(xs.length));
  const slopes = inverse.mmul(Matrix.columnVector(xs.map((x) => dot(x, target)))).to1DArray();
  const residuals = xs.reduce<number[]>((left, x, k) => minus(left, x, at(slopes, k)), target.slice());
  const total = dot(target, target);
  // A perfect fit leaves only rounding error, which is no evidence of anything.
  if (dot(residuals, residuals) < 1e-24 * total) residuals.fill(0);
  const squaredError = dot(residuals, residuals);
  return {
    intercept: constant ? mean(y) - sumOf(slopes, (slope, k) => slope * mean(columns[k] ?? [])) : 0,
    slopes,
    errors: inverse.diag().map((entry) => Math.sqrt((entry * squaredError) / freedom)),
    residuals,
    squaredError,
    freedom,
    rSquared: 1 - ratio(squaredError, total),
  };
}

/** Columns of the values 1 to `count` steps earlier, lined up with `values.slice(count)`. */
export const laggedColumns = (values: Numbers, count: number): number[][] =>
  Array.from({ length: count }, (_, k) => values.slice(count - k - 1, -k - 1));
