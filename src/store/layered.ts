import type { Store } from "./store.js";

const MOST_PENDING_WRITES = 64;

/**
 * A fast store in front of a slow one that other processes share. Writes do not wait for the slow one, unless it has
 * fallen behind, and its failures are misses. An entry that lives for less than `briefestMs` stays in the fast one.
 */
export function layeredStore(fast: Store, slow: Store, briefestMs = 0): Store {
  let pending = 0;
  return {
    async get(key, ttlMs = Infinity) {
      return (await fast.get(key)) ?? (ttlMs < briefestMs ? undefined : slow.get(key).catch(() => undefined));
    },
    async set(key, value, ttlMs) {
      await fast.set(key, value, ttlMs);
      if (ttlMs < briefestMs) return;
      pending++;
      const written = slow
        .set(key, value, ttlMs)
        .catch(() => {})
        .finally(() => pending--);
      if (pending > MOST_PENDING_WRITES) await written;
    },
  };
}
