import { describe, expect, it } from "vitest";
import { failure, fakeFmp, noted } from "../support/fake-fmp.js";

describe("forgiving input", () => {
  it.each([
    [
      "getIncomeStatement",
      { symbol: " aapl ", period: "Quarterly", limit: "3" },
      { symbol: "AAPL", period: "quarter", limit: "3" },
    ],
    [
      "getIncomeStatement",
      { symbol: "AAPL", period: null, limit: "" },
      { symbol: "AAPL", period: "annual", limit: "5" },
    ],
    [
      "getFullChart",
      { symbol: "vod.l", from: "2025/1/2", end_date: "2025-01-03T23:30:00-05:00" },
      { symbol: "VOD.L", from: "2025-01-02", to: "2025-01-03" },
    ],
    [
      "getLightChart",
      { symbol: 7203, start_date: 20250102, to: new Date("2025-02-01") },
      { symbol: "7203", from: "2025-01-02", to: "2025-02-01" },
    ],
    ["getCompanyProfileByCIK", { cik: 320193 }, { cik: "320193" }],
    [
      "getEarningsTranscript",
      { symbol: "$AAPL", year: "2025", quarter: "q3" },
      { symbol: "AAPL", year: "2025", quarter: "3" },
    ],
    ["getBatchQuotes", { symbols: '["aapl", "MSFT", "AAPL"]' }, { symbols: "AAPL,MSFT" }],
    [
      "getFinancialReportJSON",
      { symbol: "AAPL", year: 2024, period: "annual" },
      { symbol: "AAPL", year: "2024", period: "FY" },
    ],
    ["getForexQuote", { symbol: "eur/usd" }, { symbol: "EURUSD" }],
    ["getIndexQuote", { symbol: "^gspc" }, { symbol: "^GSPC" }],
  ])("%s %j", async (tool, args, sent) => {
    const { fmp, log } = fakeFmp([]);
    await fmp[tool](args);
    expect(log.map(({ query }) => query)).toEqual([sent]);
  });

  it("reads booleans as text and adopts FMP's spelling of a known value", async () => {
    const { fmp, log } = fakeFmp([]);
    await fmp.stockScreener({ isEtf: "False", sector: "real estate", marketCapMoreThan: "1e9" });
    expect(log[0].query).toMatchObject({ isEtf: "false", sector: "Real Estate", marketCapMoreThan: "1000000000" });
  });

  it("keeps text that looks like more of the query as text", async () => {
    const { fmp, log } = fakeFmp([]);
    await fmp.searchName({ query: "AT&T&limit=1#x" });
    expect(log[0].query).toEqual({ query: "AT&T&limit=1#x", limit: "50" });
  });

  it.each([
    ["BRK.B", "BRK-B"],
    ["bf/b", "BF-B"],
    ["RCI.B.TO", "RCI-B.TO"],
    ["VOD.L", "VOD.L"],
    ["SHOP.TO", "SHOP.TO"],
    ["7203.T", "7203.T"],
  ])("sends %s as %s, and says so if that differs", async (typed, sent) => {
    const { fmp, log } = fakeFmp(({ query }) => [{ symbol: query.symbol }]);
    const answer = await fmp.getCompanyProfile({ symbol: typed });
    expect(log.map(({ query }) => query.symbol)).toEqual([sent]);
    expect(noted(answer).includes(`read as ${sent}`)).toBe(typed !== sent);
  });
});

describe("strict input, refused before any request", () => {
  it.each([
    ["getQuote", {}, /symbol is required.*getQuote\(symbol\)/],
    ["getQuote", { ticker: "AAPL" }, /Unknown argument "ticker". Did you mean symbol\?/],
    ["getQuote", "AAPL", /must be an object/],
    ["getQuote", { symbol: "BRK B" }, /not a ticker/],
    ["getQuote", { symbol: { a: 1 } }, /must be text/],
    ["getQuote", { symbol: Array.from({ length: 101 }, (_, i) => `S${i}`) }, /at most 100/],
    ["getFullChart", { symbol: "A", fromDate: "2020-01-01" }, /Did you mean from_date/],
    ["getFullChart", { symbol: "A", from: "2020-01-01", from_date: "2021-01-01" }, /given twice/],
    ["getFullChart", { symbol: "A", from_date: "2025-02-30" }, /not a real date.*2025-02-28/],
    ["getFullChart", { symbol: "A", from_date: "31/12/2025" }, /2025-12-31/],
    ["getFullChart", { symbol: "A", from_date: "last week" }, /YYYY-MM-DD/],
    ["searchStockNews", { symbols: "A", from: "01-05-2026" }, /ambiguous.*2026-01-05 or 2026-05-01/],
    ["searchStockNews", {}, /symbols is required/],
    ["getIntradayChart", { symbol: "A", interval: "1min", from: "2026-08-26", to: "2026-08-24" }, /after to_date/],
    ["getIntradayChart", { symbol: "A", interval: "2hour" }, /Use one of: 1min/],
    ["getIncomeStatement", { symbol: "A", period: "quater" }, /Did you mean quarter/],
    ["getIncomeStatement", { symbol: "A", limit: 0 }, /at least 1/],
    ["getIncomeStatement", { symbol: "A", limit: 1.5 }, /whole number/],
    ["getIncomeStatement", { symbol: "A", limit: "1,000" }, /plain digits/],
    ["getIncomeStatementsBulk", { year: 2025, period: "quarter" }, /Q1/],
    ["getCompanyProfileByCIK", { cik: "AAPL" }, /CIK number/],
    ["getCompanySECProfile", {}, /at least one of symbol, cik/],
    ["getSenateTradesById", {}, /senateID is required/],
    ["stockScreener", { peLowerThan: 15 }, /Unknown argument.*ratios.*marketCapMoreThan/is],
    ["searchName", { query: "x".repeat(5000) }, /longer than 1000/],
  ])("%s %#", async (tool, args, message) => {
    const { fmp, log } = fakeFmp([]);
    const error = await failure(fmp[tool](args));
    expect(error).toMatchObject({
      name: "FmpError",
      kind: "invalid_argument",
      message: expect.stringMatching(message),
    });
    expect(log).toEqual([]);
  });
});
