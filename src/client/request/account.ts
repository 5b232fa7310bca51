import { baseUrls } from "../../../generated/bindings.js";
import type { ApiName } from "../../common/descriptor.js";
import { FmpError, invalidArgument } from "../../common/errors.js";
import { memoryLimiter, memoryStore } from "../../store/memory.js";
import type { Limiter, Store } from "../../store/store.js";
import type { ClientOptions } from "../types.js";
import { APIS } from "./apis.js";
import type { Transport } from "./transport.js";

/** A client's options, checked and with their defaults. */
export interface Settings {
  transport: Transport;
  timeoutMs: number;
  maxCalls: number;
  rateLimit: number;
  maxWaitMs: number;
  cache?: Store;
  cacheTtl?: number;
  limiter: Limiter;
}

/** One key at one API, and what has been learnt about it. */
export interface Account {
  settings: Settings;
  baseUrl: string;
  key: string;
  /** Stands for the key in stores that others share. */
  id: string;
  /** Since when every request has met the rate limit. */
  limitedSince?: number;
  /** By path, the largest `limit` that the plan allows. */
  ceilings: Map<string, { limit: number; expires: number }>;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function settingsFrom(options: ClientOptions, transport: Transport): Settings {
  const { timeout = 30, maxCalls = 60, rateLimit = 300, maxWait = Infinity, cacheTtl } = options;
  for (const [name, value] of Object.entries({ timeout, maxCalls, rateLimit, maxWait, cacheTtl: cacheTtl ?? 0 }))
    if (typeof value !== "number" || !(value >= 0)) throw invalidArgument(`${name} must be a number, 0 or more.`, name);
  return {
    transport,
    timeoutMs: Math.min(timeout * 1000 || Infinity, LONGEST_TIMER_MS),
    maxCalls,
    rateLimit,
    maxWaitMs: maxWait * 1000,
    cache: options.cache === false || cacheTtl === 0 ? undefined : (options.cache ?? memoryStore()),
    cacheTtl,
    limiter: options.limiter ?? memoryLimiter(),
  };
}

async function fingerprint(key: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(key));
  return Array.from(new Uint8Array(digest, 0, 16), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export async function openAccount(api: ApiName, options: ClientOptions, settings: Settings): Promise<Account> {
  const { label, keyHelp } = APIS[api];
  const given = { fmp: [options.apiKey, options.baseUrl], fred: [options.fredApiKey, options.fredBaseUrl] }[api];
  const key = given[0]?.trim();
  const baseUrl = (given[1]?.trim() || baseUrls[api]).replace(/\/+$/, "");
  if (!key) throw new FmpError("missing_key", `No ${label} API key is set. ${keyHelp}`);
  if (!/^[!-~]{1,512}$/.test(key))
    throw new FmpError(
      "invalid_key",
      `The ${label} API key holds spaces or other characters that no key has. Copy it again.`,
    );
  if (!/^https?:\/\/[^?#]+$/.test(baseUrl) || !URL.canParse(baseUrl))
    throw invalidArgument(`The ${label} base URL must look like ${baseUrls[api]}.`);
  const sharesStores = options.cache || options.limiter;
  return { settings, baseUrl, key, id: `${api}:${sharesStores ? await fingerprint(key) : ""}`, ceilings: new Map() };
}
