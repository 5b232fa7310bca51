import type { Arguments, Fields, Row } from "../common/descriptor.js";
import type { Limiter, Store } from "../store/store.js";

export interface ClientOptions {
  /** Your FMP key. Without one, calls fail with the kind `missing_key`. */
  apiKey?: string;
  baseUrl?: string;
  /** Only the FRED methods need it. */
  fredApiKey?: string;
  fredBaseUrl?: string;
  /** Replaces the network. */
  fetch?: (request: Request) => Promise<Response>;
  /** Seconds without progress before a request is given up. Default 30. */
  timeout?: number;
  /** Requests that one call may spend on completing ranges, beyond the first for each symbol. Default 60. */
  maxCalls?: number;
  /** Requests a minute. Default 300; 0 lifts every rate and concurrency limit. */
  rateLimit?: number;
  /** Seconds that a call may wait for the rate limit before it fails. By default it waits for its turn. */
  maxWait?: number;
  /** Where replies are cached. Default: this client's memory. */
  cache?: Store | false;
  /** Seconds that a reply stays cached, in place of each endpoint's own lifetime. */
  cacheTtl?: number;
  /** Counts requests for the rate limit. Share one between clients that share a key. */
  limiter?: Limiter;
}

export interface Progress {
  done: number;
  total?: number;
  message: string;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** Skip the cache. */
  refresh?: boolean;
  onProgress?: (progress: Progress) => void;
  /** For rows that arrive as a stream: is told the defaults applied and a cached file's age, before the first row. */
  onNotes?: (notes: string[]) => void;
  /** Pass one object to several calls to make them share an allowance of range-completing requests. */
  budget?: { left: number };
}

export interface Answer<Data> {
  data: Data;
  /** What a reader must know: dates covered, defaults applied, units, age, and anything that is missing. */
  notes: string[];
  /** False when rows that were asked for are missing. A note starting with "incomplete" then says which. */
  complete: boolean;
}

/** An answer for code that chooses columns itself: what each column means is in `fields`, not yet in `notes`. */
export interface RawAnswer extends Answer<Row[] | Row | Uint8Array> {
  fields: Fields;
  /** The field that dates a row. The notes leave the span of these dates to the reader of this answer. */
  dateField?: string;
}

/** The part of the client that takes tool names as text. */
export interface UntypedClient {
  call(tool: string, args?: Arguments, options?: CallOptions): Promise<RawAnswer>;
  /** A bulk file's rows as they arrive, some thousands at a time. */
  batches(tool: string, args?: Arguments, options?: CallOptions): AsyncIterable<Row[]>;
}
