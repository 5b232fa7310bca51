// Holds the rows of a reply against the schema that describes them.
import type { Shape } from "../generator/model.js";
import type { JsonType } from "../generator/source.js";

/** What a reply shows of one field. */
export interface Sighting {
  /** With its parents, as in `valueRange.min`. */
  path: string;
  name: string;
  holder: Shape;
  /** Absent for a field that is not described. */
  field?: Shape;
  /** One for each row that has the field. */
  values: unknown[];
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function typeOf(value: unknown): JsonType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : (typeof value as JsonType);
}

export const typesOf = (values: readonly unknown[]): JsonType[] => [...new Set(values.map(typeOf))].sort();

const allows = ({ types }: Shape, value: unknown) =>
  types.length === 0 || types.includes(typeOf(value)) || (types.includes("integer") && Number.isInteger(value));

export function sightings(holder: Shape, candidates: readonly unknown[], prefix = ""): Sighting[] {
  const rows = candidates.filter(isObject);
  if (rows.length === 0 || !holder.properties) return [];
  const described = new Map(Object.entries(holder.properties));
  const values = new Map([...described.keys()].map((name): [string, unknown[]] => [name, []]));
  for (const row of rows)
    for (const [name, value] of Object.entries(row)) {
      // The keys of an open map are data.
      if (!values.has(name) && !holder.additionalProperties) values.set(name, []);
      values.get(name)?.push(value);
    }
  return [...values].flatMap(([name, seen]) => {
    const field = described.get(name);
    const nested = field ? sightings(field.items ?? field, seen.flat(), `${prefix}${name}.`) : [];
    return [{ path: prefix + name, name, holder, field, values: seen }, ...nested];
  });
}

export type DriftKind = "new" | "missing" | "retyped";

export function driftOf({ field, values }: Sighting): DriftKind | undefined {
  if (!field) return "new";
  if (values.length === 0) return field["x-sporadic"] ? undefined : "missing";
  return values.every((value) => allows(field, value)) ? undefined : "retyped";
}
