import { describe, expect, it } from "vitest";
import { evaluateStatements, selectIndicators } from "../../src/analytics/index.js";
import { rowsOf } from "./oracle.js";

const acme = { symbol: "ACME", ...rowsOf("ACME") };
const ENDS = [
  "2022-03-31",
  "2022-06-30",
  "2022-09-30",
  "2022-12-31",
  "2023-03-31",
  "2023-06-30",
  "2023-09-30",
  "2023-12-31",
];
const quarters = (lines) =>
  ENDS.map((date, i) => ({
    date,
    fiscalYear: date.slice(0, 4),
    period: `Q${(i % 4) + 1}`,
    reportedCurrency: "USD",
    ...lines(i + 1),
  }));
/** In its nth quarter it sells 100n and earns 10n. */
const quarterly = {
  symbol: "Q",
  income: quarters((n) => ({ revenue: 100 * n, netIncome: 10 * n, weightedAverageShsOutDil: 10 })),
  balance: quarters((n) => ({ totalEquity: 1000 * n, accountsReceivables: 400 })),
  cashFlow: quarters(() => ({ preferredDividendsPaid: 0 })),
  prices: ENDS.map((date) => ({ date, close: 520 })),
};

function run(names, company, { params, category = "ratios", ...range } = {}) {
  const { rows, notes } = evaluateStatements(selectIndicators(category, names, params), [company], range);
  return { rows, last: rows.at(-1), notes: notes.join("\n") };
}
const changed = (rows, year, lines) => rows.map((row) => (row.fiscalYear === year ? { ...row, ...lines } : row));

describe("quarters", () => {
  it("sum to trailing twelve months, with balances a year apart", () => {
    const { last } = run(["eps", "roe", "pe", "dso"], quarterly, { period: "ttm" });
    expect(last).toMatchObject({
      period: "2023Q4",
      earnings_per_share: 26,
      price_to_earnings_ratio: 20,
      return_on_equity: 260 / 6000,
    });
    expect(last.days_of_sales_outstanding).toBeCloseTo((365 * 400) / 2600, 10);
  });

  it("give the same through params.trailing", () => {
    expect(run(["roe"], quarterly, { period: "quarter", params: { trailing: 4 } }).last.return_on_equity).toBe(
      260 / 6000,
    );
  });

  it("use a quarter's days, and a year's earnings against the price", () => {
    const { last, notes } = run(["eps", "roe", "pe", "dso"], quarterly, { period: "quarter" });
    expect(last).toMatchObject({
      earnings_per_share: 8,
      price_to_earnings_ratio: 20,
      return_on_equity: 80 / 7500,
      days_of_sales_outstanding: 91.25 / 2,
    });
    expect(notes).toContain("price_to_earnings_ratio: from the trailing twelve months");
  });

  it("are not summed across a missing one", () => {
    const income = quarterly.income.filter(({ date }) => date !== "2023-03-31");
    const { last, notes } = run(["net_profit_margin"], { symbol: "Q", income }, { period: "ttm" });
    expect(last.net_profit_margin).toBeNull();
    expect(notes).toContain("an earlier period");
  });

  it("grow by lag, and trailing years on the year before", () => {
    const growth = (period, lag) =>
      run(["eps"], quarterly, { period, params: { growth: true, lag } }).last.earnings_per_share;
    expect(growth("quarter", 4)).toBe(1);
    expect(growth("ttm", 1)).toBeCloseTo(1.6, 12);
  });
});

describe("untidy statements", () => {
  it("give null and a reason for a missing line, never zero", () => {
    const { last, notes } = run(["gross_margin"], {
      ...acme,
      income: changed(acme.income, "2023", { costOfRevenue: null }),
    });
    expect(last.gross_margin).toBeNull();
    expect(notes).toContain("null in gross_margin (ACME 2023): costOfRevenue is missing");
  });

  it("do not let a division by zero vanish inside a formula", () => {
    const company = { ...acme, income: changed(acme.income, "2022", { revenue: 0 }) };
    expect(run(["degree_of_total_leverage"], company).last.degree_of_total_leverage).toBeNull();
  });

  it("are not compared across a missing year, a moved year end or a change of currency", () => {
    const balances = [
      acme.balance.filter((row) => row.fiscalYear !== "2022"),
      changed(acme.balance, "2022", { date: "2023-03-31" }),
      changed(acme.balance, "2022", { reportedCurrency: "EUR" }),
    ];
    for (const balance of balances)
      expect(run(["asset_growth"], { symbol: "ACME", balance }).last.asset_growth).toBeNull();
  });

  it("give the same in any order, with repeats, and with dates a few days apart", () => {
    const balance = changed(acme.balance, "2023", { date: "2023-09-30" });
    const untidy = { ...acme, income: [...acme.income, ...acme.income].reverse(), balance };
    expect(run(["roe"], untidy).rows).toEqual(run(["roe"], acme).rows);
  });

  it("are not priced at a stale close", () => {
    const prices = acme.prices.filter(({ date }) => date < "2023-06-01");
    expect(run(["pe"], { ...acme, prices }).last.price_to_earnings_ratio).toBeNull();
  });
});

