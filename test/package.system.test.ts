import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { createContext, runInContext } from "node:vm";
import { getMcpConfigForManifest } from "@anthropic-ai/mcpb";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import manifest from "../package.json" with { type: "json" };
import { textOf } from "./support/mcp.js";

const checkout = fileURLToPath(new URL("..", import.meta.url));
const scratch = mkdtempSync(join(tmpdir(), "fmp-package-"));
const source = join(scratch, "source");
const tarball = join(source, `fmp-toolbox-${manifest.version}.tgz`);
const home = join(scratch, "home");
const tool = (name) => join(checkout, "node_modules/.bin", name);
const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));

async function run(cwd, command, ...args) {
  try {
    return (await promisify(execFile)(command, args, { cwd })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

// Packing rebuilds dist/, which other tests are running, so it happens in a copy.
beforeAll(async () => {
  const files = await run(checkout, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0"))
    if (file && existsSync(join(checkout, file))) cpSync(join(checkout, file), join(source, file));
  await run(source, "git", "init");
  await run(source, "git", "add", ".");
  await run(source, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Copy");
  symlinkSync(join(checkout, "node_modules"), join(source, "node_modules"));
  await run(source, "npm", "pack");
  mkdirSync(home);
  writeFileSync(join(home, ".env"), "FMP_API_KEY=loading-this-prints-nothing\n");
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Speaks to the command line by line, because an MCP client would pass over stray output. */
async function expectWorkingServer(command, args, env = {}) {
  const server = spawn(command, args, { cwd: home, env: { HOME: home, PATH: process.env.PATH, ...env } });
  const exited = once(server, "exit");
  const lines = createInterface({ input: server.stdout })[Symbol.asyncIterator]();
  const send = (message) => server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let id = 0;
  async function ask(method, params) {
    send({ id: ++id, method, params });
    const reply = JSON.parse((await lines.next()).value);
    expect(reply).toMatchObject({ jsonrpc: "2.0", id });
    return reply.result;
  }
  const call = (name, args) => ask("tools/call", { name, arguments: args });
  try {
    const clientInfo = { name: "test", version: "1" };
    await ask("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
    expect((await ask("tools/list")).tools.map(({ name }) => name)).toContain("getFullChart");

    const [symbol] = /^[A-Z]+(?=,)/m.exec(textOf(await call("stockScreener", { limit: 3 })));
    const prices = await call("getFullChart", { symbol, from_date: "2024-03-04", to_date: "2024-03-08" });
    const [result] = /r_[a-z0-9]+/.exec(textOf(prices));
    expect(textOf(await call("query_results", { sql: `select count(*) as n from ${result}` }))).toMatch(/^n\n5$/m);
    const image = (await call("chart_result", { result })).content.find(({ type }) => type === "image");
    expect(Buffer.from(image.data, "base64").subarray(1, 4).toString()).toBe("PNG");
  } finally {
    server.stdin.end();
  }
  expect((await lines.next()).done).toBe(true);
  expect((await exited)[0]).toBe(0);
}

const USAGE = `
import { createServer, registerQuotesTools } from "fmp-toolbox";
import * as analytics from "fmp-toolbox/analytics";
import { createFmpClient, FmpError } from "fmp-toolbox/client";
import description from "fmp-toolbox/openapi.json" with { type: "json" };
import * as schemas from "fmp-toolbox/zod";

const fmp = createFmpClient({ apiKey: "key", fetch: async () => Response.json([{ symbol: "AAPL", price: 7 }]) });
const { data } = await fmp.getQuote({ symbol: "AAPL" });
const price: number | null | undefined = data[0]?.price;
// @ts-expect-error: there is no such argument
const refusal: unknown = await fmp.getQuote({ symbol: "AAPL", colour: "red" }).catch((error) => error);
const parts = [createServer({ demo: true }).connect, registerQuotesTools, Object.keys(analytics)[0], Object.keys(schemas)[0]];
console.log(price, refusal instanceof FmpError && refusal.kind, "/quote" in description.paths, parts.every(Boolean));
`;

describe.each([
  ["the tarball", () => tarball],
  ["a git URL", () => `git+${pathToFileURL(source)}`],
])("installed from %s", (_, spec) => {
  let project;
  beforeAll(async () => {
    project = mkdtempSync(join(scratch, "project-"));
    writeFileSync(join(project, "package.json"), '{ "type": "module" }');
    await run(project, "npm", "install", "--no-audit", "--prefer-offline", spec());
  });

  test("at most 12 packages come, and none runs a script or is tied to a platform", () => {
    const packages = Object.entries(readJson(project, "package-lock.json").packages).filter(([path]) => path);
    expect(packages.length).toBeLessThanOrEqual(12);
    expect(packages.filter(([, { hasInstallScript, cpu, os }]) => hasInstallScript || cpu || os)).toEqual([]);
  });

  test("the command serves MCP with only protocol on standard output, runs SQL and draws a chart", () =>
    expectWorkingServer(join(project, "node_modules/.bin/fmp-toolbox"), ["--demo"]));

  test("reading a key from .env prints nothing", async () => {
    const command = join(project, "node_modules/.bin/fmp-toolbox");
    const running = promisify(execFile)(command, [], { cwd: home, env: { HOME: home, PATH: process.env.PATH } });
    running.child.stdin.end();
    expect((await running).stdout).toBe("");
  });

  test("the library type-checks, its declarations included, and runs", async () => {
    writeFileSync(join(project, "usage.ts"), USAGE);
    await run(project, tool("tsc"), "--strict", "--module", "nodenext", "--resolveJsonModule", "usage.ts");
    expect(await run(project, process.execPath, "usage.js")).toBe("7 invalid_argument true true\n");
  });

  const bundled = (platform) =>
    build({
      stdin: { contents: 'export * from "fmp-toolbox/client"', resolveDir: project },
      ...{ platform, bundle: true, write: false, logLevel: "silent" },
      ...(platform === "node" ? { format: "esm" } : { format: "iife", globalName: "library" }),
    }).then(({ outputFiles }) => outputFiles[0].text);

  test.each(["browser", "neutral"])(
    "the client bundles for the %s platform, and works with web globals alone",
    async (platform) => {
      const fetch = async () => Response.json([{ symbol: "AAPL", price: 7 }]);
      const web = { fetch, Request, Response, Headers, URL, URLSearchParams, AbortController, AbortSignal, FormData };
      const context = createContext({
        ...web,
        TextDecoder,
        TextEncoder,
        crypto,
        performance,
        setTimeout,
        clearTimeout,
      });
      runInContext(await bundled(platform), context);
      const { data } = await runInContext(
        'library.createFmpClient({ apiKey: "key" }).getQuote({ symbol: "AAPL" })',
        context,
      );
      expect(data[0].price).toBe(7);
    },
  );

  test.each(["browser", "node"])("the client for %s holds no MCP code", async (platform) => {
    expect((await bundled(platform)).match(/modelcontextprotocol|jsonrpc|tools\/call/)).toBeNull();
  });
});

test("publint and attw pass", async () => {
  expect(await run(source, tool("publint"), "run", tarball, "--strict")).toContain("All good");
  expect(await run(source, tool("attw"), tarball, "--profile", "esm-only")).toContain("fmp-toolbox/client");
});

test("the notices credit bundled code, WebAssembly and the font", () => {
  const notices = readFileSync(join(source, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  const names = ["commander", "zod", "echarts", "@sqlite.org/sqlite-wasm", "@resvg/resvg-wasm", "dejavu-fonts-ttf"];
  for (const name of names) expect(notices).toContain(`\n${name} `);
  expect(notices).toContain("Bitstream");
});

test("the desktop bundle is valid, and works with its optional settings left empty", async () => {
  const [bundle, folder] = [join(scratch, "bundle.mcpb"), join(scratch, "desktop")];
  await run(source, tool("tsx"), "scripts/bundle-desktop.ts", bundle);
  await run(scratch, tool("mcpb"), "unpack", bundle, folder);
  await run(scratch, tool("mcpb"), "validate", join(folder, "manifest.json"));
  const { args, env } = await getMcpConfigForManifest({
    manifest: readJson(folder, "manifest.json"),
    ...{ extensionPath: folder, systemDirs: {}, pathSeparator: "/", userConfig: { demo: true } },
  });
  await expectWorkingServer(process.execPath, args, env);
});
