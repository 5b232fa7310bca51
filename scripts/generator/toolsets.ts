import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { didYouMean } from "../../src/common/nearest.js";
import type { Faults } from "./faults.js";
import type { Description } from "./model.js";
import { toolsetsFile } from "./source.js";

const file = "toolsets.json";
const FAMILIES = ["Ratios", "Models", "Performance", "Risk", "Technicals", "Options", "FixedIncome", "Econometrics"];

/** The toolset and the tools that are computed, and so are not in the description. */
export const COMPUTED_NAMES = ["analytics", ...FAMILIES.map((family) => `compute${family}`)];

function readJson(path: string, faults: Faults): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    return faults.add({ file }, String(error)) ?? {};
  }
}

export function checkToolsets(root: string, { modules, tools }: Description, faults: Faults): void {
  const path = join(root, file);
  const groups = (existsSync(path) && faults.parse({ file }, toolsetsFile, readJson(path, faults))) || {};
  const real = new Set([
    "*",
    ...COMPUTED_NAMES,
    ...modules.map((module) => module.name),
    ...tools.map((tool) => tool.descriptor.name),
  ]);
  const includes = new Map(Object.entries(groups).map(([name, group]) => [name, group.include]));
  for (const [subject, include] of includes) {
    if (real.has(subject)) faults.add({ file, subject }, "duplicate name: a module or tool has it");
    for (const name of include.filter((entry) => !real.has(entry) && !includes.has(entry))) {
      const hint = didYouMean(name, [...real, ...includes.keys()]);
      faults.add({ file, subject }, `"${name}" is no module, group or tool.${hint}`);
    }
    // A set grows while it is iterated, so this visits every group that can be reached.
    const reached = new Set(include.filter((name) => !real.has(name)));
    for (const name of reached) for (const next of includes.get(name) ?? []) if (!real.has(next)) reached.add(next);
    if (reached.has(subject)) faults.add({ file, subject }, "includes itself");
  }
}
