import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createRuntime } from "../server/runtime.js";
import { folders } from "./environment.js";
import { type HostingFlags, host } from "./hosting.js";
import type { Flags } from "./options.js";
import { serverOptions } from "./server-options.js";

export async function serve(flags: Flags & HostingFlags): Promise<void> {
  const options = await serverOptions(flags);
  if (flags.transport !== "stdio") return host(flags.transport === "sse" ? "sse" : "http", flags, options, folders());

  const runtime = createRuntime(options);
  const credentials = { apiKey: options.apiKey, fredApiKey: options.fredApiKey };
  serveStdio(({ era }) => runtime.serverFor({ credentials, listMayChange: era === "legacy" }), {
    onerror: (error) => process.stderr.write(`fmp-toolbox: ${error.message}\n`),
  });
  if (process.stdin.isTTY)
    process.stderr.write(
      "fmp-toolbox is waiting for an MCP client on standard input. Press Ctrl+C to stop.\n" +
        "`fmp-toolbox setup` connects an assistant, and `fmp-toolbox --help` shows the other commands.\n",
    );
}
