import {
  createMcpHandler,
  isLegacyRequest,
  type McpServer,
  SUPPORTED_PROTOCOL_VERSIONS,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { readMessage, type Unchecked } from "./body.js";
import { authenticate } from "./callers.js";
import { logMessage, serverFor, whenClosed } from "./connection.js";
import { LIMITS } from "./limits.js";
import { answerPlainCall } from "./plain-call.js";
import { badRequest, Refusal } from "./refusal.js";
import type { RequestContext, Services } from "./types.js";

/** Spares most calls the SDK's classifier, which parses the whole message once more. */
const isPlainlyLegacy = (request: Request, messages: Unchecked[]): boolean =>
  SUPPORTED_PROTOCOL_VERSIONS.includes(request.headers.get("mcp-protocol-version") ?? "") &&
  messages.length === 1 &&
  !messages[0]?.params?._meta;

/** Streamable HTTP without sessions: each request gets an MCP server of its own. */
export function mcpEndpoint(services: Services): (c: RequestContext) => Promise<Response> {
  const { admission } = services;
  const servers = new WeakMap<Request, McpServer>();
  const modern = createMcpHandler(
    ({ requestInfo }) => {
      const server = requestInfo && servers.get(requestInfo);
      if (!server) throw new Error("The SDK asked for the server of an unknown request.");
      return server;
    },
    { maxSubscriptions: LIMITS.serverStreams },
  );

  return async (c) => {
    const caller = await authenticate(c, services);
    if (c.req.method !== "POST")
      throw new Refusal(405, "method_not_allowed", "This endpoint has no sessions. Use POST.", { allow: "POST" });
    await admission.countRequest(caller.id);

    const request = c.req.raw;
    const parsedBody = await readMessage(request);
    const messages = Array.isArray(parsedBody) ? parsedBody : [parsedBody];
    if (messages.length > LIMITS.batchMessages)
      throw badRequest(`A batch holds at most ${LIMITS.batchMessages} messages. Send them in several requests.`);
    for (let more = 1; more < messages.length; more++) await admission.countRequest(caller.id);
    logMessage(c, caller, messages[0]);

    const plain = isPlainlyLegacy(request, messages);
    const legacy = plain || (await isLegacyRequest(request, parsedBody));
    const places = !legacy && messages[0]?.method === "subscriptions/listen" ? admission.streams : admission.calls;
    whenClosed(c, places.take(caller.id, messages.length));
    const answer = plain && answerPlainCall(c, services, caller, parsedBody);
    if (answer) return answer;

    const server = serverFor(c, services, caller);
    if (!legacy) {
      servers.set(request, server);
      return modern.fetch(request, { parsedBody });
    }

    // The SDK's own fallback answers these clients with an event stream, which costs far more CPU than plain JSON.
    const wantsProgress = messages.some((message) => message?.params?._meta?.progressToken !== undefined);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: !wantsProgress });
    await server.connect(transport);
    // Closing the transport cancels the call. One that was answered holds nothing, and closing it is not cheap.
    whenClosed(c, () => c.env.outgoing.writableEnded || transport.close());
    return transport.handleRequest(request, { parsedBody });
  };
}
