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
  const client = createClient<AnyPath>({ fetch: (request) => fetch(request), redirect: "manual" });
  return ({ path, ...options }) => {
    const controller = new AbortController();
    const reply = client
      .GET(path, { ...options, parseAs: "stream", signal: controller.signal })
      .then(({ response, error }): WireReply => {
        // openapi-fetch has already read the body of a failure.
        const failure = typeof error === "string" ? error : (JSON.stringify(error) ?? "");
        const body = response.ok ? (response.body ?? []) : [new TextEncoder().encode(failure)];
        const { status, headers } = response;
        return { status, retryAfter: headers.get("retry-after"), contentLength: headers.get("content-length"), body };
      });
    return { reply, abort: () => controller.abort() };
  };
}
