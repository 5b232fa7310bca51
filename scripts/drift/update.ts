// Brings the response schemas in line with what was seen, as far as the replies prove it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { inside, type Place } from "../generator/faults.js";
import type { Endpoint, Shape } from "../generator/model.js";
import { writeAtomically } from "../generator/output.js";
import type { JsonType } from "../generator/source.js";
import { driftOf, isObject, type Sighting, sightings, typesOf } from "./compare.js";
import type { Outcome } from "./probe.js";
import { type Edit, removeValue, setValue } from "./yaml-edit.js";

/** An edit with its words, or the reason why a person has to decide. */
type Proposal = { words: string; edits: [Place, Edit][] } | { reason: string };

const idOf = (place?: Place) => JSON.stringify([place?.file, place?.keys]);
const set = (place: Place, value: unknown): [Place, Edit] => [place, setValue(place.keys ?? [], value)];
const withoutNull = (types: readonly JsonType[]) => types.filter((type) => type !== "null");

function inferSchema(values: readonly unknown[]): Record<string, unknown> {
  const seen = withoutNull(typesOf(values));
  const items = values.filter(Array.isArray).flat();
  const isDate = (value: unknown) => value === null || /^\d{4}-\d\d-\d\d$/.test(`${value}`);
  const members = sightings({ types: [], properties: {} }, values);
  return {
    // A field that was null on every row can be any plain value.
    type: [...(seen.length > 0 ? seen : ["string", "number", "boolean"]), "null"],
    format: seen.join() === "string" && values.every(isDate) ? "date" : undefined,
    items: seen.includes("array") ? (items.length > 0 ? inferSchema(items) : {}) : undefined,
    properties: values.some(isObject)
      ? Object.fromEntries(members.map((it) => [it.name, inferSchema(it.values)]))
      : undefined,
  };
}

function someShape(shape: Shape, test: (shape: Shape) => boolean): boolean {
  const parts = [...Object.values(shape.properties ?? {}), ...(shape.items ? [shape.items] : [])];
  return test(shape) || parts.some((part) => someShape(part, test));
}

/** What each operation that shares a part of the YAML showed of a field. One that showed nothing gives `undefined`. */
function witnesses(
  outcomes: readonly Outcome[],
  shares: (shape: Shape) => boolean,
  matches: (it: Sighting) => boolean,
) {
  return outcomes
    .filter(({ endpoint: { row } }) => row && someShape(row.shape, shares))
    .map(({ endpoint, seen }) => ({ endpoint, values: seen.find(matches)?.values }));
}

function addition({ name, holder }: Sighting, outcomes: readonly Outcome[]): Proposal {
  const shares = (shape: Shape) => idOf(shape.propertiesAt) === idOf(holder.propertiesAt);
  const all = witnesses(outcomes, shares, (it) => shares(it.holder) && it.name === name);
  const schema = inferSchema(all.flatMap(({ values = [] }) => values));
  if (all.some(({ values }) => !values)) schema["x-sporadic"] = true;
  return { words: "added", edits: holder.propertiesAt ? [set(inside(holder.propertiesAt, name), schema)] : [] };
}

function namedFields({ operation: { dateField, future, parameters, companion } }: Endpoint) {
  return [dateField, future?.pendingWhenNull, ...parameters.map((it) => it.matches), ...(companion?.fields ?? [])];
}

function removal(name: string, field: Shape, outcomes: readonly Outcome[]): Proposal {
  const shares = (shape?: Shape) => idOf(shape?.listedAt?.[0]) === idOf(field.listedAt?.[0]);
  const all = witnesses(outcomes, shares, (it) => shares(it.field));
  const doubting = all.filter(({ values }) => values?.length !== 0).map(({ endpoint }) => endpoint.operation.id);
  if (doubting.length > 0) return { reason: `its schema also serves ${doubting.join(", ")}, which may still send it` };
  const requires = (shape: Shape) => shares(shape.properties?.[name]) && shape.required?.includes(name) === true;
  const relied = outcomes.some(({ endpoint }) => {
    const concerned = endpoint.operation.companion || all.some((it) => it.endpoint === endpoint);
    return concerned && (namedFields(endpoint).includes(name) || someShape(endpoint.body, requires));
  });
  if (relied) return { reason: "it identifies the row, or an extension names it" };
  // Schemas that extend this one may list the field again, to add to it.
  const listings = outcomes.flatMap(({ seen }) => seen.flatMap((it) => (shares(it.field) && it.field?.listedAt) || []));
  const places = [...new Map(listings.map((place) => [idOf(place), place])).values()];
  return { words: "removed", edits: places.map((place) => [place, removeValue(place.keys ?? [])]) };
}

function retyping(field: Shape, outcomes: readonly Outcome[]): Proposal {
  const shares = (shape?: Shape) => idOf(shape?.typeAt) === idOf(field.typeAt);
  const users = witnesses(outcomes, shares, (it) => shares(it.field));
  const seen = typesOf(outcomes.flatMap((it) => it.seen.flatMap((one) => (shares(one.field) ? one.values : []))));
  const needsText = field["x-numeric-text"] || field["x-long-text"] || field["x-null-text"] !== undefined;
  // The old type goes only when every operation that has the field was seen without it.
  const proven = !needsText && users.every(({ values = [] }) => values.some((value) => value !== null));
  const kept = proven ? field.types.filter((type) => type === "null") : field.types;
  const all = [...new Set([...kept, ...seen])];
  const types = [...withoutNull(all), ...(all.includes("null") ? ["null"] : [])];
  const edits = field.typeAt ? [set(field.typeAt, types.length === 1 ? types[0] : types)] : [];
  return { words: `is now ${types.join(" or ")}`, edits };
}

function propose(sighting: Sighting, outcomes: readonly Outcome[]): [Place | undefined, () => Proposal] {
  const { name, field, holder } = sighting;
  if (!field) return [holder.propertiesAt && inside(holder.propertiesAt, name), () => addition(sighting, outcomes)];
  if (driftOf(sighting) === "missing") return [field.listedAt?.[0], () => removal(name, field, outcomes)];
  return [field.typeAt, () => retyping(field, outcomes)];
}

/** Edits the files under `root`, and says what was done and what is left. `outcomes` holds every operation. */
export function updateSchemas(root: string, outcomes: readonly Outcome[]): { done: string[]; left: string[] } {
  const texts = new Map<string, string>();
  const handled = new Set<string>();
  const [done, left]: [string[], string[]] = [[], []];
  const apply = ([{ file }, edit]: [Place, Edit]) => {
    const text = edit(texts.get(file) ?? readFileSync(join(root, file), "utf8"));
    return text !== undefined && texts.set(file, text);
  };
  for (const { endpoint, seen } of outcomes)
    for (const sighting of seen.filter(driftOf)) {
      const [place, make] = propose(sighting, outcomes);
      if (handled.has(idOf(place))) continue;
      handled.add(idOf(place));
      const proposal = make();
      const label = `${place?.file}: ${endpoint.row?.name}.${sighting.path}`;
      if ("reason" in proposal) left.push(`${label}: ${proposal.reason}`);
      else if (proposal.edits.every(apply)) done.push(`${label} ${proposal.words}`);
      else left.push(`${label}: it is written through an alias, or is the only field`);
    }
  for (const [file, text] of texts) writeAtomically(join(root, file), text);
  return { done, left };
}
