// Models of where returns come from and what capital costs.
import { each } from "../core/indicator.js";
import { assumed, between, optional, rate, type Values } from "../core/params.js";
import { ratio } from "../maths/statistics.js";
import { COST_OF_CAPITAL, COST_OF_EQUITY } from "./fair-value.js";
import type { Period } from "./period.js";
import {
  assetTurnover,
  capex,
  ebit,
  enterpriseValue,
  equityMultiplier,
  investedCapital,
  marketCap,
  nopat,
  retentionRate,
  returnOnAssets,
  returnOnEquity,
  statementFamily,
  taxRate,
  workingCapital,
} from "./terms.js";

const define = statementFamily("models");

const BETA = { beta: optional(between(-10, 10), "estimated from a year of daily returns against the benchmark") };
const CAPM = {
  ...BETA,
  risk_free_rate: optional(rate(), "the 10-year treasury yield"),
  market_risk_premium: assumed(rate(0.05)),
};
const DUPONT = { assetTurnover: "times", equityMultiplier: "times", returnOnEquity: "fraction" } as const;

const dupont = (s: Period) => ({
  assetTurnover: assetTurnover(s),
  equityMultiplier: equityMultiplier(s),
  returnOnEquity: returnOnEquity(s),
});

function costOfCapital({ year: s }: Period, p: Values<typeof CAPM>) {
  const costOfEquity = (p.risk_free_rate ?? s.riskFreeRate) + (p.beta ?? s.beta) * p.market_risk_premium;
  const { totalDebt: debt, interestExpense } = s;
  const [equity, tax] = [marketCap(s), taxRate(s)];
  const debtCharge = debt === 0 ? 0 : interestExpense * (1 - tax);
  return {
    costOfEquity,
    costOfDebt: interestExpense / debt,
    taxRate: tax,
    wacc: (equity * costOfEquity + debtCharge) / (equity + debt),
  };
}

export const capital = [
  define(
    "dupont_analysis",
    { netProfitMargin: "fraction", ...DUPONT },
    "Return on equity split into margin, asset turnover and leverage.",
    (s) => ({ netProfitMargin: s.netIncome / s.revenue, ...dupont(s) }),
  ),
  define(
    "extended_dupont_analysis",
    { ...each("fraction", "interestBurden", "taxBurden", "operatingMargin"), ...DUPONT },
    "Return on equity split five ways, with the interest and tax burdens apart.",
    (s) => ({
      interestBurden: s.incomeBeforeTax / s.operatingIncome,
      taxBurden: s.netIncome / s.incomeBeforeTax,
      operatingMargin: s.operatingIncome / s.revenue,
      ...dupont(s),
    }),
  ),
  define(
    "enterprise_value_breakdown",
    each("money", "marketCap", "debt", "minority", "preferred", "cash", "enterpriseValue"),
    "The bridge from market cap to enterprise value.",
    (s) => ({
      marketCap: marketCap(s),
      debt: s.totalDebt,
      minority: s.minorityInterest,
      preferred: s.preferredStock,
      cash: s.cashAndCashEquivalents,
      enterpriseValue: enterpriseValue(s),
    }),
  ),
  define(
    "weighted_average_cost_of_capital",
    each("fraction", "costOfEquity", "costOfDebt", "taxRate", "wacc"),
    "CAPM cost of equity and after-tax cost of debt, weighted by market cap and debt.",
    costOfCapital,
    { params: CAPM },
  ),
  define(
    "unlevered_beta",
    "number",
    "Equity beta with the effect of debt taken out (Hamada).",
    (s, p) => (p.beta ?? s.beta) / (1 + ((1 - taxRate(s.year)) * s.totalDebt) / marketCap(s)),
    { params: BETA },
  ),
  define(
    "sustainable_growth_rate",
    "annual",
    "Growth that retained earnings fund at constant leverage: retention times return on equity.",
    ({ year }) => retentionRate(year) * returnOnEquity(year),
  ),
  define("internal_growth_rate", "annual", "Growth that retained earnings fund with no new debt.", ({ year }) => {
    const retained = retentionRate(year) * returnOnAssets(year);
    return retained / (1 - retained);
  }),
  define(
    "economic_value_added",
    "money",
    "A year's after-tax operating income less the cost of average invested capital.",
    ({ year }, p) => nopat(year) - p.weighted_average_cost_of_capital * year.average(investedCapital),
    { params: COST_OF_CAPITAL },
  ),
  define(
    "residual_income",
    "money",
    "A year's net income less the cost of opening equity.",
    ({ year }, p) => year.netIncome - p.cost_of_equity * year.prior.totalEquity,
    { params: COST_OF_EQUITY },
  ),
  define("market_value_added", "money", "Market cap less book equity.", (s) => marketCap(s) - s.totalEquity),
  define(
    "tobins_q_ratio",
    "times",
    "Market cap plus liabilities, over total assets.",
    (s) => (marketCap(s) + s.totalLiabilities) / s.totalAssets,
  ),
  define(
    "free_cash_flow_to_firm",
    "money",
    "Operating cash flow plus after-tax interest, less capex.",
    (s) => s.operatingCashFlow + s.interestExpense * (1 - taxRate(s)) - capex(s),
  ),
  define(
    "free_cash_flow_to_equity",
    "money",
    "Operating cash flow less capex, plus net borrowing.",
    (s) => s.operatingCashFlow - capex(s) + s.netDebtIssuance,
  ),
  define(
    "owner_earnings",
    "money",
    "Net income plus depreciation, less capex and new working capital.",
    (s) => s.netIncome + s.depreciationAndAmortization - capex(s) + s.changeInWorkingCapital,
  ),
  define(
    "accruals_ratio",
    "fraction",
    "Net income less operating cash flow, over average assets (Sloan).",
    (s) => (s.netIncome - s.operatingCashFlow) / s.average("totalAssets"),
  ),
  define(
    "magic_formula",
    each("fraction", "earningsYield", "returnOnCapital"),
    "Greenblatt's pair: a year's EBIT over enterprise value, and over working capital plus fixed assets.",
    ({ year: s }) => ({
      earningsYield: ebit(s) / enterpriseValue(s),
      returnOnCapital: ebit(s) / (workingCapital(s) + s.propertyPlantEquipmentNet),
    }),
  ),
  define(
    "return_on_incremental_invested_capital",
    "fraction",
    "The year's change in after-tax operating income over that in invested capital.",
    ({ year }) => ratio(year.change(nopat), year.change(investedCapital)),
  ),
];
