import { beforeEach, describe, expect, it, vi } from "vitest";
import { DEMO } from "../../src/demo/index.js";
import { fmp, NOW, row, rows } from "./demo-client.js";

const COMPANIES = DEMO.symbols.slice(0, 6);
const ACME = { symbol: "ACME" };
const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
const column = (items, field) => items.map((item) => item[field]);

beforeEach(() => {
  vi.useFakeTimers({ now: NOW, toFake: ["Date"] });
});

describe("prices", () => {
  it.each(DEMO.symbols)("%s has one price, and bars that hold their open and close", async (symbol) => {
    const bars = await rows("getFullChart", { symbol, from_date: "2026-01-01" });
    expect(await row("getQuote", { symbol })).toMatchObject({ price: bars[0].close, previousClose: bars[1].close });
    expect((await row("getCompanyProfile", { symbol })).price).toBe(bars[0].close);
    expect(
      bars.filter(({ open, close, low, high }) => low > Math.min(open, close) || high < Math.max(open, close)),
    ).toEqual([]);
  });

  it("makes market cap the price times the shares", async () => {
    const { price, marketCap } = await row("getQuote", ACME);
    expect(marketCap).toBe(Math.round(price * (await row("getShareFloat", ACME)).outstandingShares));
    expect((await row("getHistoricalMarketCap", ACME)).marketCap).toBe(marketCap);
  });

  it("adjusts prices by exactly the dividends and the split", async () => {
    const { date, adjDividend } = (await rows("getDividends", { symbol: "DUNM" })).find(
      (paid) => paid.date < "2026-06",
    );
    const range = { symbol: "DUNM", from_date: "2026-01-02", to_date: date };
    const [[exDay, eve], [adjusted, adjustedEve]] = [
      await rows("getFullChart", range),
      await rows("getDividendAdjustedChart", range),
    ];
    expect(adjusted.adjClose / adjustedEve.adjClose).toBeCloseTo(exDay.close / (eve.close - adjDividend), 6);

    const beforeSplit = { ...ACME, from_date: "2020-08-14", to_date: "2020-08-14" };
    expect((await row("getUnadjustedChart", beforeSplit)).adjClose).toBe(
      2 * (await row("getFullChart", beforeSplit)).close,
    );
    expect(await rows("getStockSplits", ACME)).toMatchObject([{ date: "2020-08-17", numerator: 2 }]);
  });

  it("cuts a day into bars that add up to it", async () => {
    const day = { ...ACME, from_date: "2026-03-10", to_date: "2026-03-10" };
    const bars = await rows("getIntradayChart", { ...day, interval: "30min" });
    const [high, low] = [Math.max(...column(bars, "high")), Math.min(...column(bars, "low"))];
    expect(await row("getFullChart", day)).toMatchObject({
      open: bars.at(-1).open,
      close: bars[0].close,
      high,
      low,
      volume: sum(bars, "volume"),
    });
  });

  it.each([
    ["getFullChart", ACME],
    ["getDividendAdjustedChart", ACME],
    ["getRSI", { ...ACME, periodLength: 14, timeframe: "1day" }],
    ["getTreasuryRates", {}],
  ])("gives a date the same %s whenever and however it is asked for", async (tool, args) => {
    const alone = await row(tool, { ...args, from_date: "2025-03-12", to_date: "2025-03-12" });
    vi.setSystemTime("2031-05-05");
    const later = await rows(tool, { ...args, from_date: "2024-06-01", to_date: "2025-09-01" });
    expect(later.find(({ date }) => date === alone.date)).toEqual(alone);
  });

  it("caps a reply as FMP does, so that the client completes the range", async () => {
    const { data, complete } = await fmp.getLightChart({ ...ACME, from_date: "2005-01-01" });
    expect([complete, data.at(-1).date]).toEqual([true, "2005-01-03"]);
    expect(data.length).toBeGreaterThan(5000);
  });
});

