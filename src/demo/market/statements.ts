// A quarter's three statements. Cash and equity move only by the flows, so the balance sheet always balances.
import { quarterEnd } from "./calendar.js";
import { between } from "./chance.js";
import type { Company } from "./listings.js";
import { round } from "./numbers.js";
import { dividendIn, sharesIn, TAX_RATE, trendRevenue } from "./trend.js";

const SEASONS = [0.96, 0.98, 0.99, 1.07];
const money = (amount: number) => round(amount, -4);

/** Items that these companies never have. */
const none = <Name extends string>(...names: Name[]) =>
  Object.fromEntries(names.map((name) => [name, 0])) as Record<Name, number>;

/** A year's revenue, with good and bad years. */
function pace(company: Company, quarter: number): number {
  const cycle = Math.sin(quarter / 3.1 + between(0, 6, company.symbol, "cycle"));
  return trendRevenue(company, quarterEnd(quarter)) * (1 + 0.04 * cycle);
}

export function balanceSheet(company: Company, quarter: number) {
  const part = (share: number, item: string) =>
    money(pace(company, quarter) * share * between(0.98, 1.02, company.symbol, quarter, item));
  const costs = 1 - company.grossMargin;
  const cashAndCashEquivalents = part(0.16, "cash");
  const shortTermInvestments = part(0.06, "securities");
  const accountsReceivables = part(0.12, "receivables");
  const inventory = part(0.13 * costs, "inventory");
  const otherCurrentAssets = part(0.03, "other");
  const cashAndShortTermInvestments = cashAndCashEquivalents + shortTermInvestments;
  const totalCurrentAssets = cashAndShortTermInvestments + accountsReceivables + inventory + otherCurrentAssets;
  const propertyPlantEquipmentNet = money(trendRevenue(company, quarterEnd(quarter)) * (0.2 + company.debt));
  const goodwill = money(trendRevenue(company, quarterEnd(quarter - (quarter % 4))) * 0.15);
  const totalNonCurrentAssets = propertyPlantEquipmentNet + goodwill;
  const totalAssets = totalCurrentAssets + totalNonCurrentAssets;
  const accountPayables = part(0.16 * costs, "payables");
  const shortTermDebt = part(0.15 * company.debt, "notes");
  const otherCurrentLiabilities = part(0.09, "accruals");
  const totalCurrentLiabilities = accountPayables + shortTermDebt + otherCurrentLiabilities;
  const longTermDebt = part(0.85 * company.debt, "bonds");
  const totalLiabilities = totalCurrentLiabilities + longTermDebt;
  const totalEquity = totalAssets - totalLiabilities;
  const commonStock = money(company.revenue * 0.005);
  // biome-ignore format: grouped as on a balance sheet
  return {
    ...none("otherReceivables", "prepaids", "intangibleAssets", "longTermInvestments", "taxAssets", "otherAssets",
      "otherNonCurrentAssets", "otherPayables", "accruedExpenses", "capitalLeaseObligationsCurrent", "taxPayables",
      "deferredRevenue", "capitalLeaseObligationsNonCurrent", "deferredRevenueNonCurrent", "otherLiabilities",
      "deferredTaxLiabilitiesNonCurrent", "otherNonCurrentLiabilities", "capitalLeaseObligations", "treasuryStock",
      "preferredStock", "additionalPaidInCapital", "accumulatedOtherComprehensiveIncomeLoss", "minorityInterest",
      "otherTotalStockholdersEquity"),
    cashAndCashEquivalents, shortTermInvestments, cashAndShortTermInvestments, totalInvestments: shortTermInvestments,
    accountsReceivables, netReceivables: accountsReceivables, inventory, otherCurrentAssets, totalCurrentAssets,
    propertyPlantEquipmentNet, goodwill, goodwillAndIntangibleAssets: goodwill, totalNonCurrentAssets, totalAssets,
    accountPayables, totalPayables: accountPayables, shortTermDebt, otherCurrentLiabilities, totalCurrentLiabilities,
    longTermDebt, totalNonCurrentLiabilities: longTermDebt, totalLiabilities,
    commonStock, retainedEarnings: totalEquity - commonStock, totalStockholdersEquity: totalEquity, totalEquity,
    totalLiabilitiesAndTotalEquity: totalAssets,
    totalDebt: shortTermDebt + longTermDebt, netDebt: shortTermDebt + longTermDebt - cashAndCashEquivalents,
  };
}
export type BalanceSheet = ReturnType<typeof balanceSheet>;

