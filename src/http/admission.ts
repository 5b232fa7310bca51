import type { Limiter } from "../store/store.js";
import { LIMITS, MINUTE_MS } from "./limits.js";
import { tooMany, unavailable } from "./refusal.js";
import type { HostOptions } from "./types.js";

export type Admission = ReturnType<typeof createAdmission>;
export type Places = ReturnType<typeof places>;

/** A bounded number of things held at once on this replica. A limit of 0 is none. */
function places(what: string, perCaller: number, perServer: number) {
  const held = new Map<string, number>();
  let total = 0;
  function change(caller: string, by: number): void {
    const count = (held.get(caller) ?? 0) + by;
    if (count > 0) held.set(caller, count);
    else held.delete(caller);
    total += by;
  }
  return {
    total: () => total,
    /** Gives the function that hands them back, to be called once. */
    take(caller: string, count = 1): () => void {
      if (perCaller && (held.get(caller) ?? 0) + count > perCaller)
        throw tooMany(`${perCaller} ${what} at once per key`, 1000);
      if (perServer && total + count > perServer) throw unavailable("The server is at capacity. Try again shortly.");
      change(caller, count);
      return () => change(caller, -count);
    },
  };
}

/** Each caller's rate and concurrency. Whatever is over a limit is refused at once, and never queued. */
export function createAdmission(options: HostOptions, limiter: Limiter) {
  const unlessLifted = (limit: number) => (options.server.rateLimit === 0 ? 0 : limit);
  const rate = unlessLifted(options.callerRate ?? LIMITS.callerRequestsPerMinute);
  const calls = unlessLifted(options.callerConcurrency ?? LIMITS.callerCalls);

  async function count(key: string, limit: number, windowMs: number, what: string): Promise<void> {
    const waitMs = unlessLifted(limit) && (await limiter.take(key, limit, windowMs));
    if (waitMs > 0) throw tooMany(`${limit} ${what}`, waitMs);
  }

  return {
    calls: places("calls", calls, calls && Math.max(calls, LIMITS.serverCalls)),
    streams: places("open streams", unlessLifted(LIMITS.callerStreams), unlessLifted(LIMITS.serverStreams)),
    count,
    countRequest: (caller: string) => count(`caller:${caller}`, rate, MINUTE_MS, "requests a minute per caller"),
  };
}
