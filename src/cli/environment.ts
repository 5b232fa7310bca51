import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parse } from "dotenv";
import envPaths from "env-paths";

export const KEY_VARIABLES = {
  fmp: ["FMP_API_KEY", "FMP_ACCESS_TOKEN", "FINANCIAL_MODELING_PREP_API_KEY"],
  fred: ["FRED_API_KEY"],
} as const;

export interface FoundKey {
  value: string;
  variable: string;
  /** `ENVIRONMENT`, or a file's path. */
  place: string;
}

export const ENVIRONMENT = "the environment";

export const folders = (): { config: string; cache: string; data: string } => envPaths("fmp-toolbox", { suffix: "" });

/** Where `setup` saves the key. */
export const keyFile = (): string => resolve(folders().config, ".env");

/** MCP clients pass a setting that was left empty as a blank, or as its unfilled `${placeholder}`. */
const isUnset = (value = "") => /^\s*(\$\{.*\})?\s*$/.test(value);

export function dropBlankVariables(): void {
  for (const [name, value] of Object.entries(process.env))
    if (/^(FMP|FRED|MCP)_/.test(name) && isUnset(value)) delete process.env[name];
}

const warned = new Set<string>();

function warnOnce(text: string): void {
  if (!warned.has(text)) process.stderr.write(`${text}\n`);
  warned.add(text);
}

function envFile(path: string): Record<string, string> {
  try {
    const text = readFileSync(path, "utf8");
    if (!text.includes("\0")) return parse(text);
    warnOnce(`${path} is not UTF-8 text, so it was not read. Save it as UTF-8.`);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    // Python's virtual environments are often a folder of this name.
    if (code !== "ENOENT" && code !== "EISDIR" && code !== "ENOTDIR") warnOnce(`${path} could not be read (${code}).`);
  }
  return {};
}

/** Only keys are taken from files: a cloned repository's `.env` must not be able to send the user's key elsewhere. */
export function findKeys(files = [resolve(".env"), keyFile()], env = process.env): { fmp?: FoundKey; fred?: FoundKey } {
  const places = [{ place: ENVIRONMENT, values: env }, ...files.map((place) => ({ place, values: envFile(place) }))];
  const find = (variables: readonly string[]) =>
    places
      .flatMap(({ place, values }) =>
        variables.map((variable) => ({ place, variable, value: values[variable]?.trim() ?? "" })),
      )
      .find(({ value }) => !isUnset(value));
  return { fmp: find(KEY_VARIABLES.fmp), fred: find(KEY_VARIABLES.fred) };
}
