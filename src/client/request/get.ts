import type { Account } from "./account.js";
import { type Body, checkWorkbook, readBody } from "./body.js";
import { cacheKey, readCache, writeCache } from "./cache.js";
import { download, type Job, joined, textOf } from "./download.js";
import { withRetries } from "./retry.js";
import { cancellation, onAbort, Stop } from "./waiting.js";

export interface GetOptions {
  signal?: AbortSignal;
  /** How long to cache the reply, in place of the operation's lifetime. */
  seconds?: number;
}

interface Flight {
  outcome: Promise<{ text: string; body?: Body }>;
  stop: Stop;
  waiting: number;
}

const flights = new WeakMap<Account, Map<string, Flight>>();

async function fetchAndCache(job: Job, stop: Stop, seconds?: number) {
  const outcome = await withRetries(job, stop, async () => {
    const text = textOf(await joined(download(job, stop)), job);
    return { text, body: readBody(job.operation, text) };
  });
  await writeCache(job, outcome.text, { empty: outcome.body.rows.length === 0, seconds });
  return outcome;
}

export const getCached = (job: Job, seconds?: number) =>
  readCache(job, (text) => readBody(job.operation, text), seconds);

/** Identical concurrent requests share one, which stops when the last of its callers cancels. */
export async function getFresh(job: Job, { signal, seconds }: GetOptions): Promise<Body> {
  if (signal?.aborted) throw cancellation(signal);
  const inFlight = flights.get(job.account) ?? new Map<string, Flight>();
  flights.set(job.account, inFlight);
  const key = cacheKey(job);
  const stop = new Stop();
  const flight: Flight = inFlight.get(key) ?? { outcome: fetchAndCache(job, stop, seconds), stop, waiting: 0 };
  inFlight.set(key, flight);
  flight.waiting++;

  const caller = new Stop();
  const stopListening = onAbort(signal, (reason) => caller.trigger(reason));
  try {
    const outcome = await caller.unless(flight.outcome);
    // Callers may change their rows, so each gets its own.
    const body = outcome.body ?? readBody(job.operation, outcome.text);
    outcome.body = undefined;
    return body;
  } finally {
    stopListening();
    if (--flight.waiting === 0 || !caller.reason) {
      if (inFlight.get(key) === flight) inFlight.delete(key);
      if (caller.reason) flight.stop.trigger(caller.reason);
    }
  }
}

export async function getWorkbook(job: Job, signal?: AbortSignal): Promise<Uint8Array> {
  const stop = new Stop();
  const stopListening = onAbort(signal, (reason) => stop.trigger(reason));
  return withRetries(job, stop, async () => {
    const bytes = new Uint8Array(await joined(download(job, stop)));
    return checkWorkbook(job.operation, bytes, () => textOf(bytes, job));
  }).finally(stopListening);
}
