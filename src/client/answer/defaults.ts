import { addDays, addMonths, isWeekday, today } from "../../common/dates.js";
import type { Operation, OperationParameter, Scalar } from "../../common/descriptor.js";
import type { Values } from "../request/download.js";
import { sends } from "./source.js";
import { defaultSpanDays, LONGEST_HISTORY_DAYS } from "./windows.js";

/** A call's arguments: what the caller gave, and the same with defaults. */
export interface Query {
  given: Values;
  values: Values;
}

const OFFSET = /^([+-]\d+)([dmy])$/;
const DAYS_PER_DAILY_ROW = 1.5;

function shift(date: string, offset: string | undefined, direction = 1): string {
  const [, count, unit] = OFFSET.exec(offset ?? "") ?? [];
  const steps = Number(count ?? 0) * direction;
  return unit === "m" || unit === "y" ? addMonths(date, unit === "y" ? steps * 12 : steps) : addDays(date, steps);
}

function defaultOf({ relativeDefault, default: fixed }: OperationParameter): Scalar | undefined {
  if (!relativeDefault) return fixed;
  if (relativeDefault === "last-year") return Number(today().slice(0, 4)) - 1;
  if (relativeDefault !== "last-weekday") return shift(today(), relativeDefault);
  let day = addDays(today(), -1);
  while (!isWeekday(day)) day = addDays(day, -1);
  return day;
}

/** Each end of the range is placed by the other, so a lone date never makes it empty or reversed. */
function defaultRange(operation: Operation, values: Values): Values {
  const ruleOf = (name: string) => operation.parameters.find((parameter) => parameter.name === name)?.relativeDefault;
  const [fromRule, toRule] = [ruleOf("from_date"), ruleOf("to_date")];
  let { from_date: from, to_date: to } = values as Record<string, string | undefined>;
  const now = to && to < today() ? shift(to, toRule, -1) : today();
  if (toRule) to ??= shift(from && from > now ? from : now, toRule);
  // A local filter that starts today must not hide the past that `to_date` asks for.
  if (!from && fromRule && (sends(operation, "from_date") || !to || to >= today())) {
    const anchor = sends(operation, "from_date") ? now : today();
    from = fromRule === "window" ? addDays(anchor, -defaultSpanDays(operation, values)) : shift(anchor, fromRule);
    if (operation.rowCap && !operation.range?.windowDays && typeof values.limit === "number") {
      const farEnough = addDays(
        anchor,
        -Math.min(Math.ceil(values.limit * DAYS_PER_DAILY_ROW) + 7, LONGEST_HISTORY_DAYS),
      );
      if (farEnough < from && sends(operation, "from_date")) from = farEnough;
    }
  }
  return { from_date: from, to_date: to };
}

/** FMP's own defaults can be stale or arbitrary, so ours are always sent. */
export function withDefaults(operation: Operation, given: Values): Query {
  const values: Record<string, Scalar | undefined> = { ...given };
  let dated = false;
  for (const parameter of operation.parameters) {
    if (parameter.name === "from_date" || parameter.name === "to_date") dated = true;
    else values[parameter.name] ??= defaultOf(parameter);
  }
  // Whoever names a start and no limit wants the whole range, not its first page.
  if (given.from_date && given.limit === undefined && given.page === undefined) values.limit = undefined;
  return { given, values: dated ? { ...values, ...defaultRange(operation, values) } : values };
}

/** "used period=quarter, limit=5 (default)": an argument that a client dropped on the way shows here. */
export function usedNote(operation: Operation, { given, values }: Query, untold: Values): string[] {
  const told = operation.parameters.flatMap(({ name, type }) => {
    const value = values[name];
    const isDefault = given[name] === undefined;
    if (value === undefined || name in untold || type === "symbols" || type === "list" || (isDefault && !value))
      return [];
    const text = typeof value === "string" && !/^[\w .&^-]*$/.test(value) ? JSON.stringify(value) : value;
    return `${name}=${text}${isDefault ? " (default)" : ""}`;
  });
  return told.length > 0 ? [`used ${told.join(", ")}`] : [];
}
