import type { Field, Fields } from "../../src/common/descriptor.js";
import type { Shape } from "./model.js";

const UNIT_WORDS = {
  percent: "percent",
  fraction: "fraction (0.01 is 1%)",
  "epoch-s": "Unix seconds",
  "epoch-ms": "Unix milliseconds",
  price: undefined,
  currency: undefined,
};

const ZONE_WORDS = {
  "America/New_York": "New York time",
  UTC: "UTC",
  exchange: "the exchange's local time",
  unknown: "time zone unknown",
};

export function meaningOf(shape: Shape): string | undefined {
  const unit = shape["x-unit"];
  const zone = shape["x-time-zone"];
  return [unit && UNIT_WORDS[unit], zone && ZONE_WORDS[zone], shape["x-note"]].filter(Boolean).join(", ") || undefined;
}

/** The types that a caller of the client meets, without null. None means any. */
export function valueTypes(shape: Shape): Exclude<Field["type"], "mixed">[] {
  if (shape["x-null-text"] !== undefined) return ["number"];
  if (shape.types.length === 0 && shape.properties) return ["object"];
  return [...new Set(shape.types.filter((type) => type !== "null").map((t) => (t === "integer" ? "number" : t)))];
}

export const isNullable = (shape: Shape): boolean => shape.types.includes("null") || shape["x-null-text"] !== undefined;

function toField(shape: Shape, required = false): Field {
  const [type, ...otherTypes] = valueTypes(shape);
  return {
    type: type && otherTypes.length === 0 ? type : "mixed",
    format: shape.format === "date" || shape.format === "date-time" ? shape.format : undefined,
    description: shape.description,
    key: required || shape["x-key"] || undefined,
    meaning: meaningOf(shape),
    price: shape["x-unit"] === "price" || undefined,
    currency: shape["x-unit"] === "currency" || undefined,
    sentinels: shape["x-sentinels"],
    numericText: shape["x-numeric-text"] || undefined,
    nullText: shape["x-null-text"],
    longText: shape["x-long-text"] || undefined,
  };
}

const hasExtensions = (shape: Shape) =>
  Object.keys(shape).some((keyword) => keyword.startsWith("x-") && keyword !== "x-sporadic");

/** A row's own fields, then the nested ones that carry an extension, then `*` for the entries of an open map. */
export function toFields(row: Shape): Fields {
  const own = Object.entries(row.properties ?? {}).map(([name, shape]): [string, Field] => [
    name,
    toField(shape, row.required?.includes(name)),
  ]);
  const nested: [string, Field][] = [];
  const open: [string, Field][] = [];
  const visit = (holder: Shape, prefix: string) => {
    const { properties = {}, additionalProperties: entry } = holder.items ?? holder;
    if (entry && hasExtensions(entry)) open.push(["*", toField(entry)]);
    for (const [name, shape] of Object.entries(properties)) {
      if (prefix && hasExtensions(shape)) nested.push([prefix + name, toField(shape)]);
      visit(shape, `${prefix}${name}.`);
    }
  };
  visit(row, "");
  return Object.fromEntries([...own, ...nested, ...open]);
}
