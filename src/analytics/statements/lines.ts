export const STATEMENTS = ["income", "balance", "cashFlow"] as const;
export type Statement = (typeof STATEMENTS)[number];

export const STATEMENT_NAMES = {
  income: "income statement",
  balance: "balance sheet",
  cashFlow: "cash-flow statement",
} as const;

/** The lines that formulas read, under FMP's names. Cash outflows are negative. */
export const LINES = {
  income: [
    "revenue",
    "costOfRevenue",
    "grossProfit",
    "researchAndDevelopmentExpenses",
    "generalAndAdministrativeExpenses",
    "sellingAndMarketingExpenses",
    "sellingGeneralAndAdministrativeExpenses",
    "operatingExpenses",
    "operatingIncome",
    "interestIncome",
    "interestExpense",
    "incomeBeforeTax",
    "incomeTaxExpense",
    "netIncomeFromContinuingOperations",
    "netIncome",
  ],
  balance: [
    "cashAndCashEquivalents",
    "shortTermInvestments",
    "cashAndShortTermInvestments",
    "accountsReceivables",
    "netReceivables",
    "inventory",
    "prepaids",
    "totalCurrentAssets",
    "propertyPlantEquipmentNet",
    "goodwillAndIntangibleAssets",
    "totalAssets",
    "accountPayables",
    "accruedExpenses",
    "shortTermDebt",
    "deferredRevenue",
    "totalCurrentLiabilities",
    "longTermDebt",
    "totalDebt",
    "netDebt",
    "totalLiabilities",
    "preferredStock",
    "retainedEarnings",
    "totalStockholdersEquity",
    "minorityInterest",
    "totalEquity",
  ],
  cashFlow: [
    "depreciationAndAmortization",
    "stockBasedCompensation",
    "changeInWorkingCapital",
    "operatingCashFlow",
    "capitalExpenditure",
    "freeCashFlow",
    "netDebtIssuance",
    "netCommonStockIssuance",
    "netDividendsPaid",
    "preferredDividendsPaid",
    "incomeTaxesPaid",
    "interestPaid",
  ],
} as const;

export type Line = (typeof LINES)[Statement][number];
