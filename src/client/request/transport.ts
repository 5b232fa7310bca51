import createClient from "openapi-fetch";
import type { Scalar } from "../../common/descriptor.js";

export interface WireRequest {
  baseUrl: string;
  /** May hold `{names}` from `params.path`. */
  path: string;
  params: { path: Record<string, Scalar>; query: Record<string, Scalar> };
  headers: Record<string, string>;
}

export interface WireReply {
  status: number;
  retryAfter?: string | null;
  contentLength?: string | null;
  body: AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
}

/** Sends one GET. It never follows a redirect, which could carry the key to another host. */
export type Transport = (request: WireRequest) => { reply: Promise<WireReply>; abort(): void };

type AnyPath = Record<string, { get: { parameters: WireRequest["params"]; responses: { 200: { content: never } } } }>;

export function fetchTransport(fetch: (request: Request) => Promise<Response>): Transport {
  const client = createClient<AnyPath>({ redirect: "manual" });
  return ({ path, ...options }) => {
    const controller = new AbortController();
    const reply = new Promise<WireReply>((resolve, reject) => {
      // openapi-fetch would read a failure's body whole, however large, so it is handed an empty reply.
      async function send(request: Request): Promise<Response> {
        const { status, headers, body } = await fetch(request);
        const [retryAfter, contentLength] = [headers.get("retry-after"), headers.get("content-length")];
        resolve({ status, retryAfter, contentLength, body: body ?? [] });
        return new Response(null, { status: 204 });
      }
      client.GET(path, { ...options, fetch: send, signal: controller.signal }).catch(reject);
    });
    return { reply, abort: () => controller.abort() };
  };
}
