import { resolve } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { findKeys } from "../../src/cli/environment.js";
import { FmpError, invalidArgument } from "../../src/common/errors.js";
import { didYouMean } from "../../src/common/nearest.js";
import { DescriptionError } from "../generator/faults.js";
import { loadDescription } from "../generator/load.js";
import type { Description, Endpoint, Tool } from "../generator/model.js";
import { probeAll } from "./probe.js";
import { hasFieldDrift, report, section } from "./report.js";
import { updateSchemas } from "./update.js";

/** A free key has 250 requests a day. */
const DEFAULT_BUDGET = 240;

interface Options {
  budget: number;
  only?: string;
  write?: boolean;
  root: string;
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError("Give a whole number, 1 or more.");
  return Number(text);
}

function chosen({ modules, tools }: Description, only: string): Set<Endpoint> {
  const toolsByName = new Map<string, readonly Tool[]>([
    ...modules.map((module) => [module.name, module.tools] as const),
    ...tools.map((tool) => [tool.descriptor.name, [tool]] as const),
  ]);
  const names = only.split(/[\s,]+/).filter(Boolean);
  const unknown = names.find((name) => !toolsByName.has(name));
  if (unknown)
    throw invalidArgument(`--only: "${unknown}" is no module or tool.${didYouMean(unknown, toolsByName.keys())}`);
  return new Set(names.flatMap((name) => toolsByName.get(name)?.map((tool) => tool.endpoint) ?? []));
}

/** Whether the description holds, as far as it could be checked, once any writing is done. */
async function drift({ budget, only, write, ...options }: Options): Promise<boolean> {
  const root = resolve(options.root);
  const description = loadDescription(root);
  const subset = only ? chosen(description, only) : undefined;
  const keys = findKeys();
  const client = {
    apiKey: keys.fmp?.value,
    fredApiKey: keys.fred?.value,
    baseUrl: process.env.FMP_BASE_URL,
    fredBaseUrl: process.env.FRED_BASE_URL,
  };
  const outcomes = await probeAll(description.endpoints, { client, budget, wanted: (it) => subset?.has(it) ?? true });
  console.log(report(outcomes).join("\n"));

  const states = new Set(outcomes.map((outcome) => outcome.state));
  const pathsHold = states.has("answered") && !states.has("dead") && !states.has("failed");
  if (!outcomes.some(hasFieldDrift)) return pathsHold;
  if (!write) {
    console.log("Nothing was written. `npm run drift -- --write` updates the response schemas.");
    return false;
  }
  const { done, left } = updateSchemas(root, outcomes);
  console.log(["", ...section("Written", done), ...section("Left for you to edit", left)].join("\n"));
  if (done.length > 0) console.log("Review `git diff openapi`, then run `npm run regenerate`.");
  return pathsHold && left.length === 0;
}

const options = new Command("npm run drift --")
  .description("Call each operation once with its example, and compare the replies with openapi/.")
  .option("--budget <requests>", "the most requests to make", count, DEFAULT_BUDGET)
  .option("--only <names>", "modules or tools, with commas")
  .option("--write", "update the response schemas in openapi/")
  .option("--root <folder>", "the project's folder", ".")
  .parse()
  .opts<Options>();

try {
  if (!(await drift(options))) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof FmpError || error instanceof DescriptionError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
