// What the generator makes of the OpenAPI description. docs/description.md explains each extension behind it.

export type Scalar = string | number | boolean;
export type Row = Record<string, unknown>;
export type Arguments = Record<string, unknown>;
export type Plan = "free" | "starter" | "premium" | "ultimate" | "add-on";
export type ApiName = "fmp" | "fred";

/** One argument of a tool. After checking, `symbols` and `list` are string arrays and `date` is YYYY-MM-DD. */
export interface Parameter {
  name: string;
  type: "string" | "integer" | "number" | "boolean" | "date" | "cik" | "symbols" | "list" | "object";
  description?: string;
  required?: boolean;
  enum?: readonly string[];
  /** An open list: its spelling is adopted when only the letter case differs, and other values pass. */
  knownValues?: readonly string[];
  upperCase?: boolean;
  /** Bounds of a number; for a string or a list, `maximum` bounds its length. */
  minimum?: number;
  maximum?: number;
  default?: Scalar;
  /** Other names that callers may use. */
  aliases?: readonly string[];
  /** Accepted, but left out of listings to save tokens. */
  unlisted?: boolean;
}

export interface OperationParameter extends Parameter {
  /** `local` ones are applied by the client, because the API ignores them. */
  in: "query" | "path" | "local";
  /** The API's name for it, where that differs. */
  wireName?: string;
  /** A default that moves with the calendar: `today`, `last-weekday`, `last-year`, `window`, or an offset such as `-3m`. */
  relativeDefault?: string;
  /** The field that must equal it: a filter for a local parameter, a cross-check for one that is sent. */
  matches?: string;
}

export interface Field {
  type: "string" | "number" | "boolean" | "object" | "array" | "mixed";
  format?: "date" | "date-time";
  description?: string;
  /** Identifies the row, so it stays whichever columns are chosen. */
  key?: boolean;
  /** Told with every answer that shows the column: its unit, time zone or true content. */
  meaning?: string;
  /** A price, in the currency of the listing. */
  price?: boolean;
  /** Names the currency of the row's reported amounts. */
  currency?: boolean;
  /** Values that can stand for "no data". */
  sentinels?: readonly Scalar[];
  /** A measure that arrives as text, such as "97.52%". */
  numericText?: boolean;
  /** A number sent as text, with this text for null. The client converts it. */
  nullText?: string;
  /** Prose that is read a paragraph at a time. */
  longText?: boolean;
}

/** By field name. A name may hold one `*`, as in `growth*`. */
export type Fields = Readonly<Record<string, Field>>;

export interface RangeRules {
  /** The widest span served, in days; it may depend on an argument. */
  windowDays?: number | { by: string; days: Readonly<Record<string, number>> };
  /** The API leaves out the first day. */
  exclusiveFrom?: boolean;
  /** Rows can be dated just outside the span that holds them. */
  spills?: boolean;
  /** How long a window that lies in the past may be cached, since its data is never revised. */
  settledSeconds?: number;
  /** A recursive calculation: fetch `periods` times the `length` argument in bars of the `bar` argument, then trim. */
  warmUp?: { periods: number; length: string; bar: string };
}

export interface PagingRules {
  mode: "works" | "lossy" | "overlapping" | "repeats-last" | "dumps-all";
  /** The most rows in one page. */
  size: number;
  maxPage?: number;
}

export interface Operation {
  /** The name of its first tool. */
  id: string;
  api: ApiName;
  path: string;
  parameters: readonly OperationParameter[];
  /** Sent with every request. */
  constants?: Readonly<Record<string, Scalar>>;
  /** `rows` is a JSON array; `csv` is a bulk file. */
  reply: "rows" | "object" | "csv" | "binary";
  /** The rows stand under `rows` in an object, whose `total` says how many exist. */
  envelope?: { rows: string; total?: string };
  fields: Fields;
  plan?: Plan;
  cacheSeconds: number;
  requireOneOf?: readonly string[];
  /** The field that dates a row. */
  dateField?: string;
  /** The client sorts by `dateField`, because the API's order is unreliable or unhelpful. */
  sort?: "newest-first" | "oldest-first";
  /** The client puts the rows with the largest value of this field first, because the API's order is arbitrary. */
  rankBy?: string;
  /** The most rows in one reply. */
  rowCap?: number;
  range?: RangeRules;
  paging?: PagingRules;
  /** A `limit` that gets every row, for when the client has to filter before it counts. */
  fetchAllLimit?: number;
  /** Rows can lie in the future. `pendingWhenNull` marks today's; `beyondLimit` ones do not count towards `limit`. */
  future?: { pendingWhenNull?: string; beyondLimit?: boolean };
  /** The column that says which requested symbol a row answers, where that is not `symbol`. */
  symbolField?: string;
  /** Another operation, called per symbol, whose first row's fields are told in the notes. */
  companion?: { operation: string; fields: readonly string[] };
  /** Told with every answer. */
  notes?: readonly string[];
  /** What to check when there are no rows. */
  emptyHint?: string;
  /** Added to the refusal of an unknown argument. */
  unknownArgumentHint?: string;
}

/** A client method: an operation, perhaps with some arguments fixed. */
export interface Binding {
  operation: Operation;
  fixed?: Readonly<Record<string, Scalar>>;
}

/** Only the keywords that every MCP client and model API accepts. */
export type PortableSchema = {
  type: "object" | "array" | "string" | "integer" | "number" | "boolean";
  properties?: Record<string, PortableSchema>;
  required?: string[];
  description?: string;
  enum?: string[];
  items?: PortableSchema;
  minimum?: number;
  maximum?: number;
};

export interface ToolDescriptor extends Binding {
  name: string;
  module: string;
  summary: string;
  description: string;
  keywords: readonly string[];
  /** Arguments of a call that works. */
  example: Arguments;
  inputSchema: PortableSchema;
}

export interface ModuleDescriptor {
  name: string;
  description: string;
  tools: readonly ToolDescriptor[];
}
