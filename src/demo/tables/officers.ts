// Executives: who they are, their pay and their trades.
import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { endedYears, lastDay, quarterNames, tradingDayFrom, yearOf } from "../market/calendar.js";
import { whole } from "../market/chance.js";
import { COMPANIES, type Company, cikOf } from "../market/listings.js";
import { round, span } from "../market/numbers.js";
import { closeOn } from "../market/prices.js";
import { filedQuarters, filingDay } from "../market/reports.js";
import { perCompany, type Table } from "./table.js";

const FINANCE_CHIEFS = [
  "Bram Oakhollow",
  "Celia Wrenmoor",
  "Dev Ashcombe",
  "Elin Varrow",
  "Farid Stonecrop",
  "Greta Imbery",
];

export function officersOf(company: Company) {
  const place = COMPANIES.findIndex(({ symbol }) => symbol === company.symbol);
  return [
    { name: company.ceo, title: "Chief Executive Officer", salary: 1_400_000, cik: cikOf(300 + place) },
    { name: FINANCE_CHIEFS[place] ?? "", title: "Chief Financial Officer", salary: 800_000, cik: cikOf(400 + place) },
  ] as const;
}
type Officer = ReturnType<typeof officersOf>[number];

function payOf({ salary: base, name }: Officer, year: number) {
  const salary = round(base * 1.03 ** (year - 2025), -3);
  const stockAward = salary * whole(5, 9, name, year);
  const parts = {
    salary,
    bonus: 0,
    stockAward,
    optionAward: 0,
    incentivePlanCompensation: salary * 1.5,
    allOtherCompensation: salary / 20,
  };
  return { ...parts, total: Object.values(parts).reduce((sum, part) => sum + part) };
}

/** Each quarter an officer is awarded shares, then sells some of them. */
function insiderTrades(company: Company) {
  return officersOf(company).flatMap((officer) => {
    let securitiesOwned = 250_000;
    return filedQuarters(company, 2018).flatMap((quarter) => {
      const award = 100 * whole(80, 200, officer.cik, quarter);
      return [award, -100 * whole(30, 80, quarter, officer.cik)].flatMap((shares, step) => {
        const transactionDate = tradingDayFrom(addDays(filingDay(company, quarter), 2 + 7 * step));
        const filingDate = tradingDayFrom(addDays(transactionDate, 2));
        securitiesOwned += shares;
        if (filingDate > lastDay()) return [];
        return {
          ...quarterNames(quarter + 1),
          transactionDate,
          date: filingDate,
          reportingCik: officer.cik,
          reportingName: officer.name,
          typeOfOwner: `officer: ${officer.title}`,
          transactionType: shares > 0 ? "A-Award" : "S-Sale",
          acquisitionOrDisposition: shares > 0 ? "A" : "D",
          securitiesTransacted: Math.abs(shares),
          securitiesOwned,
          securityName: "Common Stock",
          price: shares > 0 ? 0 : closeOn(company, transactionDate),
          formType: "4",
        };
      });
    });
  });
}

function insiderTotals(company: Company): Row[] {
  const trades = insiderTrades(company);
  const quarters = new Map(trades.map(({ year, quarter }) => [`${year}Q${quarter}`, { year, quarter }]));
  return [...quarters.values()].reverse().map(({ year, quarter }) => {
    const row: Row = { year, quarter, totalPurchases: 0 };
    for (const [side, Side] of [
      ["acquired", "Acquired"],
      ["disposed", "Disposed"],
    ] as const) {
      const sizes = trades
        .filter(
          (trade) =>
            trade.year === year && trade.quarter === quarter && Side.startsWith(trade.acquisitionOrDisposition),
        )
        .map((trade) => trade.securitiesTransacted);
      const sum = sizes.reduce((a, b) => a + b, 0);
      Object.assign(row, {
        [`${side}Transactions`]: sizes.length,
        [`total${Side}`]: sum,
        [`average${Side}`]: sum / (sizes.length || 1),
      });
    }
    const sales = Number(row.disposedTransactions);
    return {
      ...row,
      totalSales: sales,
      acquiredDisposedRatio: sales > 0 ? Number(row.acquiredTransactions) / sales : null,
    };
  });
}

/** The years whose annual disclosures are out, newest first. */
export const pastYears = () => span(2019, yearOf(addDays(lastDay(), -140)) - 1).reverse();

export const officerTables: Table[] = [
  perCompany(["yearBorn"], (company) =>
    officersOf(company).map((officer) => ({
      ...officer,
      pay: payOf(officer, 2025).total,
      yearBorn: whole(1962, 1978, officer.name),
      active: true,
    })),
  ),
  perCompany(["nameAndPosition", "averageCompensation"], (company, { fields }) =>
    (fields.includes("salary") ? pastYears() : endedYears()).flatMap<Row>((year) => {
      const rows = officersOf(company).map((officer) => ({
        year,
        date: `${year + 1}-03-20`,
        nameAndPosition: `${officer.name}, ${officer.title}`,
        ...payOf(officer, year),
      }));
      return fields.includes("salary")
        ? rows
        : { year, averageCompensation: rows.reduce((sum, row) => sum + row.total, 0) / rows.length };
    }),
  ),
  perCompany(["securitiesTransacted"], insiderTrades),
  perCompany(["acquiredTransactions"], insiderTotals),
  perCompany(["reportingName"], (company) =>
    officersOf(company).map(({ name, cik }) => ({ reportingCik: cik, reportingName: name, searchText: name })),
  ),
];
