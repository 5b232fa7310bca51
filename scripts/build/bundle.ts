import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { BuildOptions } from "esbuild";

/** Every bundle's folder lies two below the package, which `assetUrl` relies on. */
export const BUNDLE = {
  bundle: true,
  splitting: true,
  format: "esm",
  target: "node20.19",
  minify: true,
  legalComments: "none",
  // jsonc-parser's CommonJS build loads its parts in a way that cannot be bundled.
  mainFields: ["module", "main"],
  chunkNames: "[name]-[hash]",
  write: false,
  metafile: true,
} satisfies BuildOptions;

/** Makes these the only files in the folder. Unchanged ones are left alone, since a running server may be loading them. */
export async function fill(folder: string, files: readonly { path: string; text: string }[]): Promise<void> {
  await mkdir(folder, { recursive: true });
  const current = new Set(files.map(({ path }) => resolve(path)));
  for (const name of await readdir(folder))
    if (!current.has(resolve(folder, name))) await rm(join(folder, name), { recursive: true, force: true });
  for (const { path, text } of files)
    if ((await readFile(path, "utf8").catch(() => undefined)) !== text) await writeFile(path, text);
}
