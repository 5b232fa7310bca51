import type { Job } from "./download.js";

/** Larger replies are not worth their room. */
export const LARGEST_CACHED = 16 * 2 ** 20;
/** An empty reply may only mean "not yet". */
const EMPTY_SECONDS = 300;

export const cacheKey = ({ account, operation, params }: Job): string =>
  `reply:${account.id}:${account.baseUrl}${operation.path}${JSON.stringify(params)}`;

const lifetimeMs = ({ account, operation }: Job, seconds = operation.cacheSeconds) =>
  (account.settings.cacheTtl ?? seconds) * 1000;

/** An entry that is too old, damaged or out of reach is a miss. */
export async function readCache<T>(job: Job, read: (text: string) => T, seconds?: number) {
  try {
    const entry = await job.account.settings.cache?.get(cacheKey(job), lifetimeMs(job, seconds));
    if (entry === undefined) return undefined;
    const newline = entry.indexOf("\n");
    const writtenAt = Number(entry.slice(0, newline));
    const ageMs = Date.now() - writtenAt;
    return ageMs >= 0 && ageMs < lifetimeMs(job, seconds)
      ? { value: read(entry.slice(newline + 1)), ageMs, writtenAt }
      : undefined;
  } catch {
    return undefined;
  }
}

export async function writeCache(job: Job, text: string, { empty, seconds }: { empty?: boolean; seconds?: number }) {
  const ttlMs = Math.min(lifetimeMs(job, seconds), empty ? EMPTY_SECONDS * 1000 : Infinity);
  if (ttlMs <= 0 || text.length > LARGEST_CACHED) return;
  // An answer is worth more than its copy, so a full disk or an absent Redis is no failure.
  await job.account.settings.cache?.set(cacheKey(job), `${Date.now()}\n${text}`, ttlMs).catch(() => {});
}
