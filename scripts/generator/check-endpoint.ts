// Faults within one operation: names that point at nothing, and mechanisms that lack what they work on.
import { z } from "zod";
import type { OperationParameter } from "../../src/common/descriptor.js";
import { didYouMean } from "../../src/common/nearest.js";
import type { Argument, Endpoint, Shape, Tool } from "./model.js";
import { isIdentifier } from "./names.js";

type Report = (message: string) => void;

/** Clients in Python and JavaScript turn arguments into identifiers; the last line is what every tool takes. */
const RESERVED = new Set(
  `and as assert async await break case catch class const continue def default del delete do elif else enum except export
  extends false finally for from function global if import in instanceof is lambda new nonlocal not null or pass raise
  return super switch this throw true try typeof var void while with yield None True False
  fields columns refresh indicator`.split(/\s+/),
);

const EXPECTED = { integer: z.int(), number: z.number(), boolean: z.boolean(), date: z.iso.date() };

function checkValue(what: string, parameter: OperationParameter, value: unknown, report: Report): void {
  const { type, enum: values, minimum = -Infinity, maximum = Infinity } = parameter;
  const expected = type in EXPECTED ? EXPECTED[type as keyof typeof EXPECTED] : z.string();
  const outside =
    typeof value === "number" ? value < minimum || value > maximum : values?.includes(`${value}`) === false;
  if (outside || !expected.safeParse(value).success)
    report(`${what} ${JSON.stringify(value)} is not a valid value of "${parameter.name}"`);
}

function checkArgument({ parameter, source }: Argument, { operation }: Endpoint, report: Report): void {
  const { name, type, relativeDefault, minimum = 0, maximum = 0 } = parameter;
  const { schema } = source;
  const need = (met: unknown, message: string) => met || report(`parameter "${name}": ${message}`);
  need(isIdentifier(name) && !RESERVED.has(name), "the name is reserved or no identifier; give it an x-name");
  checkValue("the example", parameter, source.example, report);
  if (schema.default !== undefined) checkValue("the default", parameter, schema.default, report);
  if (schema.enum && schema.type !== "string")
    need(
      schema.type === "integer" && maximum - minimum + 1 === schema.enum.length,
      "enum must be text or a run of integers",
    );
  if (source["x-kind"] || source["x-known-values"] || source["x-upper-case"])
    need(schema.type === "string", "x-kind, x-known-values and x-upper-case need a string");
  if (source.in === "path")
    need(
      parameter.enum && source.required && operation.path.includes(`{${source.name}}`),
      "must be required, have an enum and stand in the path",
    );
  if (parameter.in === "local") {
    const isBound = name === "from_date" || name === "to_date";
    need(name === "limit" || isBound || parameter.matches, "x-local needs x-matches, except on limit, from and to");
    need(!isBound || operation.dateField, "a local date needs x-date-field");
  }
  if (relativeDefault) {
    need(schema.default === undefined, "has both a default and an x-default");
    need(type === "date" || relativeDefault === "last-year", "x-default needs a date");
    need(relativeDefault !== "window" || operation.range?.windowDays, "`x-default: window` needs x-range.windowDays");
  }
}

function checkShape(shape: Shape, path: string, report: Report): void {
  const need = (met: unknown, message: string) => met || report(`field "${path}": ${message}`);
  const isText = shape.types.includes("string");
  if (shape["x-numeric-text"] || shape["x-long-text"] || shape["x-null-text"] !== undefined)
    need(isText, "x-numeric-text, x-null-text and x-long-text need a string");
  for (const name of shape.required ?? [])
    if (!shape.properties?.[name]) report(`required: there is no field "${name}"`);
  for (const [name, field] of Object.entries(shape.properties ?? {})) {
    const inner = path ? `${path}.${name}` : name;
    if (field.types.length === 0 && !field.properties) report(`field "${inner}": type is missing`);
    else if (!shape.required?.includes(name) && !field.types.includes("null"))
      report(`field "${inner}": must be nullable, or else required`);
    checkShape(field, inner, report);
  }
  if (shape.items) checkShape(shape.items, path, report);
}

