import { type Exchange, sendJson } from "./exchange.js";
import { guard } from "./guard.js";
import { mcpEndpoint } from "./mcp.js";
import type { Metrics } from "./metrics.js";
import { answerFailure } from "./refusal.js";
import type { Services } from "./types.js";

export type Route = (exchange: Exchange) => Promise<void>;

/**
 * Checks every request, and serves `/mcp` on Node's own objects. Hono and the web classes that it needs are a fifth of
 * start-up, so they load with the first request for anything else.
 */
export function createRouter(services: Services, metrics?: Metrics): Route {
  const passes = guard(services.site);
  const mcp = mcpEndpoint(services);
  let app: Promise<Route> | undefined;

  async function route(exchange: Exchange): Promise<void> {
    const { path, incoming } = exchange;
    const reads = incoming.method === "GET" || incoming.method === "HEAD";
    // Probes and scrapers address a replica by its IP, so these come before the Host check.
    if (reads && path === "/health") return sendJson(exchange, 200, { status: "ok" });
    if (reads && path === "/metrics" && metrics) return metrics.report(exchange);
    if (!passes(exchange)) return;
    if (path === "/mcp") return mcp(exchange);
    app ??= import("./app.js").then(({ createApp }) => createApp(services));
    return (await app)(exchange);
  }

  return (exchange) => route(exchange).catch((error) => answerFailure(error, exchange, services.log));
}
