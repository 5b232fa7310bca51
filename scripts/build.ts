// Builds dist/: `tsx scripts/build.ts [step ...]` runs the named steps, or all of them.
import { readdir } from "node:fs/promises";

const folder = new URL("build/steps/", import.meta.url);
const named = process.argv.slice(2).map((step) => `${step}.ts`);

await Promise.all(
  (named.length > 0 ? named : await readdir(folder)).map(async (file) => {
    const step: { default: () => Promise<void> } = await import(new URL(file, folder).href);
    await step.default();
  }),
);
