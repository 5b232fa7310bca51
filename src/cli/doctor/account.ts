import { stat } from "node:fs/promises";
import { checkKey } from "../../client/check-key.js";
import { createFmpClient, type FmpClient, FmpError } from "../../client/index.js";
import type { Arguments } from "../../common/descriptor.js";
import { type FoundKey, findKeys, keyFile } from "../environment.js";
import { shortPath } from "../setup/files.js";
import { KEY_PAGE, keyOrigin } from "../setup/key.js";
import { type Finding, problem } from "./finding.js";

const PATIENCE_SECONDS = 10;

/** From the cheapest plan up: a small answer that each is the first to give. FMP has no way to ask for the plan. */
const PLAN_PROBES: readonly { plan: string; adds: string; tool: string; args?: Arguments }[] = [
  { plan: "Starter", adds: "news, the screener, intraday prices", tool: "getAvailableSectors" },
  { plan: "Premium", adds: "index members, batch quotes", tool: "getDowJonesConstituents" },
  { plan: "Ultimate", adds: "transcripts, 13F, ESG, bulk files", tool: "getESGRatings", args: { symbol: "AAPL" } },
];

function expected(error: unknown): FmpError {
  if (error instanceof FmpError) return error;
  throw error;
}

async function planOf(fmp: FmpClient): Promise<Finding> {
  let reached = "Free";
  for (const { plan, adds, tool, args } of PLAN_PROBES) {
    const error = await fmp.call(tool, args).then(() => undefined, expected);
    if (error?.kind.startsWith("plan_"))
      return { topic: "Plan", state: "ok", text: `appears to be ${reached}; ${plan} would add ${adds}` };
    if (error) return problem("Plan", error.message);
    reached = plan;
  }
  return { topic: "Plan", state: "ok", text: `appears to be ${reached}: no sample request was refused` };
}

async function keyFinding(key: FoundKey): Promise<Finding> {
  const text = keyOrigin(key);
  const mode = key.place === keyFile() && process.platform !== "win32" ? (await stat(key.place)).mode : 0;
  if ((mode & 0o077) === 0) return { topic: "Key", state: "ok", text };
  return {
    topic: "Key",
    state: "note",
    text: `${text}, which others can read`,
    fix: `chmod 600 ${shortPath(key.place)}`,
  };
}

/** Where the key is from, whether FMP accepts it and what it allows, in four requests at most unless some fail. */
export async function accountFindings(timeout = PATIENCE_SECONDS): Promise<Finding[]> {
  const { fmp: key, fred } = findKeys();
  const fredText = fred ? keyOrigin(fred) : "no key; only the FRED tools need FRED_API_KEY";
  const fredFinding: Finding = { topic: "FRED", state: fred ? "ok" : "note", text: fredText };
  if (!key) {
    const text = `no FMP_API_KEY in the environment, ./.env or ${shortPath(keyFile())}`;
    const fix = `Get a free key at ${KEY_PAGE}, then run \`fmp-toolbox setup\`.`;
    return [{ topic: "Key", state: "problem", text, fix }, fredFinding];
  }

  const baseUrl = process.env.FMP_BASE_URL;
  const fmp = createFmpClient({ apiKey: key.value, baseUrl, timeout, cache: false });
  const refusal = await checkKey(fmp).then(() => undefined, expected);
  const accepted: Finding = {
    topic: "FMP",
    state: "ok",
    text: `accepts the key${baseUrl ? " (at FMP_BASE_URL)" : ""}`,
  };
  const service = refusal ? [problem("FMP", refusal.message)] : [accepted, await planOf(fmp)];
  return [await keyFinding(key), ...service, fredFinding];
}
