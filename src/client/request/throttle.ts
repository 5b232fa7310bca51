import type { Operation } from "../../common/descriptor.js";
import { FmpError } from "../../common/errors.js";
import type { Account } from "./account.js";
import { APIS } from "./apis.js";
import type { Stop } from "./waiting.js";

/** Two bulk files a minute were measured to pass, and two in quick succession not. */
const BULK_PACE = { limit: 1, windowMs: 30_000 };

/** Waits until the key may make this request. */
export async function waitForTurn(account: Account, operation: Operation, stop: Stop): Promise<void> {
  const { rateLimit, limiter, maxWaitMs } = account.settings;
  if (rateLimit === 0) return;
  const bulk = operation.reply === "csv";
  const { limit, windowMs } = bulk ? BULK_PACE : (APIS[operation.api].pace ?? { limit: rateLimit, windowMs: 60_000 });
  const deadline = Date.now() + (bulk ? Math.max(maxWaitMs, windowMs + 1000) : maxWaitMs);
  for (;;) {
    const waitMs = await limiter.take(`${account.id}:${bulk ? "bulk" : "calls"}`, limit, windowMs);
    if (waitMs <= 0) return;
    if (Date.now() + waitMs > deadline) {
      const seconds = Math.ceil(waitMs / 1000);
      throw new FmpError(
        "rate_limit",
        `The rate limit of ${limit} in ${windowMs / 1000} s is used up, so nothing was sent. Try again in ${seconds} s, or change --rate-limit if your plan allows more.`,
        { retryable: true, retryAfterSeconds: seconds },
      );
    }
    await stop.sleep(waitMs);
  }
}
