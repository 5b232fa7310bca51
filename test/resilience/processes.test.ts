import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, utimesSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { removeExpiredDownloads } from "../../src/http/state.js";
import { COMMAND, sandbox } from "../support/command.js";
import { KEY, loopback } from "../support/fake-fmp.js";
import { hostCommand } from "./hosted.js";

const MOST_TRIES = 20;

async function sandboxWith(handle) {
  const upstream = await loopback(handle);
  onTestFinished(upstream.close);
  const box = sandbox({ FMP_API_KEY: KEY, FMP_BASE_URL: upstream.url, FMP_RATE_LIMIT: "0", FMP_FORMAT: "json" });
  return { ...box, upstream, cache: join(box.home, "cache", "fmp-toolbox", "replies") };
}

/** Runs the command and kills it as a draft appears in the folder, until a kill has come in time to leave one. */
async function killWhileWriting({ env, home }, words, folder, draft, before = () => {}) {
  mkdirSync(folder, { recursive: true });
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    before();
    const child = spawn(process.execPath, [COMMAND, ...words.split(" ")], { env, cwd: home, stdio: "ignore" });
    const watcher = watch(folder, (_, name) => name?.endsWith(draft) && child.kill("SIGKILL"));
    await once(child, "exit");
    watcher.close();
    if (readdirSync(folder).some((name) => name.endsWith(draft))) return;
  }
  throw new Error("No kill came during a write.");
}

it("a kill during a cache write leaves the next process a whole answer", async () => {
  const rows = [{ symbol: "A", price: 1.5, name: "x".repeat(8_000_000) }];
  const box = await sandboxWith(() => rows);
  await killWhileWriting(box, "call getQuote --symbol A --refresh", box.cache, ".tmp");
  const { stdout, code } = await box.run("call getQuote --symbol A --fields price");
  expect([JSON.parse(stdout), code]).toEqual([[{ symbol: "A", price: 1.5 }], 0]);
});

it("a kill during an export leaves the file that it was to replace", async () => {
  const box = await sandboxWith((_, response) => response.end(`symbol,close\n${"A,1.5\n".repeat(100_000)}`));
  const path = join(box.home, "mine.csv");
  const words = "call getEODDataBulk --date 2025-01-02 --output mine.csv --overwrite";
  await killWhileWriting(box, words, box.home, ".part", () => writeFileSync(path, "my own work"));
  expect(readFileSync(path, "utf8")).toBe("my own work");
  await box.run(words);
  expect(readFileSync(path, "utf8").trim().split("\n")).toHaveLength(100_001);
});

it("the downloads of a killed server go once they have expired", async () => {
  const box = await sandboxWith(() => [{ symbol: "A" }]);
  const server = await hostCommand({ ...box.env, TMPDIR: box.home });
  const [results] = /r_\w+/.exec((await server.call(KEY, "getQuote", { symbol: "A" })).text);
  await server.call(KEY, "export_result", { results });
  await server.kill();
  const folder = join(
    box.home,
    readdirSync(box.home).find((name) => name.includes("downloads")),
  );
  const [old, ...recent] = readdirSync(folder);
  utimesSync(join(folder, old), 0, 0);
  await removeExpiredDownloads(box.home);
  expect(readdirSync(folder)).toEqual(recent);
});

it("processes that rewrite the same cache entries never read a torn one, or another key's", async () => {
  let version = 0;
  const box = await sandboxWith(({ key, query: { symbol } }) => {
    const stamp = `${key.at(-1)}${symbol}${++version};`;
    return [{ symbol, companyName: stamp, description: stamp.repeat(2000) }];
  });
  const flags = ["--max-tokens", "0"];
  const servers = await Promise.all([0, 1, 2].map(() => hostCommand(box.env, flags)));
  async function ask(server, at, refresh) {
    const [key, symbol] = [KEY + (at % 2), `S${at >> 1}`];
    const [row] = JSON.parse((await server.call(key, "getCompanyProfile", { symbol, refresh })).content[0].text);
    expect(row.companyName).toMatch(new RegExp(`^${at % 2}${symbol}\\d+;$`));
    expect(row.description).toBe(row.companyName.repeat(2000));
  }
  const entries = Array.from({ length: 60 }, (_, at) => at);
  // The first server reads each entry from disk, once, while the others are writing it.
  for (const at of entries) {
    await ask(servers[1], at, true);
    await Promise.all(servers.map((server, index) => ask(server, at, index > 0)));
  }
  await Promise.all(servers.map((server) => server.kill("SIGTERM")));

  const [late, requests] = [await hostCommand(box.env, flags), box.upstream.log.length];
  await Promise.all(entries.map((at) => ask(late, at, false)));
  expect([box.upstream.log.length, readdirSync(box.cache).length]).toEqual([requests, entries.length]);
});
