import { expect, it } from "vitest";
import { evaluateTechnicals, selectIndicators } from "../../src/analytics/index.js";
import { addDays } from "../../src/common/dates.js";

/** Bars one point either side of each close, from a Monday. */
const listing = (closes, { symbol = "X", volume = 100, reach = 1 } = {}) => ({
  symbol,
  prices: closes.map((close, i) => ({
    date: addDays("2023-01-02", i),
    open: close,
    high: close + reach,
    low: close - reach,
    close,
    volume,
  })),
});
const run = (names, listings, params, range) =>
  evaluateTechnicals(selectIndicators("technicals", names, params), listings, range).rows;

it("measures breadth over all the symbols together", () => {
  const market = [
    listing([5, 6, 7], { symbol: "A" }),
    listing([5, 4, 6], { symbol: "B", volume: 300 }),
    listing([5, 4, 3], { symbol: "C", volume: 400 }),
  ];
  const rows = run(["trin", "new_highs_new_lows", "advancers_decliners"], market, { window: 3 });
  expect(rows.at(-1)).toEqual({
    symbol: "MARKET*",
    period: "2023-01-04",
    trin: 2,
    new_highs_new_lows: 1,
    advancers_decliners: 1,
  });
  expect(rows[2]).toMatchObject({ symbol: "A", advancers_decliners: 1 });
});

it("flips the supertrend when a close crosses its band", () => {
  const rows = run(["supertrend"], [listing([10, 10, 10, 15, 15, 8])], { window: 2, multiplier: 1 });
  expect(rows.map((row) => row.supertrend)).toEqual([null, 12, 12, 11, 12, 13.5]);
});

it("summarises rolling volatility in a cone", () => {
  const [row, ...rest] = run(["volatility_cone"], [listing([100, 110, 110, 143, 143])], { windows: [2] });
  const annual = (gap) => expect.closeTo((gap / Math.SQRT2) * Math.sqrt(252), 10);
  expect(rest).toEqual([]);
  expect(row).toMatchObject({
    volatility_cone_min_2: annual(0.1),
    volatility_cone_p25_2: annual(0.2),
    volatility_cone_max_2: annual(0.3),
    volatility_cone_latest_2: annual(0.3),
  });
});

it("starts cumulative indicators at the range, and others before it", () => {
  const rows = run(["obv", "sma"], [listing([5, 6, 7, 6])], { window: 3 }, { from: "2023-01-04" });
  expect(rows.map((row) => [row.on_balance_volume, row.moving_average])).toEqual([
    [100, 6],
    [0, 19 / 3],
  ]);
});

it("merges days into weeks", () => {
  const rows = run(["true_range"], [listing([5, 5, 5, 5, 5, 5, 5, 6, 9, 7])], {}, { period: "week" });
  expect(rows).toMatchObject([{ period: "2023-01-08" }, { period: "2023-01-11", true_range: 5 }]);
});

it("keeps a running total going over bars with no range", () => {
  const { accumulation_distribution_line, balance_of_power } = run(["all"], [listing([5, 5, 5], { reach: 0 })]).at(-1);
  expect([accumulation_distribution_line, balance_of_power]).toEqual([0, null]);
});
