import { pipeline } from "node:stream/promises";
import { Hono } from "hono";
import { addressOf, presentedCaller } from "./callers.js";
import { whenClosed } from "./exchange.js";
import { MINUTE_MS } from "./limits.js";
import { Refusal } from "./refusal.js";
import type { Route } from "./router.js";
import type { Env, RequestContext, Services } from "./types.js";
import { ALREADY_SENT, serveWeb } from "./web.js";

async function download(c: RequestContext, services: Services): Promise<Response> {
  const { admission, downloads, options } = services;
  const caller = await presentedCaller(c.env, services);
  const who = caller?.id ?? addressOf(c.env, options);
  await admission.countRequest(who);
  const { headers, content } = await downloads.open(c.req.param("id") ?? "", caller?.id);
  if (c.req.method === "HEAD") return c.body(null, 200, headers);
  whenClosed(c.env, admission.calls.take(who));
  // A reader that stalls gives up its place.
  c.env.outgoing.setTimeout(MINUTE_MS);
  // A failure midway destroys the connection, so the client knows that the file is cut short.
  await pipeline(content, c.env.outgoing.writeHead(200, headers)).catch(() => {});
  return ALREADY_SENT;
}

/** Sign-in, downloads and the old SSE transport. Failures are thrown on to the router. */
export async function createApp(services: Services): Promise<Route> {
  const app = new Hono<Env>({ strict: false });
  if (services.options.sse) (await import("./sse.js")).addSseRoutes(app, services);
  app.get("/downloads/:id/:name", (c) => download(c, services));

  let oauth: Promise<Hono<Env>> | undefined;
  app.on(["GET", "POST"], ["/oauth/*", "/.well-known/*"], async (c) => {
    oauth ??= import("./oauth/routes.js").then(async ({ oauthRoutes }) =>
      oauthRoutes(services, await services.grants()),
    );
    return (await oauth).fetch(c.req.raw, c.env);
  });

  const directions = `Add ${services.site.url}/mcp to your AI client as a remote MCP server.`;
  app.get("/", (c) => c.text(`fmp-toolbox: market data from Financial Modeling Prep.\n${directions}\n`));
  app.all("*", () => {
    throw new Refusal(404, "not_found", `There is nothing here. ${directions}`);
  });
  app.onError((error) => {
    throw error;
  });
  return (exchange) => serveWeb(exchange, (request) => app.fetch(request, exchange));
}
