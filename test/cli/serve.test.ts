import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { StdioClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { expect, it, onTestFinished } from "vitest";
import { COMMAND, sandbox } from "../support/command.js";
import { KEY, loopback } from "../support/fake-fmp.js";
import { CLIENTS, textOf } from "../support/mcp.js";

async function started(kind, args, variables) {
  const { home, env } = sandbox(variables);
  const client = CLIENTS[kind]();
  const Transport = kind === "v1" ? OldTransport : StdioClientTransport;
  const faults = [];
  client.onerror = (error) => faults.push(error);
  await client.connect(new Transport({ command: process.execPath, args: [COMMAND, ...args], env, cwd: home }));
  onTestFinished(() => client.close());
  return { client, faults };
}

it.each(Object.keys(CLIENTS))(
  "serves the chosen toolsets over stdio to a %s client, and only protocol",
  async (kind) => {
    const fmp = await loopback(() => [{ symbol: "AAPL", price: 201.5 }]);
    onTestFinished(fmp.close);
    const { client, faults } = await started(kind, ["--toolsets", "quotes,statements"], {
      FMP_API_KEY: KEY,
      FMP_BASE_URL: fmp.url,
    });
    const names = (await client.listTools()).tools.map(({ name }) => name);
    expect(names.filter((name) => !name.includes("_"))).toHaveLength(16 + 27);
    expect(textOf(await client.callTool({ name: "getQuote", arguments: { symbol: "AAPL" } }))).toMatch(
      /^# r_\w+: 1 row\nsymbol,price\nAAPL,201.5$/,
    );
    expect(faults).toEqual([]);
  },
);

it("starts without a key, and a call says how to get one", async () => {
  const { client } = await started("v2", []);
  const result = await client.callTool({ name: "getQuote", arguments: { symbol: "AAPL" } });
  expect([result.isError, textOf(result)]).toEqual([
    true,
    expect.stringMatching(/^Error: No FMP API key.*https:.*FMP_API_KEY/),
  ]);
});

it("exits when standard input ends", async () => {
  expect(await sandbox().run("--demo")).toEqual({ stdout: "", stderr: "", code: 0 });
});
