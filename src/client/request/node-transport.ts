import type { IncomingMessage } from "node:http";
import { createFinalURL, createQuerySerializer, defaultPathSerializer } from "openapi-fetch";
import { fetchTransport, type Transport } from "./transport.js";

const PROXY_VARIABLES = ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"];
const serializers = { querySerializer: createQuerySerializer(), pathSerializer: defaultPathSerializer };

function decoded(response: IncomingMessage): AsyncIterable<Uint8Array> {
  if (response.headers["content-encoding"] !== "gzip") return response;
  const { pipeline } = process.getBuiltinModule("node:stream");
  // A failure of either stream reaches the reader, so the callback has nothing to do.
  return pipeline(response, process.getBuiltinModule("node:zlib").createGunzip(), () => {});
}

/** Node's `fetch` is slow to load and costs more CPU for each request, so direct requests use `node:http`. */
const direct: Transport = ({ path, headers, ...address }) => {
  const url = createFinalURL(path, { ...address, ...serializers });
  const http = process.getBuiltinModule(url.startsWith("https:") ? "node:https" : "node:http");
  const request = (http as typeof import("node:http")).get(url, {
    headers: { ...headers, "accept-encoding": "gzip", "user-agent": "fmp-toolbox" },
  });
  return {
    reply: new Promise((resolve, reject) => {
      request.on("error", reject).on("response", (response) => {
        resolve({
          status: response.statusCode ?? 0,
          retryAfter: response.headers["retry-after"],
          contentLength: response.headers["content-length"],
          body: decoded(response),
        });
      });
    }),
    abort: () => request.destroy(),
  };
};

let proxyAgent: Promise<object> | undefined;

async function fetchThroughProxy(request: Request): Promise<Response> {
  proxyAgent ??= import("./proxy-agent.js").then(({ proxyAgent }) => proxyAgent());
  return fetch(request, { dispatcher: await proxyAgent } as RequestInit);
}

export function nodeTransport(): Transport {
  return PROXY_VARIABLES.some((name) => process.env[name]) ? fetchTransport(fetchThroughProxy) : direct;
}
