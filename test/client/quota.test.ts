import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { memoryStore } from "../../src/client/index.js";
import { failure, fakeFmp, KEY, noted, reply } from "../support/fake-fmp.js";

const QUOTE = [{ symbol: "AAPL", price: 1 }];
const AAPL = { symbol: "AAPL" };
const limitReach = () => reply(429, { "Error Message": "Limit Reach . Please upgrade your plan" });

beforeEach(() => vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

/** Runs the clock until the promise settles, and gives its outcome with the time that it took. */
async function timed(promise) {
  const start = Date.now();
  let outcome;
  promise.then(
    (value) => {
      outcome = { value };
    },
    (error) => {
      outcome = { error };
    },
  );
  for (;;) {
    await new Promise(setImmediate);
    if (outcome) return { ...outcome, seconds: (Date.now() - start) / 1000 };
    await vi.advanceTimersToNextTimerAsync();
  }
}

describe("the cache", () => {
  it("answers a repeat with its age, for as long as the endpoint's data lasts", async () => {
    const { fmp, log } = fakeFmp(QUOTE);
    const both = () => Promise.all([fmp.getQuote(AAPL), fmp.getIncomeStatement(AAPL)]);
    await both();
    vi.advanceTimersByTime(5000);
    expect((await both())[0].notes).toContain("cached 5 s ago");
    vi.advanceTimersByTime(3_600_000);
    expect((await both())[1].notes).toContain("cached 1 h ago");
    expect(log.map(({ path }) => path)).toEqual(["/quote", "/income-statement", "/quote"]);
  });

  it("is skipped by refresh, whose answer it then keeps", async () => {
    const { fmp } = fakeFmp((_, count) => [{ price: count }]);
    await fmp.getQuote(AAPL);
    expect((await fmp.getQuote({ ...AAPL, refresh: true })).data).toEqual([{ price: 2 }]);
    expect((await fmp.getQuote(AAPL)).data).toEqual([{ price: 2 }]);
  });

  it("keeps keys and hosts apart in one store, and holds no key", async () => {
    const store = memoryStore();
    const written = [];
    const cache = { get: store.get, set: (...entry) => written.push(entry) && store.set(...entry) };
    const echo = ({ key }) => [{ link: `https://x.test/?apikey=${key}` }];
    const clients = [{}, {}, { apiKey: "ANOTHER-KEY-1" }, { baseUrl: "http://other.test" }].map((options) =>
      fakeFmp(echo, { cache, ...options }),
    );
    for (const { fmp } of clients)
      expect((await fmp.getFinancialReportsDates(AAPL)).data[0].link).toBe("https://x.test/?apikey=REDACTED");
    expect(clients.map(({ log }) => log.length)).toEqual([1, 0, 1, 1]);
    expect(JSON.stringify(written)).not.toMatch(KEY);
  });

  it.each([
    ["damaged", { get: async () => `${Date.now()}\n[{"price":`, set: async () => {} }],
    ["unreachable", { get: () => Promise.reject(new Error("down")), set: () => Promise.reject(new Error("down")) }],
  ])("is a miss when %s", async (_, cache) => {
    expect((await fakeFmp(QUOTE, { cache }).fmp.getQuote(AAPL)).data).toEqual(QUOTE);
  });

  it("never keeps an error", async () => {
    const { fmp } = fakeFmp((_, count) => (count === 1 ? { "Error Message": "No Data for this symbol" } : QUOTE));
    await failure(fmp.getQuote(AAPL));
    expect((await fmp.getQuote(AAPL)).data).toEqual(QUOTE);
  });

  it("obeys a shorter lifetime for entries that another client stored", async () => {
    const cache = memoryStore();
    await fakeFmp(QUOTE, { cache }).fmp.getIncomeStatement(AAPL);
    vi.advanceTimersByTime(20_000);
    expect(noted(await fakeFmp(QUOTE, { cache, cacheTtl: 10 }).fmp.getIncomeStatement(AAPL))).not.toMatch("cached");
  });
});

describe("identical concurrent requests", () => {
  it("share one, and each caller owns its rows", async () => {
    const { fmp, log } = fakeFmp(QUOTE, { cache: false });
    const answers = await Promise.all([1, 2, 3].map(() => fmp.getQuote(AAPL)));
    answers[0].data[0].price = 99;
    expect(answers.map(({ data }) => data[0].price)).toEqual([99, 1, 1]);
    expect(log).toHaveLength(1);
  });

  it("go on until the last caller cancels", async () => {
    const { fmp, log } = fakeFmp(() => new Promise(() => {}));
    const callers = [new AbortController(), new AbortController()];
    const calls = callers.map(({ signal }) => failure(fmp.getQuote(AAPL, { signal })));
    await vi.advanceTimersByTimeAsync(1);
    for (const [index, caller] of callers.entries()) {
      expect(log[0].signal.aborted).toBe(false);
      caller.abort();
      expect((await calls[index]).kind).toBe("cancelled");
    }
    await vi.advanceTimersByTimeAsync(1);
    expect(log.map(({ signal }) => signal.aborted)).toEqual([true]);
  });
});

describe("retries", () => {
  it.each([
    ["an outage", () => reply(502, "<html>Bad Gateway</html>")],
    ["a network failure", () => Promise.reject(new TypeError("fetch failed"))],
    ["a cut body", () => reply(200, '[{"symbol":"AA')],
    ["a web page", () => reply(200, "<!doctype html><p>Checking your browser")],
    ["the rate limit", limitReach],
  ])("outlast %s, and give up well inside a minute", async (_, fault) => {
    const passing = fakeFmp((_, count) => (count < 3 ? fault() : QUOTE));
    expect((await timed(passing.fmp.getQuote(AAPL))).value.data).toEqual(QUOTE);
    const lasting = fakeFmp(fault);
    const { error, seconds } = await timed(lasting.fmp.getQuote(AAPL));
    expect(error.retryable).toBe(true);
    expect(seconds).toBeLessThan(15);
    expect(lasting.log.length).toBeLessThanOrEqual(4);
  });

  it("do not repeat a request that hung for the whole timeout", async () => {
    const { fmp, log } = fakeFmp(() => new Promise(() => {}));
    expect(await timed(fmp.getQuote(AAPL))).toMatchObject({ error: { kind: "timeout" }, seconds: 30 });
    expect(log).toHaveLength(1);
  });

  it("recognise a daily limit by its lasting, and then stop waiting for it", async () => {
    const { fmp, log } = fakeFmp((_, count) => (count <= 5 ? limitReach() : QUOTE));
    expect((await timed(fmp.getQuote(AAPL))).error.kind).toBe("rate_limit");
    vi.advanceTimersByTime(70_000);
    expect(await timed(fmp.getQuote(AAPL))).toMatchObject({ error: { kind: "daily_limit" }, seconds: 0 });
    expect(log).toHaveLength(5);
    expect((await fmp.getQuote(AAPL)).data).toEqual(QUOTE);
  });

  it.each([200, 429])("never follow a bulk throttle sent as %i", async (status) => {
    const { fmp, log } = fakeFmp(() => reply(status, { "Error Message": "Limit Reach. This is a bulk endpoint" }));
    expect((await timed(fmp.getStockPeersBulk())).error).toMatchObject({ kind: "rate_limit", retryable: false });
    expect(log).toHaveLength(1);
  });
});

describe("the throttle", () => {
  const symbol = [..."ABCDEFG"];

  it("lets no more than the limit out in any minute", async () => {
    const times = [];
    const { fmp } = fakeFmp(() => times.push(Date.now()) && [{}], { rateLimit: 3 });
    expect((await timed(fmp.getQuote({ symbol }))).value.data).toHaveLength(7);
    expect(times.map((time) => (time - times[0]) / 60_000)).toEqual([0, 0, 0, 1, 1, 1, 2]);
  });

  it("names the symbols that could not wait", async () => {
    const { value } = await timed(fakeFmp([{}], { rateLimit: 5, maxWait: 20 }).fmp.getQuote({ symbol }));
    expect(value.notes[0]).toMatch(/^incomplete: F, G: failed: The rate limit.*Try again in 60 s/);
  });

  it("spaces bulk files in a lane of their own", async () => {
    const { fmp } = fakeFmp(({ path }) => (path === "/quote" ? QUOTE : reply(200, "symbol,peers\nA,B\n")), {
      rateLimit: 300,
    });
    await fmp.getStockPeersBulk();
    expect((await timed(fmp.getQuote(AAPL))).seconds).toBe(0);
    expect((await timed(fmp.getStockRatingsBulk())).seconds).toBe(30);
  });
});
