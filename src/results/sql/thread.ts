import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { assetUrl } from "../../common/assets.js";
import { MEGABYTE, MOST_HEAP_BYTES } from "./limits.js";
import type { Engine, Reply, Request } from "./protocol.js";

/** SQLite's own words about a query. The thread is still sound after one. */
export class SqlError extends Error {}

/** A worker thread with SQLite in it. The server keeps answering while it works, and can stop it at any moment. */
export class SqlThread {
  alive = true;
  private readonly worker = new Worker(assetUrl("sql-worker.mjs"), {
    execArgv: [],
    // The server's own stdout may carry the protocol.
    stdout: true,
    resourceLimits: { maxOldGenerationSizeMb: (2 * MOST_HEAP_BYTES) / MEGABYTE, maxYoungGenerationSizeMb: 8 },
  });

  constructor() {
    this.worker.on("error", () => this.stop());
  }

  async ask<Method extends keyof Engine>(
    signal: AbortSignal,
    method: Method,
    ...args: Parameters<Engine[Method]>
  ): Promise<ReturnType<Engine[Method]>> {
    this.worker.ref();
    this.worker.postMessage({ method, args } satisfies Request);
    const [reply]: Reply[] = await once(this.worker, "message", { signal }).catch((error) => {
      this.stop();
      throw signal.aborted ? signal.reason : error;
    });
    this.worker.unref();
    if (!reply || "error" in reply) throw new SqlError(reply?.error);
    return reply.value as ReturnType<Engine[Method]>;
  }

  stop(): void {
    this.alive = false;
    this.worker.terminate();
  }
}
