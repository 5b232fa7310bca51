// Models that put a value on a share.
import { noValue } from "../core/indicator.js";
import { assumed, between, choice, fraction, rate, type Values, whole } from "../core/params.js";
import { solve } from "../maths/solvers.js";
import { sumOf, upTo } from "../maths/statistics.js";
import type { Period } from "./period.js";
import { bookValuePerShare, ebitda, eps, nopat, statementFamily } from "./terms.js";

const define = statementFamily("models");

export const COST_OF_CAPITAL = { weighted_average_cost_of_capital: assumed(fraction(0.09)) };
export const COST_OF_EQUITY = { cost_of_equity: assumed(fraction(0.09)) };
const GROWTH_RATE = { growth_rate: assumed(rate(0.05)) };
const RETURN = { rate_of_return: assumed(fraction(0.08)) };
const PERIODS = { periods: assumed(whole(1, 100, 5)) };
const STAGES = { ...RETURN, high_growth_rate: assumed(rate(0.1)), stable_growth_rate: assumed(rate(0.03)) };
const DCF = {
  ...COST_OF_CAPITAL,
  ...PERIODS,
  perpetual_growth_rate: assumed(rate(0.025)),
  cash_flow_type: choice("Free Cash Flow", "Operating Cash Flow", "Net Income", "EBITDA"),
};

const CASH_FLOWS = {
  "Free Cash Flow": (s: Period) => s.freeCashFlow,
  "Operating Cash Flow": (s: Period) => s.operatingCashFlow,
  "Net Income": (s: Period) => s.netIncome,
  EBITDA: ebitda,
};

function perpetuity(nextFlow: number, discount: number, growth: number): number {
  if (discount <= growth) noValue("the discount rate must exceed the perpetual growth rate");
  return nextFlow / (discount - growth);
}

function twoStages(flow: number, discount: number, growth: number, years: number, finalGrowth: number) {
  const terminalValue = perpetuity(flow * (1 + growth) ** years * (1 + finalGrowth), discount, finalGrowth);
  const firstStage = sumOf(upTo(years), (year) => flow * ((1 + growth) / (1 + discount)) ** year);
  return { terminalValue, presentValue: firstStage + terminalValue / (1 + discount) ** years };
}

function discountedCashFlow(s: Period, p: Values<typeof DCF>, growth: number) {
  const flow = CASH_FLOWS[p.cash_flow_type](s.year);
  const stages = twoStages(flow, p.weighted_average_cost_of_capital, growth, p.periods, p.perpetual_growth_rate);
  const equityValue = stages.presentValue + s.cashAndCashEquivalents - s.totalDebt;
  return {
    terminalValue: stages.terminalValue,
    enterpriseValue: stages.presentValue,
    equityValue,
    perShare: equityValue / s.shares,
  };
}

function impliedGrowth(s: Period, p: Values<typeof DCF>): number {
  const { price } = s;
  const gap = (growth: number) => discountedCashFlow(s, p, growth).perShare - price;
  return solve(gap, -0.99, 10, "no growth rate makes the cash flows worth the price");
}

function grahamNumber(s: Period): number {
  const [earnings, book] = [eps(s.year), bookValuePerShare(s)];
  // Two negatives would multiply to a value.
  if (earnings < 0 || book < 0) noValue("it needs positive earnings and book value");
  return Math.sqrt(22.5 * earnings * book);
}

export const fairValue = [
  define(
    "intrinsic_valuation",
    { terminalValue: "money", enterpriseValue: "money", equityValue: "money", perShare: "perShare" },
    "Discounted cash flow value: a year's cash flow grows for some years, then for ever at a lower rate.",
    (s, p) => discountedCashFlow(s, p, p.growth_rate),
    { params: { ...GROWTH_RATE, ...DCF } },
  ),
  define(
    "reverse_discounted_cash_flow",
    "annual",
    "The growth rate at which intrinsic_valuation equals the share price.",
    impliedGrowth,
    { params: DCF },
  ),
  define(
    "gorden_growth_model",
    "perShare",
    "Gordon's dividend discount value: next year's dividend over required return less growth.",
    (s, p) => perpetuity(s.dividendsPerShare * (1 + p.growth_rate), p.rate_of_return, p.growth_rate),
    { params: { ...RETURN, ...GROWTH_RATE } },
  ),
  define(
    "two_stage_dividend_discount_model",
    "perShare",
    "Present value of dividends that grow fast for some years, then steadily.",
    (s, p) =>
      twoStages(s.dividendsPerShare, p.rate_of_return, p.high_growth_rate, p.periods, p.stable_growth_rate)
        .presentValue,
    { params: { ...STAGES, ...PERIODS } },
  ),
  define(
    "h_model",
    "perShare",
    "Present value of dividends whose growth fades in a straight line to a stable rate.",
    (s, p) => {
      const growth = p.stable_growth_rate + p.half_life * (p.high_growth_rate - p.stable_growth_rate);
      return perpetuity(s.dividendsPerShare * (1 + growth), p.rate_of_return, p.stable_growth_rate);
    },
    { params: { ...STAGES, half_life: assumed(between(0, 50, 4)) } },
  ),
  define(
    "present_value_of_growth_opportunities",
    "perShare",
    "The part of the price that today's earnings, held flat for ever, do not explain.",
    (s, p) => s.price - eps(s.year) / p.cost_of_equity,
    { params: COST_OF_EQUITY },
  ),
  define(
    "graham_number",
    "perShare",
    "Graham's ceiling price: the root of 22.5 times EPS times book value per share.",
    grahamNumber,
  ),
  define(
    "graham_intrinsic_value",
    "perShare",
    "Graham's growth formula: EPS times 8.5 plus twice the growth, scaled by the AAA bond yield.",
    (s, p) => (eps(s.year) * (8.5 + 200 * p.growth_rate) * 0.044) / p.aaa_yield,
    { params: { growth_rate: assumed(rate(0.07)), aaa_yield: assumed(fraction(0.05)) } },
  ),
  define(
    "earnings_power_value",
    "perShare",
    "After-tax operating income capitalised with no growth, plus cash less debt, per share.",
    (s, p) => (nopat(s.year) / p.weighted_average_cost_of_capital + s.cashAndCashEquivalents - s.totalDebt) / s.shares,
    { params: COST_OF_CAPITAL },
  ),
];
