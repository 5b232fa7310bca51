import type { McpServer } from "@modelcontextprotocol/server";
import type { ClientOptions, FmpClient } from "../client/index.js";
import type { FileSink, Format } from "../results/types.js";
import type { Store } from "../store/store.js";

export const MODES = ["flat", "search", "router", "dynamic"] as const;
export type Mode = (typeof MODES)[number];

export interface ServerOptions extends ClientOptions {
  /** Module or group names. Default: everything. */
  toolsets?: readonly string[];
  excludeTools?: readonly string[];
  /** More groups, shaped like `toolsets.json`. */
  customToolsets?: Readonly<Record<string, { description?: string; include: readonly string[] }>>;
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

/** One connection or HTTP request. Only its own credentials are used, never those in the options. */
export interface Connection {
  credentials: Credentials;
  /** Default: the export folder. */
  files?: FileSink;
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
  clientFor(credentials: Credentials): FmpClient;
}
