import { spawnSync } from "node:child_process";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { COMMAND, sandbox } from "../support/command.js";
import { KEY, loopback } from "../support/fake-fmp.js";
import { overStdio } from "./stdio.js";

const MB = 2 ** 20;
const CAPPED = { NODE_OPTIONS: "--max-old-space-size=128", FMP_API_KEY: KEY, FMP_RATE_LIMIT: "0" };
const many = (length, each) => Array.from({ length }, (_, at) => each(at));

/** A server under the memory cap. `refuses` also checks that it goes on answering. */
async function capped(handle) {
  const upstream = await loopback((request, response) =>
    request.query.symbol === "FINE" ? [{ symbol: "FINE", price: 1.5 }] : handle(response),
  );
  onTestFinished(upstream.close);
  const call = await overStdio(sandbox({ ...CAPPED, FMP_BASE_URL: upstream.url }).env);
  async function refuses(name, args, message) {
    const { isError, text } = await call(name, args);
    expect.soft([isError, text.slice(0, 2000)]).toEqual([true, expect.stringContaining(message)]);
    expect((await call("getQuote", { symbol: "FINE" })).text).toContain("FINE,1.5");
  }
  return { call, refuses, log: upstream.log };
}

it("arguments past a limit are refused before any request", async () => {
  const { call, refuses, log } = await capped(() => []);
  const { id } = await call("getQuote", { symbol: "FINE" });
  const option = { stock_price: 100, strike_price: 100, time_to_expiration: 1, volatility: 0.2, risk_free_rate: 0.04 };
  const priced = (indicators, params) => ["computeOptions", { indicators, params: { ...option, ...params } }];
  const hundred = many(100, (at) => at + 1);
  for (const refusal of [
    ["getQuote", { symbol: many(101, (at) => `S${at}`) }, "at most 100"],
    ["getQuote", { symbol: many(500_000, (at) => `S${at}`) }, "at most 100"],
    ["getQuote", { symbol: many(180, () => "A,".repeat(25_000)) }, "longer than 50000"],
    ["getBatchQuotes", { symbols: many(1001, (at) => `S${at}`) }, "at most 1000"],
    ["getQuote", Object.fromEntries(many(200_000, (at) => [`a${at}`, 1])), "Unknown argument"],
    ["searchName", { query: "x".repeat(8 * MB) }, "longer than 1000"],
    ["getFullChart", { symbol: "A", from_date: "1699-12-31" }, "1700 to 2200"],
    ["getFullChart", { symbol: "A", to_date: "2201-01-01" }, "1700 to 2200"],
    ["query_results", { sql: `select '${"x".repeat(100_000)}'` }, "longer than 100000"],
    ["query_results", { sql: "select zeroblob(9000000)" }, "8 MB"],
    ["export_result", { results: many(51, (at) => `r_${at}`) }, "at most 50"],
    ["chart_result", { result: id, y: many(13, (at) => `y${at}`) }, "at most 12"],
    ["computeRisk", { indicators: "volatility", symbol: many(101, (at) => `S${at}`) }, "at most 100"],
    ["computeRisk", { indicators: "volatility", weights: Object.fromEntries(many(101, (at) => [`S${at}`, 1])) }, "100"],
    ["computeTechnicals", { indicators: "moving_average", symbol: "A", params: { window: 1001 } }, "1000"],
    [...priced("delta", { strike_price: [...hundred, 101] }), "100"],
    [...priced("delta", { strike_price: hundred, stock_price: hundred }), "combinations"],
  ])
    await refuses(...refusal);
  expect(log.filter(({ query }) => query.symbol !== "FINE")).toHaveLength(0);
});

describe("a reply past a limit", () => {
  const QUOTE = ["getQuote", { symbol: "A" }];
  const BULK = ["getEODDataBulk", { date: "2025-01-02" }];
  const declared = (bytes) => (response) => void response.writeHead(200, { "content-length": bytes }).write("[");

  /** Two gigabytes, or as much of them as is read. Gzip members can follow one another. */
  const flood = (start, megabyte, { gzip = false, status = 200 } = {}) => {
    const [first, next] = [start, megabyte].map((text) => (gzip ? gzipSync(text) : Buffer.from(text)));
    return (response) => {
      response.writeHead(status, gzip ? { "content-encoding": "gzip" } : {});
      pipeline(Readable.from([first, ...many(2048, () => next)]), response).catch(() => {});
    };
  };
  const wideRows = `A,${"x".repeat(1021)}\n`.repeat(1024);

  it.each([
    ["that declares 257 MB", QUOTE, declared(257 * MB), "limit of 256 MB"],
    ["that declares a bulk file of over 1 GB", BULK, declared(1024 * MB + 1), "limit of 1024 MB"],
    ["that never ends", QUOTE, flood("[", "1,".repeat(MB / 2)), "limit of 256 MB"],
    ["that is a gzip bomb", QUOTE, flood("[", "1,".repeat(MB / 2), { gzip: true }), "limit of 256 MB"],
    ["that is a gzip bomb in a failure", QUOTE, flood("<", "x".repeat(MB), { gzip: true, status: 403 }), "HTTP 403"],
    ["that is a gzip bomb of one bulk row", BULK, flood('a,b\n1,"', "x".repeat(MB), { gzip: true }), "16 MB"],
    [
      "that is a gzip bomb of many bulk rows",
      BULK,
      flood("symbol,name\n", wideRows, { gzip: true }),
      "limit of 1024 MB",
    ],
    ["of 5,001 columns", QUOTE, () => [Object.fromEntries(many(5001, (at) => [`c${at}`, 1]))], "5000 columns"],
    ["of a million bulk columns", BULK, (response) => void response.end(`a,b\n${",".repeat(MB)}\n`), "columns"],
  ])("%s is refused, and not asked for again", async (_, tool, handle, message) => {
    const { refuses, log } = await capped(handle);
    await refuses(...tool, message);
    expect(log).toHaveLength(2);
  });
});

it("a stdio message over 10 MB ends the connection, with the reason", () => {
  const input = `{"jsonrpc":"2.0","id":1,"method":"ping","params":{"a":"${"x".repeat(200 * MB)}"}}\n`;
  const { status, stderr } = spawnSync(process.execPath, [COMMAND], {
    env: sandbox(CAPPED).env,
    input,
    timeout: 60_000,
  });
  expect([status, String(stderr)]).toEqual([1, expect.stringContaining("limit of 10 MB")]);
});
