import { chmod, mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { inputsOf } from "../notices.js";

export const LIBRARY_ENTRIES = {
  index: "src/index.ts",
  client: "src/client/index.ts",
  analytics: "src/analytics/index.ts",
  zod: "generated/zod/index.ts",
};

const COMMON: BuildOptions = {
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
};

const FOR_NODE: BuildOptions = {
  ...COMMON,
  platform: "node",
  // Bundled CommonJS libraries still `require` Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
};

/** Each folder lies two below the package, which `assetUrl` relies on. */
const BUNDLES: Record<string, BuildOptions> = {
  // Everything is inlined, because one file loads much faster than a tree of packages.
  "dist/cli": { ...FOR_NODE, entryPoints: ["src/cli/main.ts"] },
  "dist/lib": {
    ...FOR_NODE,
    entryPoints: LIBRARY_ENTRIES,
    external: ["@modelcontextprotocol/server", "zod"],
  },
  "dist/web": {
    ...COMMON,
    platform: "browser",
    target: "es2023",
    mainFields: undefined,
    entryPoints: { client: "src/client/web.ts" },
  },
};

async function bundle(outdir: string, options: BuildOptions): Promise<string[]> {
  const { outputFiles = [], metafile } = await build({ ...options, outdir, metafile: true });
  await mkdir(outdir, { recursive: true });
  await Promise.all(outputFiles.map(({ path, contents }) => writeFile(path, contents)));
  const current = new Set(outputFiles.map(({ path }) => path));
  for (const name of await readdir(outdir))
    if (!current.has(resolve(outdir, name))) await rm(join(outdir, name), { force: true });
  return inputsOf(metafile);
}

export default async function bundles(): Promise<string[]> {
  const inputs = await Promise.all(Object.entries(BUNDLES).map(([outdir, options]) => bundle(outdir, options)));
  await chmod("dist/cli/main.js", 0o755);
  return inputs.flat();
}