describe.each(COMPANIES)("%s's statements", (symbol) => {
  const quarters = { symbol, period: "quarter", limit: 100 };

  it("balance, and explain the change in cash", async () => {
    const [sheets, flows] = [
      await rows("getBalanceSheetStatement", quarters),
      await rows("getCashFlowStatement", quarters),
    ];
    for (const [index, sheet] of sheets.slice(0, -1).entries()) {
      expect(sheet.totalLiabilities + sheet.totalEquity).toBe(sheet.totalAssets);
      expect(sheet.totalEquity).toBeGreaterThan(0);
      expect(flows[index].netChangeInCash).toBe(
        sheet.cashAndCashEquivalents - sheets[index + 1].cashAndCashEquivalents,
      );
    }
  });

  it("add up from quarters to years, and from segments to revenue", async () => {
    const year = await row("getIncomeStatement", { symbol });
    const all = await rows("getIncomeStatement", quarters);
    const parts = all.filter(({ fiscalYear }) => fiscalYear === year.fiscalYear);
    expect(year).toMatchObject({ revenue: sum(parts, "revenue"), netIncome: sum(parts, "netIncome") });
    expect((await row("getIncomeStatementTTM", { symbol })).revenue).toBe(sum(all.slice(0, 4), "revenue"));
    const { data } = await row("getRevenueProductSegmentation", { symbol });
    expect(Object.values(data).reduce((a, b) => a + b)).toBe(year.revenue);
  });

  it("agree with ratios, key metrics and growth", async () => {
    const [income, before] = await rows("getIncomeStatement", { symbol });
    const [sheet, sheetBefore] = await rows("getBalanceSheetStatement", { symbol });
    expect((await row("getRatios", { symbol })).netProfitMargin).toBe(income.netIncome / income.revenue);
    expect((await row("getKeyMetrics", { symbol })).returnOnEquity).toBe(income.netIncome / sheet.totalEquity);
    expect((await row("getIncomeStatementGrowth", { symbol })).growthRevenue).toBeCloseTo(
      income.revenue / before.revenue - 1,
      10,
    );
    const growth = await row("getFinancialStatementGrowth", { symbol });
    expect(growth.inventoryGrowth).toBeCloseTo(sheet.inventory / sheetBefore.inventory - 1, 10);
  });
});

describe("events and ownership", () => {
  it("has transcripts with speakers, guidance and the quarter's revenue", async () => {
    const { content } = await row("getEarningsTranscript", { ...ACME, year: 2025, quarter: 2 });
    const { revenue } = (await rows("getIncomeStatement", { ...ACME, period: "Q2" })).find(
      ({ date }) => date === "2025-06-30",
    );
    expect(content).toContain(`Ada Marlow: Thank you. Revenue was $${(revenue / 1e9).toFixed(2)} billion`);
    expect(content).toMatch(/guidance\. For Q3 2025 we expect revenue between/);
  });

  it("has 13F holdings that change from one quarter to the next", async () => {
    const { cik } = await row("getLatestInstitutionalFilings");
    const [first, second] = [
      await rows("getSecFilingExtract", { cik, year: 2025, quarter: 1 }),
      await rows("getSecFilingExtract", { cik, year: 2025, quarter: 2 }),
    ];
    expect(column(first, "symbol")).not.toEqual(column(second, "symbol"));
    expect(first[0].shares).not.toBe(second[0].shares);
  });
});

describe("filters", () => {
  it("screen by bounds, words and flags", async () => {
    const symbols = async (args) => column(await rows("stockScreener", args), "symbol");
    expect(await symbols({ sector: "Technology" })).toEqual(["ACME", "EMBL"]);
    expect(await symbols({ sector: "Technology", marketCapLowerThan: 2.5e11 })).toEqual(["EMBL"]);
    expect(await symbols({ isEtf: true })).toEqual(["DMOE"]);
    expect(await symbols({ dividendLowerThan: 0.01, isEtf: false, isFund: false })).toEqual(["BRYL"]);
  });

  it("page through one list", async () => {
    const all = await rows("getStockGradeNews", { ...ACME, limit: 6 });
    expect(await rows("getStockGradeNews", { ...ACME, limit: 3, page: 1 })).toEqual(all.slice(3));
  });

  it.each([
    ["getETFQuotes", ["DMOE"]],
    ["getMutualFundQuotes", ["DMOMX"]],
    ["getIndexQuotes", ["^DEMO"]],
    ["getCryptoQuotes", ["DEMOUSD"]],
    ["getForexQuotes", ["XTSUSD"]],
    ["getForexNews", ["XTSUSD"]],
    ["getCommodityQuotes", ["ZORUSD"]],
  ])("keep %s to its kind", async (tool, symbols) => {
    expect([...new Set(column(await rows(tool), "symbol"))]).toEqual(symbols);
  });

  it("tell apart replies of one shape", async () => {
    expect((await row("getBiggestGainers")).changesPercentage).toBeGreaterThan(
      (await row("getBiggestLosers")).changesPercentage,
    );
    expect((await row("getRevenueGeographicSegmentation", ACME)).data).toHaveProperty("Europe");
    expect((await row("getBalanceSheetStatementAsReported", ACME)).data).not.toHaveProperty("revenue");
    expect((await row("getDCFValuation", ACME)).dcf).not.toBe((await row("getLeveredDCFValuation", ACME)).dcf);
  });

  it("transform a FRED series", async () => {
    const levels = await rows("getFredObservations", { series_id: "CPIAUCSL", limit: 13 });
    const { value } = await row("getFredObservations", { series_id: "CPIAUCSL", units: "pc1" });
    expect(value).toBeCloseTo(100 * (levels[0].value / levels[12].value - 1), 4);
  });
});
