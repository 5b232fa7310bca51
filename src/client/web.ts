// The entry for browsers and edge runtimes, which have only `fetch`.
import { createClient, type FmpClient } from "./client.js";
import { fetchTransport } from "./request/transport.js";
import type { ClientOptions } from "./types.js";

export * from "./exports.js";

export function createFmpClient(options: ClientOptions = {}): FmpClient {
  return createClient(options, fetchTransport(options.fetch ?? ((request) => fetch(request))));
}
