// The quantities that several ratios and models share.
import { family, type Result } from "../core/indicator.js";
import { between, optional } from "../core/params.js";
import { ratio } from "../maths/statistics.js";
import type { Period } from "./period.js";

export const statementFamily = family<Period, Result>;
export type StatementIndicator = ReturnType<ReturnType<typeof statementFamily>>;

export const DAYS = { params: { days: optional(between(1, 4000), "the period's length, at 365 days a year") } };

export const capex = (s: Period) => -s.capitalExpenditure;
export const dividendsPaid = (s: Period) => -s.netDividendsPaid;
export const taxRate = (s: Period) => ratio(s.incomeTaxExpense, s.incomeBeforeTax);
export const ebit = (s: Period) => s.netIncome + s.incomeTaxExpense + s.interestExpense;
export const ebitda = (s: Period) => s.operatingIncome + s.depreciationAndAmortization;
export const nopat = (s: Period) => s.operatingIncome * (1 - taxRate(s));
export const workingCapital = (s: Period) => s.totalCurrentAssets - s.totalCurrentLiabilities;
export const quickAssets = (s: Period) => s.cashAndCashEquivalents + s.shortTermInvestments + s.accountsReceivables;
export const investedCapital = (s: Period) => s.totalDebt + s.totalEquity;
export const netFinancialDebt = (s: Period) => s.totalDebt - s.cashAndShortTermInvestments;
export const netOperatingAssets = (s: Period) => s.totalEquity + netFinancialDebt(s);
export const commonEquity = (s: Period) => s.totalStockholdersEquity - s.preferredStock;
export const eps = (s: Period) => (s.netIncome - Math.abs(s.preferredDividendsPaid)) / s.averageShares;
export const bookValuePerShare = (s: Period) => commonEquity(s) / s.shares;
export const marketCap = (s: Period) => s.price * s.shares;
export const enterpriseValue = (s: Period) =>
  marketCap(s) + s.totalDebt + s.minorityInterest + s.preferredStock - s.cashAndCashEquivalents;
export const dividendYield = (s: Period) => s.quotedDividends / s.quote;
export const priceToEarnings = (s: Period) => ratio(s.price, eps(s.year));
export const retentionRate = (s: Period) => 1 - ratio(dividendsPaid(s), s.netIncome);
export const currentRatio = (s: Period) => ratio(s.totalCurrentAssets, s.totalCurrentLiabilities);
export const assetTurnover = (s: Period) => ratio(s.revenue, s.average("totalAssets"));
export const equityMultiplier = (s: Period) => ratio(s.average("totalAssets"), s.average("totalEquity"));
export const returnOnAssets = (s: Period) => ratio(s.netIncome, s.average("totalAssets"));
export const returnOnEquity = (s: Period) => ratio(s.netIncome, s.average("totalEquity"));
/** FMP's SG&A already leaves R&D out. */
export const profitBeforeResearch = (s: Period) =>
  s.revenue - s.costOfRevenue - s.sellingGeneralAndAdministrativeExpenses;
