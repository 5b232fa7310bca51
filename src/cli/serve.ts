import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createRuntime } from "../server/runtime.js";
import { folders } from "./environment.js";
import { type HostingFlags, host } from "./hosting.js";
import type { Flags } from "./options.js";
import { serverOptions } from "./server-options.js";

function onerror({ message }: Error): void {
  // The SDK stops reading after this one.
  const isOversized = message.startsWith("ReadBuffer exceeded");
  if (isOversized) process.exitCode = 1;
  const cause = isOversized ? "A message is larger than the limit of 10 MB. Reconnect, and send less." : message;
  process.stderr.write(`fmp-toolbox: ${cause}\n`);
}

export async function serve(flags: Flags & HostingFlags): Promise<void> {
  const options = await serverOptions(flags);
  if (flags.transport !== "stdio") return host(flags.transport === "sse" ? "sse" : "http", flags, options, folders());

  const runtime = createRuntime(options);
  const credentials = { apiKey: options.apiKey, fredApiKey: options.fredApiKey };
  serveStdio(({ era }) => runtime.serverFor({ credentials, listMayChange: era === "legacy" }), { onerror });
  if (process.stdin.isTTY)
    process.stderr.write(
      "fmp-toolbox is waiting for an MCP client on standard input. Press Ctrl+C to stop.\n" +
        "`fmp-toolbox setup` connects an assistant, and `fmp-toolbox --help` shows the other commands.\n",
    );
}
