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

/** A parameter applies to every indicator that has it; `{indicator: {...}}` sets one indicator's alone. */
export function bind<I extends Declaration, Shared extends Params>(
  picks: readonly Omit<Choice<I>, "values">[],
  sharedParams: Shared,
  params: Values,
  { supplied = [], allowGrid = false }: BindOptions,
): Selection<I, Shared> {
  const names = picks.map(({ indicator }) => indicator.name);
  const ownNames = new Set(picks.flatMap(({ indicator }) => Object.keys(indicator.params)));
  const entries = Object.entries(params).filter(([name, value]) => !(names.includes(name) && isRecord(value)));
  const flat = Object.fromEntries(entries);
  refuseUnknown(flat, [...new Set([...ownNames, ...Object.keys(sharedParams)])], listed(names, 4));

  const grid: Record<string, number[]> = {};
  const defaults = { assumed: new Set<string>(), plain: new Set<string>() };
  const chosen: Choice<I>[] = [];
  const leftOut: string[] = [];
  for (const { indicator, named } of picks) {
    const nested = params[indicator.name];
    const own = isRecord(nested) ? nested : {};
    refuseUnknown(own, Object.keys(indicator.params), indicator.name);
    const declared = Object.entries(indicator.params);
    const givenFor = (name: string) => own[name] ?? flat[name] ?? undefined;
    const absent = declared.filter(([name]) => givenFor(name) === undefined && !supplied.includes(name));
    const missing = absent.filter(([, param]) => param.default === undefined && !param.otherwise);
    if (missing.length > 0) {
      if (named || picks.length === leftOut.length + 1) {
        const wanted = missing.map(([name, param]) => `${name} (${param.expects})`).join("; ");
        throw invalidArgument(`${indicator.name} needs more in params: ${wanted}.`, "params");
      }
      leftOut.push(`${indicator.name} (${missing.map(([name]) => name).join(", ")})`);
      continue;
    }
    const values: Values = {};
    for (const [name, param] of declared) {
      const given = givenFor(name);
      if (allowGrid && param.numeric && Array.isArray(given) && given === flat[name])
        grid[name] = parsed(name, listOf(param, MOST_GRID_VALUES), given).map(Number);
      else if (given !== undefined) values[name] = parsed(name, param, given, indicator.name);
    }
    for (const [name, param] of absent) {
      values[name] = param.default;
      if (param.default === undefined || param.default === false) continue;
      const owner = picks.length > 1 && name.includes("window") ? `${indicator.name}.` : "";
      defaults[param.assumed ? "assumed" : "plain"].add(`${owner}${name}=${param.default}`);
    }
    chosen.push({ indicator, named, values });
  }

  const shared = Object.entries(sharedParams).map(([name, param]) => {
    const given = ownNames.has(name) ? undefined : (flat[name] ?? undefined);
    return [name, given === undefined ? param.default : parsed(name, param, given)];
  });
  const notes = [
    defaults.assumed.size > 0 &&
      `assumed by default, not estimated (set your own in params): ${[...defaults.assumed].join(", ")}`,
    defaults.plain.size > 0 && `default params: ${listed(defaults.plain, 12)}`,
    leftOut.length > 0 && `left out for want of params: ${leftOut.join("; ")}`,
  ].filter((note) => note !== false);
  return { chosen, shared: Object.fromEntries(shared), grid, notes };
}
