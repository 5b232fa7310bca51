import { addDays } from "../../common/dates.js";
import { daily, FIRST_YEAR, lastDay, quarterEnd, quarterNames, quartersSince, tradingDayFrom } from "./calendar.js";
import type { Company } from "./listings.js";
import { mean, round, span, total } from "./numbers.js";
import { quarterFlows } from "./statements.js";

/** `trailing` is the twelve months up to each quarter's end. */
export type Cadence = "annual" | "quarter" | "trailing";
export type Report = ReturnType<typeof reportOf>;

const DILUTION = 1.008;

export const filingDay = (company: Company, quarter: number): string =>
  tradingDayFrom(addDays(quarterEnd(quarter), 21 + (Number(company.sicCode) % 7)));

const flowsOf = daily((company: Company) => daily((quarter: number) => quarterFlows(company, quarter)));

function added<Items extends Record<string, number>>(last: Items, all: readonly Items[]): Items {
  const sums = Object.keys(last).map((item) => [item, total(all, (items) => items[item] ?? 0)]);
  return Object.fromEntries(sums);
}

/** The statements of the period that ends with a quarter, which may lie in the future. */
export function reportOf(company: Company, quarter: number, cadence: Cadence) {
  const flows = flowsOf(company);
  const quarters = cadence === "quarter" ? 1 : 4;
  const parts = span(quarter - quarters + 1, quarter).map(flows);
  const last = flows(quarter);
  const { opening } = flows(quarter - quarters + 1);
  const income = added(
    last.income,
    parts.map((part) => part.income),
  );
  const shares = Math.round(mean(parts, (part) => part.shares));
  const filingDate = filingDay(company, quarter);
  return {
    company,
    quarter,
    cadence,
    days: quarters === 1 ? 90 : 365,
    heading: {
      ...quarterNames(quarter),
      ...(cadence === "annual" && { period: "FY" }),
      filingDate,
      formType: quarter % 4 === 3 ? "10-K" : "10-Q",
    },
    income: {
      ...income,
      weightedAverageShsOut: shares,
      weightedAverageShsOutDil: Math.round(shares * DILUTION),
      eps: round(income.netIncome / shares, 4),
      epsDiluted: round(income.netIncome / shares / DILUTION, 4),
    },
    opening,
    balance: last.closing,
    cash: {
      ...added(
        last.cash,
        parts.map((part) => part.cash),
      ),
      cashAtBeginningOfPeriod: opening.cashAndCashEquivalents,
      cashAtEndOfPeriod: last.closing.cashAndCashEquivalents,
    },
    dividendPerShare: round(
      total(parts, (part) => part.dividend),
      3,
    ),
  };
}

/** The report of the period before, or of one some years earlier. */
export const earlier = ({ company, quarter, cadence }: Report, years?: number): Report =>
  reportOf(company, quarter - (years ? years * 4 : cadence === "quarter" ? 1 : 4), cadence);

/** The quarters whose results are out, oldest first. */
export const filedQuarters = (company: Company, since = FIRST_YEAR): number[] =>
  quartersSince(since).filter((quarter) => filingDay(company, quarter) <= lastDay());

export const reportsOf = (company: Company, cadence: Cadence): Report[] =>
  filedQuarters(company)
    .filter((quarter) => cadence !== "annual" || quarter % 4 === 3)
    .map((quarter) => reportOf(company, quarter, cadence));

export const lastFiled = (company: Company): number => Math.max(FIRST_YEAR * 4, ...filedQuarters(company));
export const latestReport = (company: Company): Report => reportOf(company, lastFiled(company), "trailing");
