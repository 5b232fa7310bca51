// Faults that people met with other FMP clients, each replayed through a real MCP client against the stand-in.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { rowsOf } from "../server/support.js";
import { evidenceDir, evidenceJson, loadStandin } from "../support/evidence.js";
import { connect, TEST_KEY } from "../support/mcp.js";

/** Sign-in and start-up need a listener or a process: see test/http and test/cli/serve.test.ts. */
const KINDS_TESTED_ELSEWHERE = ["OAuth", "first run"];
const AAPL = { symbol: "AAPL" };

/** `replies` holds, by path, rows or a whole reply to send in place of the stand-in's. */
async function serve({ replies = {}, ...options } = {}) {
  const intercept = ({ path }) => (Array.isArray(replies[path]) ? { body: replies[path] } : replies[path]);
  const fmp = await (await loadStandin()).startStandin({ intercept });
  const mcp = await connect({ baseUrl: fmp.url, format: "json", maxTokens: 0, ...options });
  onTestFinished(async () => {
    await mcp.close();
    fmp.close();
  });
  return { ...mcp, log: fmp.log, said: async (name, args) => (await mcp.call(name, args)).text };
}

const listing = async (options) => (await (await serve(options)).client.listTools()).tools;
const listed = async (name) => (await listing({ toolsets: ["all"] })).find((tool) => tool.name === name);