export function incomeStatement(company: Company, quarter: number, opening: BalanceSheet) {
  const luck = (item: string) => between(0.975, 1.025, company.symbol, quarter, item);
  const revenue = money((pace(company, quarter) / 4) * (SEASONS[quarter % 4] ?? 1) * luck("revenue"));
  const grossProfit = money(revenue * company.grossMargin * luck("margin"));
  const overhead =
    (pace(company, quarter - 2) / 4) * (company.grossMargin - company.operatingMargin) * luck("overhead");
  const researchAndDevelopmentExpenses = money(overhead * (company.grossMargin > 0.4 ? 0.45 : 0.08));
  const sellingAndMarketingExpenses = money((overhead - researchAndDevelopmentExpenses) * 0.6);
  const generalAndAdministrativeExpenses = money((overhead - researchAndDevelopmentExpenses) * 0.4);
  const sellingGeneralAndAdministrativeExpenses = sellingAndMarketingExpenses + generalAndAdministrativeExpenses;
  const operatingExpenses = researchAndDevelopmentExpenses + sellingGeneralAndAdministrativeExpenses;
  const operatingIncome = grossProfit - operatingExpenses;
  const interestIncome = money((opening.cashAndShortTermInvestments * 0.025) / 4);
  const interestExpense = money((opening.totalDebt * 0.045) / 4);
  const netInterestIncome = interestIncome - interestExpense;
  const incomeBeforeTax = operatingIncome + netInterestIncome;
  const incomeTaxExpense = money(incomeBeforeTax * TAX_RATE * luck("tax"));
  const netIncome = incomeBeforeTax - incomeTaxExpense;
  const depreciationAndAmortization = money((opening.propertyPlantEquipmentNet * 0.11) / 4);
  const ebit = incomeBeforeTax + interestExpense;
  // biome-ignore format: grouped as on an income statement
  return {
    ...none("otherExpenses", "netIncomeFromDiscontinuedOperations", "otherAdjustmentsToNetIncome", "netIncomeDeductions"),
    revenue, costOfRevenue: revenue - grossProfit, grossProfit,
    researchAndDevelopmentExpenses, sellingAndMarketingExpenses, generalAndAdministrativeExpenses,
    sellingGeneralAndAdministrativeExpenses, operatingExpenses, costAndExpenses: revenue - operatingIncome,
    operatingIncome, interestIncome, interestExpense, netInterestIncome, totalOtherIncomeExpensesNet: netInterestIncome,
    nonOperatingIncomeExcludingInterest: operatingIncome - ebit,
    depreciationAndAmortization, ebit, ebitda: ebit + depreciationAndAmortization,
    incomeBeforeTax, incomeTaxExpense,
    netIncome, netIncomeFromContinuingOperations: netIncome, bottomLineNetIncome: netIncome,
  };
}
export type IncomeStatement = ReturnType<typeof incomeStatement>;

function cashFlowStatement(income: IncomeStatement, opening: BalanceSheet, closing: BalanceSheet, dividends: number) {
  const rise = (item: keyof BalanceSheet) => closing[item] - opening[item];
  const { netIncome, depreciationAndAmortization } = income;
  const stockBasedCompensation = money(income.operatingExpenses * 0.08);
  const accountsReceivables = -rise("accountsReceivables");
  const inventory = -rise("inventory");
  const accountsPayables = rise("accountPayables");
  const otherWorkingCapital = rise("otherCurrentLiabilities") - rise("otherCurrentAssets");
  const changeInWorkingCapital = accountsReceivables + inventory + accountsPayables + otherWorkingCapital;
  const operatingCashFlow = netIncome + depreciationAndAmortization + stockBasedCompensation + changeInWorkingCapital;
  const capitalExpenditure = -rise("propertyPlantEquipmentNet") - depreciationAndAmortization;
  const investing = capitalExpenditure - rise("goodwill") - rise("shortTermInvestments");
  // Whatever equity the company does not need goes back to its owners.
  const netStockIssuance = rise("totalEquity") - netIncome - stockBasedCompensation + dividends;
  const financing = rise("totalDebt") + netStockIssuance - dividends;
  // biome-ignore format: grouped as on a cash flow statement
  return {
    ...none("deferredIncomeTax", "otherNonCashItems", "otherInvestingActivities", "netPreferredStockIssuance",
      "preferredDividendsPaid", "otherFinancingActivities", "effectOfForexChangesOnCash"),
    netIncome, depreciationAndAmortization, stockBasedCompensation,
    accountsReceivables, inventory, accountsPayables, otherWorkingCapital, changeInWorkingCapital,
    operatingCashFlow, netCashProvidedByOperatingActivities: operatingCashFlow,
    capitalExpenditure, investmentsInPropertyPlantAndEquipment: capitalExpenditure, acquisitionsNet: -rise("goodwill"),
    purchasesOfInvestments: Math.min(0, -rise("shortTermInvestments")),
    salesMaturitiesOfInvestments: Math.max(0, -rise("shortTermInvestments")),
    netCashProvidedByInvestingActivities: investing,
    netDebtIssuance: rise("totalDebt"), longTermNetDebtIssuance: rise("longTermDebt"), shortTermNetDebtIssuance: rise("shortTermDebt"),
    netStockIssuance, netCommonStockIssuance: netStockIssuance,
    commonStockIssuance: Math.max(0, netStockIssuance), commonStockRepurchased: Math.min(0, netStockIssuance),
    netDividendsPaid: -dividends, commonDividendsPaid: -dividends, netCashProvidedByFinancingActivities: financing,
    netChangeInCash: operatingCashFlow + investing + financing, freeCashFlow: operatingCashFlow + capitalExpenditure,
    incomeTaxesPaid: income.incomeTaxExpense, interestPaid: income.interestExpense,
  };
}

export function quarterFlows(company: Company, quarter: number) {
  const opening = balanceSheet(company, quarter - 1);
  const closing = balanceSheet(company, quarter);
  const income = incomeStatement(company, quarter, opening);
  const shares = sharesIn(company, quarter);
  const dividend = dividendIn(company, quarter);
  const cash = cashFlowStatement(income, opening, closing, Math.round(dividend * shares));
  return { opening, closing, income, cash, shares, dividend };
}
