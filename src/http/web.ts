import { getRequestListener, RequestError } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Exchange } from "./exchange.js";
import { badRequest } from "./refusal.js";

/** Taken here because it works only if it is made before the first listener replaces the global `Response`. */
export const ALREADY_SENT = RESPONSE_ALREADY_SENT;

/** Serves one exchange with a handler of web requests. What the handler throws is left to the caller to answer. */
export async function serveWeb(
  { incoming, outgoing }: Exchange,
  handler: (request: Request) => Response | Promise<Response>,
): Promise<void> {
  if (outgoing.closed) return;
  let failure: unknown;
  const errorHandler = (error: unknown) => {
    failure = error instanceof RequestError ? badRequest("The request's URL is not valid.") : error;
  };
  await getRequestListener(handler, { errorHandler })(incoming, outgoing);
  if (failure) throw failure;
}
