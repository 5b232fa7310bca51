import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { probeAll } from "../../scripts/drift/probe.js";
import { report } from "../../scripts/drift/report.js";
import { updateSchemas } from "../../scripts/drift/update.js";
import { loadDescription } from "../../scripts/generator/load.js";
import { evidenceDir, loadStandin } from "../support/evidence.js";
import { checkout, project, regenerate, run, SMALL } from "./project.js";

const QUOTES = "openapi/quotes.yaml";
const quote = { symbol: "AAPL", price: 1, volume: 2, band: { low: 1, width: 2 }, timestamp: 3 };
const bar = { date: "2026-01-05 09:30:00", close: 1, ratios: { anything: 0.5 } };
const quotes = (changes) => ({ "/quote": [{ ...quote, ...changes }], "/batch-quote": [{ ...quote, ...changes }] });

/** The small API as described, but for `changes`: rows, or a status and body, by path. */
async function serve(changes = {}) {
  const replies = { ...quotes(), "/bars/1hour": [bar], ...changes };
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, "http://127.0.0.1");
    requests.push({ url, key: request.headers.apikey });
    const reply = replies[url.pathname];
    response.writeHead(reply.status ?? 200).end(JSON.stringify(reply.body ?? reply));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { baseUrl: `http://127.0.0.1:${server.address().port}`, requests };
}

async function survey(root, baseUrl, budget = 300) {
  const client = { apiKey: "secret-key", baseUrl, rateLimit: 0 };
  const outcomes = await probeAll(loadDescription(root).endpoints, { client, budget, wanted: () => true });
  return { text: report(outcomes).join("\n"), write: () => updateSchemas(root, outcomes) };
}

describe("the drift report", () => {
  it("takes one request per operation, none for bulk, with the key in the header", async () => {
    const { baseUrl, requests } = await serve();
    const { text } = await survey(project().root, baseUrl);
    expect(text).toBe("3 requests: 3 as described, 0 changed. Skipped: 1 bulk.");
    expect(requests.map(({ url }) => url.pathname)).toEqual(["/bars/1hour", "/quote", "/batch-quote"]);
    expect([...requests[0].url.searchParams.keys()].sort()).toEqual(["from", "shape", "symbol"]);
    expect(requests.map(({ key }) => key)).toEqual(Array(3).fill("secret-key"));
  });

  it("names dead paths, refusals and each kind of changed field", async () => {
    const { baseUrl } = await serve({
      "/bars/1hour": { status: 404, body: [] },
      "/batch-quote": { status: 402, body: "Restricted Endpoint" },
      "/quote": [{ ...quote, volume: undefined, price: "1.0", band: { low: 1, width: 2, high: 3 } }],
    });
    const { text } = await survey(project().root, baseUrl);
    expect(text).toContain("Dead paths:\n  getBars (/bars/{interval})");
    expect(text).toContain("Refused by your plan:\n  getBatchQuotes (/batch-quote)");
    expect(text).toContain("New fields:\n  getQuote (/quote): band.high (number)");
    expect(text).toContain("Missing fields:\n  getQuote (/quote): volume");
    expect(text).toContain("Retyped fields:\n  getQuote (/quote): price (number or null -> string)");
  });

  it("does not take an empty reply, an outage or an error in a 200 for missing fields", async () => {
    const { baseUrl, requests } = await serve({
      "/bars/1hour": [],
      "/quote": { status: 502, body: "" },
      "/batch-quote": { body: { "Error Message": "Something broke for secret-key" } },
    });
    const { text } = await survey(project().root, baseUrl);
    expect(text).toMatch(/No rows to compare:\n {2}getBars.*\n\nFailed:\n {2}getQuote.*\n {2}getBatchQuotes/);
    expect(text).not.toMatch(/fields:|secret-key/);
    expect(requests).toHaveLength(3);
  });

  it("stops at the budget, and says how to go on", async () => {
    const { baseUrl, requests } = await serve();
    expect((await survey(project().root, baseUrl, 1)).text).toContain("--only getQuote,getBatchQuotes");
    expect(requests).toHaveLength(1);
  });

  it("stops when the quota is spent", async () => {
    const spent = { status: 429, body: { "Error Message": "Limit Reach" } };
    const paths = loadDescription(checkout).endpoints.map(({ operation }) => [operation.path, spent]);
    const { baseUrl, requests } = await serve(Object.fromEntries(paths));
    expect((await survey(checkout, baseUrl)).text).toContain("because 3 requests in a row failed");
    expect(requests).toHaveLength(3);
  });

  it.skipIf(!evidenceDir)("finds nothing in FMP's recorded replies", async () => {
    const fmp = await (await loadStandin()).startStandin();
    onTestFinished(() => fmp.close());
    expect((await survey(checkout, fmp.url, 240)).text).toMatch(/^(\d+) requests: \1 as described, 0 changed/);
  });
});

