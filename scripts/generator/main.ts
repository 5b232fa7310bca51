import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Command } from "commander";
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import { compareTools, describeChanges } from "./changes.js";
import { emit } from "./emit/index.js";
import { DescriptionError } from "./faults.js";
import { loadDescription } from "./load.js";
import type { Description } from "./model.js";
import { applyDifferences, differences } from "./output.js";

/** Compares with the output that is about to be replaced. */
async function changeReport(root: string, description: Description): Promise<string[]> {
  const index = join(root, "generated/index.ts");
  if (!existsSync(index)) return [];
  try {
    const previous: { modules: ModuleDescriptor[] } = await import(pathToFileURL(index).href);
    const before = previous.modules.flatMap((module) => module.tools);
    return describeChanges(
      compareTools(
        before,
        description.tools.map((tool) => tool.descriptor),
      ),
    );
  } catch {
    return ["The previous output cannot be loaded, so changes are not listed."];
  }
}

async function regenerate(root: string, checkOnly: boolean): Promise<boolean> {
  const description = loadDescription(root);
  const files = await emit(description);
  const found = differences(root, files);
  const size = `${description.tools.length} tools in ${description.modules.length} modules`;
  if (found.length === 0) {
    console.log(`${size}; the output is up to date.`);
    return true;
  }
  for (const line of await changeReport(root, description)) console.log(line);
  if (checkOnly) {
    for (const { path, state } of found) console.error(`${state}: ${path}`);
    console.error("The output does not match the description. Run `npm run regenerate` and commit the result.");
    return false;
  }
  applyDifferences(root, files, found);
  console.log(`${size}; files updated: ${found.length}.`);
  return true;
}

const { root, check = false } = new Command("npm run regenerate --")
  .description("Check openapi/ and write generated/ and docs/reference/.")
  .option("--check", "write nothing, and fail if the output is not up to date")
  .option("--root <folder>", "the project's folder", ".")
  .parse()
  .opts<{ check?: boolean; root: string }>();

try {
  if (!(await regenerate(resolve(root), check))) process.exitCode = 1;
} catch (error) {
  if (!(error instanceof DescriptionError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
