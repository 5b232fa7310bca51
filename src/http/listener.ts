import { once } from "node:events";
import type { Server, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Logger } from "pino";
import { invalidArgument } from "../common/errors.js";
import type { Admission } from "./admission.js";
import { exchangeOf } from "./exchange.js";
import { LIMITS } from "./limits.js";
import type { Metrics } from "./metrics.js";
import type { Route } from "./router.js";
import type { HostOptions } from "./types.js";

/** The status that proxies log for a client that hung up. */
const CLIENT_LEFT = 499;
const DRAIN_POLL_MS = 20;
const LAST_WRITES_MS = 200;

export async function listen(server: Server, { host, port }: HostOptions): Promise<number> {
  await once(server.listen({ host, port, backlog: LIMITS.serverCalls }), "listening").catch(({ code }) => {
    const cause = code === "EADDRINUSE" ? "it is already in use" : code;
    throw invalidArgument(`Cannot listen on port ${port} of ${host}: ${cause}. Choose another --port or --host.`);
  });
  return (server.address() as AddressInfo).port;
}

/** Waits for calls and other requests, but not for streams that only listen. */
export async function drain(
  server: Server,
  responses: Set<ServerResponse>,
  { calls, streams }: Admission,
): Promise<void> {
  const closed = once(server.close(), "close");
  const deadline = Date.now() + LIMITS.shutdownMs;
  do {
    for (const response of responses) response.shouldKeepAlive = false;
    await sleep(DRAIN_POLL_MS);
  } while ((calls.total() > 0 || responses.size > streams.total()) && Date.now() < deadline);
  for (const { socket } of responses) socket?.end();
  server.closeIdleConnections();
  await Promise.race([closed, sleep(LAST_WRITES_MS)]);
  server.closeAllConnections();
}

/** Hands requests to the router, logs each as it ends, and gives the set of those still open. */
export function serve(server: Server, route: Route, log: Logger, metrics?: Metrics): Set<ServerResponse> {
  const responses = new Set<ServerResponse>();
  server.on("request", (incoming, outgoing) => {
    const started = performance.now();
    const exchange = exchangeOf(incoming, outgoing);
    const { entry } = exchange;
    responses.add(outgoing);
    outgoing.on("close", () => {
      responses.delete(outgoing);
      const status = outgoing.headersSent ? outgoing.statusCode : CLIENT_LEFT;
      const ms = performance.now() - started;
      metrics?.record(entry, status, ms);
      const level = entry.route === "/health" || entry.route === "/metrics" ? "debug" : "info";
      log[level]({ method: incoming.method, ...entry, status, ms: Math.round(ms) });
    });
    route(exchange);
  });
  return responses;
}