describe("writing the drift", () => {
  const lastLine = "          x-note: of the last trade\n";
  const adding = (line) => [lastLine, `${lastLine}        ${line}\n`];

  it.each([
    [{ day: "2026-01-05" }, ...adding('day: { type: [string, "null"], format: date }')],
    [{ "a: #b": [1] }, ...adding('"a: #b": { type: [array, "null"], items: { type: [number, "null"] } }')],
    [{ band: { ...quote.band, high: 1 } }, "percent } }", 'percent }, high: { type: [number, "null"] } }'],
    [{ band: { width: 1 } }, 'low: { type: [number, "null"] }, ', ""],
    [{ price: "1" }, "price: { type: [number", "price: { type: [string"],
    [{ symbol: null }, "symbol: { type: string }", 'symbol: { type: [string, "null"] }'],
    [{ price: undefined }, /^ +price:.*\n/m, ""],
    [{ volume: undefined }, 'volume: { type: [number, "null"] } ', ""],
    [{ timestamp: undefined }, /^ +timestamp:\n.*\n.*\n.*\n/m, ""],
  ])("changes only what %o changes", async (changes, from, to) => {
    const { baseUrl } = await serve(quotes(changes));
    for (const newline of ["\n", "\r\n"]) {
      const { root, read } = project({ ...SMALL, [QUOTES]: SMALL[QUOTES].replaceAll("\n", newline) });
      expect((await survey(root, baseUrl)).write()).toEqual({ done: [expect.any(String)], left: [] });
      expect(read(QUOTES)).toBe(SMALL[QUOTES].replace(from, to).replaceAll("\n", newline));
      expect((await survey(root, baseUrl)).text).toContain("3 as described");
    }
  });

  it("keeps what another operation with the same schema still sends", async () => {
    const { root, read } = project();
    const { baseUrl } = await serve({ "/quote": [{ ...quote, volume: undefined, price: "1", bid: 1 }] });
    const { left } = (await survey(root, baseUrl)).write();
    expect(left).toEqual([expect.stringMatching(/Quote.volume: .*getBatchQuotes/)]);
    expect(read(QUOTES)).toContain("volume:");
    expect(read(QUOTES)).toContain('price: { type: [number, string, "null"]');
    expect(read(QUOTES)).toContain('bid: { type: [number, "null"], x-sporadic: true }');
  });

  it("leaves a field that identifies the row", async () => {
    const { root, read } = project();
    const { baseUrl } = await serve(quotes({ symbol: undefined }));
    expect((await survey(root, baseUrl)).write().left).toEqual([expect.stringContaining("identifies the row")]);
    expect(read(QUOTES)).toBe(SMALL[QUOTES]);
  });
});

describe("npm run drift", () => {
  const drift = (root, baseUrl, ...args) =>
    run("scripts/drift/main.ts", ["--root", root, ...args], {
      env: { HOME: root, FMP_API_KEY: "key", FMP_BASE_URL: baseUrl },
    });

  it("writes only when told to, and regenerate then reports the change", async () => {
    const { root, read } = project();
    const { baseUrl } = await serve({ "/bars/1hour": [{ ...bar, close: undefined, last: 1 }] });
    const [, first] = await Promise.all([regenerate(root), drift(root, baseUrl)]);
    expect(first.status).toBe(1);
    expect(read("openapi/chart.yaml")).toBe(SMALL["openapi/chart.yaml"]);
    expect(await drift(root, baseUrl, "--write", "--only", "chart")).toMatchObject({ status: 0 });
    expect((await regenerate(root)).stdout).toMatch(/^field last added .*\nBREAKING field close removed \(get/);
  });

  it("stops at a rejected key", async () => {
    const { baseUrl, requests } = await serve({
      "/bars/1hour": { status: 401, body: { "Error Message": "Invalid API KEY." } },
    });
    expect(await drift(project().root, baseUrl)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("rejected"),
    });
    expect(requests).toHaveLength(1);
  });
});
