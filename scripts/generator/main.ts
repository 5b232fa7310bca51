import { resolve } from "node:path";
import { Command } from "commander";
import { emit } from "./emit/index.js";
import { DescriptionError } from "./faults.js";
import { loadDescription } from "./load.js";
import { applyDifferences, differences } from "./output.js";

const options = new Command("npm run regenerate --")
  .description("Check openapi/ and write generated/ and docs/reference/.")
  .option("--check", "write nothing, and fail if the output is not up to date")
  .option("--root <folder>", "the project's folder", ".")
  .parse()
  .opts<{ check?: boolean; root: string }>();

try {
  const root = resolve(options.root);
  const description = loadDescription(root);
  const files = await emit(description);
  const found = differences(root, files);
  if (!options.check) applyDifferences(root, files, found);
  console.log(`${description.tools.length} tools, ${found.length} files differed.`);
} catch (error) {
  if (!(error instanceof DescriptionError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
