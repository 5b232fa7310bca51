import { currentRatio, DAYS, quickAssets, statementFamily, workingCapital } from "./terms.js";

const define = statementFamily("liquidity");

export const liquidity = [
  define("current_ratio", "times", "Current assets over current liabilities.", currentRatio),
  define(
    "quick_ratio",
    "times",
    "Cash, short-term investments and trade receivables, over current liabilities.",
    (s) => quickAssets(s) / s.totalCurrentLiabilities,
  ),
  define(
    "cash_ratio",
    "times",
    "Cash and short-term investments over current liabilities.",
    (s) => (s.cashAndCashEquivalents + s.shortTermInvestments) / s.totalCurrentLiabilities,
  ),
  define("working_capital", "money", "Current assets less current liabilities.", workingCapital),
  define(
    "operating_cash_flow_ratio",
    "times",
    "Operating cash flow over current liabilities.",
    (s) => s.operatingCashFlow / s.totalCurrentLiabilities,
  ),
  define(
    "operating_cash_flow_sales_ratio",
    "fraction",
    "Operating cash flow over revenue.",
    (s) => s.operatingCashFlow / s.revenue,
  ),
  define(
    "short_term_coverage_ratio",
    "times",
    "Operating cash flow over short-term debt.",
    (s) => s.operatingCashFlow / s.shortTermDebt,
  ),
  define(
    "defensive_interval_ratio",
    "days",
    "Days of cash operating costs that quick assets would pay for.",
    (s, p) =>
      ((p.days ?? s.days) * quickAssets(s)) / (s.costOfRevenue + s.operatingExpenses - s.depreciationAndAmortization),
    DAYS,
  ),
];