export function checkEndpoint(endpoint: Endpoint, report: Report): void {
  const { operation, source, row, body } = endpoint;
  const { parameters, range, dateField, envelope } = operation;
  const need = (met: unknown, message: string) => met || report(message);
  const exists = (extension: string, kind: string, names: string[], name?: string) =>
    name === undefined ||
    need(names.includes(name), `${extension}: there is no ${kind} "${name}".${didYouMean(name, names)}`);
  const names = parameters.map((parameter) => parameter.name);
  const argument = (extension: string, name?: string) => exists(extension, "argument", names, name);
  const field = (extension: string, name?: string) => exists(extension, "field", Object.keys(operation.fields), name);
  const isSent = (name: string) => parameters.some((parameter) => parameter.name === name && parameter.in !== "local");

  for (const entry of endpoint.arguments) checkArgument(entry, endpoint, report);
  for (const [index, name] of names.entries()) need(names.indexOf(name) === index, `duplicate argument "${name}"`);
  for (const [, name] of operation.path.matchAll(/\{(.*?)\}/g))
    need(
      endpoint.arguments.some(({ source }) => source.in === "path" && source.name === name),
      `no parameter fills {${name}}`,
    );
  need(parameters.filter(({ type }) => type === "symbols").length <= 1, "only one parameter can have `x-kind: symbol`");
  if (row) checkShape(row.shape, "", report);

  field("x-date-field", dateField);
  field("x-rank-by", operation.rankBy);
  field("x-future", operation.future?.pendingWhenNull);
  for (const parameter of parameters) field("x-matches", parameter.matches);
  for (const name of operation.requireOneOf ?? []) argument("x-require-one-of", name);
  for (const name of source["x-ignored"] ?? [])
    need(!isSent(name), `x-ignored: "${name}" is also a parameter that is sent`);
  exists("x-envelope", "field", Object.keys(body.properties ?? {}), envelope?.total);
  for (const extension of ["x-sort", "x-range", "x-future"] as const)
    if (source[extension]) need(dateField, `${extension} needs x-date-field`);
  if (operation.rowCap && isSent("from_date")) need(dateField, "x-row-cap with dates needs x-date-field");
  if (operation.fetchAllLimit) need(names.includes("limit"), "x-fetch-all-limit needs a `limit`");
  if (operation.symbolField)
    need(
      parameters.some(({ type }) => type === "symbols"),
      "x-symbol-field needs `x-kind: symbol`",
    );

  if (range) need(isSent("from_date") && isSent("to_date"), "x-range needs from_date and to_date that are sent");
  argument("x-range.warmUp", range?.warmUp?.length);
  argument("x-range.warmUp", range?.warmUp?.bar);
  if (typeof range?.windowDays === "object") {
    const { by, days } = range.windowDays;
    const values = [...(parameters.find(({ name }) => name === by)?.enum ?? [])];
    if (argument("x-range.windowDays", by)) for (const value in days) exists("x-range.windowDays", by, values, value);
  }
}

export function checkTool({ descriptor, endpoint }: Tool, report: Report): void {
  const { operation, example, fixed = {} } = descriptor;
  for (const [what, values] of [
    ["fixed", fixed],
    ["example", example],
  ] as const)
    for (const [name, value] of Object.entries(values)) {
      const parameter = operation.parameters.find((candidate) => candidate.name === name);
      if (!parameter) report(`${what}: there is no argument "${name}"`);
      else if (value !== endpoint.examples[name]) checkValue(`${what}:`, parameter, value, report);
    }
  for (const name in fixed) if (name in example) report(`example: "${name}" is fixed`);
  if (operation.requireOneOf?.every((name) => !(name in example || name in fixed)))
    report(`the example needs one of ${operation.requireOneOf.join(", ")}; mark one x-in-example`);
}
