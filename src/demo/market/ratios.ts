import { closeOn } from "./prices.js";
import { earlier, type Report, reportOf } from "./reports.js";
import { sharesOn } from "./trend.js";

/** Every ratio and key metric of a report, at the price of a date. */
export function ratiosOf(report: Report, date: string) {
  const { company, income, balance, opening, cash, days, dividendPerShare } = report;
  const { revenue, netIncome, ebit, ebitda, operatingIncome, incomeBeforeTax, costOfRevenue, eps } = income;
  const { totalAssets, totalEquity: equity, totalDebt: debt, totalCurrentLiabilities: dueSoon } = balance;
  const { operatingCashFlow, freeCashFlow } = cash;
  const price = closeOn(company, date);
  const numberOfShares = sharesOn(company, date);
  const marketCap = Math.round(price * numberOfShares);
  const enterpriseValue = marketCap + balance.netDebt;
  const perShare = (amount: number) => amount / income.weightedAverageShsOut;
  const average = (item: keyof typeof balance) => (opening[item] + balance[item]) / 2;
  const capex = -cash.capitalExpenditure;
  const dividends = -cash.netDividendsPaid;
  const workingCapital = balance.totalCurrentAssets - dueSoon;
  const taxRate = income.incomeTaxExpense / incomeBeforeTax;
  const growthTo = (later: number, before: number) => 100 * (later / before - 1);
  const epsGrowth = growthTo(eps, earlier(report, 1).income.eps);
  const nextEpsGrowth = growthTo(reportOf(company, report.quarter + 4, report.cadence).income.eps, eps);
  const daysOfSalesOutstanding = (days * balance.netReceivables) / revenue;
  const daysOfInventoryOutstanding = (days * balance.inventory) / costOfRevenue;
  const daysOfPayablesOutstanding = (days * balance.accountPayables) / costOfRevenue;
  const ownersEarnings = operatingCashFlow - income.depreciationAndAmortization;
  return {
    price,
    numberOfShares,
    marketCap,
    enterpriseValue,
    minusCashAndCashEquivalents: balance.cashAndCashEquivalents,
    addTotalDebt: debt,

    grossProfitMargin: income.grossProfit / revenue,
    ebitMargin: ebit / revenue,
    ebitdaMargin: ebitda / revenue,
    operatingProfitMargin: operatingIncome / revenue,
    pretaxProfitMargin: incomeBeforeTax / revenue,
    netProfitMargin: netIncome / revenue,
    effectiveTaxRate: taxRate,
    taxBurden: 1 - taxRate,
    interestBurden: incomeBeforeTax / ebit,
    incomeQuality: operatingCashFlow / netIncome,
    returnOnAssets: netIncome / totalAssets,
    operatingReturnOnAssets: operatingIncome / average("totalAssets"),
    returnOnTangibleAssets: netIncome / (totalAssets - balance.goodwill),
    returnOnEquity: netIncome / equity,
    returnOnInvestedCapital: (operatingIncome * (1 - taxRate)) / (equity + debt),
    returnOnCapitalEmployed: operatingIncome / (totalAssets - dueSoon),

    receivablesTurnover: revenue / balance.netReceivables,
    payablesTurnover: costOfRevenue / balance.accountPayables,
    inventoryTurnover: costOfRevenue / balance.inventory,
    fixedAssetTurnover: revenue / balance.propertyPlantEquipmentNet,
    assetTurnover: revenue / totalAssets,
    workingCapitalTurnoverRatio: revenue / workingCapital,
    averageReceivables: average("netReceivables"),
    averagePayables: average("accountPayables"),
    averageInventory: average("inventory"),
    averagePPE: average("propertyPlantEquipmentNet") / revenue,
    daysOfSalesOutstanding,
    daysOfInventoryOutstanding,
    daysOfPayablesOutstanding,
    operatingCycle: daysOfSalesOutstanding + daysOfInventoryOutstanding,
    cashConversionCycle: daysOfSalesOutstanding + daysOfInventoryOutstanding - daysOfPayablesOutstanding,
    salesGeneralAndAdministrativeToRevenue: income.sellingGeneralAndAdministrativeExpenses / revenue,
    researchAndDevelopementToRevenue: income.researchAndDevelopmentExpenses / revenue,
    stockBasedCompensationToRevenue: cash.stockBasedCompensation / revenue,

    workingCapital,
    investedCapital: workingCapital + balance.totalNonCurrentAssets,
    tangibleAssetValue: equity - balance.goodwill,
    netCurrentAssetValue: balance.totalCurrentAssets - balance.totalLiabilities,
    intangiblesToTotalAssets: balance.goodwill / totalAssets,
    currentRatio: balance.totalCurrentAssets / dueSoon,
    quickRatio: (balance.totalCurrentAssets - balance.inventory) / dueSoon,
    cashRatio: balance.cashAndCashEquivalents / dueSoon,
    solvencyRatio: (netIncome + income.depreciationAndAmortization) / balance.totalLiabilities,
    debtToAssetsRatio: debt / totalAssets,
    debtToEquityRatio: debt / equity,
    debtToCapitalRatio: debt / (debt + equity),
    debtToMarketCap: debt / marketCap,
    longTermDebtToCapitalRatio: balance.longTermDebt / (balance.longTermDebt + equity),
    financialLeverageRatio: totalAssets / equity,
    netDebtToEBITDA: balance.netDebt / ebitda,
    interestCoverageRatio: operatingIncome / income.interestExpense,
    debtServiceCoverageRatio: (ebitda - income.incomeTaxExpense) / (income.interestExpense + balance.shortTermDebt),

    operatingCashFlowRatio: operatingCashFlow / dueSoon,
    operatingCashFlowSalesRatio: operatingCashFlow / revenue,
    operatingCashFlowCoverageRatio: operatingCashFlow / debt,
    shortTermOperatingCashFlowCoverageRatio: operatingCashFlow / balance.shortTermDebt,
    freeCashFlowOperatingCashFlowRatio: freeCashFlow / operatingCashFlow,
    capitalExpenditureCoverageRatio: operatingCashFlow / capex,
    dividendPaidAndCapexCoverageRatio: operatingCashFlow / (capex + dividends),
    capexToOperatingCashFlow: capex / operatingCashFlow,
    capexToDepreciation: capex / income.depreciationAndAmortization,
    capexToRevenue: capex / revenue,
    freeCashFlowToEquity: freeCashFlow + cash.netDebtIssuance,
    freeCashFlowToFirm: Math.round(freeCashFlow + income.interestExpense * (1 - taxRate)),
    maintenanceCapex: -income.depreciationAndAmortization,
    growthCapex: income.depreciationAndAmortization - capex,
    ownersEarnings,

    ownersEarningsPerShare: perShare(ownersEarnings),
    revenuePerShare: perShare(revenue),
    netIncomePerShare: perShare(netIncome),
    interestDebtPerShare: perShare(debt + income.interestExpense),
    cashPerShare: perShare(balance.cashAndShortTermInvestments),
    bookValuePerShare: perShare(equity),
    tangibleBookValuePerShare: perShare(equity - balance.goodwill),
    operatingCashFlowPerShare: perShare(operatingCashFlow),
    capexPerShare: perShare(capex),
    freeCashFlowPerShare: perShare(freeCashFlow),
    dividendPerShare,

    dividendPayoutRatio: dividends / netIncome,
    dividendYield: dividendPerShare / price,
    dividendYieldPercentage: (100 * dividendPerShare) / price,
    earningsYield: netIncome / marketCap,
    freeCashFlowYield: freeCashFlow / marketCap,
    priceToEarningsRatio: price / eps,
    priceToEarningsDilutedRatio: price / income.epsDiluted,
    priceToEarningsGrowthRatio: price / eps / epsGrowth,
    priceToEarningsDilutedGrowthRatio: price / income.epsDiluted / epsGrowth,
    forwardPriceToEarningsGrowthRatio: price / eps / nextEpsGrowth,
    priceToBookRatio: marketCap / equity,
    priceToSalesRatio: marketCap / revenue,
    priceToFreeCashFlowRatio: marketCap / freeCashFlow,
    priceToOperatingCashFlowRatio: marketCap / operatingCashFlow,
    evToSales: enterpriseValue / revenue,
    evToOperatingCashFlow: enterpriseValue / operatingCashFlow,
    evToFreeCashFlow: enterpriseValue / freeCashFlow,
    evToEBITDA: enterpriseValue / ebitda,
    grahamNumber: Math.sqrt(22.5 * eps * perShare(equity)),
    grahamNetNet: perShare(
      balance.cashAndShortTermInvestments +
        0.75 * balance.netReceivables +
        0.5 * balance.inventory -
        balance.totalLiabilities,
    ),
    altmanZScore:
      (1.2 * workingCapital + 1.4 * balance.retainedEarnings + 3.3 * ebit + revenue) / totalAssets +
      (0.6 * marketCap) / balance.totalLiabilities,
  };
}
