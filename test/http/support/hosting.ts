import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished, vi } from "vitest";
import { startHttp } from "../../../src/http/index.js";

export const ALICE = "AliceAliceAliceAliceAliceAlice01";
export const BOB = "BobBobBobBobBobBobBobBobBobBob02";
export const OPERATOR = "OperatorOperatorOperatorOperat03";

export const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 20 });

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fmp-hosting-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Serves on a free loopback port until the test ends. */
export async function listenOnLoopback(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** For a program that cannot choose its own. */
export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

/** Names the key's holder in every quote. Keys that start "wrong" are refused, and HOLD symbols wait for `release`. */
export async function fakeFmp() {
  const fmp = { url: "", requests: [], held: [], release: () => fmp.held.splice(0).map((go) => go()) };
  fmp.url = await listenOnLoopback((incoming, response) => {
    const query = new URL(incoming.url, fmp.url).searchParams;
    const key = incoming.headers.apikey ?? query.get("apikey") ?? query.get("api_key");
    const symbol = query.get("symbol") ?? "AAPL";
    const seen = { key, symbol, abandoned: false };
    fmp.requests.push(seen);
    response.on("close", () => Object.assign(seen, { abandoned: !response.writableEnded }));
    const send = (status, body) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
    const answer = () => send(200, [{ symbol, name: `for ${key.slice(0, 3)}`, price: 101.5 }]);
    if (key.startsWith("wrong")) send(401, { "Error Message": "Invalid API KEY." });
    else if (query.has("api_key")) send(200, { seriess: [] });
    else if (symbol.startsWith("HOLD")) fmp.held.push(answer);
    else answer();
  });
  return fmp;
}

/** A server in this process, with its own configuration folder and FMP, until the test ends. */
export async function hosted({ server = {}, ...options } = {}) {
  const fmp = await fakeFmp();
  const lines = [];
  const configFolder = options.configFolder ?? scratchFolder();
  const running = await startHttp({
    host: "127.0.0.1",
    port: 0,
    logTo: { write: (line) => lines.push(line) },
    server: { baseUrl: fmp.url, fredBaseUrl: fmp.url, ...server },
    ...options,
    configFolder,
  });
  let closing;
  const close = () => (closing ??= running.close());
  onTestFinished(() => {
    fmp.release();
    return close();
  });
  return { url: `http://127.0.0.1:${running.port}`, port: running.port, close, fmp, lines, configFolder };
}

const MAIN = fileURLToPath(new URL("../../../src/cli/main.ts", import.meta.url));

/** The command itself, in a home folder of its own. */
export function runCommand(args, env = {}) {
  const home = scratchFolder();
  const child = spawn(process.execPath, ["--import", import.meta.resolve("tsx"), MAIN, ...args], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, ...env },
  });
  const run = { child, stdout: "", stderr: "", exit: once(child, "close").then(([code]) => code) };
  child.stdout.on("data", (part) => (run.stdout += part));
  child.stderr.on("data", (part) => (run.stderr += part));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await run.exit;
  });
  return run;
}

export async function hostCommand(args, env) {
  const run = runCommand(["--transport", "http", "--port", "0", ...args], env);
  const port = await eventually(() => /"port":(\d+)/.exec(run.stderr)?.[1] ?? Promise.reject(new Error(run.stderr)));
  return Object.assign(run, { url: `http://127.0.0.1:${port}` });
}

export const withKey = (key) => ({ "x-fmp-api-key": key });
export const bearer = (token) => ({ authorization: `Bearer ${token}` });
export const JSON_RPC = { "content-type": "application/json", accept: "application/json, text/event-stream" };

export const post = (url, headers, body, init = {}) =>
  fetch(url, { method: "POST", headers: { ...JSON_RPC, ...headers }, body: JSON.stringify(body), ...init });

export const toolCall = (name, args, id = 1) => ({
  jsonrpc: "2.0",
  id,
  method: "tools/call",
  params: { name, arguments: args },
});

export const quote = ({ url }, headers, symbol = "AAPL", init = {}) =>
  post(`${url}/mcp`, headers, toolCall("getQuote", { symbol }), init);

export const textOf = (result) => result.content.map((block) => block.text).join("\n");

/** The text of a tool's answer, whether it succeeded or not. */
export async function call({ url }, headers, name, args) {
  const reply = await (await post(`${url}/mcp`, headers, toolCall(name, args))).json();
  if (!reply.result) throw new Error(JSON.stringify(reply));
  return textOf(reply.result);
}

export const resultOf = async (server, headers) =>
  /r_[a-z0-9]+/.exec(await call(server, headers, "getQuote", { symbol: "AAPL" }))[0];

export async function exportLink(server, headers) {
  const told = await call(server, headers, "export_result", {
    results: [await resultOf(server, headers)],
    format: "csv",
  });
  return { told, link: /https?:\/\/\S+\.csv/.exec(told)?.[0] };
}

export const ERAS = { "2025-11-25": {}, "2026-07-28": { versionNegotiation: { mode: { pin: "2026-07-28" } } } };

export async function connect(endpoint, headers, era = "2025-11-25") {
  const client = new Client({ name: "test", version: "1" }, ERAS[era]);
  await client.connect(new StreamableHTTPClientTransport(new URL(endpoint), { requestInit: { headers } }));
  onTestFinished(() => client.close());
  return client;
}

/** `fetch` does not let its caller choose the Host header. */
export async function getAs(host, url, headers = {}) {
  const [response] = await once(request(url, { headers: { host, ...headers } }).end(), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}
