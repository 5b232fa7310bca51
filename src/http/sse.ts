import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { isJSONRPCRequest, isSpecType, type Transport } from "@modelcontextprotocol/server";
import type { Hono } from "hono";
import { readMessage } from "./body.js";
import { authenticate } from "./callers.js";
import { logMessage, serverFor } from "./connection.js";
import { whenClosed } from "./exchange.js";
import { badRequest, Refusal } from "./refusal.js";
import type { Env, Services } from "./types.js";
import { ALREADY_SENT } from "./web.js";

const KEEP_ALIVE_MS = 15_000;

/** Its calls outlive the requests that start them, so it holds their places until each is answered or cancelled. */
class Session extends SSEServerTransport {
  readonly running = new Map<unknown, () => void>();

  finish(id: unknown): void {
    this.running.get(id)?.();
    this.running.delete(id);
  }

  override async send(message: Parameters<SSEServerTransport["send"]>[0]): Promise<void> {
    if (!("method" in message)) this.finish(message.id);
    await super.send(message);
  }
}

/** The HTTP+SSE transport of revision 2024-11-05. Its sessions live in this process. */
export function addSseRoutes(app: Hono<Env>, services: Services): void {
  const { admission } = services;
  const sessions = new Map<string, Session>();

  app.get("/sse", async (c) => {
    const caller = await authenticate(c.env, services);
    if (c.req.method === "HEAD") return c.body(null, 200, { "content-type": "text/event-stream" });
    await admission.countRequest(caller.id);
    whenClosed(c.env, admission.streams.take(caller.id));
    const server = serverFor(c.env, services, caller);

    const { outgoing } = c.env;
    const session = new Session("/messages", outgoing);
    const key = `${caller.id} ${session.sessionId}`;
    const keepAlive = setInterval(() => outgoing.write(": keepalive\n\n"), KEEP_ALIVE_MS);
    sessions.set(key, session);
    whenClosed(c.env, () => {
      clearInterval(keepAlive);
      sessions.delete(key);
      for (const id of session.running.keys()) session.finish(id);
    });
    outgoing.setHeader("x-accel-buffering", "no");
    // The two SDK lines declare the same interface apart.
    await server.connect(session as Transport);
    return ALREADY_SENT;
  });

  app.post("/messages", async (c) => {
    const caller = await authenticate(c.env, services);
    await admission.countRequest(caller.id);
    const message = await readMessage(c.env);
    const session = sessions.get(`${caller.id} ${c.req.query("sessionId")}`);
    if (!session) throw new Refusal(404, "not_found", "There is no such session for this key. Open /sse again.");
    if (Array.isArray(message) || !isSpecType.JSONRPCMessage(message))
      throw badRequest("The body must be one JSON-RPC message.");
    logMessage(c.env, caller, message);

    if (isJSONRPCRequest(message)) {
      if (session.running.has(message.id)) throw badRequest("A request with this id is still running. Use a new id.");
      session.running.set(message.id, admission.calls.take(caller.id));
    } else if (isSpecType.CancelledNotification(message)) session.finish(message.params.requestId);
    await session.handleMessage(message);
    return c.text("Accepted", 202);
  });
}
