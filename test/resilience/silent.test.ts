import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { daysBack, failure, fakeFmp, noted, reply } from "../support/fake-fmp.js";

beforeEach(() => vi.setSystemTime("2026-06-15T15:00:00Z"));
afterEach(() => vi.useRealTimers());

const pageOf = (rows, { limit, page = 0 }) => rows.slice(page * limit, (Number(page) + 1) * limit);
const countDown = (from, length) => Array.from({ length }, (_, at) => ({ id: from - at }));

it("leaves no gap between a new page of a feed and an older one in the cache", async () => {
  let newest = 1000;
  const { fmp, log } = fakeFmp(({ query }) => pageOf(countDown(newest, 1000), query));
  await fmp.getStockNews({ limit: 250, page: 1 });
  newest += 7;
  vi.setSystemTime(Date.now() + 1000);
  expect((await fmp.getStockNews({ limit: 500 })).data).toEqual(countDown(1007, 500));

  const requests = log.length;
  await fmp.getStockNews({ limit: 500 });
  expect(log).toHaveLength(requests);
});

it("does not say that a symbol has no news when another filled the limit", async () => {
  const { fmp } = fakeFmp(({ query }) => pageOf(countDown(30, 30), query).map((row) => ({ ...row, symbol: "AAPL" })));
  const crowded = noted(await fmp.searchStockNews({ symbols: "AAPL,TINY", limit: 20 }));
  expect(crowded).toContain("none of these rows is about TINY");
  expect(crowded).not.toContain("no data");
  expect(noted(await fmp.searchStockNews({ symbols: "AAPL,TINY", limit: 40 }))).toContain("no data for TINY");
});

it("does not say that a symbol has no data when the search for it stopped early", async () => {
  const filings = countDown(5000, 5000).map((row) => ({ ...row, formType: "4" }));
  const answer = await fakeFmp(({ query }) => pageOf(filings, query)).fmp.getFilingsBySymbol({
    symbol: "JPM",
    formType: "10-K",
  });
  expect([answer.complete, noted(answer).includes("no data for")]).toEqual([false, false]);
});

it("is complete when a walk stops after it has the rows that limit asks for", async () => {
  const days = daysBack("1990-01-01", "2026-06-15").map((date) => ({ date }));
  const { fmp } = fakeFmp(days.slice(0, 5000), { maxCalls: 0 });
  const ask = (limit) => fmp.getHistoricalMarketCap({ symbol: "A", from_date: "1990-01-01", limit });
  expect(await ask(10)).toMatchObject({ complete: true, data: days.slice(0, 10) });
  expect((await ask(6000)).complete).toBe(false);
});

it("is complete when the rows searched reach past the day asked for", async () => {
  const trades = countDown(5000, 5000).map(({ id }) => ({ id, filingDate: id > 4990 ? "2026-06-15" : "2026-06-12" }));
  const { fmp } = fakeFmp(({ query }) => pageOf(trades, query));
  expect(await fmp.getLatestInsiderTrading({ date: "2026-06-15" })).toMatchObject({
    complete: true,
    data: trades.slice(0, 10),
  });
  expect((await fmp.getLatestInsiderTrading({ date: "2026-06-11" })).complete).toBe(false);
});

it("tells of rows that lossy paging skipped, also when the walk then stops", async () => {
  const { fmp } = fakeFmp(({ query }) => countDown(9000 - 245 * (query.page ?? 0), 250), { maxCalls: 1 });
  expect(noted(await fmp.getSenateTrades({ symbol: "A", limit: 1000 }))).toMatch(/repeated 5 rows.*stopped after 495/s);
});

it("survives an impossible date in a reply at the cap", async () => {
  const rows = daysBack("2000-01-01", "2026-06-15").map((date) => ({ date }));
  const damaged = rows.slice(0, 5000).with(4999, { date: "2005-00-00" });
  const { fmp } = fakeFmp(({ query }) => (query.to ? rows.filter(({ date }) => date <= query.to) : damaged));
  const { data } = await fmp.getLightChart({ symbol: "A", from_date: "2000-01-01" });
  expect(data.filter(({ date }) => date !== "2005-00-00")).toEqual(rows);
});

it("takes a gateway's error object in a 200 for an error, not for a row", async () => {
  const error = { timestamp: 1, status: 503, error: "Service Unavailable", path: "/quote" };
  expect((await failure(fakeFmp(error).fmp.getQuote({ symbol: "A" }))).message).toContain("Service Unavailable");
});

it("takes a sentence with a comma for an error, not for a bulk file with no rows", async () => {
  const sentence = "Restricted Endpoint: This endpoint is not in your subscription, please upgrade";
  const { fmp } = fakeFmp(() => reply(200, sentence));
  expect((await failure(fmp.getEODDataBulk({ date: "2026-06-12" }))).kind).toBe("plan_endpoint");
});

it("takes an error at the end of a bulk file for an error, not for its last row", async () => {
  const { fmp } = fakeFmp(() => reply(200, 'symbol,close\nA,1\n{"Error Message":"Timed out"}\n'));
  expect((await failure(fmp.getEODDataBulk({ date: "2026-06-12" }))).kind).toBe("bad_reply");
});

it("goes by the status of a failure whose page is huge, and reads only its start", async () => {
  let sent = 0;
  const pull = (page) => (++sent < 100 ? page.enqueue(Buffer.alloc(2 ** 20, "<")) : page.close());
  const { fmp } = fakeFmp(() => new Response(new ReadableStream({ pull }), { status: 403 }));
  expect((await failure(fmp.getQuote({ symbol: "A" }))).kind).toBe("forbidden");
  expect(sent).toBeLessThan(5);
});
