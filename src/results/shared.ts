import type { Store } from "../store/store.js";
import { batchesOf } from "./table/build.js";
import type { Kept } from "./table/tabulate.js";
import type { Cell, Result } from "./types.js";

/** How long an answer waits for its copy to be stored, and how long answers stop waiting after a slow one. */
const PATIENCE_MS = 250;
const REST_MS = 5000;

/** Copies of results that other replicas can read. Only `read` can fail. */
export function sharedCopies(store: Store, lifetimeMs: number) {
  const keyOf = (owner: string, id: string) => `result:${owner}:${id}`;
  const put = async (key: string, value: string, ttlMs: number) => {
    try {
      await store.set(key, value, ttlMs);
    } catch {
      // This replica still has the result.
    }
  };
  let slowUntil = 0;
  return {
    async write(owner: string, { result, rows }: Kept): Promise<void> {
      if (!rows) return;
      const stored = put(keyOf(owner, result.id), JSON.stringify({ ...result, rows }), lifetimeMs);
      if (Date.now() < slowUntil) return;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(() => {
          slowUntil = Date.now() + REST_MS;
          resolve();
        }, PATIENCE_MS);
        stored.then(() => resolve(clearTimeout(timer)));
      });
    },

    async read(owner: string, id: string): Promise<Result | undefined> {
      const text = await store.get(keyOf(owner, id));
      if (!text) return undefined;
      const { rows, ...result }: Omit<Result, "batches"> & { rows: Cell[][] } = JSON.parse(text);
      return { ...result, batches: batchesOf(rows) };
    },

    /** Keeps the shared store within the replicas' own size bounds. */
    drop(owner: string, id: string): void {
      put(keyOf(owner, id), "", 1);
    },
  };
}
