import { readFileSync } from "node:fs";
import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createRuntime } from "../../src/server/runtime.js";
import { memoryStore } from "../../src/store/memory.js";
import { CLIENTS, connectTo, TEST_KEY } from "../support/mcp.js";
import { fakeFmp, QUOTE, rowsOf, start, tempFolder } from "./support.js";

const idOf = ({ text }) => text.match(/r_[a-z0-9]+/)[0];
const untilAborted = (_, { signal }) =>
  new Promise((_resolve, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

afterEach(() => vi.useRealTimers());

test.each(Object.keys(CLIENTS))("the %s client gets a quote as text", async (client) => {
  const { call, requests } = await start({ client });
  const result = await call("getQuote", { symbol: "aapl", fields: ["price"] });
  expect(result.text).toMatch(/^# r_\w+: 1 row.*\nsymbol,price\nAAPL,250.5$/);
  expect(result.structuredContent).toBeUndefined();
  expect(requests).toEqual([{ path: "/quote", query: { symbol: "AAPL" }, key: TEST_KEY }]);
});

test("the format is the operator's choice", async () => {
  const quote = async (format) => (await start({ format })).call("getQuote", { symbol: "AAPL" });
  expect(rowsOf(await quote("json"))).toEqual([QUOTE]);
  expect((await quote("markdown")).text).toMatch(/\|\s?AAPL\s?\|/);
});

test("refresh skips the cache", async () => {
  const { call, requests } = await start();
  for (const refresh of [undefined, false, true]) await call("getIncomeStatement", { symbol: "AAPL", refresh });
  expect(requests).toHaveLength(2);
});

test("an unknown tool is a protocol error with the nearest names", async () => {
  const { call } = await start();
  await expect(call("getQoute")).rejects.toMatchObject({ code: -32602, message: expect.stringContaining("getQuote") });
});

test("without a key a call says how to get and set one", async () => {
  const { call, requests } = await start({ apiKey: undefined });
  const { isError, text } = await call("getQuote", { symbol: "AAPL" });
  expect([isError, requests]).toEqual([true, []]);
  expect(text).toMatch(/^Error: .*financialmodelingprep\.com.*FMP_API_KEY/);
});

describe("call_tool", () => {
  test.each([
    { name: "getStockPeers", arguments: { symbol: "AAPL" } },
    { name: "getStockPeers", arguments: '{"symbol":"AAPL"}' },
    { name: "get_stock_peers", arguments: { symbol: "AAPL" } },
  ])("takes %j", async (input) => {
    const { call, requests } = await start({ reply: () => [] });
    expect((await call("call_tool", input)).isError).toBeUndefined();
    expect(requests[0]).toMatchObject({ path: "/stock-peers", query: { symbol: "AAPL" } });
  });

  test.each([
    [{ name: "getQuote", arguments: "{symbol:" }, /not valid JSON/],
    [{ name: "getQuote", arguments: ["AAPL"] }, /must be an object/],
    [{ name: "getQuote", symbol: "AAPL" }, /inside `arguments`/],
    [{ name: "getQuot" }, /Did you mean getQuote/],
    [{ name: "getFullChart", arguments: { symbol: "AAPL", form_date: "2020-01-01" } }, /Did you mean from_date/],
    [{}, /name is required/],
  ])("refuses %j before any request", async (input, message) => {
    const { call, requests } = await start();
    expect(await call("call_tool", input)).toMatchObject({ isError: true, text: expect.stringMatching(message) });
    expect(requests).toEqual([]);
  });
});

test("an answer echoes the arguments applied, so that a dropped one shows", async () => {
  const { call } = await start();
  expect((await call("getIncomeStatement", { symbol: "AAPL", period: "quarterly" })).text).toContain("period=quarter");
  expect((await call("getIncomeStatement", { symbol: "AAPL" })).text).toContain("period=annual (default)");
});

test("errors are short and never hold the caller's key", async () => {
  const { call } = await start({ reply: () => new Response(`bad ${TEST_KEY} ${"x".repeat(1e5)}`, { status: 400 }) });
  for (const args of [{ symbol: "AAPL" }, { [TEST_KEY]: 1 }, { symbol: "AAPL", ["y".repeat(1e5)]: 1 }]) {
    const { isError, text } = await call("getQuote", args);
    expect(isError).toBe(true);
    expect(text).not.toContain(TEST_KEY);
    expect(text.length).toBeLessThan(1600);
  }
});

test("an error keeps to the token budget too", async () => {
  const { text } = await (await start({ maxTokens: 60 })).call("stockScreener", { colour: "red" });
  expect(text).toMatch(/^Error: Unknown argument "colour"/);
  expect(encode(text).length).toBeLessThanOrEqual(60);
});

test("a workbook is saved byte for byte", async () => {
  const bytes = Uint8Array.of(0x50, 0x4b, 3, 4, 255, 0, 128, 0x50, 0x4b, 5, 6, ...Array(18).fill(0));
  const { call } = await start({ format: "json", exportDir: tempFolder(), reply: () => new Response(bytes) });
  const [{ file }] = rowsOf(await call("getFinancialReportXLSX", { symbol: "AAPL", year: 2024 }));
  expect(file).toMatch(/AAPL-2024\.xlsx$/);
  expect(new Uint8Array(readFileSync(file))).toEqual(bytes);
});

test("a bulk file sends rising progress, and a repeat says that it is cached", async () => {
  const csv = (count) => `symbol,date,close\n${"AAPL,2024-01-02,1.5\n".repeat(count)}`;
  const { client, call } = await start({
    reply: (url) => new Response(csv(url.searchParams.get("date") === "2024-01-02" ? 60_000 : 2)),
  });
  const seen = [];
  const params = { name: "getEODDataBulk", arguments: { date: "2024-01-02" } };
  const { content } = await client.callTool(params, { onprogress: ({ progress }) => seen.push(progress) });
  expect(content[0].text).toContain("60,000 rows");
  expect(seen.length).toBeGreaterThan(0);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
  expect((await call("getEODDataBulk", { date: "2024-01-03" })).text).not.toContain("cached");
  expect((await call("getEODDataBulk", { date: "2024-01-03" })).text).toContain("cached");
});

test("cancelling a call stops its request", async () => {
  const upstream = [];
  const { client } = await start({ reply: (url, request) => upstream.push(request) && untilAborted(url, request) });
  const caller = new AbortController();
  const answer = client.callTool({ name: "getQuote", arguments: { symbol: "AAPL" } }, { signal: caller.signal });
  await vi.waitFor(() => expect(upstream).toHaveLength(1), 10_000);
  caller.abort();
  await expect(answer).rejects.toThrow();
  await vi.waitFor(() => expect(upstream[0].signal.aborted).toBe(true), 10_000);
});

test("a call that drags on ends with advice before the client gives up", async () => {
  const slowly = () => new Promise((resolve) => setTimeout(resolve, 25_000, [QUOTE]));
  const { call, requests } = await start({ reply: slowly, rateLimit: 300 });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const answer = call("getQuote", { symbol: Array.from({ length: 100 }, (_, at) => `S${at}`) });
  while (requests.length === 0) await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(58_000);
  expect(await answer).toMatchObject({ isError: true, text: expect.stringMatching(/55 s.*fewer symbols/) });
});

test("callers use their own keys, and reach only their own results", async () => {
  const { fetch, requests } = fakeFmp();
  const stored = [];
  const sharedResults = { ...memoryStore(), set: async (key, value) => stored.push(key, value) };
  const runtime = createRuntime({ fetch, apiKey: "the-operators-key", sharedResults });
  const as = (apiKey) => connectTo((far) => runtime.serverFor({ credentials: { apiKey } }).connect(far));
  const [ann, annAgain, bob, nobody] = await Promise.all(
    ["anns-own-key", "anns-own-key", "bobs-own-key", undefined].map(as),
  );
  const sql = `select price from ${idOf(await ann.call("getQuote", { symbol: "AAPL" }))}`;
  expect((await annAgain.call("query_results", { sql })).text).toContain("250.5");
  expect((await bob.call("query_results", { sql })).isError).toBe(true);
  await bob.call("getQuote", { symbol: "AAPL" });
  expect((await nobody.call("getQuote", { symbol: "AAPL" })).isError).toBe(true);
  expect(requests.map(({ key }) => key)).toEqual(["anns-own-key", "bobs-own-key"]);
  expect(stored.join()).toContain("250.5");
  expect(stored.join()).not.toContain("own-key");
});

test("execute gives the command line the kept table, and throws failures with their kind", async () => {
  const runtime = createRuntime(fakeFmp());
  const caller = { credentials: { apiKey: TEST_KEY } };
  const outcome = await runtime.execute("getQuote", { symbol: "AAPL", fields: "price" }, caller);
  expect(outcome).toMatchObject({ fields: ["price"], result: { rowCount: 1 } });
  await expect(runtime.execute("getQuote", {}, caller)).rejects.toMatchObject({ kind: "invalid_argument" });
});

describe("the demo", () => {
  test.each([
    ["getQuote", { symbol: "AAPL" }],
    ["getQuote", { symbol: "ACME,AAPL" }],
    ["searchName", { query: "Apple" }],
    ["getFinancialReportXLSX", { symbol: "AAPL", year: 2024 }],
  ])("points %s %j to its own symbols", async (name, args) => {
    const { call } = await start({ demo: true, exportDir: tempFolder() });
    const { text } = await call(name, args);
    expect(text).toContain("only invented symbols: ACME");
    expect(text).not.toMatch(/^AAPL,/m);
  });

  test("keeps out of the real cache, and gives examples that work in it", async () => {
    const cache = { get: vi.fn(), set: vi.fn() };
    const { call } = await start({ demo: true, cache });
    expect((await call("getQuote", { symbol: "ACME" })).text).not.toContain("knows only");
    expect([cache.get.mock.calls, cache.set.mock.calls]).toEqual([[], []]);
    expect((await call("describe_tool", { name: "getQuote" })).text).toContain('{"symbol":"ACME"}');
  });
});
