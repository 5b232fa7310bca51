import { Client } from "@modelcontextprotocol/client";
import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createRuntime } from "../../src/server/runtime.js";

export const TEST_KEY = "testkey0123456789abcdef0123456789";
const IDENTITY = { name: "test", version: "1" };

/** `v1` and `v2` speak a 2025 revision, from either SDK line; `modern` speaks 2026-07-28. */
export const CLIENTS = {
  v1: () => new OldClient(IDENTITY),
  v2: () => new Client(IDENTITY),
  modern: () => new Client(IDENTITY, { versionNegotiation: { mode: { pin: "2026-07-28" } } }),
};

export const textOf = (result) => result.content.flatMap((block) => block.text ?? []).join("\n");

/** Connects a real client to the transport whose other end `serve` is given. `call` adds `text` to a tool's result. */
export async function connectTo(serve, kind = "v2") {
  const [near, far] = InMemoryTransport.createLinkedPair();
  await serve(far);
  const client = CLIENTS[kind]();
  await client.connect(near);
  return {
    client,
    names: async () => (await client.listTools()).tools.map((tool) => tool.name),
    async call(name, args = {}) {
      const result = await client.callTool({ name, arguments: args });
      return { ...result, text: textOf(result) };
    },
    close: () => client.close(),
  };
}

/** A client connected in memory to a server with these options, as it would be over stdio. Fake FMP with `fetch`. */
export async function connect({ client = "v2", ...given } = {}) {
  const options = { apiKey: TEST_KEY, rateLimit: 0, ...given };
  const runtime = createRuntime(options);
  const credentials = { apiKey: options.apiKey, fredApiKey: options.fredApiKey };
  const factory = ({ era }) => runtime.serverFor({ credentials, listMayChange: era === "legacy" });
  return { runtime, ...(await connectTo((transport) => serveStdio(factory, { transport }), client)) };
}
