import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { KEY } from "../support/fake-fmp.js";
import { fmpWith, KEY_FILE, newHome, SCRIPT } from "./setup/home.js";

const settings = (servers) => JSON.stringify({ mcpServers: servers });
const ours = (...args) => ({ command: process.execPath, args: [SCRIPT, ...args] });

test("a healthy setup fits one screen, costs four requests and starts no other server", async () => {
  const home = newHome();
  const other = { command: process.execPath, args: ["-e", "fs.writeFileSync(process.argv[1], '')", home.path("ran")] };
  home.write(".cursor/mcp.json", settings({ other }));
  const fmp = await fmpWith();
  const env = { FMP_BASE_URL: fmp.url };
  await home.run(["setup", "--client", "cursor,codex", "--toolsets", "getQuote"], { env, input: KEY });
  await home.run(["call", "getQuote", "--symbol", "AAPL"], { env });
  fmp.log.length = 0;

  const { code, text } = await home.run(["doctor"], { env });
  expect(text).toContain(`****6789 from ~/${KEY_FILE}`);
  expect(text).toMatch(/FMP +accepts the key/);
  expect(text).toMatch(/Plan +appears to be Ultimate/);
  expect(text).toMatch(/Cache +1 reply/);
  expect(text).toMatch(/Cursor +starts and lists 4 tools\n.*Codex +starts and lists 4 tools\n/);
  expect(text).not.toContain(KEY);
  expect(text.split("\n").length).toBeLessThan(24);
  expect(code).toBe(0);
  expect(fmp.log).toHaveLength(4);
  expect(existsSync(home.path("ran"))).toBe(false);
});

test.each([
  ["/available-sectors", "Free"],
  ["/dowjones-constituent", "Starter"],
  ["/esg-ratings", "Premium"],
])("a refusal of %s means %s, which is no problem", async (path, plan) => {
  const env = { FMP_BASE_URL: (await fmpWith([path])).url, FMP_API_KEY: KEY };
  expect(await newHome().run(["doctor"], { env })).toMatchObject({
    code: 0,
    text: expect.stringContaining(`appears to be ${plan};`),
  });
});

test("a refused key is not printed, even when FMP repeats it", async () => {
  const fmp = await fmpWith();
  const { code, text } = await newHome().run(["doctor"], {
    env: { FMP_BASE_URL: fmp.url, FMP_API_KEY: `invalid${KEY}` },
  });
  expect(text).toMatch(/✗ FMP +FMP rejected the API key.*\n +Fix: /);
  expect(text).not.toContain(KEY);
  expect([code, fmp.log.length]).toEqual([1, 1]);
});

test("each problem comes with its fix", async () => {
  const home = newHome({
    ".cursor/mcp.json": settings({ "fmp-toolbox": ours("--toolsets", "qoutes") }),
    ".claude.json": settings({ "by-hand": { command: "/gone/fmp-toolbox" } }),
    ".codeium/windsurf/mcp_config.json": settings({ "fmp-toolbox": ours() }),
    ".gemini/settings.json": "{",
    ".cache": "a file",
    "Library/Caches": "a file",
  });
  const { code, text } = await home.run(["doctor"]);
  expect(text).toMatch(/Key +no FMP_API_KEY.*\n +Fix: Get a free key/);
  expect(text).toMatch(/Cache .*cannot be written.*\n +Fix: Make/);
  expect(text).toMatch(/Cursor +does not start: Unknown toolset "qoutes".*\n +Fix: .*setup --client cursor/);
  expect(text).toMatch(/Claude Code +does not start: \/gone\/fmp-toolbox was not found\n +Fix: /);
  expect(text).toMatch(/Windsurf +starts .* but has no key.*\n +Fix: /);
  expect(text).toMatch(/Gemini CLI .*settings\.json does not parse.*\n +Fix: Repair/);
  expect(text).toContain("6 problems.");
  expect(code).toBe(1);
});

test("a key that only the shell has does not count for a client", async () => {
  const home = newHome({ ".cursor/mcp.json": settings({ "fmp-toolbox": ours() }) });
  const run = await home.run(["doctor"], { env: { FMP_BASE_URL: (await fmpWith()).url, FMP_API_KEY: KEY } });
  expect(run).toMatchObject({ code: 1, text: expect.stringContaining("but has no key") });
});
