import type { Fields, Row } from "../common/descriptor.js";

export type Format = "csv" | "markdown" | "json";

/** What a tool found, before it is kept as a table and shown. */
export interface Dataset {
  /** Rows in the API's own shape, one nested document, or a bulk file arriving in batches. */
  data: Row[] | Row | AsyncIterable<Row[]>;
  /** Our own remarks, one line each. An answer that is not `complete` has one that starts with "incomplete". */
  notes: string[];
  complete: boolean;
  /** Made up by the demo, or derived from something that was. */
  invented?: boolean;
  /** What is known of the columns. Rows may hold others. */
  fields?: Fields;
  /** The column whose span the notes state. */
  dateField?: string;
  /** What it is, such as a tool's name; it names sheets and files. */
  source: string;
  /** Where it does not fit, show as much as fits from the first row on, in place of a preview of both ends. */
  readFromStart?: boolean;
  /** Columns that come first, in this order, even when there are no rows. */
  columns?: readonly string[];
}

/** `undefined` where the row had no such field. */
export type Cell = string | number | boolean | null | undefined;

/** What one pass over a column found. */
export interface ColumnStats {
  numbers: number;
  /** Text that is not a measure. */
  texts: number;
  booleans: number;
  /** Whether some number has a fractional part. */
  fractions: boolean;
  min: number;
  max: number;
  /** The least and greatest text, kept only for the column that dates the rows. */
  span?: [string, string];
  /** The first row's value, and whether every row holds it. */
  first: Cell;
  constant: boolean;
  /** Characters in the longest text. */
  longest: number;
  /** About what the values take in SQLite. */
  bytes: number;
}

export interface Table {
  /** No two differ only in letter case. */
  columns: readonly string[];
  stats: readonly ColumnStats[];
  rowCount: number;
  /** The rows from `start` on, some hundreds at a time, each with its cells in the order of `columns`. */
  batches(start?: number): AsyncIterable<readonly Cell[][]>;
}

/** An answer as it is kept: every row and column, whatever was shown. */
export interface Result extends Table {
  id: string;
  source: string;
  notes: readonly string[];
  complete: boolean;
  invented: boolean;
  fields: Fields;
  dateField?: string;
  readFromStart?: boolean;
  /** The rows in the API's own shape, where flattening changed it. */
  original?: Row[];
  /** The columns that a nested or long field became. */
  expansions?: Readonly<Record<string, readonly string[]>>;
}

export interface WorkOptions {
  signal?: AbortSignal;
  onProgress?: (progress: { done: number; total?: number; message: string }) => void;
}

/** The results of one owner. */
export interface Results {
  owner: string;
  add(dataset: Dataset, options?: WorkOptions): Promise<Result>;
  /** Throws when the id is unknown, expired or another owner's. */
  get(id: string): Promise<Result>;
}

export interface ViewOptions {
  format: Format;
  /** 0 for no limit. */
  maxTokens: number;
  /** Columns to show. Identifying ones always stay. */
  fields?: readonly string[];
  /** Whether the reader has `query_results`. If not, notes must not mention it. */
  canQuery: boolean;
}

export type Content = { type: "text"; text: string } | { type: "image"; data: string; mimeType: string };

/** A finished MCP tool result. */
export type ToolResult = {
  content: Content[];
  isError?: boolean;
  _meta?: Record<string, unknown>;
};

/** Where exported files go: a folder, or expiring download links. */
export interface FileSink {
  /** Saves the bytes under a new name like `name`, whole or not at all, and gives the path or URL to tell the user. */
  save(name: string, bytes: AsyncIterable<Uint8Array | string> | Uint8Array): Promise<string>;
}
