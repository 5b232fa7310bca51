// Builds dist/: `tsx scripts/build.ts [step ...]` runs the named steps, or all of them.
import { readdir } from "node:fs/promises";
import { writeNotices } from "./build/notices.js";

/** Gives the files that it bundled or copied, so that their packages are credited. */
type Step = () => Promise<string[]>;

const folder = new URL("build/steps/", import.meta.url);
const named = process.argv.slice(2).map((step) => `${step}.ts`);

const inputs = await Promise.all(
  (named.length > 0 ? named : await readdir(folder)).map(async (file) => {
    const step: { default: Step } = await import(new URL(file, folder).href);
    return step.default();
  }),
);
if (named.length === 0) await writeNotices(inputs.flat());
