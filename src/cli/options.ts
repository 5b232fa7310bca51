import { InvalidArgumentError, Option } from "commander";
import { invalidArgument } from "../common/errors.js";
import type { Format } from "../results/types.js";
import { MODES, type Mode } from "../server/types.js";

export interface Flags {
  toolsets?: string[];
  excludeTools?: string[];
  toolsetsFile?: string;
  mode?: Mode;
  /** `xlsx` is only for `call export_result`, whose own argument has this name. */
  format?: Format | "xlsx";
  maxTokens?: number;
  maxCalls?: number;
  rateLimit?: number;
  timeout?: number;
  cacheTtl?: number;
  cache: boolean;
  exportDir?: string;
  transport: "stdio" | "http" | "streamable-http" | "sse";
  demo?: boolean;
}

export const isOn = (value = ""): boolean => /^\s*(1|true|yes|on)\s*$/i.test(value);

/** A switch. Commander would take any value of its variable as "on", even "false". */
export function flag(flags: string, description: string, variable: string): Option {
  return isOn(process.env[variable])
    ? new Option(flags, description).env(variable)
    : new Option(flags, `${description} (env: ${variable})`);
}

export function wholeNumber(least = 0, most = 1e9) {
  return (text: string): number => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function seconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text.trim())) return Number(text);
  throw new InvalidArgumentError("Give a number of seconds, such as 30.");
}

export const words = (text: string | undefined): string[] => text?.match(/[^\s,]+/g) ?? [];

function names(text: string, earlier: string[] = []): string[] {
  if (words(text).length === 0) throw new InvalidArgumentError("Give one or more names, with commas between them.");
  return [...earlier, ...words(text)];
}

/** Names that may hold spaces, such as "Claude Desktop". The option can be repeated. */
export const commaList = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(",")];

function oneOf(flags: string, description: string, choices: readonly string[], unlisted?: string): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    const choice = text.trim().toLowerCase();
    if (choices.includes(choice) || choice === unlisted) return choice;
    throw new InvalidArgumentError(`Use one of ${choices.join(", ")}.`);
  });
}

const valued = <T>(flags: string, description: string, variable: string, parse: (text: string, earlier: T) => T) =>
  new Option(flags, description).argParser(parse).env(variable);

export function textFormat({ format }: Pick<Flags, "format">): Format | undefined {
  if (format !== "xlsx") return format;
  throw invalidArgument("--format is csv, markdown or json. For a workbook, use `call <tool> --output file.xlsx`.");
}

export const commonOptions = (): Option[] => [
  valued("--toolsets <names>", "modules or groups to make available; default: all", "FMP_TOOLSETS", names),
  valued("--exclude-tools <names>", "tools or toolsets to leave out", "FMP_EXCLUDE_TOOLS", names),
  new Option("--toolsets-file <path>", "your own groups, shaped like toolsets.json").env("FMP_TOOLSETS_FILE"),
  oneOf("--mode <mode>", "how tools are offered; default: flat with --toolsets, else search", MODES).env("FMP_MODE"),
  oneOf("--format <format>", "how results are written; default: csv", ["csv", "markdown", "json"], "xlsx").env(
    "FMP_FORMAT",
  ),
  valued("--max-tokens <number>", "size of one result, 0 for no limit; default: 8000", "FMP_MAX_TOKENS", wholeNumber()),
  valued(
    "--max-calls <number>",
    "requests that one call may spend on completing ranges; default: 60",
    "FMP_MAX_CALLS",
    wholeNumber(),
  ),
  valued(
    "--rate-limit <number>",
    "requests a minute per key, 0 to lift every limit; default: 300",
    "FMP_RATE_LIMIT",
    wholeNumber(),
  ),
  valued(
    "--timeout <seconds>",
    "give a request up after this long without progress; default: 30",
    "FMP_TIMEOUT",
    seconds,
  ),
  valued("--cache-ttl <seconds>", "how long replies are cached; default: per endpoint", "FMP_CACHE_TTL", seconds),
  flag("--no-cache", "cache nothing", "FMP_NO_CACHE"),
  new Option("--export-dir <path>", "where files are written; default: Downloads/fmp-toolbox").env("FMP_EXPORT_DIR"),
  flag("--demo", "invented companies: no key, no network", "FMP_DEMO"),
  oneOf("--transport <name>", "how to serve", ["stdio", "http", "streamable-http", "sse"])
    .default("stdio")
    .env(process.env.FMP_TRANSPORT ? "FMP_TRANSPORT" : "MCP_TRANSPORT"),
];
