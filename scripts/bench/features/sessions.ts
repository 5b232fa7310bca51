// The same session through each interface. Each starts in an empty home folder.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";
import type * as Client from "../../../src/client/index.js";
import type { Arguments } from "../../../src/common/descriptor.js";
import { launch, peakMb } from "../processes.js";
import { callTool, ourCommand, ourServer, readAnswer, start } from "../servers.js";
import { API_KEY, newHome, type Stage } from "../stage.js";
import type { Library, Session } from "./feature.js";

const WEIGH_EVERY_MS = 10;

const rowsUnderHeader = (table: string) => table.split("\n").filter((line) => /^[^#]/.test(line)).length - 1;

export async function mcpSession(
  stage: Stage,
  transport: "stdio" | "HTTP",
  flags: readonly string[],
): Promise<Session> {
  const server = await start(stage, ourServer(stage, transport, flags));
  const call = (tool: string, args: Arguments) => callTool(server, tool, args);
  return {
    call,
    save: async (tool, args, format) => call("export_result", { results: [(await call(tool, args)).id], format }),
    list: async () => ({ rows: (await server.client.listTools()).tools.length }),
    search: async (query) => ({ rows: rowsUnderHeader((await call("search_metrics", { query })).text) }),
    peakMb: () => peakMb(server.pid),
    close: server.close,
  };
}

const asWord = (value: unknown) =>
  typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : String(value);

const callWords = (tool: string, args: Arguments) => [
  "call",
  tool,
  ...Object.entries(args).flatMap(([name, value]) => [`--${name}`, asWord(value)]),
];

/** Every call is a new process whose output goes to a pipe, so it includes start-up and writing every row. */
export function commandSession(stage: Stage, flags: readonly string[]): Session {
  const home = newHome(stage);
  const [command, ...options] = ourCommand(stage);
  let peak = 0;
  let files = 0;
  async function run(words: string[]) {
    const child = launch(command, [...options, ...flags, ...words], home);
    const weighing = setInterval(() => {
      peak = Math.max(peak, peakMb(child.pid) || 0);
    }, WEIGH_EVERY_MS);
    const streams = [child.stdout, child.stderr].map((stream) => (stream ? text(stream) : ""));
    const [[code], output = "", notes = ""] = await Promise.all([once(child, "exit"), ...streams]);
    clearInterval(weighing);
    if (code !== 0) throw new Error(`${words.slice(0, 2).join(" ")} failed: ${notes}`);
    return readAnswer(notes + output.trimEnd());
  }
  const tools = async (words: string[]) => ({ rows: rowsUnderHeader((await run(["tools", ...words])).text) });
  const save: Session["save"] = (tool, args, format) =>
    run([...callWords(tool, args), "--output", `${files++}.${format}`]);
  return {
    async call(tool, { format, ...args }) {
      if (format) return save(tool, args, String(format));
      const answer = await run(callWords(tool, args));
      const picture = /^.*\.png$/m.exec(answer.text)?.[0];
      return { ...answer, image: picture && (await readFile(picture, "base64")) };
    },
    save,
    list: () => tools([]),
    search: (query) => tools([query]),
    peakMb: () => peak || NaN,
    close: async () => {},
  };
}

export async function openLibrary({ dist, fmpUrl }: Stage): Promise<Library> {
  const load = (entry: string) => import(pathToFileURL(join(dist, "lib", entry)).href);
  const { createFmpClient }: typeof Client = await load("client.js");
  return {
    fmp: createFmpClient({ apiKey: API_KEY, baseUrl: fmpUrl, rateLimit: 0 }),
    analytics: await load("analytics.js"),
  };
}
