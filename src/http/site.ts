import { invalidArgument } from "../common/errors.js";
import { quoted } from "../common/nearest.js";
import type { HostOptions } from "./types.js";

const LOOPBACK_NAMES = ["127.0.0.1", "localhost", "[::1]"];
const LOOPBACK = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i;

export const isLoopback = (hostname: string): boolean => LOOPBACK.test(hostname);

/** The names that this server goes by. All come from its configuration, and none from a request. */
export interface Site {
  /** The origin that is the issuer and audience of tokens. */
  url: string;
  /** `url`, and without a public URL the other loopback names for it. */
  issuers: readonly string[];
  /** Where this server's own pages can be opened: at `url`, and on its loopback port. */
  ownOrigins: readonly string[];
  listedOrigins: readonly string[];
  hostnames: readonly string[];
  /** The issuer that a Host header means, because a client that dialled localhost rejects 127.0.0.1 in metadata. */
  originFor(host: string | undefined): string;
}

function webAddress(text: string, option: string): URL {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.host.includes("*")) return url;
  throw invalidArgument(`${option} takes whole addresses such as https://mcp.example.com, not ${quoted(text)}.`);
}

function publicOriginOf(publicUrl: string): URL {
  const url = webAddress(publicUrl, "--public-url");
  if (/^\/((mcp|sse)\/?)?$/.test(url.pathname)) return url;
  throw invalidArgument(
    `--public-url cannot have a path, because clients look for sign-in details at the root of the host. Give the server a host name of its own, and pass only that, such as ${url.origin}.`,
  );
}

function hostnameOf(host: string): string {
  const hostname = URL.parse(host.includes("://") ? host : `http://${host}`)?.hostname;
  if (hostname && !hostname.includes("*")) return hostname;
  throw invalidArgument(`--allowed-hosts takes whole host names such as mcp.internal, not ${quoted(host)}.`);
}

/** Refuses a configuration that is unsafe. The site is finished once the port is known. */
export function planSite(options: HostOptions): (port: number) => Site {
  const bound = options.host.includes(":") ? `[${options.host}]` : options.host;
  const publicUrl = options.publicUrl ? publicOriginOf(options.publicUrl) : undefined;
  if (options.useMyKey && (publicUrl || !isLoopback(bound) || options.allowedHosts?.length))
    throw invalidArgument(
      "--use-my-key lends your FMP key to whoever reaches the server, so it works only on loopback, without --public-url or --allowed-hosts. To share your key with a team, set FMP_TEAM_TOKEN instead.",
    );
  if (!publicUrl && !isLoopback(bound))
    throw invalidArgument(
      `--host ${options.host} is reachable from other machines, so the server must know its address. Add --public-url https://mcp.example.com (the address that users type), or bind to 127.0.0.1.`,
    );
  const listedOrigins = (options.allowedOrigins ?? []).map((origin) => webAddress(origin, "--allowed-origins").origin);
  const hostnames = [publicUrl?.hostname ?? bound, ...LOOPBACK_NAMES, ...(options.allowedHosts ?? []).map(hostnameOf)];

  return (port) => {
    const local = (hostname: string) => new URL(`http://${hostname}:${port}`).origin;
    const url = publicUrl?.origin ?? local(bound);
    const ownOrigins = [url, ...LOOPBACK_NAMES.map(local)];
    const issuers = publicUrl ? [url] : ownOrigins;
    const originFor = (host?: string) => issuers.find((origin) => origin === `http://${host}`) ?? url;
    return { url, issuers, ownOrigins, listedOrigins, hostnames, originFor };
  };
}
