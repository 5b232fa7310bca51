import { isRecord } from "../../analytics/core/params.js";
import { readValue } from "../../client/arguments/values.js";
import { today } from "../../common/dates.js";
import type { Arguments, Parameter } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import type { CallContext } from "../tool.js";

/** A compute tool's arguments. */
export interface Request {
  indicators: string[];
  params: Record<string, unknown>;
  symbols: string[];
  from?: string;
  /** Never later than today. */
  to: string;
  period?: string;
  benchmark: string;
  weights?: object;
}

/** As `invoke` passes them, checked against the tool's parameters. */
interface Checked {
  indicators: string[];
  params?: object;
  symbol?: string[];
  from_date?: string;
  to_date?: string;
  period?: string;
  benchmark?: string;
  weights?: object;
}

/** Finance Toolkit's users know `period` as an indicator's parameter, and it means the same there. */
export function withPeriodFromParams(args: Arguments, parameters: readonly Parameter[]): Arguments {
  const parameter = parameters.find(({ name }) => name === "period");
  if (!parameter || !isRecord(args.params)) return args;
  const { period: given, ...params } = args.params;
  const period = given === undefined || given === null ? args.period : readValue(parameter, given);
  if (period !== (args.period ?? period))
    throw invalidArgument("period is given twice with different values, once in params. Keep one.", "period");
  return { ...args, params, period };
}

export function requestOf(args: Arguments, context: CallContext): Request {
  const {
    indicators = [],
    params = {},
    symbol = [],
    from_date: from,
    to_date,
    period,
    benchmark,
    weights,
  }: Partial<Checked> = args;
  if (!isRecord(params)) throw invalidArgument('params must be an object, such as {"window": 20}.', "params");
  const to = to_date && to_date < today() ? to_date : today();
  if (from && from > to)
    throw invalidArgument(
      `from_date ${from} is after ${to === to_date ? "to_date" : "today,"} ${to}. Give an earlier one.`,
      "from_date",
    );
  return {
    indicators,
    params,
    symbols: symbol,
    from,
    to,
    period,
    weights,
    benchmark: benchmark ?? context.demo?.benchmark ?? "SPY",
  };
}
