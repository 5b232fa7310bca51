import { describe, expect, test } from "vitest";
import { catalogue } from "../../src/tools/catalogue.js";
import { rowsOf, start } from "./support.js";

const router = (options) => start({ mode: "router", format: "json", ...options });

test("each router shows all its indicators, and admits every argument of each", async () => {
  const { tools } = await (await router()).client.listTools();
  for (const module of catalogue()) {
    const { description, inputSchema } = tools.find(({ name }) => name === module.name.replaceAll("-", "_"));
    expect(inputSchema.properties.indicator.enum).toEqual(module.tools.map(({ name }) => name));
    for (const tool of module.tools) {
      expect(description).toContain(tool.name);
      expect(tool.inputSchema.properties).not.toHaveProperty("indicator");
      for (const [name, own] of Object.entries(tool.inputSchema.properties)) {
        const merged = inputSchema.properties[name];
        expect([own.type, "string"]).toContain(merged.type);
        if (merged.enum) expect(merged.enum).toEqual(expect.arrayContaining(own.enum));
        if (merged.description) expect(merged.description).toBe(own.description);
      }
    }
  }
});

test.each([
  [{ indicator: "getIncomeStatment", symbol: "AAPL" }, /Did you mean getIncomeStatement/],
  [{ indicator: "getQuote", symbol: "AAPL" }, /Call quotes with it/],
  [{ symbol: "AAPL" }, /needs indicator.*getIncomeStatement/],
  [{ indicator: "getIncomeStatement" }, /symbol is required.*getIncomeStatement\(symbol, period\?/],
  [{ indicator: "getFinancialScores", symbol: "AAPL", year: 2024 }, /"year".*getFinancialScores\(symbol\)/],
])("statements refuses %j", async (input, message) => {
  const { call, requests } = await router();
  expect(await call("statements", input)).toMatchObject({ isError: true, text: expect.stringMatching(message) });
  expect(requests).toEqual([]);
});

test("an indicator given in place of its tool gets the right call", async () => {
  const { text } = await (await router()).call("analytics", { indicator: "sharpe_ratio", symbol: "AAPL" });
  expect(text).toContain("Use indicator=computePerformance, indicators=sharpe_ratio");
});

test("every category lists as many members as it counts", async () => {
  const { call } = await router({ maxTokens: 0 });
  const categories = rowsOf(await call("search_categories"));
  expect(categories).toContainEqual(expect.objectContaining({ category: "cot", kind: "module", count: 3 }));
  expect(categories).toContainEqual(expect.objectContaining({ category: "profitability", kind: "indicators" }));
  for (const { category, count } of categories)
    expect(rowsOf(await call("search_by_category", { category })), category).toHaveLength(count);
  expect((await call("search_by_category", { category: "fixed income" })).text).toContain("yield_to_maturity");
  expect((await call("search_by_category", { category: "profitabilty" })).text).toContain("Did you mean profitability");
});

describe("describe_tool", () => {
  test("gives arguments, fields with units, the plan and an example", async () => {
    const answer = await (await router()).call("describe_tool", { name: "getQuote" });
    expect(rowsOf(answer)).toContainEqual(expect.objectContaining({ role: "required argument", name: "symbol" }));
    expect(rowsOf(answer)).toContainEqual(
      expect.objectContaining({ name: "changePercentage", details: expect.stringContaining("percent") }),
    );
    expect(answer.text).toMatch(/lowest plan: free.*example: getQuote \{"symbol":"AAPL"\}/s);
  });

  test("lists a router's tools", async () => {
    expect(rowsOf(await (await router()).call("describe_tool", { name: "market_hours" }))).toHaveLength(3);
  });

  test.each(["sharpe_ratio", "MACD", "Black Scholes model", "consumer_price_index"])(
    "knows how to call %s",
    async (name) => {
      const { call } = await router({ demo: true });
      const [, tool, args] = (await call("describe_tool", { name })).text.match(/example: (\w+) (\{.*\})/);
      expect((await call(tool, JSON.parse(args))).isError).toBeUndefined();
    },
  );
});

describe("search_instruments", () => {
  test.each([
    ["US0378331005", ["/search-isin"]],
    ["us0378331005", ["/search-isin"]],
    ["037833100", ["/search-cusip"]],
    ["G0403H108", ["/search-cusip"]],
    ["0000320193", ["/search-cik"]],
    ["CIK 1067983", ["/search-cik"]],
    ["7203", ["/search-cik", "/search-symbol"]],
    ["BRK-B", ["/search-name", "/search-symbol"]],
    ["Berkshire Hathaway", ["/search-name"]],
  ])("looks %s up through %j", async (query, paths) => {
    const { call, requests } = await router();
    expect(rowsOf(await call("search_instruments", { query }))).toMatchObject([{ symbol: "AAPL" }]);
    expect(requests.map(({ path }) => path).sort()).toEqual(paths);
  });

  test("spells a share class as FMP does, and tells what the columns mean", async () => {
    const { call, requests } = await router({ reply: () => [{ symbol: "AAPL.MX", marketCap: 7.87e13 }] });
    await call("search_instruments", { query: "brk.b" });
    expect(requests.find(({ path }) => path === "/search-symbol").query.query).toBe("BRK-B");
    const { text } = await call("search_instruments", { query: "US0378331005" });
    expect(text).toContain("marketCap: in each listing's own currency");
  });

  test("gives both readings of a word, and says when one could not be searched", async () => {
    const ford = { symbol: "F", name: "Ford Motor Company" };
    const reply = (url) => (url.pathname.endsWith("name") ? [ford] : [{ symbol: "FORD", name: "Forward Industries" }]);
    const both = await (await router({ reply })).call("search_instruments", { query: "Ford" });
    expect(rowsOf(both).map((row) => [row.symbol, row.matchedBy])).toEqual([
      ["FORD", "ticker"],
      ["F", "name"],
    ]);
    const one = await router({ reply, excludeTools: ["searchName"] });
    expect((await one.call("search_instruments", { query: "Ford" })).text).toContain(
      "incomplete: not searched by name",
    );
  });
});
