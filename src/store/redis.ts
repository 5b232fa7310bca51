import { once } from "node:events";
import { Redis } from "ioredis";
import { LRUCache } from "lru-cache";
import { RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import { memoryLimiter } from "./memory.js";
import type { Limiter, Store } from "./store.js";
import { revocationOf, USED_ID_RETENTION_MS, type UsedIds } from "./used-ids.js";

const PREFIX = "fmp-toolbox:v1";
const REVOCATIONS = `${PREFIX}:revocations`;
const COPIED_REVOCATIONS = 100_000;
const PATIENCE_MS = 2000;

/**
 * Resolves once Redis has answered or failed to. While it is away, commands reject at once instead of queueing,
 * and the connection is retried for ever. `onChange` hears of each loss, with its cause, and of each recovery.
 */
export async function connectRedis(url: string, onChange: (lossCause?: string) => void): Promise<Redis> {
  const redis = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    maxRetriesPerRequest: 0,
    connectTimeout: PATIENCE_MS,
    socketTimeout: PATIENCE_MS,
    retryStrategy: (attempt) => Math.min(attempt * 100, 1000),
    // After a failover the old primary still answers, but takes no writes.
    reconnectOnError: (error) => error.message.startsWith("READONLY"),
  });
  let lost = false;
  redis.on("error", (error: NodeJS.ErrnoException) => {
    if (!lost) onChange(error.message || error.code || "no connection");
    lost = true;
  });
  redis.on("ready", () => {
    lost = false;
    onChange();
  });
  await once(redis, "ready", { signal: AbortSignal.timeout(2 * PATIENCE_MS) }).catch(() => {});
  return redis;
}

export function redisStore(redis: Redis, name: string): Store {
  return {
    get: async (key) => (await redis.get(`${PREFIX}:${name}:${key}`)) ?? undefined,
    async set(key, value, ttlMs) {
      if (ttlMs > 0) await redis.set(`${PREFIX}:${name}:${key}`, value, "PX", Math.ceil(ttlMs));
    },
  };
}

/** Fixed windows that all replicas share. While Redis is away, each replica counts for itself. */
export function redisLimiter(redis: Redis): Limiter {
  const standby = memoryLimiter();
  const rules = new Map<string, RateLimiterRedis>();
  function ruleFor(points: number, duration: number): RateLimiterRedis {
    const keyPrefix = `${PREFIX}:rate:${points}/${duration}`;
    const rule = rules.get(keyPrefix) ?? new RateLimiterRedis({ storeClient: redis, keyPrefix, points, duration });
    rules.set(keyPrefix, rule);
    return rule;
  }
  return {
    async take(key, limit, windowMs) {
      try {
        await ruleFor(limit, Math.ceil(windowMs / 1000)).consume(key);
        return 0;
      } catch (refusal) {
        if (refusal instanceof RateLimiterRes) return Math.max(refusal.msBeforeNext, 1);
        return standby.take(key, limit, windowMs);
      }
    },
  };
}

/** Copies the stream of revocations as it grows, over a connection of its own, since the reads block. */
function followRevocations(redis: Redis) {
  const reader = redis.duplicate().on("error", () => {});
  const ids = new LRUCache<string, true>({ maxSize: COPIED_REVOCATIONS, sizeCalculation: () => 1 });
  const copy = { ids, isLoaded: false, close: () => reader.disconnect() };
  let position = "0";
  async function follow(): Promise<void> {
    for (;;) {
      const streams = await reader.xread(
        "BLOCK",
        copy.isLoaded ? PATIENCE_MS / 2 : 1,
        "STREAMS",
        REVOCATIONS,
        position,
      );
      for (const [entry, [, id = ""]] of streams?.[0]?.[1] ?? []) {
        ids.set(id, true);
        position = entry;
      }
      copy.isLoaded = true;
    }
  }
  // A read that fails on a live connection is tried again like any other, by reconnecting.
  reader.on("ready", () => follow().catch(() => reader.status === "ready" && reader.disconnect(true)));
  return copy;
}

/** Each replica keeps a copy of the revocations, so an outage neither revives a token nor signs everyone out. */
export function redisUsedIds(redis: Redis): UsedIds & { close(): void } {
  const keyOf = (id: string) => `${PREFIX}:used:${id}`;
  const copy = followRevocations(redis);
  const claim = async (id: string) =>
    (await redis.set(keyOf(id), Date.now(), "PX", USED_ID_RETENTION_MS, "NX")) === "OK";
  return {
    claim,
    async claimedAt(id) {
      const time = await redis.get(keyOf(id));
      return time === null ? undefined : Number(time);
    },
    async revoke(id) {
      copy.ids.set(id, true);
      // Repeating a revocation must not push others out of the stream.
      if (await redis.exists(keyOf(revocationOf(id)))) return;
      await redis.xadd(REVOCATIONS, "MAXLEN", "~", COPIED_REVOCATIONS, "*", "id", id);
      await redis.pexpire(REVOCATIONS, USED_ID_RETENTION_MS);
      await claim(revocationOf(id));
    },
    isRevoked: async (id) =>
      copy.ids.has(id) ||
      redis.exists(keyOf(revocationOf(id))).then(Boolean, (error) => (copy.isLoaded ? false : Promise.reject(error))),
    close: copy.close,
  };
}
