import { invalidArgument } from "../../../common/errors.js";
import { inNote } from "../../render/quoting.js";
import type { Point } from "../types.js";
import { showX } from "./axis.js";
import type { Plot } from "./read.js";

export const hasValue = (point: Point): boolean => point.values.length > 0;

/** Makes every series 100 at the first x where all have a value, and leaves out what came before. */
export function rebase({ axis, series, remarks }: Plot): void {
  if (axis.kind === "names")
    throw invalidArgument(
      `rebase needs dates or periods on the x axis, and ${inNote(axis.name)} has none. Set another x, or leave rebase out.`,
      "rebase",
    );
  const valued = series.map(({ points }) => new Map(points.filter(hasValue).map(({ x, values }) => [x, values])));
  const start = [...(valued[0]?.keys() ?? [])].find((x) => valued.every((values) => values.has(x)));
  if (start === undefined)
    throw invalidArgument(
      `The series have no ${inNote(axis.name)} in common to rebase from. Fetch ranges that overlap, or set x to a shared period such as fiscalYear.`,
      "rebase",
    );

  const startsLate = series.some(({ points }) => points.some((point) => point.x < start && hasValue(point)));
  series.forEach((each, index) => {
    // A candle is rebased by its close.
    const [only = 0, base = only] = valued[index]?.get(start) ?? [];
    if (base <= 0)
      throw invalidArgument(
        `${inNote(each.name)} is not above zero at ${showX(axis, start)}, so it cannot be rebased to 100. Start later, or leave rebase out.`,
        "rebase",
      );
    each.points = each.points
      .filter(({ x }) => x >= start)
      .map((point) => ({ ...point, values: point.values.map((value) => 100 * (value / base)) }));
    each.unit = "plain";
  });
  remarks.push(
    `rebased to 100 at ${showX(axis, start)}${startsLate ? ", the first that all series share; earlier points left out" : ""}`,
  );
}

/** An axis cannot be divided beyond these sizes. What is smaller is rounding noise, and is drawn as zero. */
const [SMALLEST, LARGEST] = [1e-15, 1e21];

export function boundValues({ series }: Plot): void {
  for (const { name, points } of series) {
    for (const point of points) {
      if (![point.x, ...point.values].every((value) => Math.abs(value) < LARGEST))
        throw invalidArgument(
          `${inNote(name)} has a value beyond ${LARGEST}. Filter or scale it with query_results.`,
          "y",
        );
      point.values = point.values.map((value) => (Math.abs(value) < SMALLEST ? 0 : value));
    }
  }
}

export function checkLogScale({ series, remarks }: Plot): void {
  const unfit = series.find(({ points }) => points.some(({ values }) => values.some((value) => value <= 0)));
  if (unfit)
    throw invalidArgument(
      `${inNote(unfit.name)} has values of zero or less, which a log scale cannot show. Leave log out, or filter them with query_results.`,
      "log",
    );
  remarks.push("log scale");
}

/** Amounts that share an axis without sharing a currency or a unit. Rebased series need to agree only within themselves. */
export function mismatches({ series }: Plot, rebased: boolean): string[] {
  const across = (sets: Set<string>[]) => [...new Set(sets.flatMap((set) => [...set]))];
  const currencies = across(series.map((each) => each.currencies));
  const markets = across(series.map((each) => each.markets));
  const named = currencies
    .slice(0, 6)
    .map((currency) => inNote(currency.slice(0, 8)))
    .join(", ");
  const units = new Set(series.map(({ unit }) => unit));
  const warnings =
    units.has("fraction") && units.has("percent")
      ? ["mixed units: fractions (0.01 is 1%) and percentages share the axis"]
      : [];
  if (rebased && series.every((each) => each.currencies.size <= 1))
    return currencies.length > 1 || markets.length > 1
      ? ["each series is in its own currency, so exchange rate moves are not included"]
      : [];
  if (currencies.length > 1)
    return [...warnings, `mixed currencies (${named}), not converted: the amounts are not comparable`];
  return markets.length > 1
    ? [...warnings, "listed in different markets: the amounts may be in different currencies, not converted"]
    : warnings;
}
