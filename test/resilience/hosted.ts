import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { COMMAND } from "../support/command.js";

/** Longer than the server's own deadline, so only a stuck call meets it. */
const STUCK_MS = 70_000;

/** The built command serving HTTP on loopback until the test ends, and the lightest client that can call it. */
export async function hostCommand(env, flags = []) {
  const child = spawn(process.execPath, [COMMAND, "--transport", "http", "--port", "0", "--mode", "flat", ...flags], {
    env,
    cwd: env.HOME,
    stdio: ["ignore", "ignore", "pipe"],
  });
  const exited = once(child, "exit");
  const agent = new Agent({ keepAlive: true });
  const kill = (signal = "SIGKILL") => {
    agent.destroy();
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());
  let log = "";
  const url = await new Promise((resolve, reject) => {
    child.stderr.on("data", (chunk) => (log += chunk));
    child.stderr.once("data", () => resolve(/"url":"(.*?)"/.exec(log)?.[1] ?? Promise.reject(new Error(log))));
    exited.then(() => reject(new Error(log)));
  });

  const post = (key, body, signal) =>
    new Promise((resolve, reject) => {
      const headers = {
        "x-fmp-api-key": key,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-protocol-version": "2025-11-25",
      };
      const sent = request(url, { method: "POST", agent, headers, signal, timeout: STUCK_MS }, resolve);
      sent.on("timeout", () => sent.destroy(new Error(`A call is stuck: ${body.slice(0, 200)}`)));
      sent.on("error", reject).end(body);
    });

  /** A tool's result, with `text` added. */
  async function call(key, name, args, signal) {
    const message = { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } };
    const body = await text(await post(key, JSON.stringify(message), signal));
    const { result } = JSON.parse(body);
    if (!result) throw new Error(`No result: ${body}`);
    return { ...result, text: result.content.flatMap((block) => block.text ?? []).join("\n") };
  }
  return { child, call, post, kill, log: () => log };
}
