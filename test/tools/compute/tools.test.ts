import { setImmediate } from "node:timers/promises";
import { afterEach, describe, expect, it, vi } from "vitest";
import { computeTools } from "../../../src/tools/compute/index.js";
import { inputs } from "../../analytics/oracle.js";
import { reply } from "../../support/fake-fmp.js";
import { connect } from "../../support/mcp.js";
import { market, RANGE } from "./support.js";

const ADJUSTED = "/historical-price-eod/dividend-adjusted";
const FULL = "/historical-price-eod/full";
const ACME = { symbol: "ACME", ...RANGE };
const refusal = (parameter) =>
  reply(
    402,
    `Premium Query Parameter: 'Special Endpoint : This value set for '${parameter}' is not available under your current subscription`,
  );
const setToday = (date) => vi.useFakeTimers({ toFake: ["Date"], now: new Date(date) });
afterEach(() => vi.useRealTimers());

describe("fetching", () => {
  it.each([
    ["computeRatios", ["gross_margin"], {}, ["/income-statement"]],
    ["computeRatios", ["liquidity"], {}, ["/balance-sheet-statement", "/cash-flow-statement", "/income-statement"]],
    ["computeRisk", ["volatility"], {}, [ADJUSTED]],
    ["computePerformance", ["sharpe_ratio"], { risk_free_rate: 0.02 }, [ADJUSTED]],
  ])("%s %j reads only what it needs, once", async (tool, indicators, params, expected) => {
    const { compute, log } = await market();
    await compute(tool, { indicators, params, ...ACME });
    await compute(tool, { indicators, params, ...ACME });
    expect(log.map(({ path }) => path).sort()).toEqual(expected);
  });

  it("has at most 16 price histories on their way, and answers for every symbol", async () => {
    let [open, most] = [0, 0];
    const history = inputs.adjustedPrices.filter(({ symbol }) => symbol === "ACME").slice(0, 30);
    const intercept = async ({ query }) => {
      most = Math.max(most, ++open);
      await setImmediate();
      open--;
      return history.map((row) => ({ ...row, symbol: query.symbol }));
    };
    const { compute } = await market({}, { intercept });
    const symbol = Array.from({ length: 40 }, (_, index) => `T${index}`);
    const { rows } = await compute("computeRisk", { indicators: ["volatility"], ...RANGE, symbol });
    expect(rows.map((row) => row.symbol)).toEqual(symbol);
    expect(most).toBe(16);
  });

  it("fetches the benchmark once when it is also a symbol", async () => {
    const { compute, log } = await market();
    const { rows } = await compute("computePerformance", { indicators: ["beta"], symbol: ["ACME", "SPY"], ...RANGE });
    expect(rows[1].beta).toBe(1);
    expect(log).toHaveLength(2);
  });

  it("estimates what WACC was not given, and states what it assumed", async () => {
    const { compute, log } = await market();
    const { rows, notes } = await compute("computeModels", { indicators: ["wacc"], ...ACME });
    const year = await compute("computePerformance", {
      indicators: ["beta"],
      symbol: "ACME",
      from_date: "2022-09-25",
      to_date: "2023-09-24",
    });
    const { year10 } = inputs.treasuryRates.find(({ date }) => date === "2023-09-22");
    expect(rows.at(-1).weighted_average_cost_of_capital_costOfEquity).toBeCloseTo(
      year10 / 100 + 0.05 * year.rows[0].beta,
      12,
    );
    expect(notes).toContain("market_risk_premium=0.05");
    expect(log.filter(({ path }) => path === "/treasury-rates")).toHaveLength(4);
  });

  it("takes an option's open inputs from the market", async () => {
    const { compute } = await market();
    const params = { strike_price: 50, time_to_expiration: 1 };
    const { rows, notes } = await compute("computeOptions", {
      indicators: ["put_call_parity"],
      symbol: "ACME",
      to_date: "2023-12-29",
      params,
    });
    const forward = 57.26 / (1 + 0.892 / 57.26);
    expect(rows).toEqual([
      { symbol: "ACME", period: "2023-12-29", put_call_parity: expect.closeTo(forward - 50 / 1.0161 ** 2, 10) },
    ]);
    expect(notes).toContain("stock_price=57.26");
  });
});

