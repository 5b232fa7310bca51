import { Resolver } from "node:dns/promises";
import { once } from "node:events";
import { get } from "node:https";
import ipaddr from "ipaddr.js";
import { badRequest, Refusal } from "../refusal.js";

const MOST_BYTES = 16 * 2 ** 10;
const PATIENCE_MS = 5000;

export interface DocumentNetwork {
  resolve(hostname: string): Promise<string[]>;
  /** Connects to `address` without looking the name up again, and follows no redirect. */
  get(url: URL, address: string, signal: AbortSignal): Promise<{ status?: number; body: AsyncIterable<Uint8Array> }>;
}

const internet: DocumentNetwork = {
  // Not `dns.lookup`, with which a few slow names would tie up the threads that file access needs.
  async resolve(hostname) {
    const resolver = new Resolver({ timeout: 2000, tries: 2 });
    return resolver.resolve4(hostname).catch(() => resolver.resolve6(hostname));
  },
  async get(url, address, signal) {
    const headers = { host: url.host, accept: "application/json", "user-agent": "fmp-toolbox" };
    const request = get(url, { hostname: address, servername: url.hostname, headers, signal, agent: false });
    const [response] = await once(request, "response");
    // An abort is reported through the body from here on.
    request.on("error", () => {});
    return { status: response.statusCode, body: response };
  },
};

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

function isPublic(address: string): boolean {
  const parsed = ipaddr.parse(address);
  return parsed.range() === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6));
}

const unusable = (cause: string) => badRequest(`The client's metadata document ${cause}.`, "invalid_client");

function documentUrl(clientId: string): URL {
  const url = URL.parse(clientId);
  const isPlain = url?.protocol === "https:" && url.origin + url.pathname + url.search === clientId;
  const isNamed = url && /\.[a-z][a-z0-9-]+$/.test(url.hostname) && !url.hostname.endsWith(".localhost");
  if (isPlain && isNamed && url.pathname !== "/") return url;
  throw unusable("must be at an https:// URL with a public host name and a path");
}

async function download(url: URL, network: DocumentNetwork, signal: AbortSignal): Promise<unknown> {
  // One message for both cases, so that nobody learns which internal names exist.
  const addresses = await network.resolve(url.hostname).catch(() => []);
  const [address] = addresses;
  if (!address || !addresses.every(isPublic)) throw unusable("is not at a public address");

  const { status, body } = await network.get(url, address, signal);
  if (status !== 200) throw unusable(`was answered with status ${status}`);
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of body) {
    size += part.length;
    if (size > MOST_BYTES) throw unusable(`is larger than ${MOST_BYTES / 1024} KiB`);
    parts.push(part);
  }
  return new Blob([Buffer.concat(parts)]).text().then(JSON.parse);
}

/** Fetches the JSON at a URL that a stranger chose, so only from public addresses, and only so much for so long. */
export async function fetchClientDocument(clientId: string, network = internet): Promise<unknown> {
  const url = documentUrl(clientId);
  const stop = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const tooSlow = new Promise((_, reject) => {
    timer = setTimeout(() => reject(unusable(`did not arrive within ${PATIENCE_MS / 1000} seconds`)), PATIENCE_MS);
  });
  try {
    return await Promise.race([download(url, network, stop.signal), tooSlow]);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw unusable(error instanceof SyntaxError ? "is not JSON" : "could not be fetched");
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}
