// A filed report as one document, or as a workbook.
import { capitalised, inWords } from "../common/words.js";
import { COMPANIES } from "./market/listings.js";
import { type Report, reportsOf } from "./market/reports.js";
import type { Ask } from "./tables/table.js";

export function reportFor({ args: { symbol, year, period = "FY" } }: Ask): Report | undefined {
  return COMPANIES.filter((company) => company.symbol === symbol?.toUpperCase())
    .flatMap((company) => reportsOf(company, period === "FY" ? "annual" : "quarter"))
    .findLast(({ heading }) => heading.period === period && (!year || heading.year === Number(year)));
}

const label = (item: string) => capitalised(inWords(item));

/** Lines of a label and a value, by section. */
function sectionsOf({ company, heading, income, balance, cash }: Report) {
  const lines = (items: Record<string, string | number>) =>
    Object.entries({ periodEnd: heading.date, ...items }).flatMap(([item, value]) =>
      Number(value) === 0 ? [] : [[label(item), value] as const],
    );
  return Object.entries({
    "Cover Page": lines({
      documentType: heading.formType,
      registrantName: company.name,
      notice: "Invented for the demo",
    }),
    "Statements of Operations": lines(income),
    "Balance Sheets": lines(balance),
    "Statements of Cash Flows": lines(cash),
  });
}

export function reportDocument(report: Report) {
  const sections = sectionsOf(report).map(([title, lines]) => [
    title,
    lines.map(([item, value]) => ({ [item]: [value] })),
  ]);
  return {
    symbol: report.company.symbol,
    period: report.heading.period,
    year: String(report.heading.year),
    ...Object.fromEntries(sections),
  };
}

export async function reportWorkbook(report: Report): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeWorkbook } = await import("write-excel-file/node");
  const sheets = sectionsOf(report).map(([sheet, lines]) => ({
    sheet,
    data: lines.map((line) => [...line]),
    columns: [{ width: 48 }, { width: 22 }],
  }));
  return new Uint8Array(await writeWorkbook(sheets).toBuffer());
}
