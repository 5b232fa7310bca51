// Starts this server or a peer, and connects the same 2025-revision client to either.
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import type { Arguments } from "../../src/common/descriptor.js";
import { freePort, launch, stop, untilListening } from "./processes.js";
import { API_KEY, newHome, type Stage } from "./stage.js";

const CALL_TIMEOUT_MS = 300_000;

export interface Server {
  client: Client;
  pid?: number;
  close(): Promise<void>;
}

/** A command's words. It may start with NAME=value settings, and serves HTTP if it mentions `{port}`. */
export type Template = readonly string[];

export const wordsOf = (command: string): Template =>
  (command.match(/(?:[^\s"']|"[^"]*"|'[^']*')+/g) ?? []).map((word) => word.replace(/(["'])(.*?)\1/g, "$2"));

export const servesHttp = (template: Template): boolean => template.some((word) => word.includes("{port}"));

/** Only the rate limit differs from the defaults, since it would make the benchmark wait. */
export const ourCommand = ({ dist }: Stage): [string, ...string[]] => [
  process.execPath,
  join(dist, "cli/main.js"),
  "--rate-limit",
  "0",
];

export const ourServer = (stage: Stage, transport: "stdio" | "HTTP", flags: readonly string[] = []): Template => [
  ...ourCommand(stage),
  ...(transport === "HTTP" ? ["--transport", "http", "--port", "{port}"] : []),
  ...flags,
];

async function connected(transport: Transport): Promise<Client> {
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(transport);
  return client;
}

export async function attach(url: string, pid?: number): Promise<Server> {
  const requestInit = { headers: { "x-fmp-api-key": API_KEY } };
  // The transport hands every request the same signal, on which thousands of listeners would pile up.
  const unsignalled = (target: string | URL, init?: RequestInit) => fetch(target, { ...init, signal: null });
  const client = await connected(new StreamableHTTPClientTransport(new URL(url), { requestInit, fetch: unsignalled }));
  return { client, pid, close: () => client.close() };
}

export async function start(stage: Stage, template: Template): Promise<Server> {
  const port = await freePort();
  const words = template.map((word) => word.replaceAll("{port}", String(port)).replaceAll("{fmp}", stage.fmpUrl));
  const first = words.findIndex((word) => !/^\w+=/.test(word));
  const [command = "", ...args] = words.slice(first);
  const home = newHome(stage);
  const env = { ...home.env, ...Object.fromEntries(words.slice(0, first).map((word) => word.split(/=(.*)/s))) };

  if (!servesHttp(template)) {
    const transport = new StdioClientTransport({ command, args, cwd: home.cwd, env, stderr: "ignore" });
    const client = await connected(transport);
    return { client, pid: transport.pid ?? undefined, close: () => client.close() };
  }
  const child = launch(command, args, { cwd: home.cwd, env, stdio: "ignore" });
  await untilListening(port, child);
  const server = await attach(`http://127.0.0.1:${port}/mcp`, child.pid);
  return { ...server, close: () => server.close().then(() => stop(child)) };
}

export async function withServer<T>(starting: Promise<Server>, use: (server: Server) => Promise<T>): Promise<T> {
  const server = await starting;
  return use(server).finally(server.close);
}

/** The id and size that an answer's first note gives. One that lacks rows is thrown. */
export function readAnswer(text: string) {
  const gap = /^# incomplete.*/m.exec(text);
  if (gap) throw new Error(gap[0]);
  const [, id = "", rows] = /(r_[a-z0-9]+): ([\d,]+) row/.exec(text) ?? [];
  return { text, id, rows: Number(rows?.replaceAll(",", "")) };
}

/** A tool's answer. An error is thrown, so that it is never timed as a success. */
export async function callTool({ client }: Server, name: string, args: Arguments) {
  const reply = await client.callTool({ name, arguments: args }, undefined, { timeout: CALL_TIMEOUT_MS });
  const { content, isError } = reply as CallToolResult;
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  if (isError) throw new Error(`${name} failed: ${text}`);
  return { ...readAnswer(text), image: content.find((block) => block.type === "image")?.data };
}
