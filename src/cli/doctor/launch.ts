import { homedir } from "node:os";
import { join, parse } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import manifest from "../../../package.json" with { type: "json" };
import type { Entry } from "../setup/entry.js";

const PATIENCE = { timeout: 15_000 };
const LONGEST_COMPLAINT = 4000;

const barePath = () =>
  process.platform === "win32"
    ? join(process.env.SYSTEMROOT ?? "C:\\Windows", "System32")
    : "/usr/bin:/bin:/usr/sbin:/sbin";

/**
 * Starts the entry as a desktop app would, with a bare PATH, few variables and the root as its folder, and counts its
 * tools. Throws what the server said, if it said anything.
 */
export async function toolCount({ command, args, env }: Entry): Promise<number> {
  const cwd = parse(homedir()).root;
  const transport = new StdioClientTransport({ command, args, cwd, env: { PATH: barePath(), ...env }, stderr: "pipe" });
  let complaint = "";
  transport.stderr?.on("data", (chunk) => {
    if (complaint.length < LONGEST_COMPLAINT) complaint += chunk;
  });
  const client = new Client({ name: "fmp-toolbox doctor", version: manifest.version });
  try {
    await client.connect(transport, PATIENCE);
    return (await client.listTools(undefined, PATIENCE)).tools.length;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new Error(`${command} was not found`);
    throw new Error(/^\w*error\b.*/im.exec(complaint)?.[0].replace(/^error: /i, "") ?? message);
  } finally {
    await client.close();
  }
}
