import { asText } from "../../common/outside.js";

/** One parameter of an indicator. It is required unless it has a `default` or an `otherwise`. */
export interface Param<Value> {
  /** Completes "must be ...". */
  expects: string;
  /** The value, or undefined when it is not acceptable. */
  parse(given: unknown): Value | undefined;
  default?: Value;
  /** What stands in for it when it is left out. */
  otherwise?: string;
  /** Its default is a guess about the market, which the answer must own up to. */
  assumed?: boolean;
  /** Where the tools find it when it is left out. The functions, which do no I/O, require it. */
  source?: string;
  numeric?: boolean;
}

export type Params = Readonly<Record<string, Param<unknown>>>;
export type Values<P extends Params = Params> = {
  -readonly [Name in keyof P]: P[Name] extends Param<infer V> ? V : never;
};

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function numberWhere(expects: string, accepts: (value: number) => boolean, fallback?: number): Param<number> {
  const parse = (given: unknown) => {
    const value = typeof given === "string" && given.trim() !== "" ? Number(given) : given;
    return typeof value === "number" && Number.isFinite(value) && accepts(value) ? value : undefined;
  };
  return { expects, parse, default: fallback, numeric: true };
}

export const between = (least: number, most: number, fallback?: number) =>
  numberWhere(`a number from ${least} to ${most}`, (value) => value >= least && value <= most, fallback);

export const whole = (least: number, most: number, fallback?: number) =>
  numberWhere(
    `a whole number from ${least} to ${most}`,
    (value) => Number.isInteger(value) && value >= least && value <= most,
    fallback,
  );

export const positive = (fallback?: number) => numberWhere("a number above 0", (value) => value > 0, fallback);

/** The bounds catch a percentage given in place of a decimal. */
export const rate = (fallback?: number) =>
  numberWhere("a decimal between -1 and 1 (0.05 is 5%)", (value) => Math.abs(value) < 1, fallback);

export const fraction = (fallback?: number) =>
  numberWhere("a decimal between 0 and 1 (0.05 is 5%)", (value) => value > 0 && value < 1, fallback);

export const flag = (fallback: boolean): Param<boolean> => ({
  expects: "true or false",
  parse: (given) => [true, false].find((value) => String(value) === asText(given).toLowerCase()),
  default: fallback,
});

const bare = (text: unknown) =>
  asText(text)
    .toLowerCase()
    .replace(/[\s_-]/g, "");

/** The first option is the default. */
export const choice = <const Option extends string>(...options: Option[]): Param<Option> => ({
  expects: `one of ${options.join(", ")}`,
  parse: (given) => options.find((option) => bare(option) === bare(given)),
  default: options[0],
});

export const listOf = <Item>(item: Param<Item>, most: number, fallback?: Item[]): Param<Item[]> => ({
  expects: `a list of 1 to ${most} items, each ${item.expects}`,
  parse(given) {
    const items: unknown[] = Array.isArray(given) ? given : [given];
    if (items.length === 0 || items.length > most) return undefined;
    const parsed = items.map(item.parse).filter((value) => value !== undefined);
    return parsed.length === items.length ? parsed : undefined;
  },
  default: fallback,
});

export const required = <Value>(param: Param<Value>): Param<Value> => ({ ...param, default: undefined });
export const assumed = <Value>(param: Param<Value>): Param<Value> => ({ ...param, assumed: true });
export const sourced = <Value>(param: Param<Value>, source: string): Param<Value> => ({ ...param, source });
export const optional = <Value>(param: Param<Value>, otherwise: string): Param<Value | undefined> => ({
  ...param,
  otherwise,
});

/** Shared by every indicator that has a value for each period. */
export const GROWTH = { growth: flag(false), lag: whole(1, 260, 1) };
