import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmod } from "node:fs/promises";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build, type Plugin, transform } from "esbuild";
import { BUNDLE, fill } from "../bundle.js";
import { inputsOf } from "../notices.js";

const FOLDER = "dist/cli";
const MAIN = `${FOLDER}/main.js`;

/** The SDK loads Ajv at start-up, for elicitation, which is never used here. Its other validator is a fifth of the size. */
const lighterValidator: Plugin = {
  name: "lighter-validator",
  setup(bundler) {
    const contents = `
      export { CfWorkerJsonSchemaValidator as DefaultJsonSchemaValidator } from "@modelcontextprotocol/server/validators/cf-worker";
      export const process = globalThis.process;`;
    bundler.onLoad({ filter: /@modelcontextprotocol[/\\]server[/\\]dist[/\\]shimsNode\.mjs$/ }, () => ({ contents }));
  },
};

/** esbuild splits only ES modules, but Node loads CommonJS faster, and only scripts can take compiled code. */
async function asCommonJs({ path, text }: { path: string; text: string }) {
  const { code } = await transform(text, {
    format: "cjs",
    minify: true,
    supported: { "dynamic-import": false },
    define: { "import.meta.url": "__url" },
    banner: `"use strict";${text.includes("import.meta.url") ? 'const __url=require("node:url").pathToFileURL(__filename).href;' : ""}`,
  });
  return { path, text: code };
}

const START_OF_A_SESSION = [
  {
    method: "initialize",
    params: { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "build", version: "1" } },
  },
  { method: "tools/list" },
];

/** Starts the command once, so that the saved code includes the functions that a start runs. */
async function saveCompiledCode(): Promise<void> {
  const saver = fileURLToPath(new URL("../save-code.cjs", import.meta.url));
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(FMP_|MCP_|NODE_OPTIONS)/.test(name)),
  );
  const child = spawn(process.execPath, ["--require", saver, MAIN, "--demo"], {
    env,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  for (const [id, request] of START_OF_A_SESSION.entries()) {
    child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, ...request })}\n`);
    await replies.next();
  }
  child.stdin.end();
  const [code] = await exited;
  if (code !== 0) throw new Error(`The built command exited with ${code}.`);
}

/** Everything is inlined, because a few files load much faster than a tree of packages. */
export default async function command(): Promise<string[]> {
  const options = { ...BUNDLE, platform: "node", outdir: FOLDER } as const;
  const [program, launcher] = await Promise.all([
    build({ ...options, entryPoints: { program: "src/cli/main.ts" }, plugins: [lighterValidator] }),
    build({ ...options, entryPoints: { main: "src/cli/launch.ts" }, format: "cjs", splitting: false }),
  ]);
  const chunks = await Promise.all(program.outputFiles.map(asCommonJs));
  await fill(FOLDER, [
    ...chunks,
    ...launcher.outputFiles,
    { path: `${FOLDER}/package.json`, text: '{ "type": "commonjs" }\n' },
  ]);
  await chmod(MAIN, 0o755);
  await saveCompiledCode();
  return inputsOf(program.metafile);
}
