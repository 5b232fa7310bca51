import type { Context } from "hono";
import type { DestinationStream, Logger } from "pino";
import type { Credentials, Runtime, ServerOptions } from "../server/types.js";
import type { Admission } from "./admission.js";
import type { Downloads } from "./downloads.js";
import type { Exchange } from "./exchange.js";
import type { DocumentNetwork } from "./oauth/client-document.js";
import type { Grants } from "./oauth/grants.js";
import type { Site } from "./site.js";

export interface HostOptions {
  host: string;
  /** 0 takes any free port. */
  port: number;
  /** Also serve `/sse` and `/messages`. */
  sse?: boolean;
  publicUrl?: string;
  allowedOrigins?: readonly string[];
  allowedHosts?: readonly string[];
  /** Take a caller's address from the last entry of `X-Forwarded-For`. */
  trustProxy?: boolean;
  redisUrl?: string;
  useMyKey?: boolean;
  teamToken?: string;
  /** The first seals tokens and all of them open tokens. Default: those in the configuration folder. */
  secrets?: readonly string[];
  /** Seconds that an access token lasts. */
  tokenLifetime?: number;
  /** Requests a minute from one caller; 0 for no limit. */
  callerRate?: number;
  /** Calls at once from one caller; 0 for no limit. */
  callerConcurrency?: number;
  metrics?: boolean;
  logLevel?: string;
  logTo?: DestinationStream;
  configFolder: string;
  /** Holds the operator's own keys. */
  server: ServerOptions;
  /** Replaces the network for fetching Client ID Metadata Documents. */
  documentNetwork?: DocumentNetwork;
}

/** Whom a request is from. */
export interface Caller {
  /** The same for every request with one FMP key, however it is sent, and safe to store. */
  id: string;
  credentials: Credentials;
}

/** What the routes of one running server share. */
export interface Services {
  options: HostOptions;
  site: Site;
  runtime: Runtime;
  admission: Admission;
  downloads: Downloads;
  /** Loads the token code on first use. */
  grants(): Promise<Grants>;
  log: Logger;
}

export interface Env {
  Bindings: Exchange;
}

export type RequestContext = Context<Env>;
