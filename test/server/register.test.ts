import { McpServer as OldServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { McpServer } from "@modelcontextprotocol/server";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import * as library from "../../src/index.js";
import { GUIDE_TOOLS } from "../../src/server/menu.js";
import { allTools, catalogue } from "../../src/tools/catalogue.js";
import { connectTo, TEST_KEY } from "../support/mcp.js";
import { fakeFmp } from "./support.js";

const registrarOf = ({ name }) =>
  Object.entries(library).find(([key]) => key.toLowerCase() === `register${name.replaceAll("-", "")}tools`)[1];
const manyRows = () => Array.from({ length: 5000 }, (_, at) => ({ symbol: `S${at}`, companyName: `Company ${at}` }));

const EMPTY_FMP = { apiKey: TEST_KEY, fredApiKey: TEST_KEY, rateLimit: 0, fetch: async () => Response.json([]) };

afterEach(() => vi.unstubAllEnvs());

describe.each([
  ["@modelcontextprotocol/sdk", OldServer, "v1"],
  ["@modelcontextprotocol/server", McpServer, "v2"],
])("on an McpServer from %s", (_, Server, client) => {
  async function host(setUp) {
    const server = new Server({ name: "mine", version: "1" });
    setUp(server);
    const session = await connectTo((far) => server.connect(far), client);
    onTestFinished(session.close);
    return session;
  }

  test("our tools list their schemas and work beside the user's own", async () => {
    const { fetch, requests } = fakeFmp();
    const { call, client } = await host((server) => {
      const echo = ({ text }) => ({ content: [{ type: "text", text }] });
      server.registerTool("before", { inputSchema: z.object({ text: z.string() }) }, echo);
      library.registerStatementsTools(server, { apiKey: TEST_KEY, fetch });
      server.registerTool("after", { inputSchema: z.object({ text: z.string() }) }, echo);
    });
    const { inputSchema, annotations } = allTools().find(({ name }) => name === "getRatios");
    const { tools } = await client.listTools();
    expect(tools.find(({ name }) => name === "getRatios")).toMatchObject({ inputSchema, annotations });
    for (const name of ["before", "after"]) expect((await call(name, { text: "hello" })).text).toBe("hello");

    const forgivable = await call("getRatios", { symbol: ["aapl"], period: "Quarterly", limit: "2", fields: null });
    expect(forgivable.text).toContain("250.5");
    expect((await call("getRatios", { symbol: "AAPL", limt: 2 })).text).toMatch(/^Error: .*Did you mean limit/);
    expect(requests).toEqual([
      { path: "/ratios", query: { symbol: "AAPL", period: "quarter", limit: "2" }, key: TEST_KEY },
    ]);
  });

  test.each(catalogue())("$name refers to no tool that is not registered", async (module) => {
    const { client, call } = await host((server) => registrarOf(module)(server, EMPTY_FMP));
    const { tools } = await client.listTools();
    expect(tools.map(({ name }) => name)).toEqual(module.tools.map(({ name }) => name));
    const readOnly = module.tools.filter((tool) => tool.annotations.readOnlyHint);
    const misuses = readOnly.flatMap(({ name, example }) => [
      call(name, { ...example, unheard_of: 1 }),
      call(name, module.name === "analytics" ? { ...example, indicators: "unheard_of" } : example),
    ]);
    const words = new Set(JSON.stringify([tools, await Promise.all(misuses)]).match(/\w+/g));
    const others = allTools().flatMap((tool) => (tool.module === module.name ? [] : tool.name));
    const absent = [...others, ...GUIDE_TOOLS, "query_results", "chart_result", "export_result"];
    expect(absent.filter((name) => words.has(name))).toEqual([]);
  });

  test("a long answer points to query_results only where that is registered", async () => {
    const options = { apiKey: TEST_KEY, fetch: fakeFmp(manyRows).fetch };
    const alone = await host((server) => library.registerDirectoryTools(server, options));
    expect((await alone.call("getCompanySymbols", { limit: 5000 })).text).not.toMatch(/query_results|export_result/);

    const { call } = await host((server) => {
      library.registerDirectoryTools(server, options);
      library.registerResultTools(server, TEST_KEY);
    });
    const [, id] = (await call("getCompanySymbols", { limit: 5000 })).text.match(/(r_\w+).*query_results/);
    expect((await call("query_results", { sql: `select count(*) n from ${id}` })).text).toMatch(/\n5000$/);
  });

  test("the key and the address fall back to the environment", async () => {
    vi.stubEnv("FMP_API_KEY", "from-the-environment");
    vi.stubEnv("FMP_BASE_URL", "https://fmp.example/mirror");
    const { fetch, requests } = fakeFmp();
    const { call } = await host((server) => library.registerQuotesTools(server, { fetch }));
    await call("getQuote", { symbol: "AAPL" });
    expect(requests).toMatchObject([{ path: "/mirror/quote", key: "from-the-environment" }]);
  });
});

test("createServer serves with the key in its options", async () => {
  const { fetch, requests } = fakeFmp();
  const server = library.createServer({ apiKey: TEST_KEY, fetch, toolsets: ["quotes"] });
  const { call, close } = await connectTo((far) => server.connect(far), "v1");
  expect((await call("getQuote", { symbol: "AAPL" })).text).toContain("250.5");
  expect(requests[0].key).toBe(TEST_KEY);
  await close();
});
