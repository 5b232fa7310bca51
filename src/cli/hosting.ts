import { once } from "node:events";
import { Option } from "commander";
import { LIFETIMES, LIMITS } from "../http/limits.js";
import type { HostOptions } from "../http/types.js";
import type { ServerOptions } from "../server/types.js";
import { flag, wholeNumber, words } from "./options.js";

export type HostingFlags = Omit<HostOptions, "sse" | "teamToken" | "secrets" | "configFolder" | "server">;

export const hostingOptions: Option[] = [
  new Option("--host <address>", "address to listen on").default("127.0.0.1").env("FMP_HOST"),
  new Option("--port <number>", "port to listen on; 0 for any free one")
    .argParser(wholeNumber(0, 65_535))
    .default(8080)
    .env("FMP_PORT"),
  new Option("--public-url <url>", "the address that users type; needed beyond loopback").env("FMP_PUBLIC_URL"),
  new Option("--redis-url <url>", "share cache, results, limits and used ids between replicas").env("FMP_REDIS_URL"),
  flag("--use-my-key", "on loopback, let callers without a key use yours", "FMP_USE_MY_KEY"),
  new Option("--allowed-origins <urls>", "web origins that may call from a browser")
    .argParser(words)
    .env("FMP_ALLOWED_ORIGINS"),
  new Option("--allowed-hosts <names>", "more Host headers to answer to").argParser(words).env("FMP_ALLOWED_HOSTS"),
  flag("--trust-proxy", "take callers' addresses from X-Forwarded-For", "FMP_TRUST_PROXY"),
  new Option("--token-lifetime <seconds>", "how long an access token lasts")
    .argParser(wholeNumber(1, LIFETIMES.refresh))
    .default(LIFETIMES.access, "7 days")
    .env("FMP_TOKEN_LIFETIME"),
  new Option("--caller-rate <number>", "HTTP requests a minute per key; 0 for no limit")
    .argParser(wholeNumber(0, 1e6))
    .default(LIMITS.callerRequestsPerMinute)
    .env("FMP_CALLER_RATE"),
  new Option("--caller-concurrency <number>", "calls at once per key; 0 for no limit")
    .argParser(wholeNumber(0, 1e6))
    .default(LIMITS.callerCalls)
    .env("FMP_CALLER_CONCURRENCY"),
  flag("--metrics", "serve Prometheus metrics at /metrics", "FMP_METRICS"),
  new Option("--log-level <level>", "least level of the HTTP log on stderr")
    .choices(["debug", "info", "warn", "error", "silent"])
    .default("info")
    .env("FMP_LOG_LEVEL"),
];

/** Serves until SIGTERM or SIGINT, then lets running calls finish. A second signal ends the process at once. */
export async function host(
  transport: "http" | "sse",
  flags: HostingFlags,
  serverOptions: ServerOptions,
  folders: { config: string },
): Promise<void> {
  const { startHttp } = await import("../http/index.js");
  // Losing the reader of the log is no reason to drop callers.
  process.stderr.on("error", () => {});
  const listening = new AbortController();
  const signals = ["SIGTERM", "SIGINT"].map((name) => once(process, name, { signal: listening.signal }));
  const signalled = Promise.any(signals).finally(() => listening.abort());
  const hosted = await startHttp({
    ...flags,
    sse: transport === "sse",
    // Secrets have no flags, since other users of the machine can read a command line.
    teamToken: process.env.FMP_TEAM_TOKEN?.trim(),
    secrets: words(process.env.FMP_SERVER_SECRET),
    configFolder: folders.config,
    server: serverOptions,
  });
  await signalled;
  await hosted.close();
}
