import {
  chmodSync,
  chownSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { KEY } from "../../support/fake-fmp.js";
import { textOf } from "../../support/mcp.js";
import { fmpWith, KEY_FILE, newHome, SCRIPT } from "./home.js";

const CURSOR = ".cursor/mcp.json";
const SETTINGS = '{\n  "mcpServers": {\n    "other": { "command": "x" }\n  }\n}\n';
const SETUP = ["setup", "--client", "cursor"];
const DEMO = [...SETUP, "--demo"];
const modeOf = (path) => statSync(path).mode & 0o777;

async function started(home, { command, args, env = {} }) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command, args, cwd: "/", env: { HOME: home.folder, PATH: "", ...env } }),
  );
  onTestFinished(() => client.close());
  return client;
}

test("every client gets an entry without the key, a second run changes nothing, and --remove undoes it", async () => {
  const home = newHome({ [CURSOR]: SETTINGS });
  const fmp = await fmpWith();
  const env = { FMP_API_KEY: KEY, FMP_BASE_URL: fmp.url };
  const args = [
    "setup",
    "--client",
    "claude-desktop,claude-code,cursor,vscode,windsurf,gemini-cli",
    "--client",
    "codex,zed",
  ];
  const first = await home.run(args, { env });
  expect(first).toMatchObject({ code: 0, stderr: "" });
  expect(first.stdout).not.toContain(KEY);
  expect(fmp.log).toHaveLength(1);

  const files = home.files();
  const holding = (text) => Object.keys(home.files()).filter((name) => home.read(name).includes(text));
  expect(holding(SCRIPT)).toHaveLength(8);
  expect(holding(KEY)).toEqual([KEY_FILE]);
  expect(holding(SETTINGS)).toEqual([expect.stringMatching(/^\.cursor\/mcp\.json\..+\.bak$/)]);
  for (const name of Object.keys(files)) expect(modeOf(home.path(name)), name).toBe(0o600);

  await home.run(args, { env });
  expect(home.files()).toEqual(files);

  expect((await home.run(["setup", "--remove"])).code).toBe(0);
  expect(home.read(CURSOR)).toBe(SETTINGS);
  expect(holding(SCRIPT).filter((name) => !name.endsWith(".bak"))).toEqual([]);
});

test("the entry starts with no PATH, has the options given, and finds the key in a moved folder", async () => {
  const home = newHome({ "groups.json": '{ "mine": ["getQuote"] }' });
  const fmp = await fmpWith();
  const env = { FMP_API_KEY: KEY, FMP_BASE_URL: fmp.url, XDG_CONFIG_HOME: home.path("moved"), FMP_FORMAT: "json" };
  await home.run([...SETUP, "--toolsets", "mine", "--toolsets-file", "groups.json", "--no-cache"], { env });
  const file = home.path("groups.json");
  expect(home.entry().args).toEqual([
    SCRIPT,
    "--toolsets",
    "mine",
    "--toolsets-file",
    file,
    "--format",
    "json",
    "--no-cache",
  ]);

  const client = await started(home, home.entry());
  expect(textOf(await client.callTool({ name: "getQuote", arguments: { symbol: "AAPL" } }))).toContain('"price":1');
  expect(fmp.log.at(-1)).toMatchObject({ path: "/quote", key: KEY });
});

test("run from npx's cache, the entry outlives that cache", async () => {
  const home = newHome();
  const script = home.install(".npm/_npx/1a2b/node_modules/fmp-toolbox");
  await home.run(DEMO, { script });
  const leftOver = join(home.entry().args[0], "../older-version.js");
  writeFileSync(leftOver, "");
  await home.run(DEMO, { script });
  expect(existsSync(leftOver)).toBe(false);
  rmSync(home.path(".npm"), { recursive: true });
  const client = await started(home, home.entry());
  expect(textOf(await client.callTool({ name: "query_results", arguments: { sql: "select 6 * 7" } }))).toContain("42");
});

test("a piped key replaces the saved one, and the file's other lines stay", async () => {
  const home = newHome({ [KEY_FILE]: '\ufeff# keys\r\nexport FMP_API_KEY="old"\r\nOTHER=1' });
  const env = { FMP_BASE_URL: (await fmpWith()).url, FRED_API_KEY: "fred#1" };
  expect((await home.run(SETUP, { env, input: ` ${KEY}\r\n` })).code).toBe(0);
  expect(home.read(KEY_FILE)).toBe(`\ufeff# keys\r\nFMP_API_KEY=${KEY}\r\nOTHER=1\r\nFRED_API_KEY='fred#1'\r\n`);
});

test("a key in ./.env is used although standard input stays open", async () => {
  const home = newHome({ ".env": `\ufeffexport FMP_API_KEY="${KEY}"\r\n` });
  await home.run(SETUP, { env: { FMP_BASE_URL: (await fmpWith()).url } });
  expect(home.read(KEY_FILE)).toBe(`FMP_API_KEY=${KEY}\n`);
});

