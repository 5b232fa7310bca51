import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Logger } from "pino";
import { type Exchange, sendJson } from "./exchange.js";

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

  get body(): object {
    return { error: this.code, error_description: this.message };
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

export function answerFailure(error: unknown, exchange: Exchange, log: Logger): void {
  const { outgoing, entry } = exchange;
  const expected = error instanceof Refusal;
  if (!expected && !outgoing.closed) log.error({ stack: (error as Error | undefined)?.stack }, "A request failed.");
  const { status, code, body, headers } = expected
    ? error
    : new Refusal(500, "server_error", "The server failed. Its log has the cause.");
  entry.refused = code;
  if (outgoing.headersSent) outgoing.destroy();
  else sendJson(exchange, status, body, { ...headers, "cache-control": "no-store" });
}
