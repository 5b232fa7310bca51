import { createServer } from "node:http";
import { pino } from "pino";
import { invalidArgument } from "../common/errors.js";
import { createRuntime } from "../server/runtime.js";
import { createAdmission } from "./admission.js";
import { createDownloads } from "./downloads.js";
import { MINUTE_MS } from "./limits.js";
import { drain, listen, serve } from "./listener.js";
import type { Grants } from "./oauth/grants.js";
import { createRouter } from "./router.js";
import { loadSecrets } from "./secrets.js";
import { isLoopback, planSite } from "./site.js";
import { openState } from "./state.js";
import type { HostOptions, Services } from "./types.js";

export interface Hosted {
  /** The origin that users connect to. */
  url: string;
  port: number;
  /** Stops listening, and lets running calls finish. */
  close(): Promise<void>;
}

/** Longer than the 60 s of common load balancers, which would otherwise reuse a connection as it closes. */
const KEEP_ALIVE_MS = 75_000;

function checkLending({ useMyKey, teamToken, server }: HostOptions): void {
  if ((useMyKey || teamToken) && !server.apiKey && !server.demo)
    throw invalidArgument(`${useMyKey ? "--use-my-key" : "FMP_TEAM_TOKEN"} lends your FMP key. Set FMP_API_KEY too.`);
  if (teamToken && !/^[!-~]{16,}$/.test(teamToken))
    throw invalidArgument(
      "FMP_TEAM_TOKEN must have at least 16 characters, all ASCII and no spaces. Make one with: openssl rand -hex 32",
    );
}

export async function startHttp(options: HostOptions): Promise<Hosted> {
  const siteAt = planSite(options);
  checkLending(options);
  const secrets = await loadSecrets(options);
  const log = pino(
    { level: options.logLevel ?? "info", base: undefined, formatters: { level: (level) => ({ level }) } },
    options.logTo ?? process.stderr,
  );
  const state = await openState(options, log);
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: MINUTE_MS });
  try {
    const runtime = createRuntime(state.server);
    const admission = createAdmission(options, state.limiter);
    const metrics = options.metrics ? (await import("./metrics.js")).createMetrics(admission) : undefined;

    // Nothing is awaited after this, so no request can arrive before there is a listener for it.
    const port = await listen(server, options);
    const site = siteAt(port);
    let grants: Promise<Grants> | undefined;
    const services: Services = {
      options,
      site,
      runtime,
      admission,
      downloads: createDownloads(state.downloads, state.limiter),
      grants: () =>
        (grants ??= import("./oauth/grants.js").then((loaded) =>
          loaded.createGrants(services, secrets, state.usedIds),
        )),
      log,
    };
    const responses = serve(server, createRouter(services, metrics), log, metrics);

    log.info({ url: `${site.url}/mcp`, host: options.host, port }, "Listening.");
    if (site.url.startsWith("http:") && !isLoopback(new URL(site.url).hostname))
      log.warn("--public-url is not https, so keys cross the network unencrypted and most clients refuse to sign in.");
    return {
      url: site.url,
      port,
      async close() {
        log.info("Stopping once running calls have finished.");
        await drain(server, responses, admission);
        await state.close();
      },
    };
  } catch (error) {
    await state.close();
    throw error;
  }
}
