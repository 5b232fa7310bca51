import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { COMMAND, sandbox } from "../support/command.js";
import { KEY, loopback } from "../support/fake-fmp.js";
import { hostCommand } from "./hosted.js";
import { overStdio } from "./stdio.js";

/** More than a result may keep in memory, so it goes to the temporary folder. */
const BULK_ROWS = 120_000;
const PRICES = [3, 2, 1].map((close) => ({ symbol: "A", date: `2025-01-0${close}`, close }));
const RANGE = { symbol: "A", from_date: "2025-01-01", to_date: "2025-01-03" };
const OWN_FILES = { "mine.csv": "my own work", ".cursor/mcp.json": '{"mcpServers":{"other":{"command":"x"}}}' };

let upstream;
beforeAll(async () => {
  const bulk = `symbol,close\n${Array.from({ length: BULK_ROWS }, (_, at) => `S${at},${at}\n`).join("")}`;
  upstream = await loopback(({ path }, response) => (path === "/eod-bulk" ? response.end(bulk) : PRICES));
});
afterAll(() => upstream.close());

const SPOIL = {
  full: (home) => expect(() => writeFileSync(join(home, "ballast"), Buffer.alloc(2 ** 20))).toThrow("ENOSPC"),
  "read-only": (home) => execFileSync("mount", ["-o", "remount,ro", home]),
};

/** A home on a disk of its own, which also holds the cache, temporary, export and configuration folders. */
function spoiledHome(state, skip) {
  const { home, ...box } = sandbox({ FMP_API_KEY: KEY, FMP_BASE_URL: upstream.url });
  const mounted = spawnSync("mount", ["-t", "tmpfs", "-o", "size=256k", "tmpfs", home]);
  if (mounted.status !== 0) skip("mounting a tmpfs needs root on Linux");
  onTestFinished(() => void execFileSync("umount", ["--lazy", home]));
  mkdirSync(join(home, ".cursor"));
  for (const [name, text] of Object.entries(OWN_FILES)) writeFileSync(join(home, name), text);
  SPOIL[state](home);
  const files = () =>
    readdirSync(home, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== "ballast")
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
  const expectUntouched = () => expect(files().sort()).toEqual(Object.values(OWN_FILES).sort());
  return { env: { ...box.env, TMPDIR: home }, run: (words) => box.run(words, { TMPDIR: home }), expectUntouched };
}

describe.each(Object.keys(SPOIL))("on a %s disk", (state) => {
  // Node reports a folder that it cannot make on a read-only disk as missing.
  const cause = state === "full" ? "ENOSPC" : "(EROFS|ENOENT)";

  it("data, bulk, SQL and charts work, and an export says why it cannot", async ({ skip }) => {
    const { env, expectUntouched } = spoiledHome(state, skip);
    const call = await overStdio(env);
    const prices = await call("getFullChart", RANGE);
    expect(prices.text).toContain("2025-01-03,3");
    expect((await call("getFullChart", RANGE)).text).toContain("cached");
    const { id } = await call("getEODDataBulk", { date: "2025-01-02" });
    const { text } = await call("query_results", { sql: `select count(*), max(close) from ${id}` });
    expect(text).toContain(`${BULK_ROWS},${BULK_ROWS - 1}`);
    expect((await call("chart_result", { result: prices.id })).content.map(({ type }) => type)).toContain("image");
    for (const format of ["csv", "xlsx"])
      expect((await call("export_result", { results: id, format })).text).toMatch(
        new RegExp(`^Error: Nothing was saved.*${cause}`),
      );
    expectUntouched();
  });

  it("the command line answers, and keeps the files that it cannot replace", async ({ skip }) => {
    const { run, expectUntouched } = spoiledHome(state, skip);
    const quote = "call getQuote --symbol A";
    expect(await run(quote)).toMatchObject({ code: 0, stdout: expect.stringContaining("A,2025-01-03,3") });
    for (const words of [`${quote} --output mine.csv --overwrite`, "setup --client cursor"]) {
      const { code, stdout, stderr } = await run(words);
      expect([code, stdout + stderr]).toEqual([1, expect.stringMatching(cause)]);
    }
    expectUntouched();
  });

  it("a hosted server asks for a secret, and with one serves data", async ({ skip }) => {
    const { env, expectUntouched } = spoiledHome(state, skip);
    await expect(hostCommand(env)).rejects.toThrow(new RegExp(`${cause}.*FMP_SERVER_SECRET`));
    const server = await hostCommand({ ...env, FMP_SERVER_SECRET: "s".repeat(32) });
    const { text } = await server.call(KEY, "getFullChart", RANGE);
    expect(text).toContain("2025-01-03,3");
    const exported = await server.call(KEY, "export_result", { results: /r_\w+/.exec(text)[0] });
    expect(exported.text).toMatch(/^Error: The server cannot store downloads/);
    expect(await server.kill("SIGTERM")).toEqual([0, null]);
    expectUntouched();
  });
});

it.skipIf(!existsSync("/dev/full"))("output that is redirected to a full disk ends in an error that says so", () => {
  const full = openSync("/dev/full", "w");
  onTestFinished(() => closeSync(full));
  const words = [COMMAND, ..."call getQuote --symbol ACME --demo".split(" ")];
  const { status, stderr } = spawnSync(process.execPath, words, {
    env: sandbox().env,
    stdio: ["ignore", full, "pipe"],
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/Error: .*ENOSPC/)]);
});
