// Transcripts, news and filings, all written from the statements and prices.
import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { lastDay, quarterNames, tradingDayFrom } from "../market/calendar.js";
import { ANALYSTS, type Company, isCompany, type Listing } from "../market/listings.js";
import { percentChange } from "../market/numbers.js";
import { barsOf } from "../market/prices.js";
import { earlier, filedQuarters, filingDay, type Report, reportOf } from "../market/reports.js";
import { expected } from "./fundamentals.js";
import { officersOf } from "./officers.js";
import { type Ask, perCompany, perListing, type Table } from "./table.js";

export const FIRST_CALL_YEAR = 2015;

const dollars = (amount: number) =>
  amount >= 1e9 ? `$${(amount / 1e9).toFixed(2)} billion` : `$${Math.round(amount / 1e6)} million`;
const percent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;
const move = (now: number, before: number) =>
  `${now >= before ? "up" : "down"} ${Math.abs(percentChange(now, before)).toFixed(1)}%`;

function transcript(report: Report): string {
  const { company, heading, income, cash, balance } = report;
  const [chief, finance] = officersOf(company);
  const [first, second] = ANALYSTS;
  const next = reportOf(company, report.quarter + 1, "quarter");
  const outlook = expected(next, next.income.revenue);
  const margin = next.income.grossProfit / next.income.revenue;
  return [
    `Operator: Good afternoon, and welcome to the ${company.name} call for ${heading.period} ${heading.year}. The company and everyone on this call are invented. I will now hand over to ${chief.name}, ${chief.title}.`,
    `${chief.name}: Thank you. Revenue was ${dollars(income.revenue)}, ${move(income.revenue, earlier(report, 1).income.revenue)} on a year ago. ${company.products[0]} remained our largest segment, and we kept investing in ${company.products[1]} and ${company.products[2]}.`,
    `${finance.name}: Gross margin was ${percent(income.grossProfit / income.revenue)} and operating margin ${percent(income.operatingIncome / income.revenue)}. Net income came to ${dollars(income.netIncome)}, or $${income.epsDiluted.toFixed(2)} per diluted share. Operating cash flow was ${dollars(cash.operatingCashFlow)}, and we ended the quarter with ${dollars(balance.cashAndShortTermInvestments)} in cash and securities.`,
    `${finance.name}: Turning to guidance. For ${next.heading.period} ${next.heading.year} we expect revenue between ${dollars(outlook * 0.98)} and ${dollars(outlook * 1.02)}, and a gross margin of about ${Math.round(100 * margin)}%.`,
    `Operator: Our first question comes from ${first.analystName} of ${first.firmName}.`,
    `${first.analystName}: Thanks. What does the guidance assume about prices and demand?`,
    `${chief.name}: Steady prices, and orders at the pace of the last few weeks. We have not counted on any new product.`,
    `${second.analystName}: How are you thinking about capital allocation?`,
    `${finance.name}: The business comes first: capital expenditure was ${dollars(-cash.capitalExpenditure)} this quarter. What we do not need goes back to shareholders.`,
    "Operator: That ends today's call. You may now disconnect.",
  ].join("\n");
}

/** A company's earnings calls, dated on the day they were held. */
export const callRows = (company: Company): Row[] =>
  filedQuarters(company, FIRST_CALL_YEAR).map((quarter) => ({
    ...quarterNames(quarter),
    date: filingDay(company, quarter),
  }));

/** A story every week, on how the price moved. */
function stories(listing: Listing, { fields }: Ask): Row[] {
  const fridays = barsOf(listing).filter(({ date }) => date >= "2020" && new Date(date).getUTCDay() === 5);
  return fridays.slice(1).map(({ date, close }, week) => {
    const change = move(close, fridays[week]?.close ?? close);
    const text = `${listing.name} closed the week at ${close}, ${change}. This story is invented.`;
    return {
      date: `${date} 16:30:00`,
      title: `${listing.name} ends the week ${change}`,
      [fields.includes("content") ? "content" : "text"]: text,
      tickers: `${listing.exchange}:${listing.symbol}`,
    };
  });
}

/** A report and its announcement each quarter, with trading updates and other news in between. */
function filings(company: Company) {
  return filedQuarters(company)
    .flatMap((quarter) => {
      const { filingDate, formType } = reportOf(company, quarter, "quarter").heading;
      const eightK = (days: number, hasFinancials: boolean) => ({
        date: tradingDayFrom(addDays(filingDate, days)),
        formType: "8-K",
        hasFinancials,
      });
      return [
        { date: filingDate, formType, hasFinancials: true },
        ...[0, 23, 46, 69].map((days) => eightK(days, true)),
        eightK(35, false),
      ];
    })
    .filter(({ date }) => date <= lastDay());
}

export const filingsOf = (company: Company, { about }: Ask): Row[] =>
  filings(company).filter((filing) =>
    about.includes("8-k") ? filing.formType === "8-K" : !about.includes("financial") || filing.hasFinancials,
  );

export const documentTables: Table[] = [
  perListing(["site"], stories),
  perCompany(["content"], (company, { args }) =>
    callRows(company)
      .filter(({ year }) => !args.year || year === Number(args.year))
      .map((call) => ({
        ...call,
        content: transcript(reportOf(company, Number(call.year) * 4 + Number(call.quarter) - 1, "quarter")),
      })),
  ),
  perListing(["noOfTranscripts"], (listing) =>
    isCompany(listing) ? [{ noOfTranscripts: callRows(listing).length }] : [],
  ),
];
