import { isJsonContentType, PARSE_ERROR, readRequestBody } from "@modelcontextprotocol/server";
import { HTTPException } from "hono/http-exception";
import { LIMITS } from "./limits.js";
import { Refusal } from "./refusal.js";

export async function readText(request: Request, maxBytes: number): Promise<string> {
  // Node holds a body to its declared length, so such a body needs no counting stream, which is slow.
  if (Number(request.headers.get("content-length") ?? Infinity) <= maxBytes) return request.text();
  const body = await readRequestBody(request, maxBytes);
  if (!body.tooLarge) return body.text;
  throw new Refusal(413, "too_large", `The request body is too large: the limit is ${maxBytes / 1024} KiB. Send less.`);
}

/** The parts of a JSON-RPC message that are read before the SDK has checked it. */
export type Unchecked = {
  id?: unknown;
  method?: unknown;
  params?: { name?: unknown; requestId?: unknown; _meta?: { progressToken?: unknown } | null } | null;
} | null;

export async function readMessage(request: Request): Promise<Unchecked | Unchecked[]> {
  if (!isJsonContentType(request.headers.get("content-type")))
    throw new Refusal(415, "invalid_request", "Send the message with Content-Type: application/json.");
  const text = await readText(request, LIMITS.messageBytes);
  try {
    return JSON.parse(text);
  } catch {
    const error = { code: PARSE_ERROR, message: "Parse error: the request body is not valid JSON." };
    throw new HTTPException(400, { res: Response.json({ jsonrpc: "2.0", id: null, error }) });
  }
}
