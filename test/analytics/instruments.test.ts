import { expect, it } from "vitest";
import { evaluateInstruments, selectIndicators } from "../../src/analytics/index.js";

const CONTRACT = {
  stock_price: 100,
  strike_price: 105,
  time_to_expiration: 0.4,
  volatility: 0.25,
  risk_free_rate: 0.04,
};
const options = (names, params) => evaluateInstruments(selectIndicators("options", names, params)).rows;
const bonds = (names, params) => evaluateInstruments(selectIndicators("fixedincome", names, params)).rows;

it("simulates the Black-Scholes price, the same way for the same seed", () => {
  const simulate = (params) =>
    options(["monte_carlo_option_price", "black_scholes_model"], { ...CONTRACT, ...params })[0];
  const {
    monte_carlo_option_price: price,
    monte_carlo_option_price_standardError: error,
    black_scholes_model: exact,
  } = simulate();
  expect(error).toBeLessThan(0.03);
  expect(Math.abs(price - exact)).toBeLessThan(3 * error);
  expect(simulate().monte_carlo_option_price).toBe(price);
  expect(simulate({ seed: 2 }).monte_carlo_option_price).not.toBe(price);
});

it("refuses simulations past their bounds", () => {
  expect(() => options(["monte_carlo_option_price"], { ...CONTRACT, simulations: 1e9 })).toThrow("100 to 1000000");
  const strike_price = Array.from({ length: 50 }, (_, i) => 80 + i);
  expect(() => options(["binomial_model"], { ...CONTRACT, timesteps: 5000, strike_price })).toThrow(
    "too much for one call",
  );
});

it("lays out a price tree", () => {
  const rows = options(["stock_price_simulation"], {
    stock_price: 100,
    volatility: Math.LN2,
    time_to_expiration: 2,
    timesteps: 2,
  });
  expect(rows.map((row) => [row.step, row.up_moves, Math.round(row.stock_price_simulation)])).toEqual([
    [0, 0, 100],
    [1, 0, 50],
    [1, 1, 200],
    [2, 0, 25],
    [2, 1, 100],
    [2, 2, 400],
  ]);
});

it("adds up a collar's legs", () => {
  const legs = [
    { type: "stock", premium: 100 },
    { type: "put", strike_price: 90, premium: 3 },
    { type: "call", strike_price: 110, premium: 2, quantity: -1 },
  ];
  expect(options(["strategy_payoff"], { legs, stock_price: [70, 100, 130] }).map((row) => row.strategy_payoff)).toEqual(
    [-11, -1, 9],
  );
  expect(options(["strategy_payoff"], { legs }).map((row) => row.stock_price)).toEqual(
    expect.arrayContaining([90, 100, 110]),
  );
});

it("gives a row for each combination of listed values", () => {
  const rows = options(["delta"], { ...CONTRACT, strike_price: [95, 105], time_to_expiration: [0.4, 1] });
  expect(rows).toHaveLength(4);
  expect(rows[2]).toEqual({ strike_price: 105, time_to_expiration: 0.4, ...options(["delta"], CONTRACT)[0] });
});

it("treats a barrier that is already crossed as hit", () => {
  const price = (barrier_type) =>
    options(["barrier_option"], { ...CONTRACT, barrier: 101, barrier_type })[0].barrier_option;
  expect([price("down-and-out"), price("down-and-in")]).toEqual([
    0,
    options(["black_scholes_model"], CONTRACT)[0].black_scholes_model,
  ]);
});

it("finds no volatility for a price below intrinsic value", () => {
  expect(options(["iv"], { ...CONTRACT, stock_price: 150, option_price: 1 })).toEqual([{ implied_volatility: null }]);
});

it("prices a half-yearly bond at par on its par yield", () => {
  const curve = { spot_rates: [0.03, 0.04, 0.045], years_to_maturity: 2.5, frequency: 2 };
  const [{ par_yield }] = bonds(["par_yield"], curve);
  expect(bonds(["z_spread"], { ...curve, coupon_rate: par_yield, bond_price: 100 })[0].z_spread).toBeCloseTo(0, 10);
});

it("handles a free loan, and refuses what it cannot value", () => {
  expect(bonds(["loan_payment"], { principal: 1200, annual_rate: 0, months: 12 })).toEqual([{ loan_payment: 100 }]);
  expect(() => bonds(["present_value"], { years_to_maturity: 2.3 })).toThrow("coupon date");
  expect(() => bonds(["present_value"], { years_to_maturity: 2, coupon_rate: 5 })).toThrow("0.05 is 5%");
  expect(() => bonds(["forward_rate"], { spot_rates: [0.03], start: 1, end: 2 })).toThrow("ends at year 1");
});

it("keeps its digits far out of the money", () => {
  const far = { ...CONTRACT, strike_price: 200, time_to_expiration: 0.1 };
  const [row] = options(["black_scholes_model", "lambda"], far);
  // From SciPy's normal distribution.
  expect(row.black_scholes_model / 1.78016390817e-18).toBeCloseTo(1, 9);
  expect(row.lambda).toBeCloseTo(113.560532034, 7);
});
