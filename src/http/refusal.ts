import type { ContentfulStatusCode } from "hono/utils/http-status";

/** A request that is turned down. `code` is an OAuth error code wherever one fits. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    readonly code: string,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export const badRequest = (message: string, code = "invalid_request"): Refusal => new Refusal(400, code, message);

export const unavailable = (message: string): Refusal =>
  new Refusal(503, "temporarily_unavailable", message, { "retry-after": "5" });

export function tooMany(limit: string, waitMs: number): Refusal {
  const seconds = Math.ceil(waitMs / 1000);
  const message = `Too many requests: the limit is ${limit}. Try again in ${seconds} s.`;
  return new Refusal(429, "too_many_requests", message, { "retry-after": String(seconds) });
}
