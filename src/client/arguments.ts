import type { Arguments, Parameter } from "../common/descriptor.js";
import { invalidArgument } from "../common/errors.js";
import { nearest, quoted } from "../common/nearest.js";
import { readValue } from "./arguments/values.js";

const ALIASES: Readonly<Record<string, readonly string[]>> = {
  from_date: ["from", "start_date"],
  to_date: ["to", "end_date"],
  symbol: ["symbols"],
  symbols: ["symbol"],
};

/** Not accepted, but they show which argument was meant. */
const LOOK_ALIKES: Readonly<Record<string, readonly string[]>> = {
  symbol: ["ticker", "tickers"],
  symbols: ["ticker", "tickers"],
  from_date: ["start", "since"],
  to_date: ["end", "until"],
  limit: ["count", "max"],
};

const MOST_ENUM_VALUES_SHOWN = 8;

const aliasesOf = ({ name, aliases = [] }: Parameter) => [...aliases, ...(ALIASES[name] ?? [])];

/** `symbol, period?: annual|quarter, limit?`: enough to make a call. */
export function signatureOf(parameters: readonly Parameter[]): string {
  return parameters
    .filter((parameter) => !parameter.unlisted && parameter.name !== "fields")
    .map(({ name, required, enum: values }) => {
      const choices = values && values.length <= MOST_ENUM_VALUES_SHOWN ? `: ${values.join("|")}` : "";
      return `${name}${required ? "" : "?"}${choices}`;
    })
    .join(", ");
}

function meant(name: string, parameters: readonly Parameter[]): string {
  const owners = new Map<string, string>();
  for (const parameter of parameters)
    for (const word of [...aliasesOf(parameter), ...(LOOK_ALIKES[parameter.name] ?? [])])
      owners.set(word, parameter.name);
  for (const parameter of parameters) owners.set(parameter.name, parameter.name);
  const close = new Set(nearest(name, owners.keys()).map((word) => owners.get(word)));
  return close.size > 0 ? ` Did you mean ${[...close].join(" or ")}?` : "";
}

const isBlank = (value: unknown) =>
  value === undefined ||
  value === null ||
  (typeof value === "string" && value.trim() === "") ||
  (Array.isArray(value) && value.length === 0);

/**
 * The arguments under their proper names and in their proper forms, without defaults. FMP ignores what it does not
 * understand, so whatever is unknown or unclear is refused here, before any request.
 */
export function checkArguments(
  parameters: readonly Parameter[],
  input: unknown,
  { tool, unknownArgumentHint }: { tool: string; unknownArgumentHint?: string },
): Arguments {
  const usage = () => `Call ${tool}(${signatureOf(parameters)}).`;
  if (!isBlank(input) && (typeof input !== "object" || Array.isArray(input)))
    throw invalidArgument(`The arguments must be an object of names and values, not ${quoted(input)}. ${usage()}`);

  const checked: Arguments = {};
  for (const [name, given] of Object.entries(isBlank(input) ? {} : (input as Arguments))) {
    const parameter = parameters.find((p) => p.name === name) ?? parameters.find((p) => aliasesOf(p).includes(name));
    if (!parameter && given !== undefined && given !== null) {
      const advice = [`Unknown argument ${quoted(name)}.${meant(name, parameters)}`, unknownArgumentHint, usage()];
      throw invalidArgument(advice.filter(Boolean).join(" "), name);
    }
    if (!parameter || isBlank(given)) continue;
    const value = readValue(parameter, given);
    if (isBlank(value)) continue;
    if (parameter.name in checked && JSON.stringify(checked[parameter.name]) !== JSON.stringify(value))
      throw invalidArgument(`${parameter.name} is given twice with different values. Keep one.`, parameter.name);
    checked[parameter.name] = value;
  }

  const missing = parameters.filter(({ name, required }) => required && !(name in checked)).map(({ name }) => name);
  if (missing.length > 0)
    throw invalidArgument(
      `${missing.join(", ")} ${missing.length > 1 ? "are" : "is"} required. ${usage()}`,
      missing[0],
    );

  const { from_date: from, to_date: to } = checked;
  if (typeof from === "string" && typeof to === "string" && from > to)
    throw invalidArgument(
      `from_date ${from} is after to_date ${to}. Did you mean from_date=${to}, to_date=${from}?`,
      "from_date",
    );
  return checked;
}