describe("missing inputs", () => {
  it.each(["computeRatios", "computeRisk", "computeTechnicals"])(
    "%s names a failed or unknown symbol, and fails alone",
    async (tool) => {
      const { compute } = await market(
        {},
        { intercept: ({ query }) => (query.symbol === "PAID" ? refusal("symbol") : undefined) },
      );
      const ask = (symbol) =>
        compute(tool, { ...computeTools.find(({ name }) => name === tool).example, ...RANGE, symbol });
      const { rows, notes } = await ask(["ACME", "PAID", "NOPE"]);
      expect(new Set(rows.map(({ symbol }) => symbol))).toEqual(new Set(["ACME"]));
      expect(notes).toMatch(/incomplete: PAID.*plan/);
      expect(notes).toMatch(/incomplete: NOPE/);
      expect((await ask("PAID")).error).toContain("plan");
      expect(await ask("NOPE")).toEqual({ rows: [], notes: expect.not.stringContaining("incomplete") });
    },
  );

  it("nulls only what needs the treasury rates or the benchmark", async () => {
    const { compute } = await market({ "/treasury-rates": undefined });
    const { rows, notes } = await compute("computePerformance", {
      indicators: ["returns", "sharpe", "beta"],
      benchmark: "NOPE",
      ...ACME,
    });
    expect(rows).toMatchObject([{ returns: expect.any(Number), sharpe_ratio: null, beta: null }]);
    expect(notes).toMatch(/incomplete: treasury rates[\s\S]*incomplete: benchmark NOPE/);
  });

  it("calls shortened statements incomplete only when rows need them", async () => {
    setToday("2024-03-01");
    const limited = reply(
      402,
      "Premium Query Parameter: 'Special Parameters : The values for 'limit' must be between 0 and 3 based on your current subscription.",
    );
    const { compute } = await market({}, { intercept: ({ query }) => (query.limit > 3 ? limited.clone() : undefined) });
    const since = async (from_date) =>
      (await compute("computeRatios", { indicators: ["roe"], symbol: "ACME", from_date })).notes;
    expect(await since("2022-01-01")).not.toContain("incomplete");
    expect(await since("2021-01-01")).toContain("incomplete");
  });

  it("shortens a run-up that the plan refuses", async () => {
    setToday("2027-01-01");
    const { compute } = await market(
      {},
      { intercept: ({ query }) => (query.from < "2022-01-01" ? refusal("from") : undefined) },
    );
    const since = (from_date) => compute("computeTechnicals", { indicators: ["rsi"], symbol: "ACME", from_date });
    expect((await since("2023-12-01")).notes).toMatch(/^(?!.*incomplete).*shorter run-up/s);
    expect((await since("2021-01-01")).notes).toContain("incomplete: ACME prices");
  });
});

describe("currencies", () => {
  const ask = async (tables, symbol = "ACME") => {
    const { rows, notes } = await (await market(tables)).compute("computeRatios", {
      indicators: ["pe", "dividend_yield"],
      ...RANGE,
      symbol,
    });
    return { pe: rows.at(-1).price_to_earnings_ratio, dividendYield: rows.at(-1).dividend_yield, notes };
  };
  const statements = (lines) => ({
    "/income-statement": inputs.income.map((row) => ({ ...row, ...lines })),
    "/cash-flow-statement": inputs.cashFlow.map((row) => ({ ...row, ...lines })),
  });
  const profile = (fields) => ({ "/profile": [{ symbol: "ACME", ...fields }] });

  it("converts pence", async () => {
    const { pe, notes } = await ask({ ...statements({ reportedCurrency: "GBP" }), ...profile({ currency: "GBp" }) });
    expect(pe).toBeCloseTo((await ask()).pe / 100, 12);
    expect(notes).toContain("from GBp to the statements' currency GBP at 0.01");
  });

  it.each([
    ["USDEUR", 0.8],
    ["EURUSD", 1.25],
  ])("converts at a stated rate from %s", async (symbol, close) => {
    const rates = { [FULL]: [...inputs.prices, { symbol, date: "2023-09-22", close }] };
    const { pe, notes } = await ask({
      ...statements({ reportedCurrency: "EUR" }),
      ...profile({ currency: "USD" }),
      ...rates,
    });
    expect(pe).toBeCloseTo((await ask()).pe * 0.8, 12);
    expect(notes).toContain("0.8 (2023-09-24)");
  });

  it("never mixes them, with or without a profile", async () => {
    for (const known of [profile({ currency: "USD" }), {}]) {
      const { pe, dividendYield, notes } = await ask({ ...statements({ reportedCurrency: "TWD" }), ...known });
      expect([pe, dividendYield]).toEqual([null, (await ask()).dividendYield]);
      expect(notes).toContain("prices are in USD and statements in TWD");
    }
  });

  it("does not guess the currency of a foreign listing", async () => {
    const prices = { [FULL]: inputs.prices.map((row) => ({ ...row, symbol: `${row.symbol}.L` })) };
    const { pe, notes } = await ask({ ...statements({ symbol: "ACME.L" }), ...prices }, "ACME.L");
    expect(pe).toBeNull();
    expect(notes).toContain("currency is unknown");
  });

  it("does not price ordinary shares at a receipt's price", async () => {
    const marketCap = (50 * inputs.income[0].weightedAverageShsOut) / 5;
    expect((await ask(profile({ currency: "USD", isAdr: true, price: 50, marketCap }))).pe).toBeNull();
  });
});

