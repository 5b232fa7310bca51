import { createClient, type FmpClient } from "./client.js";
import { nodeTransport } from "./request/node-transport.js";
import { fetchTransport } from "./request/transport.js";
import type { ClientOptions } from "./types.js";

export * from "./exports.js";

/** A client with one typed method per tool. It caches in memory, and uses no disk unless given a `cache` that does. */
export function createFmpClient(options: ClientOptions = {}): FmpClient {
  return createClient(options, options.fetch ? fetchTransport(options.fetch) : nodeTransport());
}
