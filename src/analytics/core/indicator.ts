import type { Params, Values } from "./params.js";

/** What each unit means to a reader. Plain numbers need no explanation. */
export const UNITS = {
  number: "",
  times: "",
  fraction: "fraction (0.05 is 5%)",
  annual: "annualised fraction",
  daily: "one-day fraction",
  annualised: "annualised",
  unannualised: "from daily returns, not annualised",
  percent: "percent (5 is 5%)",
  days: "days",
  tradingDays: "trading days",
  money: "in the row's currency",
  perShare: "per share, in the row's currency",
  price: "in the listing's currency",
  volume: "shares",
  amount: "in the currency of the inputs",
  perUnit: "per 1.00 of volatility or rate (divide by 100 for one point)",
  perYear: "per year (divide by 365 for one day)",
} as const;

export type Unit = keyof typeof UNITS;

/** One value, or several by output name. The output `value` takes the indicator's own column. */
export type Result<Value = number> = Value | Readonly<Record<string, Value>>;

export interface Declaration {
  name: string;
  group: string;
  summary: string;
  /** By output, where there are several. `*` stands for outputs that depend on the call. */
  unit: Result<Unit>;
  params: Params;
}

export interface Indicator<Input, Output> extends Declaration {
  compute(input: Input, params: Values): Output;
}

/** Makes the function that declares one group's indicators. `Traits` are the extras that its evaluator reads. */
export function family<Input, Output, Traits = unknown>(group: string) {
  return <P extends Params = Record<never, never>>(
    name: string,
    unit: Result<Unit>,
    summary: string,
    compute: (input: Input, params: Values<P>) => Output,
    extras?: { params?: P } & Partial<Traits>,
  ) => ({ name, group, unit, summary, compute, params: {}, ...extras }) as Indicator<Input, Output> & Partial<Traits>;
}

/** Several outputs in one unit. */
export const each = (unit: Unit, ...outputs: string[]): Record<string, Unit> =>
  Object.fromEntries(outputs.map((output) => [output, unit]));

export const unitsOf = ({ unit }: Declaration): Readonly<Record<string, Unit>> =>
  typeof unit === "string" ? { value: unit } : unit;

export const columnOf = ({ name }: Declaration, output: string): string =>
  output === "value" ? name : `${name}_${output}`;

export class NoValue extends Error {}

/** Ends an indicator's calculation: its result is null, for this reason. */
export function noValue(reason: string): never {
  throw new NoValue(reason);
}
