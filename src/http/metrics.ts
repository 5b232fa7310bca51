import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Admission } from "./admission.js";
import type { Exchange, LogEntry } from "./exchange.js";

export type Metrics = ReturnType<typeof createMetrics>;

/** Labels hold only routes and statuses, so callers cannot add series or show up in them. */
export function createMetrics(admission: Admission) {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const requests = new Counter({
    name: "fmp_http_requests_total",
    help: "Finished requests",
    labelNames: ["route", "status"],
    registers,
  });
  const durations = new Histogram({
    name: "fmp_http_request_duration_seconds",
    help: "Time from a request's start to the end of its response",
    labelNames: ["route"],
    buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10, 60],
    registers,
  });
  const open = new Gauge({ name: "fmp_open", help: "Running calls and open streams", labelNames: ["kind"], registers });

  return {
    record({ route = "other" }: LogEntry, status: number, ms: number): void {
      requests.inc({ route, status });
      durations.observe({ route }, ms / 1000);
    },
    async report({ outgoing }: Exchange): Promise<void> {
      open.set({ kind: "calls" }, admission.calls.total());
      open.set({ kind: "streams" }, admission.streams.total());
      outgoing.setHeader("content-type", registry.contentType).end(await registry.metrics());
    },
  };
}
