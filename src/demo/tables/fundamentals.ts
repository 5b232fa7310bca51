import type { Row } from "../../common/descriptor.js";
import { FIRST_YEAR, lastDay, yearOf } from "../market/calendar.js";
import { between, whole } from "../market/chance.js";
import { employeesOn } from "../market/facts.js";
import { growthOf } from "../market/growth.js";
import type { Company } from "../market/listings.js";
import { round, span } from "../market/numbers.js";
import { barOn } from "../market/prices.js";
import { ratiosOf } from "../market/ratios.js";
import {
  type Cadence,
  earlier,
  filingDay,
  lastFiled,
  latestReport,
  type Report,
  reportOf,
  reportsOf,
} from "../market/reports.js";
import { firstReports } from "./newcomers.js";
import { type Ask, perCompany, type Table, takes } from "./table.js";

const REGIONS = ["Americas", "Europe", "Asia Pacific"] as const;

function cadenceOf(ask: Ask): Cadence {
  if (takes(ask, "period")) return /^q/i.test(ask.args.period ?? "") ? "quarter" : "annual";
  return /trailing|ttm/.test(ask.about) ? "trailing" : "quarter";
}

export const perReport =
  (content: (report: Report, ask: Ask) => Row) =>
  (company: Company, ask: Ask): Row[] =>
    reportsOf(company, cadenceOf(ask)).map((report) => ({ ...report.heading, ...content(report, ask) }));

export const everyFigure = (report: Report, date = report.heading.date): Row => ({
  ...report.cash,
  ...report.income,
  ...report.balance,
  ...ratiosOf(report, date),
});

/** Revenue in three parts that add up to it, quarter by quarter. */
function segments({ company, quarter, cadence, income }: Report, names: readonly [string, string, string]): Row {
  const part = (share: number, name: string) =>
    span(cadence === "quarter" ? quarter : quarter - 3, quarter).reduce((sum, each) => {
      const { revenue } = reportOf(company, each, "quarter").income;
      return sum + round(revenue * share * between(0.95, 1.05, company.symbol, name, each), -4);
    }, 0);
  const [first, second, third] = [part(0.52, names[0]), part(0.29, names[1]), names[2]];
  return { [names[0]]: first, [names[1]]: second, [third]: income.revenue - first - second };
}

function openData(report: Report, { about }: Ask): Row {
  if (/geograph|region|countr/.test(about)) return segments(report, REGIONS);
  if (/segment|product/.test(about)) return segments(report, report.company.products);
  const statements = Object.entries({ cash: report.cash, income: report.income, balance: report.balance });
  const named = statements.filter(([name]) => about.includes(name));
  const items = (named.length > 0 ? named : statements).flatMap(([, statement]) => Object.entries(statement));
  return Object.fromEntries(
    items.filter(([, amount]) => amount !== 0).map(([item, amount]) => [item.toLowerCase(), amount]),
  );
}

function piotroskiScore(report: Report): number {
  const now = ratiosOf(report, report.heading.date);
  const lastYear = earlier(report, 1);
  const before = ratiosOf(lastYear, lastYear.heading.date);
  return [
    now.returnOnAssets > 0,
    report.cash.operatingCashFlow > 0,
    now.incomeQuality > 1,
    now.debtToAssetsRatio < before.debtToAssetsRatio,
    now.numberOfShares <= before.numberOfShares,
    ...(["returnOnAssets", "currentRatio", "grossProfitMargin", "assetTurnover"] as const).map(
      (ratio) => now[ratio] > before[ratio],
    ),
  ].filter(Boolean).length;
}

/** What analysts expected of a report: within a few percent of what came. */
export const expected = (report: Report, amount: number): number =>
  amount * between(0.965, 1.02, report.company.symbol, report.quarter, "estimate");

function estimates(company: Company, ask: Ask): Row[] {
  const cadence = cadenceOf(ask);
  const quarters = span(2015 * 4, (yearOf(lastDay()) + 4) * 4 - 1).filter(
    (quarter) => cadence === "quarter" || quarter % 4 === 3,
  );
  return quarters.map((quarter) => {
    const report = reportOf(company, quarter, cadence);
    const {
      revenue,
      ebitda,
      ebit,
      netIncome,
      epsDiluted: eps,
      sellingGeneralAndAdministrativeExpenses: sgaExpense,
    } = report.income;
    const row: Row = {
      date: report.heading.date,
      numAnalystsRevenue: whole(9, 24, company.symbol, quarter),
      numAnalystsEps: whole(9, 24, quarter),
    };
    for (const [item, amount] of Object.entries({ revenue, ebitda, ebit, netIncome, eps, sgaExpense })) {
      for (const [suffix, factor] of Object.entries({ Low: 0.95, Avg: 1, High: 1.06 }))
        row[item + suffix] = round(expected(report, amount) * factor, item === "eps" ? 4 : 0);
    }
    return row;
  });
}

function earnings(company: Company, { operation }: Ask): Row[] {
  const filed = lastFiled(company);
  // Where actual figures cannot be pending, the rows are past ones only.
  return span(FIRST_YEAR * 4, filed + (operation.future ? 1 : 0)).map((quarter) => {
    const report = reportOf(company, quarter, "quarter");
    const { epsDiluted, revenue } = report.income;
    const date = filingDay(company, quarter);
    return {
      ...report.heading,
      date,
      periodEnding: report.heading.date,
      lastUpdated: quarter > filed ? lastDay() : date,
      epsActual: quarter > filed ? null : epsDiluted,
      revenueActual: quarter > filed ? null : revenue,
      epsEstimated: round(expected(report, epsDiluted), 4),
      revenueEstimated: Math.round(expected(report, revenue)),
      time: "amc",
      confirmed: true,
    };
  });
}

const current = (company: Company) => everyFigure(latestReport(company), barOn(company).date);

export const fundamentalTables: Table[] = [
  { ...perCompany(["epsActual"], earnings), others: firstReports },
  perCompany(["revenueAvg"], estimates),
  perCompany(
    ["costOfRevenue"],
    perReport(({ income }) => income),
  ),
  perCompany(
    ["totalCurrentAssets"],
    perReport(({ balance }) => balance),
  ),
  perCompany(
    ["netChangeInCash"],
    perReport(({ cash }) => cash),
  ),
  perCompany(
    ["growthRevenue", "growthTotalAssets", "growthFreeCashFlow", "revenueGrowth"],
    perReport((report, ask) => growthOf(report, ask.fields)),
  ),
  perCompany(
    ["data"],
    perReport((report, ask) => ({ data: openData(report, ask) })),
  ),
  perCompany(
    ["currentRatio", "addTotalDebt", "ownersEarnings"],
    perReport((report) => everyFigure(report)),
  ),
  perCompany(["currentRatioTTM"], (company) => [current(company)]),
  perCompany(["piotroskiScore"], (company) => [
    { ...current(company), piotroskiScore: piotroskiScore(latestReport(company)) },
  ]),
  perCompany(["employeeCount"], (company) =>
    reportsOf(company, "annual").map(({ heading }) => ({ ...heading, employees: employeesOn(company, heading.date) })),
  ),
  perCompany(["linkJson"], (company) =>
    (["quarter", "annual"] as const)
      .flatMap((cadence) => reportsOf(company, cadence).map(({ heading }) => heading))
      .sort((a, b) => b.date.localeCompare(a.date)),
  ),
];