test("a key that cannot be checked is saved, with a warning", async () => {
  const home = newHome();
  const fmp = await fmpWith();
  fmp.close();
  const run = await home.run(SETUP, { env: { FMP_BASE_URL: fmp.url, FMP_API_KEY: KEY } });
  expect(run).toMatchObject({ code: 0, stderr: expect.stringContaining("could not be checked") });
  expect(home.read(KEY_FILE)).toContain(KEY);
});

test.each([
  ["a refused key", SETUP, `invalid${KEY}`, 1, "rejected the API key"],
  ["no key", SETUP, "", 1, "set FMP_API_KEY"],
  ["no client and no terminal", ["setup"], KEY, 1, "Found here: cursor"],
  ["a misspelt toolset", [...SETUP, "--toolsets", "qoutes"], KEY, 1, "Did you mean quotes"],
  ["a hosting option", [...SETUP, "--transport", "http"], KEY, 1, "does not take --transport"],
  ["a dry run", [...SETUP, "--dry-run"], KEY, 0, "would be added to ~/.cursor/mcp.json"],
  ["removing what is not there", ["setup", "--remove", "--client", "cursor,zed"], KEY, 0, "is not in"],
])("%s writes nothing", async (_, args, key, code, words) => {
  const home = newHome({ [CURSOR]: SETTINGS });
  const run = await home.run(args, { env: { FMP_BASE_URL: (await fmpWith()).url, FMP_API_KEY: key }, input: "" });
  expect(run).toMatchObject({ code, text: expect.stringContaining(words) });
  expect(run.text).not.toContain(KEY);
  expect(home.files()).toEqual({ [CURSOR]: SETTINGS });
});

test("a broken file is named and left alone, and the other clients are set up", async () => {
  const home = newHome({ ".gemini/settings.json": '{ "a": ', [CURSOR]: "" });
  const run = await home.run(["setup", "--client", "gemini,cursor", "--demo"]);
  expect(run).toMatchObject({ code: 1, stderr: expect.stringContaining(home.path(".gemini/settings.json")) });
  expect(home.read(".gemini/settings.json")).toBe('{ "a": ');
  expect(home.entry().args).toEqual([SCRIPT, "--demo"]);
});

test.each([{ "dotfiles/mcp.json": SETTINGS }, {}])("a link stays a link (%#)", async (files) => {
  const home = newHome(files);
  mkdirSync(home.path(".cursor"));
  symlinkSync("../dotfiles/mcp.json", home.path(CURSOR));
  await home.run(DEMO);
  expect(lstatSync(home.path(CURSOR)).isSymbolicLink()).toBe(true);
  expect(home.entry("dotfiles/mcp.json").args).toContain("--demo");
  expect(readdirSync(home.path("dotfiles"))).toEqual(["mcp.json"]);
});

test("a kill halfway through the write leaves the old file, and the next run works", async () => {
  const home = newHome({ [CURSOR]: SETTINGS });
  const preload = `import fs from "node:fs/promises"; import { syncBuiltinESMExports } from "node:module";
    const { writeFile } = fs;
    fs.writeFile = async (path, bytes, options) => {
      if (!bytes.includes("--demo")) return writeFile(path, bytes, options);
      await writeFile(path, bytes.subarray(0, bytes.length / 2), options);
      process.kill(process.pid, "SIGKILL");
    };
    syncBuiltinESMExports();`;
  expect((await home.run(DEMO, { preload })).code).toBe("SIGKILL");
  expect(home.read(CURSOR)).toBe(SETTINGS);
  await home.run(DEMO);
  expect(home.entry().args).toContain("--demo");
});

test.each([".cursor", CURSOR])("a read-only %s is reported and left alone", async (readOnly) => {
  const home = newHome({ [CURSOR]: SETTINGS });
  const script = home.install("app");
  // Root may write anywhere, so it runs the command as nobody.
  const nobody = process.getuid() === 0 && 65534;
  if (nobody) for (const name of ["", ".cursor", CURSOR]) chownSync(home.path(name), nobody, nobody);
  chmodSync(home.path(readOnly), 0o555);
  const run = await home.run(DEMO, { script, preload: nobody ? `process.setuid(${nobody})` : "" });
  chmodSync(home.path(readOnly), 0o755);
  expect(run).toMatchObject({ code: 1, stderr: expect.stringMatching(/mcp\.json cannot be .* \(EACCES\)/) });
  expect(readdirSync(home.path(".cursor"))).toEqual(["mcp.json"]);
  expect(home.read(CURSOR)).toBe(SETTINGS);
});

test("a client named without --client is refused, and no entry is removed", async () => {
  const home = newHome();
  expect((await home.run([...DEMO, "--client", "codex"])).stdout).toContain("Codex was not found here");
  const files = home.files();
  const removal = await home.run(["setup", "--remove", "cursor"]);
  expect(removal).toMatchObject({ code: 1, stderr: expect.stringContaining("--client") });
  expect(home.files()).toEqual(files);
});
