// Scoring models. Their coefficients were fitted to annual accounts, so each reads a whole year.
import { each } from "../core/indicator.js";
import { positive } from "../core/params.js";
import { exceeds, ratio, sum } from "../maths/statistics.js";
import type { Period } from "./period.js";
import { currentRatio, ebit, marketCap, statementFamily, workingCapital } from "./terms.js";

const define = statementFamily("models");

const grossMargin = (s: Period) => ratio(s.grossProfit, s.revenue);

function altman({ year: s }: Period) {
  const x1 = workingCapital(s) / s.totalAssets;
  const x2 = s.retainedEarnings / s.totalAssets;
  const x3 = ebit(s) / s.totalAssets;
  const x4 = marketCap(s) / s.totalLiabilities;
  const x5 = s.revenue / s.totalAssets;
  return { x1, x2, x3, x4, x5, score: 1.2 * x1 + 1.4 * x2 + 3.3 * x3 + 0.6 * x4 + x5 };
}

function piotroski({ year: s }: Period) {
  const roa = (t: Period) => ratio(t.netIncome, t.prior.totalAssets);
  const rose = (measure: (t: Period) => number) => exceeds(s.change(measure), 0);
  const tests = {
    roaPositive: exceeds(roa(s), 0),
    cashFlowPositive: exceeds(s.operatingCashFlow, 0),
    roaUp: rose(roa),
    accruals: exceeds(s.operatingCashFlow, s.netIncome),
    leverageDown: rose((t) => -ratio(t.longTermDebt, t.average("totalAssets"))),
    currentRatioUp: rose(currentRatio),
    noDilution: 1 - rose((t) => t.basicShares),
    grossMarginUp: rose(grossMargin),
    turnoverUp: rose((t) => ratio(t.revenue, t.prior.totalAssets)),
  };
  return { ...tests, score: sum(Object.values(tests)) };
}

function beneish({ year: s }: Period) {
  const rise = (measure: (t: Period) => number) => ratio(measure(s), measure(s.prior));
  const fall = (measure: (t: Period) => number) => ratio(measure(s.prior), measure(s));
  return (
    -4.84 +
    0.92 * rise((t) => ratio(t.netReceivables, t.revenue)) +
    0.528 * fall(grossMargin) +
    0.404 * rise((t) => 1 - ratio(t.totalCurrentAssets + t.propertyPlantEquipmentNet, t.totalAssets)) +
    0.892 * rise((t) => t.revenue) +
    0.115 *
      fall((t) => ratio(t.depreciationAndAmortization, t.depreciationAndAmortization + t.propertyPlantEquipmentNet)) -
    0.172 * rise((t) => ratio(t.sellingGeneralAndAdministrativeExpenses, t.revenue)) +
    (4.679 * (s.netIncome - s.operatingCashFlow)) / s.totalAssets -
    0.327 * rise((t) => ratio(t.totalCurrentLiabilities + t.longTermDebt, t.totalAssets))
  );
}

function ohlson({ year: s }: Period, deflator: number) {
  const { totalAssets: assets, totalLiabilities: liabilities, netIncome: income } = s;
  const before = s.prior.netIncome;
  return (
    -1.32 -
    0.407 * Math.log(assets / deflator) +
    (6.03 * liabilities - 1.43 * workingCapital(s) - 2.37 * income) / assets +
    (0.0757 * s.totalCurrentLiabilities) / s.totalCurrentAssets -
    1.72 * exceeds(liabilities, assets) -
    (1.83 * (income + s.depreciationAndAmortization)) / liabilities +
    0.285 * exceeds(0, income) * exceeds(0, before) -
    (0.521 * (income - before)) / (Math.abs(income) + Math.abs(before))
  );
}

export const scores = [
  define(
    "altman_z_score",
    each("number", "x1", "x2", "x3", "x4", "x5", "score"),
    "Altman's bankruptcy score with its five ratios: below 1.81 is distress, above 2.99 safe.",
    altman,
  ),
  define(
    "piotroski_score",
    each(
      "number",
      "roaPositive",
      "cashFlowPositive",
      "roaUp",
      "accruals",
      "leverageDown",
      "currentRatioUp",
      "noDilution",
      "grossMarginUp",
      "turnoverUp",
      "score",
    ),
    "Nine pass-or-fail tests of financial strength and their sum; 8 or 9 is strong.",
    piotroski,
  ),
  define(
    "beneish_m_score",
    "number",
    "Eight-variable test for earnings manipulation; above -1.78 is a warning.",
    beneish,
  ),
  define(
    "ohlson_o_score",
    "number",
    "Log odds of bankruptcy from nine accounting measures; higher is riskier.",
    (s, p) => ohlson(s, p.size_deflator),
    { params: { size_deflator: positive(1_000_000) } },
  ),
  define(
    "zmijewski_score",
    "number",
    "Probit score of financial distress; above 0 is distress.",
    ({ year: s }) =>
      -4.336 + (5.679 * s.totalLiabilities - 4.513 * s.netIncome) / s.totalAssets + 0.004 * currentRatio(s),
  ),
  define(
    "springate_score",
    "number",
    "Four-ratio failure score; below 0.862 is distress.",
    ({ year: s }) =>
      (1.03 * workingCapital(s) + 3.07 * ebit(s) + 0.4 * s.revenue) / s.totalAssets +
      (0.66 * s.incomeBeforeTax) / s.totalCurrentLiabilities,
  ),
  define(
    "grover_score",
    "number",
    "Three-ratio bankruptcy score; -0.02 or less is distress.",
    ({ year: s }) => (1.65 * workingCapital(s) + 3.404 * ebit(s) - 0.016 * s.netIncome) / s.totalAssets + 0.057,
  ),
  define(
    "rule_of_40",
    "fraction",
    "Revenue growth plus free cash flow margin; 0.4 is the bar for software firms.",
    ({ year: s }) => s.growth("revenue") + s.freeCashFlow / s.revenue,
  ),
];
