import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { priceOf } from "../fmp/market.js";
import { residentMb } from "../processes.js";
import { ourServer, type Server, start, type Template, withServer } from "../servers.js";
import { newHome, type Stage } from "../stage.js";
import { elapsedMs, interleaved } from "../timing.js";
import { type Goal, limitRow, type Peer, ratioRow } from "./goal.js";

const STARTS = 11;
const IDLE_STARTS = 3;
const REST_MS = 500;

const contenders = (stage: Stage, { command }: Peer): Template[] => [
  ourServer(stage, "stdio"),
  ourServer(stage, "HTTP"),
  ...(command ? [command] : []),
];

async function list({ client }: Server): Promise<void> {
  if ((await client.listTools()).tools.length === 0) throw new Error("A server listed no tools.");
}

export const startUp: Goal = {
  name: "start-up",
  async measure(stage, peer) {
    const timed = (template: Template) => () => {
      const started = performance.now();
      return withServer(start(stage, template), (server) => list(server).then(() => performance.now() - started));
    };
    const [stdio, http, theirs] = await interleaved(STARTS, contenders(stage, peer).map(timed));
    return [
      ratioRow("Start to the first `tools/list`, stdio (ms)", stdio, theirs, 3.5),
      ratioRow("Start to the first `tools/list`, HTTP (ms)", http, theirs, 3.5),
    ];
  },
};

async function idleMb(server: Server): Promise<number> {
  await list(server);
  await sleep(REST_MS);
  return residentMb(server.pid);
}

export const idleMemory: Goal = {
  name: "idle memory",
  async measure(stage, peer) {
    const weighed = (template: Template) => () => withServer(start(stage, template), idleMb);
    const [stdio = NaN, http = NaN, started] = await interleaved(IDLE_STARTS, contenders(stage, peer).map(weighed));
    const theirs = peer.running ? await idleMb(peer.running) : started;
    return [
      limitRow("Memory when idle, stdio (MB)", stdio, 70, theirs),
      limitRow("Memory when idle, HTTP (MB)", http, 70, theirs),
    ];
  },
};

const FIRST_CALL = `import { createFmpClient } from "fmp-toolbox/client";
const fmp = createFmpClient({ apiKey: process.env.FMP_API_KEY, baseUrl: process.env.FMP_BASE_URL });
const { data } = await fmp.getQuote({ symbol: "T0" });
if (data[0].price !== ${priceOf("T0")}) throw new Error("The quote is wrong.");`;

export const libraryImport: Goal = {
  name: "library import",
  async measure(stage) {
    const timed = (source: string, index: number) => {
      const script = join(stage.folder, `script-${index}.mjs`);
      const home = newHome(stage);
      writeFileSync(script, source);
      return () => elapsedMs(() => promisify(execFile)(process.execPath, [script], home));
    };
    const [bare = NaN, library = NaN] = await interleaved(2 * STARTS - 1, ["", FIRST_CALL].map(timed));
    return [limitRow("Library import and first call, over bare Node (ms)", library - bare, 40)];
  },
};
