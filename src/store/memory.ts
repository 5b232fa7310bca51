import { LRUCache } from "lru-cache";
import type { Limiter, Store } from "./store.js";

const ENTRY_OVERHEAD = 200;

/** Drops the least recently used entries beyond `maxBytes`. */
export function memoryStore(maxBytes = 64 * 2 ** 20): Store {
  const entries = new LRUCache<string, { value: string; expires: number }>({
    maxSize: maxBytes,
    sizeCalculation: (entry, key) => entry.value.length + key.length + ENTRY_OVERHEAD,
  });
  return {
    async get(key) {
      const entry = entries.get(key);
      if (entry && entry.expires > Date.now()) return entry.value;
      entries.delete(key);
      return undefined;
    },
    async set(key, value, ttlMs) {
      entries.set(key, { value, expires: Date.now() + ttlMs });
    },
  };
}

/** A sliding window, so no stretch of `windowMs` ever holds more than `limit` events. */
export function memoryLimiter(): Limiter {
  const events = new LRUCache<string, number[]>({ maxSize: 50_000, sizeCalculation: () => 1 });
  return {
    async take(key, limit, windowMs) {
      const now = Date.now();
      const times = events.get(key) ?? [];
      events.set(key, times);
      while ((times[0] ?? now) <= now - windowMs) times.shift();
      if (times.length >= limit) return (times[0] ?? now) + windowMs - now;
      times.push(now);
      return 0;
    },
  };
}