describe("worked cases", () => {
  const years = (from, to, lines) =>
    Array.from({ length: to - from + 1 }, (_, i) => ({ date: `${from + i}-12-31`, ...lines(i) }));

  it("forward P/E and PEG use the first year to end after the latest close", () => {
    const estimates = [
      { date: "2025-09-28", epsAvg: 9 },
      { date: "2024-09-29", epsAvg: 2.5 },
      { date: "2023-09-24", epsAvg: 2 },
    ];
    const { rows, last } = run(["forward_price_earnings_ratio", "forward_price_earnings_growth_ratio"], {
      ...acme,
      estimates,
    });
    expect(last.forward_price_earnings_ratio).toBeCloseTo(57.26 / 2.5, 10);
    expect(last.forward_price_earnings_growth_ratio).toBeCloseTo(57.26 / 2.5 / 25, 10);
    expect(rows[0].forward_price_earnings_ratio).toBeNull();
  });

  it("composite equity issuance is market-cap growth less total return", () => {
    const company = {
      symbol: "C",
      income: years(2018, 2023, (i) => ({ weightedAverageShsOutDil: 100 + 10 * i })),
      prices: years(2018, 2023, (i) => ({ close: 10 + 2 * i })),
      adjustedPrices: years(2018, 2023, (i) => ({ adjClose: 8 + 2.4 * i })),
    };
    expect(run(["composite_equity_issuance"], company).last.composite_equity_issuance).toBeCloseTo(
      Math.log(3) - Math.log(2.5),
      12,
    );
  });

  it("cash-based operating profitability takes off the rise in accruals", () => {
    const company = {
      symbol: "C",
      income: years(2022, 2023, () => ({
        revenue: 1000,
        costOfRevenue: 500,
        sellingGeneralAndAdministrativeExpenses: 200,
      })),
      balance: years(2022, 2023, (i) => ({
        totalAssets: 2000,
        accountsReceivables: 50 * i,
        inventory: 30 * i,
        prepaids: 10 * i,
        deferredRevenue: 5 * i,
        accountPayables: 20 * i,
        accruedExpenses: 15 * i,
      })),
    };
    expect(run(["cash_based_operating_profitability"], company).last.cash_based_operating_profitability).toBe(
      250 / 2000,
    );
  });

  it("the reverse DCF's growth rate reproduces the price", () => {
    const growth_rate = run(["reverse_discounted_cash_flow"], acme, { category: "models" }).last
      .reverse_discounted_cash_flow;
    const { last } = run(["intrinsic_valuation"], acme, { category: "models", params: { growth_rate } });
    expect(last.intrinsic_valuation_perShare).toBeCloseTo(
      acme.prices.find(({ date }) => date === "2023-09-22").close,
      8,
    );
  });

  it("a perpetuity that grows faster than it is discounted has no value", () => {
    const { last, notes } = run(["gordon_growth_model"], acme, { category: "models", params: { growth_rate: 0.1 } });
    expect(last.gorden_growth_model).toBeNull();
    expect(notes).toMatch(/assumed by default.*rate_of_return=0.08[\s\S]*must exceed/);
  });
});

describe("figures that could mislead", () => {
  it("leaves payments null when FMP has neither, though both were owed", () => {
    const unpaid = (lines) => run(["cash_tax_rate"], { ...acme, cashFlow: changed(acme.cashFlow, "2023", lines) });
    const neither = unpaid({ incomeTaxesPaid: 0, interestPaid: 0 });
    expect(neither.last.cash_tax_rate).toBeNull();
    expect(neither.notes).toContain("incomeTaxesPaid is missing");

    const noTax = unpaid({ incomeTaxesPaid: 0 });
    expect(noTax.last.cash_tax_rate).toBe(0);
    expect(noTax.notes).toContain("take care with cash_tax_rate (ACME 2023): a statement line is 0");
  });

  it("points out a loss over negative equity, and not a plain loss", () => {
    const income = changed(acme.income, "2023", { netIncome: -50 });
    expect(run(["roe", "pe", "asset_growth"], { ...acme, income }).notes).not.toContain("take care");

    const balance = acme.balance.map((row) => ({ ...row, totalEquity: -100 }));
    const { last, notes } = run(["roe"], { ...acme, income, balance });
    expect(last.return_on_equity).toBe(0.5);
    expect(notes).toContain("take care with return_on_equity (ACME 2023): positive although netIncome is negative");
  });
});
