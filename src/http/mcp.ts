import {
  createMcpHandler,
  isLegacyRequest,
  type McpServer,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { readMessage, type Unchecked } from "./body.js";
import { authenticate } from "./callers.js";
import { logMessage, serverFor } from "./connection.js";
import { type Exchange, whenClosed } from "./exchange.js";
import { LIMITS } from "./limits.js";
import { answerPlain, isPlain } from "./plain.js";
import { badRequest, Refusal } from "./refusal.js";
import type { Route } from "./router.js";
import type { Services } from "./types.js";

type Body = Unchecked | Unchecked[];

/** The SDK's own HTTP transports, for either era. */
function sdkTransports() {
  const servers = new WeakMap<Request, McpServer>();
  const modern = createMcpHandler(
    ({ requestInfo }) => {
      const server = requestInfo && servers.get(requestInfo);
      if (!server) throw new Error("The SDK asked for the server of an unknown request.");
      return server;
    },
    { maxSubscriptions: LIMITS.serverStreams },
  );

  return async (exchange: Exchange, server: McpServer, parsedBody: Body, request: Request): Promise<Response> => {
    if (!(await isLegacyRequest(request, parsedBody))) {
      servers.set(request, server);
      return modern.fetch(request, { parsedBody });
    }
    // The SDK's own fallback answers these clients with an event stream, which costs far more CPU than plain JSON.
    const wantsProgress = [parsedBody].flat().some((message) => message?.params?._meta?.progressToken !== undefined);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !wantsProgress });
    await server.connect(transport);
    // Closing the transport cancels the call. One that was answered holds nothing, and closing it is not cheap.
    whenClosed(exchange, () => exchange.outgoing.writableEnded || transport.close());
    return transport.handleRequest(request, { parsedBody });
  };
}

/** Streamable HTTP without sessions: nothing lasts from one request to the next. */
export function mcpEndpoint(services: Services): Route {
  const { admission } = services;
  const throughSdk = sdkTransports();

  return async (exchange) => {
    const caller = await authenticate(exchange, services);
    if (exchange.incoming.method !== "POST")
      throw new Refusal(405, "method_not_allowed", "This endpoint has no sessions. Use POST.", { allow: "POST" });
    await admission.countRequest(caller.id);

    const body = await readMessage(exchange);
    const messages = Array.isArray(body) ? body : [body];
    if (messages.length > LIMITS.batchMessages)
      throw badRequest(`A batch holds at most ${LIMITS.batchMessages} messages. Send them in several requests.`);
    for (let more = 1; more < messages.length; more++) await admission.countRequest(caller.id);
    logMessage(exchange, caller, messages[0]);

    const listens = messages.length === 1 && messages[0]?.method === "subscriptions/listen";
    whenClosed(exchange, (listens ? admission.streams : admission.calls).take(caller.id, messages.length));
    if (isPlain(exchange, body) && (await answerPlain(exchange, services, caller, body))) return;
    const server = serverFor(exchange, services, caller);
    const { serveWeb } = await import("./web.js");
    return serveWeb(exchange, (request) => throughSdk(exchange, server, body, request));
  };
}
