import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from "node:http";

/** What a request's log line says, beside its status and duration. None of it is secret or free text. */
export interface LogEntry {
  route?: string;
  caller?: string;
  rpc?: string;
  tool?: string;
  refused?: string;
}

/** One request and its response. */
export interface Exchange {
  incoming: IncomingMessage;
  outgoing: ServerResponse;
  /** Without a trailing slash. */
  path: string;
  query?: URLSearchParams;
  entry: LogEntry;
}

const ROUTES = /^\/(mcp|sse|messages|health|metrics|downloads|\.well-known|oauth\/(register|authorize|token|revoke))\b/;

export function exchangeOf(incoming: IncomingMessage, outgoing: ServerResponse): Exchange {
  const [, path = "", query] = /^([^?]*)(?:\?(.*))?/.exec(incoming.url ?? "") ?? [];
  return {
    incoming,
    outgoing,
    path: path.endsWith("/") ? path.slice(0, -1) : path,
    query: query ? new URLSearchParams(query) : undefined,
    // The URL itself may hold a key or a download's id.
    entry: { route: ROUTES.exec(path)?.[0] },
  };
}

export const header = ({ incoming }: Exchange, name: string): string | undefined => incoming.headers[name]?.toString();

export function sendJson({ outgoing }: Exchange, status: number, value: unknown, headers?: OutgoingHttpHeaders): void {
  const body = JSON.stringify(value);
  outgoing
    .writeHead(status, { "content-type": "application/json", "content-length": Buffer.byteLength(body), ...headers })
    .end(body);
}

/** Runs `finish` when the response has been sent or its connection is lost, which may have happened already. */
export function whenClosed({ outgoing }: Exchange, finish: () => void): void {
  if (outgoing.closed) finish();
  else outgoing.once("close", finish);
}
