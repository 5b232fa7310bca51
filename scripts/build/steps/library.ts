import { type BuildOptions, build } from "esbuild";
import { BUNDLE, fill } from "../bundle.js";
import { inputsOf } from "../notices.js";

export const LIBRARY_ENTRIES = {
  index: "src/index.ts",
  client: "src/client/index.ts",
  analytics: "src/analytics/index.ts",
  zod: "generated/zod/index.ts",
};

/** Names and short lines keep a stack trace readable in the programs that embed the library. */
const READABLE = { minify: false, minifySyntax: true, minifyWhitespace: true, lineLimit: 120 };

const BUNDLES: Record<string, BuildOptions> = {
  "dist/lib": {
    platform: "node",
    entryPoints: LIBRARY_ENTRIES,
    external: ["@modelcontextprotocol/server", "zod"],
    // Bundled CommonJS libraries still `require` Node's own modules.
    banner: { js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);' },
  },
  "dist/web": {
    platform: "browser",
    target: "es2023",
    mainFields: undefined,
    entryPoints: { client: "src/client/web.ts" },
  },
};

export default async function library(): Promise<string[]> {
  const inputs = Object.entries(BUNDLES).map(async ([outdir, options]) => {
    const { outputFiles = [], metafile } = await build({ ...BUNDLE, ...READABLE, ...options, outdir, metafile: true });
    await fill(outdir, outputFiles);
    return inputsOf(metafile);
  });
  return (await Promise.all(inputs)).flat();
}
