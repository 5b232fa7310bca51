import type { Arguments } from "../common/descriptor.js";
import { whenClosed, withConnection } from "./connection.js";
import type { Caller, RequestContext, Services } from "./types.js";

const isObject = (value: unknown): value is Arguments =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const hasOnly = (value: unknown, ...keys: string[]): value is Arguments =>
  isObject(value) && Object.keys(value).every((key) => keys.includes(key));

/**
 * Nearly all traffic is a well-formed `tools/call` with nothing optional in it. Making an SDK server and transport for
 * each costs as much as the call, so those are answered here. Anything else gets no answer, and goes to the SDK.
 */
export function answerPlainCall(
  c: RequestContext,
  services: Services,
  caller: Caller,
  message: unknown,
): Promise<Response> | undefined {
  if (!hasOnly(message, "jsonrpc", "id", "method", "params") || !hasOnly(message.params, "name", "arguments"))
    return undefined;
  const { jsonrpc, id, method } = message;
  const { name, arguments: input = {} } = message.params;
  const accept = c.req.header("accept") ?? "";
  const isRequest = jsonrpc === "2.0" && (typeof id === "string" || Number.isSafeInteger(id));
  const isAccepted = accept.includes("application/json") && accept.includes("text/event-stream");
  if (!isRequest || !isAccepted || method !== "tools/call" || typeof name !== "string" || !isObject(input))
    return undefined;

  const cancel = new AbortController();
  whenClosed(c, () => c.env.outgoing.writableEnded || cancel.abort());
  return withConnection(c, services, caller, (connection) =>
    services.runtime.callTool(connection, { name, input, signal: cancel.signal }),
  )?.then((result) => c.json({ result, jsonrpc, id }));
}
