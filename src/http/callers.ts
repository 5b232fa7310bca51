import { hash } from "node:crypto";
import type { Credentials } from "../server/types.js";
import { type Exchange, header } from "./exchange.js";
import { Refusal } from "./refusal.js";
import type { Caller, HostOptions, Services } from "./types.js";

export const SCOPE = "fmp";
export const TOKEN_PREFIX = "fmpt1.";

/** What a caller holds: their own FMP key, or else the fingerprint of the team token that they presented. */
export interface Keys extends Credentials {
  team?: string;
}

export const fingerprint = (secret: string): string => hash("sha256", secret, "base64url");

/** The start of one of our tokens or of anybody's JWT. A whole one has dots, which no key has. */
const LOOKS_LIKE_A_TOKEN = /^(fmpt\d|eyJ(?![a-zA-Z0-9]{29}$))/;
/** Real keys have 32 letters and digits. This stops short of the 64 of a mistyped team token. */
const NAMED_KEY = /^[\w-]{1,60}$/;
/** Nothing says that a bearer value is a key. It may be another service's token, so it has to look more like one. */
const BEARER_KEY = /^[a-zA-Z0-9]{16,60}$/;

/** Reads what was sent in the place of an FMP key. Nothing comes of text that must not reach FMP. */
export function keysFrom(text: string, { teamToken }: HostOptions, shape = NAMED_KEY): Keys | undefined {
  // Comparing fingerprints keeps the time taken from telling anything about the token.
  if (teamToken && fingerprint(text) === fingerprint(teamToken)) return { team: fingerprint(teamToken) };
  return shape.test(text) && !LOOKS_LIKE_A_TOKEN.test(text) ? { apiKey: text } : undefined;
}

export function addressOf(exchange: Exchange, { trustProxy }: HostOptions): string {
  const forwarded = trustProxy ? header(exchange, "x-forwarded-for")?.split(",").at(-1)?.trim() : undefined;
  return forwarded || (exchange.incoming.socket.remoteAddress ?? "");
}

/** A 401 that tells the client where to sign in. */
function challenge(exchange: Exchange, { site }: Services, code: "invalid_token" | "unauthorized", message: string) {
  const resource = exchange.path === "/sse" || exchange.path === "/messages" ? "sse" : "mcp";
  const metadata = `${site.originFor(header(exchange, "host"))}/.well-known/oauth-protected-resource/${resource}`;
  const error = code === "invalid_token" ? `error="${code}", ` : "";
  const headers = { "www-authenticate": `Bearer ${error}resource_metadata="${metadata}", scope="${SCOPE}"` };
  return new Refusal(401, code, message, headers);
}

async function presentedKeys(exchange: Exchange, services: Services): Promise<Keys | undefined> {
  const named = header(exchange, "x-fmp-api-key");
  if (named) {
    const keys = keysFrom(named, services.options);
    if (keys) return keys;
    const message =
      "The x-fmp-api-key header does not hold an FMP key. Send the key alone, without quotes. A token goes in Authorization: Bearer.";
    throw challenge(exchange, services, "invalid_token", message);
  }

  const authorization = header(exchange, "authorization");
  if (!authorization) return undefined;
  const bearer = /^bearer +(\S+)$/i.exec(authorization)?.[1] ?? "";
  const keys = bearer.startsWith(TOKEN_PREFIX)
    ? await (await services.grants()).keysOf(bearer)
    : keysFrom(bearer, services.options, BEARER_KEY);
  if (keys) return keys;
  const message =
    "The bearer token is not valid, has expired or was revoked. Sign in again, or send your FMP key in the x-fmp-api-key header.";
  throw challenge(exchange, services, "invalid_token", message);
}

/** The caller that a request's credentials name, or nobody if it has none. Bad credentials are a 401. */
export async function presentedCaller(exchange: Exchange, services: Services): Promise<Caller | undefined> {
  const keys = await presentedKeys(exchange, services);
  if (!keys) return undefined;
  return callerWith(exchange, services, keys.team ? lentKeys(services.options, keys) : keys);
}

const lentKeys = ({ server }: HostOptions, own: Keys = {}): Credentials => ({
  apiKey: server.apiKey,
  fredApiKey: own.fredApiKey ?? server.fredApiKey,
});

function callerWith(exchange: Exchange, services: Services, { apiKey, fredApiKey }: Credentials): Caller {
  const fredHeader = header(exchange, "x-fred-api-key");
  if (fredHeader && !keysFrom(fredHeader, services.options)?.apiKey) {
    const message = "The x-fred-api-key header does not hold a FRED key. Send the key alone, or leave the header out.";
    throw new Refusal(400, "invalid_request", message);
  }
  const id = fingerprint(apiKey ? `key ${apiKey}` : `address ${addressOf(exchange, services.options)}`);
  exchange.entry.caller = id.slice(0, 8);
  return { id, credentials: { apiKey, fredApiKey: fredHeader || fredApiKey } };
}

const PROXY_HEADERS = ["forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];

export async function authenticate(exchange: Exchange, services: Services): Promise<Caller> {
  const caller = await presentedCaller(exchange, services);
  if (caller) return caller;
  const { options } = services;
  if (options.server.demo) return callerWith(exchange, services, {});
  // A reverse proxy makes every caller look local.
  if (options.useMyKey && !PROXY_HEADERS.some((name) => header(exchange, name)))
    return callerWith(exchange, services, lentKeys(options));
  const message = "This server needs your FMP key. Sign in with OAuth, or send the key in the x-fmp-api-key header.";
  throw challenge(exchange, services, "unauthorized", message);
}
