import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { daysBack, failure, fakeFmp, noted, reply } from "../support/fake-fmp.js";

beforeEach(() => vi.useFakeTimers({ now: Date.parse("2026-09-01T15:00:00Z"), toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

const dated = (...dates) => dates.map((date) => ({ symbol: "KO", date }));
const datesOf = ({ data }) => data.map(({ date }) => date);

describe("arguments that FMP ignores", () => {
  it("applies a date range and a limit, newest first", async () => {
    const { fmp, log } = fakeFmp(dated("2024-03-01", "2026-01-01", "2025-06-01", "2025-01-01", "2023-01-01"));
    const answer = await fmp.getStockGrades({ symbol: "KO", from_date: "2024-01-01", to_date: "2025-12-31", limit: 2 });
    expect(datesOf(answer)).toEqual(["2025-06-01", "2025-01-01"]);
    expect(noted(answer)).toMatch("limit kept 2 of 3 rows");
    expect(log[0].query).toEqual({ symbol: "KO" });
  });

  it("filters before it counts, and gives a named range whole", async () => {
    const history = dated(...daysBack("2020-01-01", "2026-08-31"));
    const { fmp } = fakeFmp(({ query }) => history.slice(0, query.limit ?? 1));
    const year = { symbol: "KO", from_date: "2021-01-01", to_date: "2021-12-31" };
    expect((await fmp.getHistoricalRatings(year)).data).toHaveLength(365);
    expect(datesOf(await fmp.getHistoricalRatings({ ...year, limit: 1 }))).toEqual(["2021-12-31"]);
  });

  it("applies year and quarter, and blames them when nothing is left", async () => {
    const { fmp } = fakeFmp([2025, 2024].flatMap((year) => [2, 1].map((quarter) => ({ symbol: "KO", year, quarter }))));
    expect((await fmp.getInsiderTradeStatistics({ symbol: "KO", year: 2024, quarter: 2 })).data).toEqual([
      { symbol: "KO", year: 2024, quarter: 2 },
    ]);
    expect(noted(await fmp.getInsiderTradeStatistics({ symbol: "KO", year: 2019 }))).toMatch(
      "none of FMP's 4 rows match",
    );
  });

  it("keeps the largest holdings under a limit", async () => {
    const { fmp } = fakeFmp([{ value: 5 }, { value: null }, { value: 90 }, { value: 0 }, { value: 12 }]);
    expect((await fmp.getSecFilingExtract({ cik: 1, year: 2025, quarter: 1, limit: 4 })).data).toEqual(
      [90, 12, 5, 0].map((value) => ({ value })),
    );
  });
});

describe("rows in the future", () => {
  it("names them, and does not count them towards the last N", async () => {
    const rows = dated("2026-10-29", "2026-09-01", "2026-04-30", "2026-01-29", "2025-10-30");
    const { fmp } = fakeFmp(rows.map((row, index) => ({ ...row, epsActual: index < 2 ? null : 1 })));
    const answer = await fmp.getEarningsReports({ symbol: "KO", limit: 2 });
    expect(datesOf(answer)).toEqual(["2026-10-29", "2026-09-01", "2026-04-30", "2026-01-29"]);
    expect(noted(answer)).toMatch("today is 2026-09-01: 2 rows lie in the future");
  });

  it("starts estimates from the nearest period", async () => {
    const all = dated("2030-09-27", "2029-09-27", "2028-09-27", "2027-09-27", "2026-09-27", "2025-09-27");
    const { fmp } = fakeFmp(({ query }) => all.slice(0, query.limit));
    expect(datesOf(await fmp.getAnalystEstimates({ symbol: "KO", limit: 2 }))).toEqual(["2026-09-27", "2027-09-27"]);
    expect(datesOf(await fmp.getAnalystEstimates({ symbol: "KO", to_date: "2025-12-31" }))).toEqual(["2025-09-27"]);
  });
});

describe("meaning travels with the data", () => {
  const range = { from_date: "2020-08-28", to_date: "2020-08-28" };
  it.each([
    ["getUnadjustedChart", range, { adjClose: 499.24 }, /not adjusted for splits/],
    ["getFullChart", range, { close: 124.81 }, /splits, not dividends/],
    ["getDividendAdjustedChart", range, { adjClose: 120.96 }, /splits and dividends/],
    ["calculateCustomDCF", {}, { wacc: 8.05 }, /wacc: percent/],
    ["getCOTAnalysis", {}, { changeInNetPosition: 1.11 }, /changeInNetPosition: percent/],
    ["getIncomeStatementGrowth", {}, { growthRevenue: 0.02 }, /growthRevenue: fraction/],
    ["getIntradayChart", { interval: "5min" }, { date: "2020-04-28 13:45:00" }, /New.York/],
    ["getShareFloat", {}, { date: "2026-04-28 13:45:00" }, /date: UTC/],
    ["getQuote", {}, { timestamp: 1787774400 }, /timestamp: Unix seconds/],
    ["getAftermarketTrade", {}, { timestamp: 1787819647000 }, /timestamp: Unix milliseconds/],
    ["getQuote", { symbol: "EMIM.L" }, { price: 4082 }, /price: in the listing's currency.*pence, GBp/],
    ["getIncomeStatement", { symbol: "VEDL" }, { reportedCurrency: "INR" }, /US listing trades in USD/],
    [
      "getSectorPESnapshot",
      { symbol: undefined, date: "2026-08-31" },
      { date: "2026-08-14" },
      /substituted.*2026-08-14/,
    ],
  ])("%s %j", async (tool, args, row, note) => {
    const answer = await fakeFmp([row]).fmp[tool]({ symbol: "AAPL", ...args });
    expect(answer.data).toEqual([row]);
    expect(noted(answer)).toMatch(note);
  });

  it("speaks only of the chosen columns, keeps the identifying ones, and never invents an absent one", async () => {
    const row = {
      date: "2023-07-01",
      symbol: "AAPL",
      reportedCurrency: "USD",
      acceptedDate: "2023-08-03 18:04:43",
      fiscalYear: "2023",
      period: "Q3",
      revenue: 8,
      eps: 1,
    };
    const answer = await fakeFmp([row]).fmp.getIncomeStatement({ symbol: "AAPL", fields: "REVENUE,lastDiv" });
    const { acceptedDate, eps, ...kept } = row;
    expect(answer.data).toEqual([kept]);
    expect(noted(answer)).not.toMatch("New York");
    expect(noted(answer)).toMatch(/no field "lastDiv"; present: .*eps/);
  });

  it("passes on unexpected types, nulls and fields", async () => {
    const rows = [{ symbol: "AAPL", price: "n/a", volume: null, brandNew: { a: [1] }, message: "hello" }];
    expect((await fakeFmp(rows).fmp.getQuote({ symbol: "AAPL" })).data).toEqual(rows);
  });

  it("says what to check when there are no rows", async () => {
    const answer = await fakeFmp([]).fmp.stockScreener({ sector: "Technolgy", exchange: "New York" });
    expect(answer).toMatchObject({ data: [], complete: true });
    expect(noted(answer)).toMatch(/no rows\. Check sector \(did you mean Technology\?\).*exchange/);
  });
});

describe("many symbols", () => {
  const refusal = "Premium Query Parameter: 'Special Endpoint : This value set for 'symbol' is not available";
  const market = ({ query: { symbol } }) =>
    symbol === "AVGO" ? reply(402, refusal) : symbol === "ZZZ" ? [] : [{ name: `CEO of ${symbol}` }];

  it("labels each row, and names who failed and who had no data", async () => {
    const answer = await fakeFmp(market).fmp.getCompanyExecutives({ symbol: "MSFT, avgo,ZZZ,AAPL" });
    expect(answer.data).toEqual(["MSFT", "AAPL"].map((symbol) => ({ symbol, name: `CEO of ${symbol}` })));
    expect(answer.complete).toBe(false);
    expect(noted(answer)).toMatch(/^incomplete: AVGO: failed: This symbol is outside your FMP plan.*no data for ZZZ/s);
  });

  it("fails only when every symbol does", async () => {
    expect(await failure(fakeFmp(market).fmp.getQuote({ symbol: "AVGO" }))).toMatchObject({
      kind: "plan_symbol",
      message: expect.stringMatching(/^AVGO: /),
    });
  });

  it("fetches them at the same time", async () => {
    const waiting = [];
    const { fmp } = fakeFmp(
      ({ query }) =>
        new Promise((resolve) => {
          if (waiting.push(() => resolve([{ symbol: query.symbol }])) === 5) for (const release of waiting) release();
        }),
    );
    expect((await fmp.getQuote({ symbol: [..."ABCDE"] })).data).toEqual([..."ABCDE"].map((symbol) => ({ symbol })));
  });

  it("keeps a row's own symbol where that is another company's", async () => {
    const { data } = await fakeFmp([{ symbol: "HPQ" }]).fmp.getStockPeers({ symbol: ["AAPL", "DELL"] });
    expect(data).toEqual(["AAPL", "DELL"].map((requestedSymbol) => ({ requestedSymbol, symbol: "HPQ" })));
  });

  it("names what a batch leaves out, and splits a long one", async () => {
    const { fmp, log } = fakeFmp(({ query }) =>
      query.symbols
        .split(",")
        .filter((s) => s !== "S7")
        .map((symbol) => ({ symbol })),
    );
    const answer = await fmp.getBatchQuotes({ symbols: Array.from({ length: 503 }, (_, i) => `S${i}`) });
    expect(answer.data).toHaveLength(502);
    expect(answer.notes).toContain("no data for S7");
    expect(log).toHaveLength(6);
  });

  it("never passes off Apple's news as Microsoft's", async () => {
    const { fmp, log } = fakeFmp([{ symbol: "AAPL", title: "Example headline" }]);
    const answer = await fmp.searchStockNews({ symbol: "msft" });
    expect(log[0].query.symbols).toBe("MSFT");
    expect(answer.data).toEqual([]);
    expect(noted(answer)).toMatch("not asked for");
  });

  it("stops asking once the key itself is refused", async () => {
    const { fmp, log } = fakeFmp(() => reply(401, { "Error Message": "Invalid API KEY." }), { rateLimit: 300 });
    expect((await failure(fmp.getQuote({ symbol: Array.from({ length: 100 }, (_, i) => `S${i}`) }))).kind).toBe(
      "invalid_key",
    );
    expect(log.length).toBeLessThanOrEqual(16);
  });
});

describe("FRED", () => {
  const fred = ({ path }) =>
    path === "/series"
      ? {
          seriess: [
            { id: "GDP", title: "Output", units: "Billions", frequency: "Quarterly", observation_end: "2026-04-01" },
          ],
        }
      : {
          count: 2,
          observations: [
            { date: "2026-04-01", value: "243.164" },
            { date: "2026-01-01", value: "." },
          ],
        };

  it('reads "." as null, gives units, and sends only its own key', async () => {
    const { fmp, log } = fakeFmp(fred, { fredApiKey: "f".repeat(32) });
    const answer = await fmp.getFredObservations({ series_id: "gdp" });
    expect(answer.data.map(({ value }) => value)).toEqual([243.164, null]);
    expect(noted(answer)).toMatch(/units "Billions".*2026-04-01/);
    for (const request of log)
      expect(request).toMatchObject({ key: null, query: { api_key: "f".repeat(32), file_type: "json" } });
  });

  it("says how to get a key", async () => {
    expect(await failure(fakeFmp(fred).fmp.getFredSeries({ series_id: "GDP" }))).toMatchObject({
      kind: "missing_key",
      message: expect.stringContaining("FRED_API_KEY"),
    });
  });
});
