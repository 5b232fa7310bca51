import { today } from "../../common/dates.js";
import type { Operation, Row } from "../../common/descriptor.js";
import { nearest, quoted } from "../../common/nearest.js";
import type { Values } from "../request/download.js";
import { sameValue, upcomingTest } from "./local.js";

const AGE_UNITS = [
  [86_400, "d"],
  [3600, "h"],
  [60, "min"],
] as const;

export function ageNote(ageMs: number | undefined): string[] {
  if (ageMs === undefined) return [];
  const seconds = ageMs / 1000;
  const [size, unit] = AGE_UNITS.find(([length]) => seconds >= length) ?? [1, "s"];
  return [`cached ${Math.round(seconds / size)} ${unit} ago`];
}

export function futureNote(operation: Operation, rows: readonly Row[], values: Values): string[] {
  const count = operation.future ? rows.filter(upcomingTest(operation)).length : 0;
  if (count === 0) return [];
  const which = count === 1 ? "1 row lies" : `${count} rows lie`;
  const onTop = operation.future?.beyondLimit && values.limit ? ", and not counted in limit" : "";
  return [`today is ${today()}: ${which} in the future, yet to happen${onTop}`];
}

/** FMP answers some requests for a date or year that it lacks with the rows of another. */
export function substitutionNotes(operation: Operation, rows: readonly Row[], values: Values): string[] {
  return operation.parameters.flatMap(({ name, in: place, matches }) => {
    const asked = values[name];
    if (place === "local" || !matches || asked === undefined) return [];
    const others = rows.filter((row) => row[matches] != null && !sameValue(row[matches], asked));
    if (others.length === 0) return [];
    return `FMP substituted: ${others.length} of ${rows.length} rows are not for ${name}=${asked} but have ${matches} such as ${quoted(others[0]?.[matches])}`;
  });
}

/** FMP answers a misspelt value, an unknown symbol and a real absence all with no rows. */
export function emptyNote(operation: Operation, values: Values, symbols: readonly string[]): string {
  const checks = operation.parameters.flatMap(({ name, type, enum: choices, knownValues }) => {
    const value = values[name];
    if (type === "symbols" || type === "list")
      return symbols.length > 0 && operation.api === "fmp"
        ? `${name} (search for it by name; forms: BRK-B, VOD.L, ^GSPC, BTCUSD)`
        : [];
    if (value === undefined || type === "boolean" || choices || name === "limit") return [];
    const close = knownValues?.includes(String(value)) ? [] : nearest(String(value), knownValues ?? []);
    if (close.length > 0) return `${name} (did you mean ${close.join(" or ")}?)`;
    return type === "string" ? `the spelling of ${name}` : name;
  });
  const advice = [checks.length > 0 && `Check ${checks.join(", ")}`, operation.emptyHint].filter(Boolean).join("; ");
  return `no rows. ${advice || "Nothing is on record at present; check again later"}`;
}
