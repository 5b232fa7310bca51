import { FmpError } from "../common/errors.js";
import type { Store } from "../store/store.js";
import { batchesOf } from "./table/build.js";
import type { Kept } from "./table/tabulate.js";
import { readRows } from "./table/values.js";
import type { Cell, Result } from "./types.js";

/** How long an answer waits for its copy to be stored, and how long answers stop waiting after a slow one. */
const PATIENCE_MS = 250;
const REST_MS = 5000;
const LARGEST_COPY = 16 * 2 ** 20;
const TOO_LARGE = "too large";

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
    async write(owner: string, { result, rows, spool }: Kept): Promise<void> {
      const fits = !spool || (spool.memoryBytes === 0 && spool.diskBytes <= LARGEST_COPY);
      const copy = fits ? JSON.stringify({ ...result, rows: rows ?? (await readRows(result)) }) : TOO_LARGE;
      const stored = put(keyOf(owner, result.id), copy, lifetimeMs);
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
      const text = await store.get(keyOf(owner, id)).catch(() => {
        const message = `The store that holds ${id} cannot be reached. Try again, or fetch the data again.`;
        throw new FmpError("outage", message, { retryable: true });
      });
      if (!text) return undefined;
      if (text === TOO_LARGE) {
        const message = `${id} is over 16 MB, so only the process that fetched it holds it. Fetch less at a time.`;
        throw new FmpError("too_large", message);
      }
      const { rows, ...result }: Omit<Result, "batches"> & { rows: Cell[][] } = JSON.parse(text);
      return { ...result, batches: batchesOf(rows) };
    },

    /** Keeps the shared store within the replicas' own size bounds. */
    drop(owner: string, id: string): void {
      put(keyOf(owner, id), "", 1);
    },
  };
}
