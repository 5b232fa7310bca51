import { isJsonContentType, PARSE_ERROR } from "@modelcontextprotocol/server";
import { type Exchange, header } from "./exchange.js";
import { LIMITS } from "./limits.js";
import { badRequest, Refusal } from "./refusal.js";

const decoder = new TextDecoder();

export function readText(exchange: Exchange, maxBytes: number): Promise<string> {
  const { incoming } = exchange;
  return new Promise((resolve, reject) => {
    const refuse = () =>
      reject(
        new Refusal(413, "too_large", `The request body is too large: the limit is ${maxBytes / 1024} KiB. Send less.`),
      );
    if (Number(header(exchange, "content-length")) > maxBytes) return refuse();
    if (incoming.destroyed) return reject(badRequest("The request was cut short."));
    const chunks: Buffer[] = [];
    let size = 0;
    incoming.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size > maxBytes) refuse();
      else chunks.push(chunk);
    });
    incoming.on("end", () => resolve(decoder.decode(Buffer.concat(chunks)))).on("error", reject);
  });
}

/** The parts of a JSON-RPC message that are read before the SDK has checked it. */
export type Unchecked = {
  id?: unknown;
  method?: unknown;
  params?: { name?: unknown; requestId?: unknown; _meta?: { progressToken?: unknown } | null } | null;
} | null;

/** JSON-RPC prescribes the answer to this one. */
class NotJson extends Refusal {
  override get body() {
    return { jsonrpc: "2.0", id: null, error: { code: PARSE_ERROR, message: this.message } };
  }
}

export async function readMessage(exchange: Exchange): Promise<Unchecked | Unchecked[]> {
  if (!isJsonContentType(header(exchange, "content-type") ?? null))
    throw new Refusal(415, "invalid_request", "Send the message with Content-Type: application/json.");
  const text = await readText(exchange, LIMITS.messageBytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new NotJson(400, "invalid_request", "Parse error: the request body is not valid JSON.");
  }
}
