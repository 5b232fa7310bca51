import { FmpError } from "../../common/errors.js";
import type { Account } from "./account.js";
import type { Job } from "./download.js";
import { waitForTurn } from "./throttle.js";
import type { Stop } from "./waiting.js";

const BACKOFF_MS = { failure: [200, 800], rateLimit: [1000, 2500, 5000] };
/** No attempt starts later than this, so that even one that hangs ends inside an MCP client's 60 s wait. */
const LAST_START_MS = 15_000;
/** FMP words its daily limit like the one per minute. Only lasting longer than a minute tells them apart. */
const DAILY_AFTER_MS = 65_000;
const FORGET_LIMIT_MS = 24 * 3_600_000;

function limitedFor(account: Account): number {
  const now = Date.now();
  if (now - (account.limitedSince ?? 0) > FORGET_LIMIT_MS) account.limitedSince = now;
  return now - (account.limitedSince ?? now);
}

function pauseAfter(error: FmpError, attempt: number, { account, operation }: Job): number | undefined {
  if (!error.retryable) return undefined;
  if (error.kind !== "rate_limit") return BACKOFF_MS.failure[attempt];
  const lasted = limitedFor(account);
  if (lasted > DAILY_AFTER_MS && operation.api === "fmp")
    throw new FmpError(
      "daily_limit",
      'FMP has answered "Limit Reach" for over a minute, so the key\'s daily limit (250 calls on a free key) appears to be spent. Try again tomorrow, or upgrade. Cached answers still work.',
      { status: error.status },
    );
  // Once retries have failed, further calls fail at once rather than each waiting again.
  return attempt === 0 && lasted > LAST_START_MS / 2 ? undefined : BACKOFF_MS.rateLimit[attempt];
}

/** Makes the attempt in its turn, and again after failures that can pass. */
export async function withRetries<T>(job: Job, stop: Stop, attempt: () => Promise<T>): Promise<T> {
  let started: number | undefined;
  for (let attempts = 0; ; attempts++) {
    await waitForTurn(job.account, job.operation, stop);
    started ??= Date.now();
    try {
      const outcome = await attempt();
      job.account.limitedSince = undefined;
      return outcome;
    } catch (error) {
      if (!(error instanceof FmpError) || stop.reason) throw error;
      const pause = pauseAfter(error, attempts, job);
      if (pause === undefined) throw error;
      const pauseMs = Math.max(pause * (1 + Math.random() / 4), (error.retryAfterSeconds ?? 0) * 1000);
      if (Date.now() + pauseMs - started > LAST_START_MS) throw error;
      await stop.sleep(pauseMs);
    }
  }
}
