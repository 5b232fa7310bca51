// Turns one operation of the description into the descriptors that the client and the server read.
import type { ApiName, Operation, OperationParameter, Parameter } from "../../src/common/descriptor.js";
import { FIELDS, toJsonSchema } from "../../src/common/json-schema.js";
import { type Faults, inside, type Place } from "./faults.js";
import { toFields } from "./fields.js";
import type { Argument, Endpoint, Shape, Tool } from "./model.js";
import { pascalCase } from "./names.js";
import type { References } from "./references.js";
import { type SourceAlias, type SourceOperation, type SourceParameter, sourceOperation } from "./source.js";

/** Each is a request of its own, or a share of a page. */
const MOST_SYMBOLS = 100;
const MOST_SYMBOLS_IN_BATCH = 1000;
const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const KINDS = { symbol: "symbols", symbols: "list", cik: "cik" } as const;

const seconds = (duration: string) => Number.parseInt(duration, 10) * (SECONDS[duration.slice(-1)] ?? 0);

function toParameter(source: SourceParameter, paged: boolean): OperationParameter {
  const { schema, "x-kind": kind, "x-default": relativeDefault } = source;
  const name = source["x-name"] ?? source.name;
  // Some model APIs accept only text in `enum`, so a run of whole numbers becomes bounds.
  const numbers = schema.type === "string" ? undefined : schema.enum?.map(Number);
  const mostItems = kind === "symbols" && !paged ? MOST_SYMBOLS_IN_BATCH : MOST_SYMBOLS;
  const maximum = numbers ? Math.max(...numbers) : (schema.maximum ?? schema.maxLength);
  return {
    name,
    type: kind ? KINDS[kind] : (schema.format ?? schema.type),
    in: source["x-local"] ? "local" : source.in,
    wireName: name === source.name ? undefined : source.name,
    description: source.description,
    required: (source.required && schema.default === undefined && !relativeDefault) || undefined,
    enum: numbers ? undefined : schema.enum?.map(String),
    knownValues: source["x-known-values"],
    upperCase: source["x-upper-case"] || kind === "symbols" || undefined,
    minimum: numbers ? Math.min(...numbers) : schema.minimum,
    maximum: kind === "symbol" || kind === "symbols" ? mostItems : maximum,
    default: schema.default,
    relativeDefault,
    matches: source["x-matches"],
  };
}

function toRules(source: SourceOperation) {
  const { settled, ...range } = source["x-range"] ?? {};
  return {
    envelope: source["x-envelope"],
    plan: source["x-plan"],
    cacheSeconds: seconds(source["x-cache"]),
    requireOneOf: source["x-require-one-of"],
    dateField: source["x-date-field"],
    sort: source["x-sort"],
    rankBy: source["x-rank-by"],
    rowCap: source["x-row-cap"],
    range: source["x-range"] && { ...range, settledSeconds: settled ? seconds(settled) : undefined },
    paging: source["x-paging"],
    fetchAllLimit: source["x-fetch-all-limit"],
    future: source["x-future"],
    symbolField: source["x-symbol-field"],
    companion: source["x-companion"],
    notes: source["x-notes"],
    emptyHint: source["x-empty-hint"],
    unknownArgumentHint: source["x-unknown-argument-hint"],
  } satisfies Partial<Operation>;
}

export interface Context {
  api: ApiName;
  references: References;
  faults: Faults;
}

function readReply(place: Place, source: SourceOperation, { references, faults }: Context) {
  const response = references.resolve(inside(place, "responses", "200"), "responses", source.responses[200]);
  if (!response) return undefined;
  const [content, ...others] = Object.entries(response.value.content ?? {});
  if (!content || others.length > 0) return faults.add(place, "the 200 response must have exactly one media type");
  const [mediaType, { schema }] = content;
  const body = references.shape(inside(response.place, "content", mediaType, "schema"), schema);
  if (!body) return undefined;
  if (mediaType !== "application/json" && mediaType !== "text/csv") return { reply: "binary" as const, body };
  const envelope = source["x-envelope"];
  const rows = envelope ? body.properties?.[envelope.rows] : body;
  if (!rows || (envelope && !rows.items))
    return faults.add(place, "x-envelope: `rows` must name an array in the reply");
  const shape: Shape = rows.items ?? rows;
  if (!shape.properties && !shape.additionalProperties) return faults.add(place, "the reply describes no fields");
  const name = shape.name ?? `${pascalCase(source.operationId)}Row`;
  const reply: Operation["reply"] = mediaType === "text/csv" ? "csv" : rows.items ? "rows" : "object";
  return { reply, body, row: { name, shape, fields: toFields(shape) } };
}

export function toEndpoint(place: Place, path: string, node: unknown, context: Context): Endpoint | undefined {
  const source = context.faults.parse(place, sourceOperation, node);
  if (!source) return undefined;
  const written = (source.parameters ?? []).map((entry, index) => {
    const label = entry instanceof Object && "name" in entry ? ` > ${entry.name}` : "";
    const subject = `${place.subject}${entry instanceof Object ? label : ` > parameter ${index + 1}`}`;
    return context.references.resolve({ ...place, subject }, "parameters", entry);
  });
  const response = readReply(place, source, context);
  if (!response || written.includes(undefined)) return undefined;

  const offered: Argument[] = [];
  const constants: Record<string, string | number | boolean> = {};
  for (const { value, sharedAs } of written.filter((entry) => entry !== undefined)) {
    const paged = value["x-kind"] === "symbols" && source["x-paging"] !== undefined;
    if (value.schema.const !== undefined) constants[value.name] = value.schema.const;
    else offered.push({ parameter: toParameter(value, paged), source: value, sharedAs: paged ? undefined : sharedAs });
  }
  const { reply, body, row } = response;
  const operation: Operation = {
    id: source.operationId,
    api: context.api,
    path,
    parameters: offered.map((argument) => argument.parameter),
    constants: Object.keys(constants).length > 0 ? constants : undefined,
    reply,
    fields: row?.fields ?? {},
    ...toRules(source),
  };
  const examples = Object.fromEntries(offered.map(({ parameter, source }) => [parameter.name, source.example]));
  return { place, module: source.tags[0], source, operation, arguments: offered, row, body, examples };
}

/** A list of tickers is listed as text with commas, which costs fewer tokens than an array. */
const asListed = (parameter: Parameter): Parameter =>
  parameter.type === "list" ? { ...parameter, type: "symbols" } : parameter;

function toTool(endpoint: Endpoint, { example: ownExample, keywords = [], fixed, ...prose }: SourceAlias): Tool {
  const { operation } = endpoint;
  const offered = endpoint.arguments.filter(({ parameter }) => fixed?.[parameter.name] === undefined);
  const shown = offered.filter(({ source }) => source.required || source["x-in-example"]);
  const example = { ...Object.fromEntries(shown.map((it) => [it.parameter.name, it.source.example])), ...ownExample };
  const parameters = offered.map((argument) => argument.parameter);
  const inputSchema = toJsonSchema([...parameters.map(asListed), ...(endpoint.row ? [FIELDS] : [])]);
  return { descriptor: { ...prose, keywords, operation, fixed, example, inputSchema }, endpoint, parameters };
}

/** The operation's own tool, then its aliases. */
export function toolsOf(endpoint: Endpoint): Tool[] {
  const {
    operationId: name,
    summary,
    description,
    "x-keywords": keywords,
    "x-aliases": aliases = [],
  } = endpoint.source;
  const own = { name, module: endpoint.module, summary, description, keywords };
  return [own, ...aliases].map((entry) => toTool(endpoint, entry));
}