describe("arguments", () => {
  it("takes period from params, unless the two disagree", async () => {
    const { compute } = await market();
    const ask = (args) => compute("computePerformance", { indicators: ["beta"], symbol: "ACME", ...RANGE, ...args });
    const { rows } = await ask({ period: "annual" });
    expect(rows).toHaveLength(4);
    expect((await ask({ params: { period: "yearly" } })).rows).toEqual(rows);
    expect((await ask({ period: "annual", params: { period: "yearly" } })).rows).toEqual(rows);
    expect((await ask({ period: "month", params: { period: "yearly" } })).error).toContain("given twice");
  });

  it("lets through what asks for nothing", async () => {
    const { compute } = await market();
    const loan = { indicators: ["loan_payment"], params: "principal=1000,annual_rate=0,months=10", symbol: null };
    expect((await compute("computeFixedIncome", loan)).rows).toEqual([{ loan_payment: 100 }]);
    const bars = { indicators: ["rsi"], symbol: "ACME", ...RANGE, period: "daily", benchmark: "SPY" };
    expect((await compute("computeTechnicals", bars)).rows).toHaveLength(1044);
  });
});

describe("weights", () => {
  const ask = async (args) =>
    (await market()).compute("computeRisk", { indicators: ["volatility"], ...RANGE, ...args });

  it("come by symbol or in order", async () => {
    const { rows } = await ask({ weights: { spy: 0.4, ACME: 0.6 } });
    expect((await ask({ symbol: "ACME,SPY", weights: [0.6, 0.4] })).rows).toEqual([
      { ...rows[0], volatility: expect.closeTo(rows[0].volatility, 12) },
    ]);
  });

  it.each(["0.6,0.4", "60%, 40%", "ACME:0.6,SPY:0.4", "acme = 60%, spy = 0.4"])(
    "can be typed as %s",
    async (weights) => {
      const { rows } = await ask({ symbol: "ACME,SPY", weights });
      expect(rows).toEqual((await ask({ weights: { ACME: 0.6, SPY: 0.4 } })).rows);
    },
  );

  it.each([
    [{ weights: "ACME:0.6,ACME:0.4" }, "not valid JSON"],
    [{ weights: "ACME:0,6,SPY:0,4" }, "not valid JSON"],
    [{ symbol: "ACME,SPY", weights: [1] }, "1 values for 2"],
    [{ symbol: "ACME,SPY", weights: { ACME: 1 } }, '"SPY" is in only one'],
    [{ weights: { ACME: "half" } }, "must be a number"],
    [{ weights: { ACME: 1, SPY: -1 } }, "sum above 0"],
    [{ weights: { ACME: 0.5, NOPE: 0.5 } }, "without prices for NOPE"],
    [{}, "Give symbol"],
  ])("%j is refused", async (args, message) => {
    expect((await ask(args)).error).toContain(message);
  });
});

it("has a working example, in the demo, for every indicator's declared columns", async () => {
  const session = await connect({ demo: true, format: "json", maxTokens: 0 });
  for (const tool of computeTools) {
    const topics = await tool.topics();
    const together = [{ indicators: ["all"], symbol: "ACME" }];
    const calls = topics[0].arguments.symbol ? together : topics.map((topic) => topic.arguments);
    const columns = new Set();
    for (const args of calls) {
      const { content, isError, text } = await session.call("call_tool", { name: tool.name, arguments: args });
      expect(isError ? text : "").toBe("");
      for (const column of Object.keys(JSON.parse(content[0].text)[0])) columns.add(column);
    }
    const declared = topics.flatMap(({ details }) =>
      details.flatMap((line) => line.match(/^Gives (.*?):/)?.[1].split(", ") ?? []),
    );
    expect(declared.filter((column) => !column.endsWith("*") && !columns.has(column))).toEqual([]);
  }
  await session.close();
});
