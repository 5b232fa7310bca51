import { pipeline } from "node:stream/promises";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { addressOf, presentedCaller } from "./callers.js";
import { whenClosed } from "./connection.js";
import { guard } from "./guard.js";
import { MINUTE_MS } from "./limits.js";
import { mcpEndpoint } from "./mcp.js";
import type { Metrics } from "./metrics.js";
import { Refusal } from "./refusal.js";
import type { addSseRoutes } from "./sse.js";
import type { Env, RequestContext, Services } from "./types.js";

async function download(c: RequestContext, services: Services): Promise<Response> {
  const { admission, downloads, options } = services;
  const caller = await presentedCaller(c, services);
  const who = caller?.id ?? addressOf(c, options);
  await admission.countRequest(who);
  const { headers, content } = await downloads.open(c.req.param("id") ?? "", caller?.id);
  if (c.req.method === "HEAD") return c.body(null, 200, headers);
  whenClosed(c, admission.calls.take(who));
  // A reader that stalls gives up its place.
  c.env.outgoing.setTimeout(MINUTE_MS);
  // A failure midway destroys the connection, so the client knows that the file is cut short.
  await pipeline(content, c.env.outgoing.writeHead(200, headers)).catch(() => {});
  return RESPONSE_ALREADY_SENT;
}

function answerFailure(error: Error, c: RequestContext, { log }: Services): Response {
  if (error instanceof HTTPException) return error.getResponse();
  const expected = error instanceof Refusal;
  if (!expected && !c.env.outgoing.closed) log.error({ stack: error.stack }, "A request failed.");
  const { status, code, message, headers } = expected
    ? error
    : new Refusal(500, "server_error", "The server failed. Its log has the cause.");
  c.env.entry.refused = code;
  return c.json({ error: code, error_description: message }, status, { ...headers, "cache-control": "no-store" });
}

export function createApp(services: Services, metrics?: Metrics, addSse?: typeof addSseRoutes): Hono<Env> {
  const app = new Hono<Env>({ strict: false });
  const { site } = services;

  // Probes and scrapers address a replica by its IP, so these come before the Host check.
  app.get("/health", (c) => c.json({ status: "ok" }));
  if (metrics) app.get("/metrics", metrics.report);
  app.use(guard(site));

  app.all("/mcp", mcpEndpoint(services));
  addSse?.(app, services);
  app.get("/downloads/:id/:name", (c) => download(c, services));

  let oauth: Promise<Hono<Env>> | undefined;
  app.on(["GET", "POST"], ["/oauth/*", "/.well-known/*"], async (c) => {
    oauth ??= import("./oauth/routes.js").then(async ({ oauthRoutes }) =>
      oauthRoutes(services, await services.grants()),
    );
    return (await oauth).fetch(c.req.raw, c.env);
  });

  const directions = `Add ${site.url}/mcp to your AI client as a remote MCP server.`;
  app.get("/", (c) => c.text(`fmp-toolbox: market data from Financial Modeling Prep.\n${directions}\n`));
  app.all("*", () => {
    throw new Refusal(404, "not_found", `There is nothing here. ${directions}`);
  });
  app.onError((error, c) => answerFailure(error, c, services));
  return app;
}
