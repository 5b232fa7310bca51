import { dayNumber } from "../../common/dates.js";
import { asText } from "../../common/outside.js";
import { periodLabel } from "../core/calendar.js";
import { type Dated, dateOf, inDateOrder } from "../core/history.js";
import { STATEMENTS, type Statement } from "./lines.js";

/** One fiscal period's statements. */
export interface Filing extends Partial<Record<Statement, Dated>> {
  date: string;
  label: string;
  currency?: string;
}

/** The statements of one period can be dated a few days apart. */
const SAME_PERIOD_DAYS = 10;
/** Room for 53-week years and 16-week quarters. */
const LENGTH_SLACK_DAYS = 30;

export const currencyOf = (row: Dated): string | undefined =>
  typeof row.reportedCurrency === "string" && row.reportedCurrency !== "" ? row.reportedCurrency : undefined;

function labelOf(row: Dated, perYear: number): string {
  const year = asText(row.fiscalYear ?? "");
  const quarter = asText(row.period);
  if (perYear === 1) return year || periodLabel(dateOf(row), "annual");
  return year && /^Q[1-4]$/.test(quarter) ? year + quarter : periodLabel(dateOf(row), "quarter");
}

const latestFiledFirst = (a: Dated, b: Dated) => asText(b.filingDate ?? "").localeCompare(asText(a.filingDate ?? ""));

/**
 * Joins the statements by date, oldest first. A missing period or a changed year end leaves a hole, so that
 * neighbours in the list are always neighbours in time.
 */
export function timeline(
  statements: Partial<Record<Statement, readonly Dated[]>>,
  perYear: number,
): (Filing | undefined)[] {
  const isOfPeriod = (row: Dated) => !(perYear === 1 ? /^Q\d$/ : /^FY$/).test(asText(row.period));
  const entries = STATEMENTS.flatMap((statement) =>
    inDateOrder((statements[statement] ?? []).filter(isOfPeriod).sort(latestFiledFirst)).map((row) => ({
      statement,
      row,
    })),
  ).sort((a, b) => dateOf(a.row).localeCompare(dateOf(b.row)));

  const periodDays = 365.25 / perYear;
  const slots: (Filing | undefined)[] = [];
  for (const { statement, row } of entries) {
    const last = slots.at(-1);
    const gap = last ? dayNumber(dateOf(row)) - dayNumber(last.date) : periodDays;
    if (last && gap <= SAME_PERIOD_DAYS) {
      last[statement] ??= row;
      continue;
    }
    const steps = Math.round(gap / periodDays);
    const isRegular = steps > 0 && Math.abs(gap - steps * periodDays) <= LENGTH_SLACK_DAYS;
    // After an irregular period no earlier one lines up, so the hole is wider than any comparison.
    slots.length += isRegular ? steps - 1 : 10 * perYear;
    slots.push({ date: dateOf(row), label: labelOf(row, perYear), currency: currencyOf(row), [statement]: row });
  }
  return slots;
}
