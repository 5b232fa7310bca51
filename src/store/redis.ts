import { once } from "node:events";
import { Redis } from "ioredis";
import { RateLimiterRedis, RateLimiterRes } from "rate-limiter-flexible";
import { memoryLimiter } from "./memory.js";
import type { Limiter, Store } from "./store.js";
import { USED_ID_RETENTION_MS, type UsedIds } from "./used-ids.js";

const PREFIX = "fmp-toolbox:v1";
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

export function redisUsedIds(redis: Redis): UsedIds {
  const keyOf = (id: string) => `${PREFIX}:used:${id}`;
  return {
    claim: async (id) => (await redis.set(keyOf(id), Date.now(), "PX", USED_ID_RETENTION_MS, "NX")) === "OK",
    async claimedAt(id) {
      const time = await redis.get(keyOf(id));
      return time === null ? undefined : Number(time);
    },
  };
}
