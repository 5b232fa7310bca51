import { describe, expect, test } from "vitest";
import { createRuntime } from "../../src/server/runtime.js";
import { MODES } from "../../src/server/types.js";
import { connectTo } from "../support/mcp.js";
import { start } from "./support.js";

const available = (options) => createRuntime(options).selection.dataTools.map((tool) => tool.name);

test("overlapping toolsets list each tool once, in one order", () => {
  const names = available({ toolsets: ["quotes", "core", "markets"] });
  expect(new Set(names).size).toBe(names.length);
  expect(available({ toolsets: ["markets", "Core", "quotes"] })).toEqual(names);
});

test.each([
  ["charts", "getFullChart"],
  ["commodities", "listCommodities"],
  ["institutional", "getSecFilingExtract"],
  ["etf-funds", "getFundHoldings"],
  ["senate", "getSenateTrades"],
  ["earnings", "getEarningsTranscript"],
  ["market_performance", "getBiggestGainers"],
])("%s includes %s", (toolset, tool) => {
  expect(available({ toolsets: [toolset] })).toContain(tool);
});

test.each([
  [{ toolsets: ["qoutes"] }, /Unknown toolset "qoutes". Did you mean quotes/],
  [{ toolsets: ["zzz"] }, /The toolsets are: analyst, bulk/],
  [{ toolsets: ["__proto__"] }, /Unknown toolset/],
  [{ excludeTools: ["getQoute"] }, /Did you mean getQuote/],
  [{ toolsets: ["dcf"], excludeTools: ["dcf"] }, /leaves no data tool/],
  [{ mode: "routr" }, /Did you mean router/],
  [{ customToolsets: { mine: ["getQuot"] } }, /"mine" includes "getQuot".*Did you mean getQuote/],
  [{ customToolsets: { a: ["b"], b: ["a"] } }, /includes itself \(a > b > a\)/],
  [{ customToolsets: { mine: { tools: ["quotes"] } } }, /"mine" must include a list/],
  [{ customToolsets: { mine: { include: ["quotes"], exclude: ["getQuote"] } } }, /unknown key "exclude"/],
  [{ customToolsets: { mine: null } }, /"mine" must include a list/],
  [{ customToolsets: { quotes: ["getQuote"] } }, /name of a module/],
  [{ customToolsets: ["quotes"] }, /must be an object/],
])("%j is refused at once", (options, message) => {
  expect(() => createRuntime(options)).toThrow(message);
});

test("one's own groups take modules, groups and tools, as an object or a plain list", () => {
  const customToolsets = { small: ["getQuote"], mine: { description: "Mine", include: ["small", "cot"] } };
  expect(available({ customToolsets, toolsets: ["mine"] }).sort()).toEqual([
    "getCOTAnalysis",
    "getCOTList",
    "getCOTReports",
    "getQuote",
  ]);
});

test("search mode lists the allowed part of core, which can be one's own", async () => {
  const firstOf = async (options) => (await (await start({ mode: "search", ...options })).names()).slice(0, 2);
  expect(await firstOf({ toolsets: ["quotes"] })).toEqual(["getQuote", "search_metrics"]);
  expect(await firstOf({ customToolsets: { core: ["getRSI"] } })).toEqual(["getRSI", "search_metrics"]);
});

describe.each(MODES)("the allow-list in %s mode", (mode) => {
  const options = { mode, toolsets: ["quotes"], excludeTools: ["getQuoteShort"] };
  const ways = {
    flat: [],
    search: [(name) => ["call_tool", { name, arguments: { symbol: "AAPL" } }], (name) => ["describe_tool", { name }]],
    router: [(indicator) => ["quotes", { indicator, symbol: "AAPL" }], (name) => ["describe_tool", { name }]],
    dynamic: [(name) => ["call_tool", { name, arguments: { symbol: "AAPL" } }]],
  };

  test.each([
    ["getRatios", /getRatios is switched off.*statements added to --toolsets/],
    ["getQuoteShort", /getQuoteShort is switched off.*--exclude-tools/],
  ])("refuses %s by every way, naming the flag", async (name, message) => {
    const { call, requests, client } = await start(options);
    for (const way of [() => [name, { symbol: "AAPL" }], ...ways[mode]])
      expect(await call(...way(name))).toMatchObject({ isError: true, text: expect.stringMatching(message) });
    expect(JSON.stringify(await client.listTools())).not.toMatch(new RegExp(`\\b${name}\\b`));
    expect(requests).toEqual([]);
  });
});

test("what is not allowed cannot be found, or reached through another tool", async () => {
  const { call, requests } = await start({ mode: "router", toolsets: ["quotes"] });
  expect((await call("search_metrics", { query: "income statement revenue" })).text).not.toContain("getIncome");
  expect((await call("search_categories")).text).not.toContain("statements");
  for (const [name, args] of [
    ["search_by_category", { category: "statements" }],
    ["search_instruments", { query: "Apple" }],
    ["statements", { indicator: "getRatios", symbol: "AAPL" }],
    ["describe_tool", { name: "sharpe_ratio" }],
  ])
    expect(await call(name, args)).toMatchObject({ isError: true, text: expect.stringContaining("--toolsets") });
  expect(requests).toEqual([]);
});

test("a connection narrows the operator's selection and never widens it", async () => {
  const runtime = createRuntime({ toolsets: ["cot", "esg"] });
  const namesFor = async (toolsets) => {
    const { names, close } = await connectTo((far) => runtime.serverFor({ credentials: {}, toolsets }).connect(far));
    return (await names().finally(close)).filter((name) => name.startsWith("get"));
  };
  expect(await namesFor(["cot"])).toHaveLength(3);
  expect(await namesFor(["all"])).toHaveLength(6);
  for (const name of ["quotes", "getQuote"])
    expect(() => runtime.serverFor({ credentials: {}, toolsets: [name] })).toThrow(/--toolsets/);
});
