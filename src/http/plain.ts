// Nearly all traffic is one well-formed message of a 2025 revision, with nothing optional in it. The SDK's HTTP transport
// costs as much CPU as a cached call does, so these are answered without it. Everything else goes to the SDK.
import {
  InMemoryTransport,
  isJSONRPCNotification,
  isJSONRPCRequest,
  type JSONRPCRequest,
  type McpServer,
  SUPPORTED_PROTOCOL_VERSIONS,
} from "@modelcontextprotocol/server";
import type { Arguments } from "../common/descriptor.js";
import type { Unchecked } from "./body.js";
import { serverFor, withConnection } from "./connection.js";
import { type Exchange, header, sendJson, whenClosed } from "./exchange.js";
import type { Caller, Services } from "./types.js";

const isObject = (value: unknown): value is Arguments =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const hasOnly = (value: unknown, ...keys: string[]): value is Arguments =>
  isObject(value) && Object.keys(value).every((key) => keys.includes(key));

export function isPlain(exchange: Exchange, message: Unchecked | Unchecked[]): boolean {
  if (Array.isArray(message) || message?.params?._meta !== undefined) return false;
  const version = header(exchange, "mcp-protocol-version");
  const accept = header(exchange, "accept") ?? "";
  const isOfThatEra =
    version === undefined ? message?.method === "initialize" : SUPPORTED_PROTOCOL_VERSIONS.includes(version);
  return isOfThatEra && accept.includes("application/json") && accept.includes("text/event-stream");
}

/** A call of a known tool needs no MCP server either. */
function toolCall(exchange: Exchange, services: Services, caller: Caller, message: unknown) {
  if (!hasOnly(message, "jsonrpc", "id", "method", "params") || !hasOnly(message.params, "name", "arguments"))
    return undefined;
  const { jsonrpc, id, method } = message;
  const { name, arguments: input = {} } = message.params;
  const isRequest = jsonrpc === "2.0" && (typeof id === "string" || Number.isSafeInteger(id));
  if (!isRequest || method !== "tools/call" || typeof name !== "string" || !isObject(input)) return undefined;

  const cancel = new AbortController();
  whenClosed(exchange, () => exchange.outgoing.writableEnded || cancel.abort());
  return withConnection(exchange, services, caller, (connection) =>
    services.runtime.callTool(connection, { name, input, signal: cancel.signal }),
  )?.then((result) => ({ result, jsonrpc, id }));
}

async function replyOf(server: McpServer, exchange: Exchange, request: JSONRPCRequest): Promise<unknown> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await server.connect(far);
  return new Promise((resolve, reject) => {
    near.onmessage = resolve;
    near.send(request).catch(reject);
    whenClosed(exchange, () => near.close().then(resolve, reject));
  });
}

/** False if the message turns out not to be well-formed, so that the SDK has to say why. */
export async function answerPlain(
  exchange: Exchange,
  services: Services,
  caller: Caller,
  message: unknown,
): Promise<boolean> {
  const call = toolCall(exchange, services, caller, message);
  if (call) sendJson(exchange, 200, await call);
  else if (isJSONRPCRequest(message))
    sendJson(exchange, 200, await replyOf(serverFor(exchange, services, caller), exchange, message));
  // Without a session, a notification has nothing to change.
  else if (isJSONRPCNotification(message)) exchange.outgoing.writeHead(202).end();
  else return false;
  return true;
}
