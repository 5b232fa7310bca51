import { once } from "node:events";
import { chmod } from "node:fs/promises";
import { createInterface } from "node:readline";
import { parse } from "dotenv";
import { checkKey } from "../../client/check-key.js";
import { createFmpClient, FmpError } from "../../client/index.js";
import { invalidArgument } from "../../common/errors.js";
import { ENVIRONMENT, type FoundKey, findKeys, KEY_VARIABLES, keyFile } from "../environment.js";
import { fileFault, lineEndOf, readTextFile, replaceFile, shortPath, withLastLineEnded } from "./files.js";

export const KEY_PAGE = "https://site.financialmodelingprep.com/developer/docs";
const SHORTEST_WITH_A_HINT = 16;
const CHECK_SECONDS = 10;
/** A script can leave standard input open and never write to it. */
const PIPE_PATIENCE_MS = { withoutKey: 5000, withKey: 500 };

export const masked = (key: string): string => `****${key.length < SHORTEST_WITH_A_HINT ? "" : key.slice(-4)}`;

export const keyOrigin = ({ value, variable, place }: FoundKey): string =>
  `${masked(value)} from ${shortPath(place)} (${variable})`;

/** Text as it is pasted: the key alone, in quotes, or as a whole line of a `.env` file. */
export function keyIn(text: string): string {
  const assigned = KEY_VARIABLES.fmp.map((variable) => parse(text)[variable]).find(Boolean);
  return assigned ?? text.trim().replace(/^(["'])(.*)\1$/, "$2");
}

async function pipedLine(patienceMs: number): Promise<string> {
  const lines = createInterface({ input: process.stdin, signal: AbortSignal.timeout(patienceMs) });
  const [line = ""] = await Promise.race([once(lines, "line"), once(lines, "close")]);
  process.stdin.destroy();
  return line;
}

/** The key of a run that asks nothing: the environment's, else one that is piped in, else a file's. */
export async function unattendedKey(): Promise<FoundKey | undefined> {
  const found = findKeys().fmp;
  if (process.stdin.isTTY || found?.place === ENVIRONMENT) return found;
  const value = keyIn(await pipedLine(PIPE_PATIENCE_MS[found ? "withKey" : "withoutKey"]));
  return value ? { value, variable: "piped", place: "standard input" } : found;
}

export type Verdict = { state: "accepted" } | { state: "refused" | "unknown"; reason: string };

export async function verdictOn(apiKey: string): Promise<Verdict> {
  try {
    await checkKey(createFmpClient({ apiKey, baseUrl: process.env.FMP_BASE_URL, timeout: CHECK_SECONDS }));
    return { state: "accepted" };
  } catch (error) {
    if (!(error instanceof FmpError)) throw error;
    const saysNothingOfKey = ["network", "timeout", "outage", "bad_reply"].includes(error.kind);
    return { state: saysNothingOfKey ? "unknown" : "refused", reason: error.message };
  }
}

function withVariable(text: string, name: string, value: string): string {
  if (parse(text)[name] === value) return text;
  const assignment = `${name}=${/^[\w-]+$/.test(value) ? value : `'${value}'`}`;
  const edit =
    name in parse(text)
      ? text.replace(/^.+$/gm, (line) => (name in parse(line) ? assignment : line))
      : withLastLineEnded(text) + assignment + lineEndOf(text);
  if (parse(edit)[name] !== value) throw new Error(`cannot take this ${name}. Copy the key again, or edit the file.`);
  return edit;
}

/** Stores the keys where the server finds them, whoever starts it. True if that changes the file. */
export async function saveKeys(keys: { fmp: string; fred?: string }, dryRun = false): Promise<boolean> {
  const path = keyFile();
  try {
    const file = await readTextFile(path);
    let text = withVariable(file.text, KEY_VARIABLES.fmp[0], keys.fmp);
    if (keys.fred) text = withVariable(text, KEY_VARIABLES.fred[0], keys.fred);
    if (!dryRun) await (text === file.text ? chmod(path, 0o600) : replaceFile(path, file.encode(text)));
    return text !== file.text;
  } catch (error) {
    throw invalidArgument(`The key was not saved: ${fileFault(path, error)}`);
  }
}
