import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { COMMAND } from "../support/command.js";
import { textOf } from "../support/mcp.js";

/** Starts the built command for one test, and gives the function that calls its tools. */
export async function overStdio(env) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [COMMAND, "--mode", "flat"], env }));
  onTestFinished(() => client.close());
  return async (name, args) => {
    const result = await client.callTool({ name, arguments: args }, { timeout: 280_000 });
    const text = textOf(result);
    return { ...result, text, id: /\br_\w+/.exec(text)?.[0] };
  };
}
