import type { Row } from "../../common/descriptor.js";
import { betaOf } from "../market/facts.js";
import type { Company } from "../market/listings.js";
import { round, span, total } from "../market/numbers.js";
import { closeOn } from "../market/prices.js";
import { lastFiled, reportOf } from "../market/reports.js";
import { TAX_RATE } from "../market/trend.js";
import { type Ask, perCompany, type Table } from "./table.js";

const YEARS_AHEAD = 5;

/** A discounted cash flow model, a row a year and the furthest first. Arguments replace its assumptions. */
function model(company: Company, args: Ask["args"], levered: boolean) {
  const { heading, income, balance, cash } = reportOf(
    company,
    lastFiled(company) - ((lastFiled(company) + 1) % 4),
    "annual",
  );
  const assumed = (name: string, usual: number) => Number(args[name] ?? round(usual, 4));
  const shareOf = (name: string, amount: number) => assumed(`${name}Pct`, amount / income.revenue);
  const shares = {
    ebitda: shareOf("ebitda", income.ebitda),
    ebit: shareOf("ebit", income.ebit),
    depreciation: shareOf("depreciationAndAmortization", income.depreciationAndAmortization),
    totalCash: shareOf("cashAndShortTermInvestments", balance.cashAndShortTermInvestments),
    receivables: shareOf("receivables", balance.netReceivables),
    inventories: shareOf("inventories", balance.inventory),
    payable: shareOf("payable", balance.accountPayables),
    capitalExpenditure: -Math.abs(shareOf("capitalExpenditure", cash.capitalExpenditure)),
    operatingCashFlow: shareOf("operatingCashFlow", cash.operatingCashFlow),
  };
  const growth = assumed("revenueGrowthPct", company.growth);
  const tax = assumed("taxRate", TAX_RATE);
  const beta = assumed("beta", betaOf(company));
  const riskFreeRate = assumed("riskFreeRate", 4);
  const marketRiskPremium = assumed("marketRiskPremium", 4.7);
  const longTermGrowthRate = assumed("longTermGrowthRate", 2.5);
  const costOfEquity = assumed("costOfEquity", riskFreeRate + beta * marketRiskPremium);
  const costofDebt = assumed("costOfDebt", 4.5);
  const totalEquity = Math.round(closeOn(company) * income.weightedAverageShsOutDil);
  const totalCapital = totalEquity + balance.totalDebt;
  const debtShare = balance.totalDebt / totalCapital;
  const wacc = costOfEquity * (1 - debtShare) + costofDebt * (1 - tax) * debtShare;

  const years = span(1, YEARS_AHEAD).map((ahead) => {
    const revenue = Math.round(income.revenue * (1 + growth) ** ahead);
    const tiedUp = (shares.receivables + shares.inventories - shares.payable) * (growth / (1 + growth));
    const beforeCapex = levered ? shares.operatingCashFlow : shares.ebit * (1 - tax) + shares.depreciation - tiedUp;
    const flow = Math.round(revenue * (beforeCapex + shares.capitalExpenditure));
    return { year: heading.year + ahead, revenue, flow, present: Math.round(flow / (1 + wacc / 100) ** ahead) };
  });
  const sumOfPresent = total(years, (year) => year.present);
  const freeCashFlowT1 = Math.round((years.at(-1)?.flow ?? 0) * (1 + longTermGrowthRate / 100));
  const terminalValue = Math.round((100 * freeCashFlowT1) / (wacc - longTermGrowthRate));
  const presentTerminalValue = Math.round(terminalValue / (1 + wacc / 100) ** YEARS_AHEAD);
  const enterpriseValue = sumOfPresent + presentTerminalValue;
  const equityValue = enterpriseValue - balance.netDebt;
  const perShare = round(equityValue / income.weightedAverageShsOutDil);

  // biome-ignore format: a line per step of the model
  const rows = years.reverse().map(({ year, revenue, flow, present }): Row => ({
    year, revenue, revenuePercentage: round(100 * growth),
    ...Object.fromEntries(Object.entries(shares).flatMap(([item, share]) => [[item, Math.round(revenue * share)], [`${item}Percentage`, round(100 * share)]])),
    taxRate: round(100 * tax), taxRateCash: round(100 * tax), ebiat: Math.round(revenue * shares.ebit * (1 - tax)),
    ufcf: flow, freeCashFlow: flow, pvLfcf: present, sumPvUfcf: sumOfPresent, sumPvLfcf: sumOfPresent,
    beta, riskFreeRate, marketRiskPremium, costOfEquity, costofDebt, afterTaxCostOfDebt: round(costofDebt * (1 - tax)),
    totalDebt: balance.totalDebt, totalEquity, totalCapital, debtWeighting: round(100 * debtShare), equityWeighting: round(100 - 100 * debtShare),
    wacc: round(wacc), longTermGrowthRate, freeCashFlowT1, terminalValue, presentTerminalValue, enterpriseValue,
    netDebt: balance.netDebt, equityValue, dilutedSharesOutstanding: income.weightedAverageShsOutDil, equityValuePerShare: perShare,
  }));
  return { rows, perShare };
}

export const valuationTables: Table[] = [
  perCompany(["wacc"], (company, { args, fields }) => model(company, args, !fields.includes("ufcf")).rows),
  perCompany(["dcf"], (company, { about }) => {
    const dcf = model(company, {}, /\blevered|after debt/.test(about)).perShare;
    return [{ dcf, "Stock Price": closeOn(company), dcfDiff: round(closeOn(company) - dcf) }];
  }),
];
