import type { Period } from "./period.js";
import {
  ebit,
  ebitda,
  investedCapital,
  netFinancialDebt,
  netOperatingAssets,
  nopat,
  profitBeforeResearch,
  returnOnAssets,
  returnOnEquity,
  statementFamily,
  taxRate,
} from "./terms.js";

const define = statementFamily("profitability");

const tangibleAssets = (s: Period) => s.totalAssets - s.goodwillAndIntangibleAssets;

export const profitability = [
  define(
    "gross_margin",
    "fraction",
    "Revenue less its cost, over revenue.",
    (s) => (s.revenue - s.costOfRevenue) / s.revenue,
  ),
  define("operating_margin", "fraction", "Operating income over revenue.", (s) => s.operatingIncome / s.revenue),
  define("net_profit_margin", "fraction", "Net income over revenue.", (s) => s.netIncome / s.revenue),
  define(
    "ebitda_margin",
    "fraction",
    "Operating income plus depreciation, over revenue.",
    (s) => ebitda(s) / s.revenue,
  ),
  define("free_cash_flow_margin", "fraction", "Free cash flow over revenue.", (s) => s.freeCashFlow / s.revenue),
  define(
    "income_before_tax_profit_margin",
    "fraction",
    "Pre-tax income over revenue.",
    (s) => s.incomeBeforeTax / s.revenue,
  ),
  define(
    "continuing_operations_profit_margin",
    "fraction",
    "Income from continuing operations over revenue.",
    (s) => s.netIncomeFromContinuingOperations / s.revenue,
  ),
  define("EBIT_to_revenue", "fraction", "Net income plus tax and interest, over revenue.", (s) => ebit(s) / s.revenue),
  define(
    "interest_burden_ratio",
    "fraction",
    "Pre-tax income over operating income.",
    (s) => s.incomeBeforeTax / s.operatingIncome,
  ),
  define("tax_burden_ratio", "fraction", "Net income over pre-tax income.", (s) => s.netIncome / s.incomeBeforeTax),
  define(
    "net_income_per_ebt",
    "fraction",
    "Net income over net income plus tax.",
    (s) => s.netIncome / (s.netIncome + s.incomeTaxExpense),
  ),
  define(
    "EBT_to_EBIT",
    "fraction",
    "Share of EBIT left after interest.",
    (s) => (s.netIncome + s.incomeTaxExpense) / ebit(s),
  ),
  define("effective_tax_rate", "fraction", "Tax expense over pre-tax income.", taxRate),
  define("cash_tax_rate", "fraction", "Tax paid over pre-tax income.", (s) => s.incomeTaxesPaid / s.incomeBeforeTax),
  define(
    "tax_rate_divergence",
    "fraction",
    "The cash tax rate less the effective one.",
    (s) => s.incomeTaxesPaid / s.incomeBeforeTax - taxRate(s),
  ),
  define("return_on_assets", "fraction", "Net income over average total assets.", returnOnAssets),
  define("return_on_equity", "fraction", "Net income over average total equity.", returnOnEquity),
  define(
    "return_on_invested_capital",
    "fraction",
    "After-tax operating income over average debt plus equity.",
    (s) => nopat(s) / s.average(investedCapital),
  ),
  define(
    "return_on_tangible_assets",
    "fraction",
    "Net income over average assets without goodwill and intangibles.",
    (s) => s.netIncome / s.average(tangibleAssets),
  ),
  define(
    "return_on_capital_employed",
    "fraction",
    "EBIT over total assets less current liabilities.",
    (s) => ebit(s) / (s.totalAssets - s.totalCurrentLiabilities),
  ),
  define(
    "return_on_net_operating_assets",
    "fraction",
    "After-tax operating income over average net operating assets.",
    (s) => nopat(s) / s.average(netOperatingAssets),
  ),
  define(
    "cash_return_on_assets",
    "fraction",
    "Operating cash flow over average total assets.",
    (s) => s.operatingCashFlow / s.average("totalAssets"),
  ),
  define(
    "cash_return_on_invested_capital",
    "fraction",
    "Free cash flow over average debt plus equity.",
    (s) => s.freeCashFlow / s.average(investedCapital),
  ),
  define(
    "income_quality_ratio",
    "times",
    "Operating cash flow over net income.",
    (s) => s.operatingCashFlow / s.netIncome,
  ),
  define(
    "free_cash_flow_operating_cash_flow_ratio",
    "fraction",
    "Share of operating cash flow left after capex.",
    (s) => s.freeCashFlow / s.operatingCashFlow,
  ),
  define("free_cash_flow_conversion", "times", "Free cash flow over net income.", (s) => s.freeCashFlow / s.netIncome),
  define(
    "free_cash_flow_to_ebitda_ratio",
    "fraction",
    "Free cash flow over EBITDA.",
    (s) => s.freeCashFlow / ebitda(s),
  ),
  define(
    "percent_accruals",
    "fraction",
    "Net income less operating cash flow, over absolute net income.",
    (s) => (s.netIncome - s.operatingCashFlow) / Math.abs(s.netIncome),
  ),
  define(
    "gross_profitability",
    "fraction",
    "Gross profit over total assets (Novy-Marx).",
    (s) => s.grossProfit / s.totalAssets,
  ),
  define(
    "operating_profitability",
    "fraction",
    "Revenue less its cost, SG&A and interest, over shareholders' equity (Fama-French).",
    (s) => (profitBeforeResearch(s) - s.interestExpense) / s.totalStockholdersEquity,
  ),
  define(
    "financial_leverage",
    "times",
    "Debt net of cash and short-term investments, over shareholders' equity.",
    (s) => netFinancialDebt(s) / s.totalStockholdersEquity,
  ),
  define(
    "net_borrowing_cost",
    "fraction",
    "After-tax net interest over average net debt.",
    (s) => ((s.interestExpense - s.interestIncome) * (1 - taxRate(s))) / s.average(netFinancialDebt),
  ),
];
