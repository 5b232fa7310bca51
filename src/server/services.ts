import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type ClientOptions, createFmpClient, type FmpClient } from "../client/index.js";
import { createResultStore, folderSink } from "../results/index.js";
import { memoryLimiter, memoryStore } from "../store/memory.js";
import type { CallContext } from "../tools/tool.js";
import { DEMO_CLIENT, loadDemo } from "./demo.js";
import type { Caller, Credentials, ServerOptions } from "./types.js";

const MOST_ACCOUNTS = 1000;
/** Seconds that a call waits for the rate limit, well inside the minute that MCP clients wait for an answer. */
const MAX_WAIT = 20;

type Account = Pick<CallContext, "fmp" | "results">;

/** The clients, cache, rate limiter and results behind every call. */
export interface Services {
  options: ServerOptions;
  clientFor(credentials: Credentials): FmpClient;
  contextFor(caller: Caller): Promise<Omit<CallContext, "options">>;
}

export const resultStoreFor = ({ sharedResults }: ServerOptions) => createResultStore({ shared: sharedResults });

export function createServices(options: ServerOptions, results = resultStoreFor(options)): Services {
  const shared: ClientOptions = {
    ...options,
    maxWait: options.maxWait ?? MAX_WAIT,
    cache: options.cache ?? memoryStore(),
    limiter: options.limiter ?? memoryLimiter(),
  };
  const accounts = new LRUCache<string, Account>({ max: MOST_ACCOUNTS });
  const exportFolder = folderSink(options.exportDir);

  function accountFor({ apiKey, fredApiKey }: Credentials): Account {
    const id = JSON.stringify([apiKey, fredApiKey]);
    let account = accounts.get(id);
    if (!account) {
      // The owner's name goes into shared stores, so it must not be the key itself.
      const owner = createHash("sha256")
        .update(apiKey || fredApiKey || "")
        .digest("base64url");
      const fmp = createFmpClient(options.demo ? DEMO_CLIENT : { ...shared, apiKey, fredApiKey });
      account = { fmp, results: results.forOwner(owner) };
      accounts.set(id, account);
    }
    return account;
  }

  return {
    options,
    clientFor: (credentials) => accountFor(credentials).fmp,
    contextFor: async ({ credentials, files = exportFolder }) => ({
      ...accountFor(credentials),
      files,
      demo: options.demo ? await loadDemo() : undefined,
    }),
  };
}
