import { randomUUID } from "node:crypto";
import { readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import { invalidArgument } from "../common/errors.js";
import type { ServerOptions } from "../server/types.js";
import { diskEntries, diskStore } from "../store/disk.js";
import { memoryLimiter } from "../store/memory.js";
import type { Limiter, Store } from "../store/store.js";
import { fileUsedIds, type UsedIds } from "../store/used-ids.js";
import { PIECE_LIFETIME_MS } from "./downloads.js";
import { MINUTE_MS } from "./limits.js";
import type { HostOptions } from "./types.js";

/** Everything that outlives a request: on this machine, or in Redis for all replicas. */
export interface State {
  server: ServerOptions;
  limiter: Limiter;
  usedIds: UsedIds;
  downloads: Store;
  close(): Promise<void>;
}

const DOWNLOADS_PREFIX = "fmp-toolbox-downloads-";

/** From every server's folder, since one that was killed cannot clear its own. */
export async function removeExpiredDownloads(parent = tmpdir()): Promise<void> {
  for (const folder of await readdir(parent, { withFileTypes: true })) {
    if (!folder.isDirectory() || !folder.name.startsWith(DOWNLOADS_PREFIX)) continue;
    for (const { path, written } of await diskEntries(join(parent, folder.name)).catch(() => []))
      if (written < Date.now() - PIECE_LIFETIME_MS) await rm(path, { force: true });
  }
}

function localState({ server, configFolder }: HostOptions): State {
  const folder = join(tmpdir(), DOWNLOADS_PREFIX + randomUUID());
  const sweeper = setInterval(() => removeExpiredDownloads().catch(() => {}), 10 * MINUTE_MS).unref();
  return {
    server,
    limiter: memoryLimiter(),
    usedIds: fileUsedIds(join(configFolder, "used-ids-v1")),
    // The hourly allowance bounds the folder. A size limit here would break links before their time.
    downloads: diskStore(folder, Number.MAX_SAFE_INTEGER),
    async close() {
      clearInterval(sweeper);
      await rm(folder, { recursive: true, force: true });
    },
  };
}

async function sharedState(url: string, { server, secrets, publicUrl }: HostOptions, log: Logger): Promise<State> {
  // The message leaves the URL out, since it may hold a password.
  if (!/^rediss?:$/.test(URL.parse(url)?.protocol ?? ""))
    throw invalidArgument("--redis-url must look like redis://host:6379, or rediss://host:6379 for TLS.");
  if (!secrets?.length)
    log.warn("Tokens work only on replicas with the same secret. Set FMP_SERVER_SECRET to one value on all of them.");
  if (!publicUrl)
    log.warn("Tokens work only at the address that issued them. Give all replicas the same --public-url.");

  const { connectRedis, redisLimiter, redisStore, redisUsedIds } = await import("../store/redis.js");
  const redis = await connectRedis(url, (cause) => {
    if (cause) log.error({ cause }, "Redis is unreachable. The cache is skipped and sign-in waits until it is back.");
    else log.info("Redis is connected.");
  });
  const limiter = redisLimiter(redis);
  const usedIds = redisUsedIds(redis);
  const cache = server.cache === false ? false : redisStore(redis, "cache");
  return {
    server: { ...server, cache, limiter, sharedResults: redisStore(redis, "results") },
    limiter,
    usedIds,
    downloads: redisStore(redis, "downloads"),
    async close() {
      usedIds.close();
      redis.disconnect();
    },
  };
}

export async function openState(options: HostOptions, log: Logger): Promise<State> {
  return options.redisUrl ? sharedState(options.redisUrl, options, log) : localState(options);
}