const CASES = {
  async R01() {
    const answer = await (await serve()).call("getFullChart", { ...AAPL, from: "1980-01-01", to: "2026-08-26" });
    expect(new Set(rowsOf(answer).map(({ date }) => date)).size).toBe(12_172);
    expect(answer.content[1].text).toContain("12,172 rows, 1980-01-01 to 2026-08-26");
  },
  async R02() {
    const week = { from: "2026-05-13", to: "2026-05-19" };
    const { call, log } = await serve();
    expect(new Set(rowsOf(await call("getEarningsCalendar", week)).map(({ symbol }) => symbol)).size).toBe(4500);
    expect(log.filter(({ query }) => query.page)).toEqual([]);
    const partial = await (await serve({ maxCalls: 0 })).call("getEarningsCalendar", week);
    expect(partial.content[1].text).toMatch(/incomplete.*from_date=2026-05-13, to_date=2026-05-13/);
  },
  async R05() {
    expect(await (await serve()).said("getIncomeStatement", AAPL)).toMatch(/limit=5 \(default\); more rows may exist/);
    expect((await listed("getIncomeStatement")).inputSchema.properties.limit.description).toMatch(/default 5/i);
  },
  async R07() {
    const { call, log } = await serve({ replies: { "/news/stock": [AAPL] } });
    expect(rowsOf(await call("searchStockNews", { symbol: "msft" }))).toEqual([]);
    expect((await call("searchStockNews")).isError).toBe(true);
    expect(log.map(({ query }) => query.symbols)).toEqual(["MSFT"]);
  },
  async R09() {
    const { said } = await serve({ replies: { "/company-screener": [] } });
    expect(await said("stockScreener", { peLowerThan: 15 })).toMatch(/^Error.*cannot be screened.*ratios-ttm.*sector/);
    expect(await said("stockScreener", { sector: "Tecnology" })).toMatch(/sector \(did you mean Technology/);
  },
  async R10() {
    const { said, log } = await serve();
    expect(await said("searchStockNews", { ...AAPL, from: "01-05-2026" })).toMatch(/^Error.*YYYY-MM-DD/);
    expect(await said("getFullChart", { ...AAPL, from: "2026-08-26", to: "2026-08-24" })).toMatch(/^Error.*is after/);
    expect(await said("getIncomeStatement", { ...AAPL, period: "weekly" })).toMatch(/^Error.*annual, quarter/);
    expect(log).toEqual([]);
  },
  async R12() {
    const args = { ...AAPL, periodLength: 10, timeframe: "1day", from: "2026-08-17", to: "2026-08-28" };
    const rows = rowsOf(await (await serve()).call("getADX", args));
    expect(rows.map(({ adx }) => adx)).toEqual(Array(10).fill(expect.closeTo(50, 2)));
  },
  async R14() {
    vi.useFakeTimers({ now: Date.parse("2026-09-01T15:00:00Z"), toFake: ["Date"] });
    onTestFinished(() => vi.useRealTimers());
    const dates = ["2026-10-29", "2026-07-30", "2026-04-30", "2026-01-29", "2025-10-30", "2025-07-31"];
    const { call } = await serve({ replies: { "/earnings": dates.map((date) => ({ date })) } });
    const answer = await call("getEarningsReports", { ...AAPL, limit: 4 });
    expect(rowsOf(answer).map(({ date }) => date)).toEqual(dates.slice(0, 5));
    expect(answer.text).toContain("today is 2026-09-01: 1 row lies in the future");
  },
  async R15() {
    const { said } = await serve();
    const day = { ...AAPL, from: "2020-08-28", to: "2020-08-28" };
    expect(await said("getUnadjustedChart", day)).toContain("as traded, not adjusted");
    expect(await said("getFullChart", day)).toContain("adjusted for splits, not dividends");
    expect(await said("getDividendAdjustedChart", day)).toContain("adjusted for splits and dividends");
    expect((await listed("getFullChart")).description).toContain("getDividendAdjustedChart gives total return");
  },
  async R16() {
    const quarter = { date: "2023-07-01", fiscalYear: "2023", period: "Q3", revenue: 1 };
    const { call } = await serve({ replies: { "/income-statement": [{ ...quarter, eps: 2 }] } });
    expect(rowsOf(await call("getIncomeStatement", { ...AAPL, fields: "revenue" }))).toEqual([quarter]);
    expect((await listed("getEarningsTranscript")).inputSchema.properties.quarter.description).toMatch(/fiscal/i);
  },
  async R17() {
    const row = { symbol: "VEDL", reportedCurrency: "INR", revenue: 1.5e12 };
    const { call } = await serve({ replies: { "/income-statement": [row] } });
    const answer = await call("getIncomeStatement", { symbol: "VEDL", fields: "revenue" });
    expect(rowsOf(answer)).toEqual([row]);
    expect(answer.text).toContain("unconverted, while a US listing trades in USD");
  },
  async R18() {
    const { said } = await serve({ replies: { "/profile": [{ symbol: "EMIM.L", currency: "GBp" }] } });
    expect(await said("getQuote", { symbol: "EMIM.L", fields: "price" })).toMatch(/price: .*pence/);
    expect(await said("getCompanyProfile", { symbol: "EMIM.L" })).toContain('"currency":"GBp"');
  },
  async R19() {
    const { said } = await serve();
    expect(await said("calculateCustomDCF", { ...AAPL, fields: "wacc" })).toContain("wacc: percent");
    expect(await said("getCOTAnalysis", { symbol: "GC" })).toContain("changeInNetPosition: percent");
    const { taxRate, costOfDebt } = (await listed("calculateCustomDCF")).inputSchema.properties;
    expect([taxRate.description, costOfDebt.description]).toEqual(["Fraction", "Percent"]);
  },
  async R20() {
    const { said } = await serve();
    expect(await said("getIntradayChart", { ...AAPL, interval: "5min" })).toMatch(/date: .*New_York/);
    expect(await said("getEconomicCalendar")).toContain("date: UTC");
    expect(await said("getQuote", AAPL)).toContain("timestamp: Unix seconds");
    expect(await said("getAftermarketTrade", AAPL)).toContain("timestamp: Unix milliseconds");
  },
  async R21() {
    const { call, said } = await serve();
    const rows = rowsOf(await call("getQuote", { symbol: "AAPL,MSFT,NVDA" }));
    expect(rows.map(({ symbol }) => symbol)).toEqual(["AAPL", "MSFT", "NVDA"]);
    expect(await said("getBatchQuotes", { symbols: "AAPL,ZZZZ" })).toContain("no data for ZZZZ");
  },
  async R22() {
    const { said, log } = await serve();
    expect(await said("getCompanyProfile", { symbol: "BRK.B,VOD.L,SHOP.TO" })).toContain("BRK.B read as BRK-B");
    expect(log.map(({ query }) => query.symbol).sort()).toEqual(["BRK-B", "SHOP.TO", "VOD.L"]);
    expect(await said("getCompanyProfile", { symbol: "ZZZZ" })).toContain("search for it by name");
  },
  async R24() {
    const { said } = await serve({ replies: { "/economic-calendar": { status: 404, body: [] } } });
    expect(await said("getEconomicCalendar")).toMatch(/^Error.*404/);
  },
  async R26() {
    const answer = await (await serve()).call("getCompanyProfile", { ...AAPL, fields: "lastDiv" });
    expect(rowsOf(answer)).toEqual([{ ...AAPL, currency: "USD" }]);
    expect(answer.text).toMatch(/no such field: lastDiv.*Present: .*lastDividend/);
  },
  async R28() {
    const { said, log } = await serve({ apiKey: "free-key" });
    expect(await said("getIncomeStatement", { ...AAPL, limit: 8 })).toContain("plan shortened the answer to 5 rows");
    expect(log.map(({ query }) => query.limit)).toEqual(["8", "5"]);
  },
  async R29() {
    const { call, said, log } = await serve({ apiKey: "free-key" });
    expect(await said("getQuote", { symbol: "AVGO" })).toMatch(/^Error: AVGO: This symbol is outside your FMP plan/);
    expect(rowsOf(await call("getQuote", { symbol: "NVDA" }))).toHaveLength(1);
    expect(await said("stockScreener")).toMatch(/^Error: This endpoint is outside your FMP plan/);
    expect(log).toHaveLength(3);
  },
  async R30() {
    const { said, log } = await serve({ replies: { "/quote": { status: 400, body: `/quote?apikey=${TEST_KEY}` } } });
    expect(await said("getQuote", AAPL)).toMatch(/^Error.*apikey=REDACTED"/);
    expect(log).toMatchObject([{ key: TEST_KEY, url: "/stable/quote?symbol=AAPL" }]);
  },
  async R33() {
    const { call, names } = await serve({ mode: "dynamic" });
    expect(await names()).toContain("call_tool");
    await call("enable_toolset", { name: "quotes" });
    expect(rowsOf(await call("call_tool", { name: "getQuote", arguments: AAPL }))).toMatchObject([AAPL]);
  },
  async R34() {
    const names = (await listing({ mode: "flat" })).flatMap(({ inputSchema }) => Object.keys(inputSchema.properties));
    expect(names.filter((name) => !/^[a-z]\w*$/i.test(name) || /^(from|in|is|class|import)$/.test(name))).toEqual([]);
  },
  async R35() {
    const { said } = await serve({ mode: "router" });
    const prices = { indicator: "getFullChart", ...AAPL, to_date: "2020-01-03" };
    expect(await said("chart", { ...prices, start_date: "2020-01-01" })).toContain("used from_date=2020-01-01");
    expect(await said("chart", { ...prices, startDate: "2020-01-01" })).toMatch(/^Error.*Did you mean from_date/);
  },
  async R36() {
    const answer = await (await serve()).call("call_tool", { name: "getQuote", arguments: JSON.stringify(AAPL) });
    expect(rowsOf(answer)).toMatchObject([AAPL]);
    const { inputSchema } = (await listing()).find(({ name }) => name === "call_tool");
    expect(inputSchema.properties.arguments.type).toBe("object");
  },
  async R38() {
    expect(JSON.stringify(await listing({ mode: "flat" }))).not.toMatch(/outputSchema|\$schema/);
  },
  async R39() {
    const replies = {
      "/quote": { status: 403, body: { "Error Message": "Account under review" } },
      "/profile": { status: 400, body: "Query Error: Invalid or missing query parameter - symbol" },
    };
    const { said } = await serve({ replies });
    expect(await said("getQuote", AAPL)).toMatch(/^Error.*Account under review.*Retrying will not help/);
    expect(await said("getCompanyProfile", AAPL)).toMatch(/^Error.*missing query parameter - symbol.*fail again/);
  },
  async R42() {
    const { said } = await serve({ format: "csv", maxTokens: undefined });
    const args = { symbol: "AAPL,MSFT,GOOGL,AMZN,NVDA", from: "2024-01-08", to: "2026-01-08" };
    const text = await said("getFullChart", args);
    expect(text).toMatch(/2,620 rows.*of each of 5 symbols; [\d,]+ left out\. Rest: query_results/);
    expect(text.length).toBeLessThan(8000);
  },
  async R43() {
    expect((await listing()).length).toBeLessThanOrEqual(20);
  },
  async R44() {
    const row = { date: "2025-09-27", symbol: "AAPL", reportedCurrency: "USD", revenue: 4, netIncome: 1, eps: 2 };
    const { said } = await serve({ format: "csv", replies: { "/income-statement": [row] } });
    const [, ...table] = (await said("getIncomeStatement", { ...AAPL, fields: ["revenue", "netIncome"] })).split("\n");
    expect(table).toEqual(["date,symbol,reportedCurrency,revenue,netIncome", "2025-09-27,AAPL,USD,4,1"]);
  },
  async R45() {
    const { said, log, runtime } = await serve();
    await said("getCompanyProfile", AAPL);
    expect(await said("getCompanyProfile", AAPL)).toMatch(/cached \d+ s ago/);
    expect(log).toHaveLength(1);
    await said("getCompanyProfile", { ...AAPL, refresh: true });
    await runtime.clientFor({ apiKey: "another-key" }).getCompanyProfile(AAPL);
    expect(log).toHaveLength(3);
  },
};

describe.skipIf(!evidenceDir)("faults met with other clients", () => {
  const faults = evidenceDir ? evidenceJson("cases/faults.json") : [];
  test.each(faults.filter(({ kind }) => !KINDS_TESTED_ELSEWHERE.includes(kind)))("$id: $kind", ({ id }) => CASES[id]());
});
