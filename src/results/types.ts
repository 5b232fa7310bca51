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
