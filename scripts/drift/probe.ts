// One request per operation, through the client's own transport but without its cache, retries and range completion.
import { withDefaults } from "../../src/client/answer/defaults.js";
import { sends } from "../../src/client/answer/source.js";
import { type Account, openAccount, settingsFrom } from "../../src/client/request/account.js";
import { checkWorkbook, readBody } from "../../src/client/request/body.js";
import { download, jobFor, joined, textOf, type Values } from "../../src/client/request/download.js";
import { nodeTransport } from "../../src/client/request/node-transport.js";
import { waitForTurn } from "../../src/client/request/throttle.js";
import { Stop } from "../../src/client/request/waiting.js";
import type { ClientOptions } from "../../src/client/types.js";
import { FmpError, type FmpErrorKind } from "../../src/common/errors.js";
import { toolsOf } from "../generator/endpoint.js";
import type { Endpoint } from "../generator/model.js";
import { type Sighting, sightings } from "./compare.js";

export interface Outcome {
  endpoint: Endpoint;
  state: "answered" | "empty" | "dead" | "refused" | "failed" | "unchecked" | "skipped";
  /** Why there are no rows. */
  reason?: string;
  seen: Sighting[];
}

export interface Survey {
  client: ClientOptions;
  budget: number;
  wanted: (endpoint: Endpoint) => boolean;
}

/** Failures that say nothing of one path. After a few in a row, going on would only spend time and quota. */
const GENERAL: readonly FmpErrorKind[] = ["network", "timeout", "rate_limit", "daily_limit", "bandwidth_limit"];
const MOST_IN_A_ROW = 3;

async function fetchRows(account: Account, endpoint: Endpoint): Promise<unknown[] | undefined> {
  const { operation } = endpoint;
  const example = toolsOf(endpoint)[0]?.descriptor.example as Values;
  const { values } = withDefaults(operation, example);
  const job = jobFor(account, operation, sends(operation, "limit") ? values : { ...values, limit: undefined });
  const stop = new Stop();
  await waitForTurn(account, operation, stop);
  const bytes = await joined(download(job, stop));
  // Without fields, the values stay as they were sent.
  if (operation.reply !== "binary") return readBody({ ...operation, fields: {} }, textOf(bytes, job)).rows;
  checkWorkbook(operation, bytes, () => textOf(bytes, job));
  return undefined;
}

async function probe(account: Account, endpoint: Endpoint): Promise<Outcome & { kind?: FmpErrorKind }> {
  try {
    const rows = await fetchRows(account, endpoint);
    const seen = rows && endpoint.row ? sightings(endpoint.row.shape, rows) : [];
    return { endpoint, state: rows?.length === 0 ? "empty" : "answered", seen };
  } catch (error) {
    if (!(error instanceof FmpError) || error.kind === "invalid_key") throw error;
    const isDead = error.status === 404 || error.status === 410 || /legacy endpoint/i.test(error.message);
    const state = isDead ? "dead" : error.kind.startsWith("plan_") ? "refused" : "failed";
    return { endpoint, state, reason: state === "failed" ? error.message : undefined, kind: error.kind, seen: [] };
  }
}

function reasonToSkip(endpoint: Endpoint, { client, wanted }: Survey): string | undefined {
  if (!wanted(endpoint)) return "not chosen";
  if (endpoint.operation.reply === "csv") return "bulk";
  return endpoint.operation.api === "fred" && !client.fredApiKey ? "need FRED_API_KEY" : undefined;
}

/** An outcome for every endpoint, whether it was called or not. */
export async function probeAll(endpoints: readonly Endpoint[], survey: Survey): Promise<Outcome[]> {
  const settings = settingsFrom({ ...survey.client, cache: false }, nodeTransport());
  const outcomes: Outcome[] = [];
  let requests = 0;
  let inARow = 0;
  for (const endpoint of endpoints) {
    const skipped = reasonToSkip(endpoint, survey);
    if (skipped) outcomes.push({ endpoint, state: "skipped", reason: skipped, seen: [] });
    else if (requests >= survey.budget || inARow >= MOST_IN_A_ROW) {
      const reason = inARow >= MOST_IN_A_ROW ? `${inARow} requests in a row failed` : "the budget is spent";
      outcomes.push({ endpoint, state: "unchecked", reason, seen: [] });
    } else {
      const { kind, ...outcome } = await probe(
        await openAccount(endpoint.operation.api, survey.client, settings),
        endpoint,
      );
      requests++;
      inARow = kind && GENERAL.includes(kind) ? inARow + 1 : 0;
      outcomes.push(outcome);
    }
  }
  return outcomes;
}
