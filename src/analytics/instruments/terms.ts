import type { Row } from "../../common/descriptor.js";
import { family, type Result, type Unit } from "../core/indicator.js";
import { numberWhere, type Params, rate, sourced, type Values } from "../core/params.js";

/** One of several rows, told apart by its keys. */
export interface Point {
  keys: Row;
  value: number;
}

export interface Traits {
  /** It gives many rows, so a group leaves it out. */
  tabular: boolean;
  /** Roughly how many operations it takes, where the caller can make that large. */
  work(params: Values): number;
}

const declare = family<undefined, Result | Point[], Traits>;
type Define = ReturnType<typeof declare>;
export type InstrumentIndicator = ReturnType<Define>;

/** These indicators have no input but their parameters. */
export function instrumentFamily(group: string) {
  return <P extends Params>(
    name: string,
    unit: Result<Unit>,
    summary: string,
    compute: (params: Values<P>) => Result | Point[],
    params: P,
    traits?: Partial<Traits>,
  ): InstrumentIndicator =>
    declare(group)(name, unit, summary, (_, values: Values<P>) => compute(values), { params, ...traits });
}

export const VOLATILITY = numberWhere("an annual decimal above 0 and up to 5 (0.25 is 25%)", (v) => v > 0 && v <= 5);
export const YEARS = numberWhere("a time in years, above 0 and up to 100", (years) => years > 0 && years <= 100);
export const RISK_FREE_RATE = sourced(rate(), "treasury rates");
