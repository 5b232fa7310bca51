import type { McpServer } from "@modelcontextprotocol/server";
import type { CallOptions, ClientOptions, FmpClient } from "../client/index.js";
import type { Arguments } from "../common/descriptor.js";
import type { Result } from "../results/index.js";
import type { FileSink, Format, ToolResult } from "../results/types.js";
import type { Store } from "../store/store.js";
import type { Selection, SelectionOptions } from "../tools/selection.js";

export const MODES = ["flat", "search", "router", "dynamic"] as const;
export type Mode = (typeof MODES)[number];

export interface ServerOptions extends ClientOptions, SelectionOptions {
  /** Default: `flat` with `toolsets`, else `search`. */
  mode?: Mode;
  /** Default: `csv`. */
  format?: Format;
  /** Size of one result. Default 8,000; 0 for no limit. */
  maxTokens?: number;
  /** Default: a folder under the user's downloads. */
  exportDir?: string;
  /** Keeps results where other replicas can read them. */
  sharedResults?: Store;
  /** Invented companies, no key, no network. */
  demo?: boolean;
}

export interface Credentials {
  apiKey?: string;
  fredApiKey?: string;
}

/** Whoever makes a call. Only their own credentials are used, never those in the options. */
export interface Caller extends Pick<CallOptions, "signal" | "onProgress"> {
  credentials: Credentials;
  /** Default: the export folder. */
  files?: FileSink;
}

/** A call before it is rendered: a kept table and the columns asked for, or a finished reply such as a chart. */
export type Outcome = { result: Result; fields?: readonly string[] } | { reply: ToolResult };

/** One connection or HTTP request. */
export interface Connection extends Pick<Caller, "credentials" | "files"> {
  /** May narrow the operator's selection, never widen it. */
  toolsets?: readonly string[];
  mode?: Mode;
  /** True only on a stdio connection of a revision before 2026-07-28. */
  listMayChange?: boolean;
}

/** The catalogue, caches and results that all connections share. */
export interface Runtime {
  /** Cheap enough to call for every request. Throws `invalid_argument` for toolsets that are unknown or not allowed. */
  serverFor(connection: Connection): McpServer;
  /** What that connection's server answers to `tools/call`, without making the server. Nothing for an unknown tool. */
  callTool(
    connection: Connection,
    call: { name: string; input: Arguments; signal: AbortSignal },
  ): Promise<ToolResult> | undefined;
  clientFor(credentials: Credentials): FmpClient;
  /** The available tools and toolsets. `selection.tool(name)` throws with the nearest names or the flag to set. */
  selection: Selection;
  /** The rows of `search_metrics`, best first. */
  search(query: string, limit?: number): Promise<{ name: string; signature: string; summary: string }[]>;
  /** The call path of every mode, up to rendering and with no deadline. A failure is thrown, bounded and free of keys. */
  execute(tool: string, input: Arguments, caller: Caller): Promise<Outcome>;
}
