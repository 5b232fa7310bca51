import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sandbox } from "../support/command.js";
import { hostCommand } from "./hosted.js";
import { JOBS } from "./soak/jobs.js";
import { faultyMarket, randomFrom } from "./soak/market.js";

const CALLS = Number(process.env.SOAK_CALLS ?? 50_000);
const SEED = Number(process.env.FUZZ_SEED ?? 1);
const CALLERS = 96;
const MB = 2 ** 20;
const KEY_MARK = "SoakKey";
const KEYS = Array.from({ length: 200 }, (_, at) => `${KEY_MARK}${String(at).padStart(25, "0")}`);
/** What the faults can rightly end in: each says what happened, then what to do. */
const CLEAR = /(FMP|connection).*(Try again|Check|Wait)/;

class Refused extends Error {}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));

const usageOf = (pid) => ({
  megabytes: Math.round(Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) / 1024),
  descriptors: readdirSync(`/proc/${pid}/fd`).length,
});

/** Runs jobs from many callers until the calls are made. Any wrong answer throws. */
async function drive(server) {
  const tally = { calls: 0, complete: 0, incomplete: 0, refused: 0, cancelled: 0 };
  const finished = Object.fromEntries(Object.keys(JOBS).map((name) => [name, 0]));
  const usage = [];
  const lottery = Object.entries(JOBS).flatMap(([name, [share]]) => Array(share).fill(name));

  async function ask(key, name, args, signal) {
    if (++tally.calls % (CALLS / 100) === 0) usage.push(usageOf(server.child.pid));
    const { isError, text, content } = await server.call(key, name, args, signal);
    assert(!text.includes(KEY_MARK), text);
    if (isError) {
      tally.refused++;
      throw new Refused(text);
    }
    const gap = text.match(/^# incomplete.*/gm)?.join("\n");
    tally[gap ? "incomplete" : "complete"]++;
    const rows = text.startsWith("[") ? JSON.parse(content[0].text) : undefined;
    return { rows, gap, content, id: /\br_\w+/.exec(content.at(-1).text)?.[0] };
  }

  let jobs = 0;
  async function work() {
    while (tally.calls < CALLS) {
      const random = randomFrom(Math.imul(++jobs, 2654435761) + SEED);
      const [name, at] = [lottery[random(lottery.length)], random(KEYS.length)];
      const key = KEYS[at];
      const own = (tool, args, options = {}) => ask(options.key ?? key, tool, args, options.signal);
      try {
        await JOBS[name][1]({ ask: own, key, otherKey: KEYS.at(at - 1), random });
        finished[name]++;
      } catch (error) {
        if (name === "cancelled" && ["ABORT_ERR", "ECONNRESET"].includes(error.code)) tally.cancelled++;
        else if (!(error instanceof Refused && CLEAR.test(error.message))) throw error;
      }
    }
  }
  await Promise.all(Array.from({ length: CALLERS }, work));
  return { tally, finished, usage };
}

// Memory and descriptors are read from /proc.
it.skipIf(!existsSync("/proc/self/status"))(
  "answers rightly or fails clearly under load and faults",
  { timeout: 900_000 },
  async () => {
    const market = await faultyMarket(SEED);
    onTestFinished(market.close);
    const { home, env } = sandbox({ FMP_BASE_URL: market.url, NODE_OPTIONS: "--max-old-space-size=400" });
    const flags = "--format json --max-tokens 0 --rate-limit 0 --timeout 2 --log-level debug".split(" ");
    const server = await hostCommand({ ...env, TMPDIR: home }, flags);

    const { tally, finished, usage } = await drive(server);
    const peak = (what, fifth) => Math.max(...usage.slice(fifth * 20, fifth * 20 + 20).map((sample) => sample[what]));
    const [memory, descriptors] = ["megabytes", "descriptors"].map((what) =>
      [0, 1, 2, 3, 4].map((fifth) => peak(what, fifth)),
    );
    const exit = await server.kill("SIGTERM");
    const files = filesIn(home);
    const disk = files.reduce((sum, path) => sum + statSync(path).blocks * 512, 0) / MB;
    process.stdout.write(
      `${JSON.stringify({ tally, finished, upstream: market.counts, memory, descriptors, disk })}\n`,
    );

    expect(exit).toEqual([0, null]);
    for (const count of Object.values({ ...tally, ...finished, ...market.counts })) expect(count).toBeGreaterThan(0);
    expect(tally.complete).toBeGreaterThan(0.85 * CALLS);
    expect(memory[4]).toBeLessThan(1.15 * Math.max(memory[2], memory[3]));
    expect(descriptors[4]).toBeLessThan(1.5 * Math.max(descriptors[0], descriptors[1]));
    // The cache's 256 MB, and what is written while it is being swept.
    expect(disk).toBeLessThan(280);
    expect(server.log().includes(KEY_MARK)).toBe(false);
    expect(
      server
        .log()
        .split("\n")
        .filter((line) => line && !/^\{"level":"(debug|info)"/.test(line)),
    ).toEqual([]);
    expect(files.filter((path) => path.endsWith(".tmp") || readFileSync(path).includes(KEY_MARK))).toEqual([]);
  },
);
