import { describe, expect, it } from "vitest";
import { evaluateReturns, selectIndicators } from "../../src/analytics/index.js";
import { unitRootPValue } from "../../src/analytics/returns/econometrics.js";
import { addDays } from "../../src/common/dates.js";
import { inputs, rowsOf } from "./oracle.js";

const acme = { symbol: "ACME", ...rowsOf("ACME") };
const spy = { symbol: "SPY", ...rowsOf("SPY") };
const asset = (closes, start = "2023-01-02") => ({
  symbol: "X",
  adjustedPrices: closes.map((adjClose, i) => ({ date: addDays(start, i), adjClose })),
});

function run(category, names, assets, { params, period, from, to, ...data } = {}) {
  const market = { assets: [assets].flat(), benchmark: spy, treasuryRates: inputs.treasuryRates, ...data };
  const { rows, notes } = evaluateReturns(selectIndicators(category, names, params), market, { period, from, to });
  return { rows, row: rows.at(-1), notes: notes.join("\n") };
}

describe("drawdowns", () => {
  const dips = [100, 90, 110, 99, 88, 100, 110, 121];

  it("are timed from peak to trough and back", () => {
    const names = ["maximum_drawdown_duration", "maximum_drawdown_recovery_time"];
    expect(run("risk", names, asset(dips)).row).toMatchObject({ [names[0]]: 2, [names[1]]: 2 });
    const unrecovered = run("risk", names, asset([100, 90, 80, 99]));
    expect(unrecovered.row).toMatchObject({ [names[0]]: 2, [names[1]]: null });
    expect(unrecovered.notes).toContain("not regained");
  });

  it("come as a daily series", () => {
    const { rows } = run("risk", ["drawdown_series"], asset(dips));
    expect(rows.map((row) => Math.round(100 * row.drawdown_series))).toEqual([-10, 0, -10, -20, -9, 0, 0]);
    expect(rows[0].period).toBe("2023-01-03");
  });

  it("give Burke's ratio by episode, and Sterling's by year", () => {
    const { row } = run("performance", ["burke_ratio", "sterling_ratio"], asset(dips, "2022-12-29"), {
      params: { risk_free_rate: 0 },
    });
    expect(row.burke_ratio).toBeCloseTo(0.21 / Math.hypot(0.1, 0.2), 10);
    expect(row.sterling_ratio).toBeCloseTo((1.21 ** (252 / 7) - 1) / (0.15 + 0.1), 6);
  });
});

describe("calendars", () => {
  it("match prices before taking returns, so holidays do not bend beta", () => {
    const abroad = { symbol: "X", adjustedPrices: spy.adjustedPrices.filter((_, i) => i % 9 !== 4) };
    const benchmark = { symbol: "B", adjustedPrices: spy.adjustedPrices.filter((_, i) => i % 7 !== 3) };
    const { rows, notes } = run("performance", ["beta", "alpha"], abroad, { benchmark, period: "annual" });
    expect(rows.map(({ beta, alpha }) => [beta, alpha])).toEqual(Array(4).fill([1, 0]));
    expect(notes).toContain("both traded");
  });

  it("annualise a seven-day market with 365 days", () => {
    const closes = Array.from({ length: 366 }, (_, i) => 2 ** (i / 365));
    const { row, notes } = run("performance", ["cagr"], asset(closes));
    expect(row.compound_growth_rate).toBeCloseTo(1, 10);
    expect(notes).toContain("365 days");
  });

  it("carry a treasury rate over a holiday, but not over a month", () => {
    const sharpe = (keep) => run("performance", ["sharpe"], acme, { treasuryRates: inputs.treasuryRates.filter(keep) });
    expect(sharpe(({ date }) => date !== "2022-10-10").row.sharpe_ratio).toBeCloseTo(
      sharpe(Boolean).row.sharpe_ratio,
      4,
    );
    expect(sharpe(({ date }) => !date.startsWith("2022-10")).row.sharpe_ratio).toBeNull();
  });

  it("name a partial period", () => {
    const { notes } = run("performance", ["returns"], acme, { period: "annual", to: "2023-06-30" });
    expect(notes.match(/\d+ is a partial period/g)).toEqual(["2023 is a partial period"]);
  });
});

it("rebalances a portfolio daily", () => {
  const holdings = [asset([100, 110, 121]), { ...asset([50, 45, 45]), symbol: "Y" }];
  const { rows } = run("performance", ["returns"], holdings, { weights: [75, 25] });
  expect(rows).toEqual([{ symbol: "PORTFOLIO", period: "all", returns: expect.closeTo(1.05 * 1.075 - 1, 12) }]);
});

it("rolls a window, and grows one period on another", () => {
  const rolled = run("performance", ["returns"], asset([100, 110, 120, 132]), { params: { rolling: 2 } });
  expect(rolled.rows.map((row) => row.returns)).toEqual([null, null, expect.closeTo(0.2, 12), expect.closeTo(0.2, 12)]);
  const [before, after] = run("risk", ["volatility"], acme, { period: "annual" }).rows.slice(-2);
  const grown = run("risk", ["volatility"], acme, { period: "annual", params: { growth: true } });
  expect(grown.row.volatility).toBe(after.volatility / before.volatility - 1);
});

it("fills a matrix for every pair", () => {
  const [first, second] = run("performance", ["correlation_matrix"], [acme, spy]).rows;
  expect(first.correlation_matrix_ACME).toBeCloseTo(1, 12);
  expect([first.correlation_matrix_SPY, second.correlation_matrix_ACME]).toEqual([
    first.correlation_matrix,
    first.correlation_matrix,
  ]);
});

it("gives no ratio for a price that never moves", () => {
  const { row } = run("performance", ["performance"], asset(Array(40).fill(5)), { params: { risk_free_rate: 0.03 } });
  expect(row).toMatchObject({
    returns: 0,
    sharpe_ratio: null,
    kelly_criterion: null,
    calmar_ratio: null,
    r_squared: null,
  });
});

it.each(["performance", "risk", "econometrics"])("survives one to four returns in all of %s", (category) => {
  for (const count of [2, 3, 4, 5]) {
    const { row } = run(category, [category], asset([10, 11, 9, 12, 8].slice(0, count)));
    expect(Object.values(row).filter((value) => typeof value === "number" && !Number.isFinite(value))).toEqual([]);
  }
});

it("gives unit-root p-values that agree with the tabulated critical values", () => {
  const cases = [
    [-3.43, false, 0.01],
    [-2.86, false, 0.05],
    [-2.57, false, 0.1],
    [-3.9, true, 0.01],
    [-3.34, true, 0.05],
    [-3.04, true, 0.1],
  ];
  for (const [statistic, ofResiduals, p] of cases)
    expect(Math.abs(unitRootPValue(statistic, ofResiduals) - p)).toBeLessThan(0.002);
  // The two polynomials meet at the knot.
  expect(unitRootPValue(-1.61, false)).toBeCloseTo(unitRootPValue(-1.6099, false), 2);
  expect(unitRootPValue(-2.62, true)).toBeCloseTo(unitRootPValue(-2.6199, true), 2);
});
