import { posix } from "node:path";
import type { z } from "zod";
import { didYouMean } from "../../src/common/nearest.js";
import { type Faults, inside, type Place } from "./faults.js";
import { isRootFile } from "./files.js";
import type { Api, Shape } from "./model.js";
import { camelCase, pascalCase, stem } from "./names.js";
import { type SourceSchema, sourceParameter, sourceReference, sourceResponse, sourceSchema } from "./source.js";

export const COMPONENTS = { parameters: sourceParameter, schemas: sourceSchema, responses: sourceResponse };
export type ComponentKind = keyof typeof COMPONENTS;
type Component<Kind extends ComponentKind> = z.infer<(typeof COMPONENTS)[Kind]>;

export interface Target {
  file: string;
  kind: string;
  name: string;
}

export function targetOf(file: string, reference: string): Target {
  const [, path, kind = "", name = ""] = /^(.*)#\/components\/(\w+)\/([\w.-]+)$/.exec(reference) ?? [];
  return { file: path ? posix.join(posix.dirname(file), path) : file, kind, name };
}

/** Schemas keep their names, which become types. Two modules may each have a parameter called `limit`. */
export const bundledName = ({ file, kind, name }: Target): string =>
  kind === "schemas" || isRootFile(file) ? name : camelCase(stem(file)) + pascalCase(name);

function merged(base: Shape, over: Shape): Shape {
  const properties = { ...base.properties };
  for (const [name, field] of Object.entries(over.properties ?? {})) {
    const inherited = base.properties?.[name];
    properties[name] = inherited ? merged(inherited, field) : field;
  }
  return {
    ...base,
    ...over,
    name: undefined,
    types: over.types.length > 0 ? over.types : base.types,
    ...((base.properties || over.properties) && { properties }),
    listedAt: [...(base.listedAt ?? []), ...(over.listedAt ?? [])],
    required: [...(base.required ?? []), ...(over.required ?? [])],
  };
}

/** Follows the `$ref`s of one API. Whatever is faulty is reported once and gives `undefined`. */
export class References {
  private readonly parsed = new Map<string, unknown>();

  constructor(
    private readonly api: Api,
    private readonly faults: Faults,
  ) {}

  component<Kind extends ComponentKind>(from: Place, kind: Kind, reference: string) {
    const target = targetOf(from.file, reference);
    const all: Record<string, unknown> =
      (target.kind === kind && this.api.files.get(target.file)?.components?.[kind]) || {};
    if (!Object.hasOwn(all, target.name))
      return this.faults.add(from, `$ref "${reference}" names no ${kind}.${didYouMean(target.name, Object.keys(all))}`);
    const subject = [from.subject, target.name].filter(Boolean).join(" > ");
    const place: Place = { file: target.file, subject, keys: ["components", kind, target.name] };
    const key = `${target.file}#${kind}/${target.name}`;
    if (!this.parsed.has(key))
      this.parsed.set(key, this.faults.parse<unknown>(place, COMPONENTS[kind], all[target.name]));
    const value = this.parsed.get(key) as Component<Kind> | undefined;
    return value && { value, place, target, key };
  }

  /** A parameter or response that is written in place or referred to. */
  resolve<Kind extends "parameters" | "responses">(place: Place, kind: Kind, node: unknown) {
    if (!(node instanceof Object && "$ref" in node)) {
      const value = this.faults.parse<unknown>(place, COMPONENTS[kind], node) as Component<Kind> | undefined;
      return value && { value, place };
    }
    const reference = this.faults.parse(place, sourceReference, node);
    const found = reference && this.component(place, kind, reference.$ref);
    if (!found) return undefined;
    const { description } = reference;
    return description
      ? { value: { ...found.value, description }, place: found.place }
      : { value: found.value, place: found.place, sharedAs: bundledName(found.target) };
  }

  shape(place: Place, schema: SourceSchema, trail: readonly string[] = []): Shape | undefined {
    const { $ref, allOf = [], type = [], properties, items, additionalProperties, ...keywords } = schema;
    let sound = true;
    const orEmpty = (shape: Shape | undefined): Shape => {
      sound &&= shape !== undefined;
      return shape ?? { types: [] };
    };
    const inner = (part: SourceSchema, ...keys: (string | number)[]) =>
      orEmpty(this.shape(inside(place, ...keys), part, trail));
    const own: Shape = { ...keywords, types: [type].flat() };
    if (schema.type) own.typeAt = inside(place, "type");
    if (items) own.items = inner(items, "items");
    if (additionalProperties) own.additionalProperties = inner(additionalProperties, "additionalProperties");
    if (properties) {
      own.propertiesAt = inside(place, "properties");
      own.properties = {};
      for (const [name, field] of Object.entries(properties))
        own.properties[name] = { ...inner(field, "properties", name), listedAt: [inside(place, "properties", name)] };
    }
    const parts = allOf.map((part, index) => inner(part, "allOf", index));
    if ($ref) parts.unshift(orEmpty(this.named(place, $ref, trail)));
    if (!$ref || Object.keys(schema).length > 1) parts.push(own);
    return sound ? parts.reduce(merged) : undefined;
  }

  private named(from: Place, reference: string, trail: readonly string[]): Shape | undefined {
    const found = this.component(from, "schemas", reference);
    if (!found) return undefined;
    if (trail.includes(found.key)) return this.faults.add(from, `$ref "${reference}" leads back to itself`);
    const shape = this.shape(found.place, found.value, [...trail, found.key]);
    return shape && { ...shape, name: found.target.name };
  }
}
