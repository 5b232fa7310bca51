import { invalidArgument } from "../../common/errors.js";
import { didYouMean, quoted } from "../../common/nearest.js";
import type { Declaration } from "./indicator.js";
import { isRecord, listOf, type Param, type Params, type Values } from "./params.js";
import { listed } from "./table.js";

export interface Choice<I> {
  indicator: I;
  /** Asked for by its own name, not through a group. */
  named: boolean;
  values: Values;
}

/** Indicators with their checked parameters. */
export interface Selection<I, Shared extends Params = Params> {
  chosen: Choice<I>[];
  /** The parameters that govern the whole call, such as `growth`. */
  shared: Values<Shared>;
  /** Parameters given as lists, for a row per combination. */
  grid: Record<string, number[]>;
  notes: string[];
}

export interface BindOptions {
  /** Parameters that market data will supply, unless they are given. */
  supplied?: readonly string[];
  allowGrid?: boolean;
}

const MOST_GRID_VALUES = 100;

function parsed<Value>(name: string, param: Param<Value>, given: unknown, owner = ""): Value {
  const value = param.parse(given);
  if (value !== undefined) return value;
  throw invalidArgument(
    `params.${name}${owner && ` of ${owner}`} must be ${param.expects}, not ${quoted(given)}.`,
    "params",
  );
}

function refuseUnknown(given: Values, valid: readonly string[], owner: string): void {
  const unknown = Object.keys(given).find((name) => !valid.includes(name));
  if (unknown === undefined) return;
  const isArgument = ["period", "symbol", "benchmark", "weights", "from_date", "to_date"].includes(unknown);
  const hint = isArgument ? ` Pass ${unknown} beside params, not inside it.` : didYouMean(unknown, valid);
  const names = valid.join(", ") || "none";
  throw invalidArgument(`${quoted(unknown)} is not a parameter of ${owner}.${hint} Valid params: ${names}.`, "params");
}

interface Draft<I> extends Choice<I> {
  /** Parameters that are neither given nor supplied. */
  absent: [name: string, param: Param<unknown>][];
}

const missingFrom = ({ absent }: Draft<unknown>) =>
  absent.filter(([, param]) => param.default === undefined && !param.otherwise);

/** "window=14", with the indicators named wherever their defaults differ. */
function defaultsUsed(drafts: readonly Draft<Declaration>[], assumed: boolean): string[] {
  const used = drafts.flatMap(({ indicator, absent }) =>
    absent
      .filter(
        ([, param]) => param.default !== undefined && param.default !== false && (param.assumed ?? false) === assumed,
      )
      .map(([name, param]) => ({ name, setting: `${name}=${param.default}`, owner: indicator.name })),
  );
  const described = used.map(({ name, setting }) => {
    const owners = used.filter((other) => other.setting === setting).map(({ owner }) => owner);
    return used.some((other) => other.name === name && other.setting !== setting)
      ? `${setting} (${listed(owners, 3)})`
      : setting;
  });
  return [...new Set(described)];
}

function notesOn(drafts: readonly Draft<Declaration>[], leftOut: readonly Draft<Declaration>[]): string[] {
  const [assumed, plain] = [defaultsUsed(drafts, true), defaultsUsed(drafts, false)];
  const wanting = leftOut.map(
    (draft) =>
      `${draft.indicator.name} (${missingFrom(draft)
        .map(([name]) => name)
        .join(", ")})`,
  );
  return [
    assumed.length > 0 && `assumed by default, not estimated (set your own in params): ${assumed.join(", ")}`,
    plain.length > 0 && `default params: ${listed(plain, 12)}`,
    wanting.length > 0 && `left out for want of params: ${wanting.join(", ")}`,
  ].filter((note) => note !== false);
}

/** A parameter applies to every indicator that has it; `{indicator: {...}}` sets one indicator's alone. */
export function bind<I extends Declaration, Shared extends Params>(
  picks: readonly Omit<Choice<I>, "values">[],
  sharedParams: Shared,
  params: Values,
  { supplied = [], allowGrid = false }: BindOptions,
): Selection<I, Shared> {
  const names = picks.map(({ indicator }) => indicator.name);
  const ownNames = new Set(picks.flatMap(({ indicator }) => Object.keys(indicator.params)));
  const flat = Object.fromEntries(
    Object.entries(params).filter(([name, value]) => !(names.includes(name) && isRecord(value))),
  );
  refuseUnknown(flat, [...new Set([...ownNames, ...Object.keys(sharedParams)])], listed(names, 4));

  const grid: Record<string, number[]> = {};
  const drafts = picks.map(({ indicator, named }) => {
    const nested = params[indicator.name];
    const own = isRecord(nested) ? nested : {};
    refuseUnknown(own, Object.keys(indicator.params), indicator.name);
    const draft: Draft<I> = { indicator, named, values: {}, absent: [] };
    for (const [name, param] of Object.entries(indicator.params)) {
      const given = own[name] ?? flat[name] ?? undefined;
      if (allowGrid && param.numeric && Array.isArray(given) && given === flat[name])
        grid[name] = parsed(name, listOf(param, MOST_GRID_VALUES), given).map(Number);
      else if (given !== undefined) draft.values[name] = parsed(name, param, given, indicator.name);
      else if (!supplied.includes(name)) {
        draft.values[name] = param.default;
        draft.absent.push([name, param]);
      }
    }
    return draft;
  });

  // A group gives what it can; an indicator asked for by name must have all it needs.
  const chosen = drafts.filter((draft) => missingFrom(draft).length === 0);
  const leftOut = drafts.filter((draft) => !chosen.includes(draft));
  const refused = leftOut.find(({ named }) => named || chosen.length === 0);
  if (refused) {
    const wanted = missingFrom(refused).map(([name, param]) => `${name} (${param.expects})`);
    throw invalidArgument(`${refused.indicator.name} needs more in params: ${wanted.join("; ")}.`, "params");
  }

  const shared = Object.entries(sharedParams).map(([name, param]) => {
    const given = ownNames.has(name) ? undefined : (flat[name] ?? undefined);
    return [name, given === undefined ? param.default : parsed(name, param, given)];
  });
  return { chosen, shared: Object.fromEntries(shared), grid, notes: notesOn(chosen, leftOut) };
}
