import type { Declaration, Unit } from "../core/indicator.js";
import type { Line } from "./lines.js";

/** Over a negative one of these, a loss or a debt comes out looking like a strength. */
const BASES: readonly Line[] = [
  "netIncome",
  "incomeBeforeTax",
  "operatingIncome",
  "operatingCashFlow",
  "totalEquity",
  "totalStockholdersEquity",
];
const RATIO_UNITS: readonly Unit[] = ["times", "fraction", "annual", "perShare"];

/** Why a ratio that follows its formula may still mislead, given the lines that it read. */
export function cautionOn({ unit }: Declaration, value: number, lines: ReadonlyMap<Line, number>): string | undefined {
  if (typeof unit !== "string" || !RATIO_UNITS.includes(unit)) return undefined;
  if (value === 0 && [...lines.values()].includes(0))
    return "a statement line is 0, which FMP also writes for one that is not reported";
  const negative = value > 0 && BASES.find((line) => (lines.get(line) ?? 0) < 0);
  return negative ? `positive although ${negative} is negative` : undefined;
}
