import { copyFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { assetUrl } from "../../../src/common/assets.js";
import { inputsOf } from "../notices.js";

/** The SQL worker, and beside it the WebAssembly that it loads. */
export default async function buildSql(): Promise<string[]> {
  const { metafile } = await build({
    entryPoints: [fileURLToPath(new URL("../../../src/results/sql/worker/main.ts", import.meta.url))],
    outfile: fileURLToPath(assetUrl("sql-worker.mjs")),
    bundle: true,
    minify: true,
    metafile: true,
    platform: "node",
    format: "esm",
    target: "node20",
  });
  const wasm = createRequire(import.meta.url).resolve("@sqlite.org/sqlite-wasm/sqlite3.wasm");
  await copyFile(wasm, assetUrl("sqlite3.wasm"));
  return [...inputsOf(metafile), wasm];
}
