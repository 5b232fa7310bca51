// What the loopback FMP answers, with the row caps, date windows and page sizes of the description.
import { bindings } from "../../../generated/bindings.js";
import { addDays, addMonths } from "../../../src/common/dates.js";
import type { Operation, Row } from "../../../src/common/descriptor.js";
import { bars, bulkRows, chance, filled, LAST_DAY, priceOf, TRADING_DAYS } from "./market.js";

type Query = Partial<Record<string, string>>;
type Reply = (query: Query, operation: Operation) => Row[];

const TRADES_A_DAY = 1000;

function dailyBars({ symbol = "", from = "", to = LAST_DAY }: Query, { rowCap }: Operation) {
  const rows = [];
  for (const bar of bars(symbol)) {
    if (bar.date < from || rows.length === rowCap) break;
    if (bar.date <= to) rows.push(bar);
  }
  return rows;
}

const adjustedBars: Reply = (query, operation) =>
  dailyBars(query, operation).map(({ symbol, date, open, high, low, close, volume }) => {
    return { symbol, date, adjOpen: open, adjHigh: high, adjLow: low, adjClose: close, volume };
  });

const company: Reply = ({ symbol = "" }, { fields }) => {
  const known = { symbol, name: `${symbol} Inc.`, price: priceOf(symbol), exchange: "NASDAQ", currency: "USD" };
  return [filled(fields, { ...known, timestamp: Date.parse(LAST_DAY) / 1000 }, symbol)];
};

const statements: Reply = ({ symbol, period, limit = "5" }, { fields, path }) =>
  Array.from({ length: Number(limit) }, (_, back) => {
    const quarterly = period === "quarter";
    const date = addDays(addMonths(addDays(LAST_DAY, 1), -back * (quarterly ? 3 : 12)), -1);
    const known = { symbol, date, fiscalYear: date.slice(0, 4), period: quarterly ? `Q${4 - (back % 4)}` : "FY" };
    return filled(fields, { ...known, reportedCurrency: "USD" }, `${path}${symbol}${date}`, 1e10);
  });

const treasuryRates: Reply = ({ from = "", to = LAST_DAY }, { fields, range }) => {
  const earliest = addDays(to, -Number(range?.windowDays));
  const days = TRADING_DAYS.filter((date) => date <= to && date >= from && date >= earliest);
  return days.map((date) => filled(fields, { date }, date, 4));
};

const insiderTrades: Reply = ({ page = "0", limit = "100" }, { fields, paging }) => {
  const size = Math.min(Number(limit), paging?.size ?? Infinity);
  return Array.from({ length: size }, (_, index) => {
    const place = Number(page) * size + index;
    return filled(
      fields,
      { symbol: `T${place % 500}`, date: TRADING_DAYS[Math.floor(place / TRADES_A_DAY)] },
      `${place}`,
    );
  });
};

const REPLIES: Record<string, Reply> = {
  getQuote: company,
  getCompanyProfile: company,
  getFullChart: dailyBars,
  getDividendAdjustedChart: adjustedBars,
  getIncomeStatement: statements,
  getBalanceSheetStatement: statements,
  getCashFlowStatement: statements,
  getTreasuryRates: treasuryRates,
  getLatestInsiderTrading: insiderTrades,
  getAnalystEstimates: statements,
  getDividends: () => [],
};

function bulkFile(date: string): string {
  const next = chance(date);
  const price = () => (500 * next()).toFixed(2);
  const lines = Array.from(
    { length: bulkRows(date) },
    (_, index) => `"T${index}","${date}",${Array.from({ length: 5 }, price)},${Math.round(1e7 * next())}\n`,
  );
  return `"symbol","date","open","low","high","close","adjClose","volume"\n${lines.join("")}`;
}

/** The body for a request, or nothing for a path that the benchmark does not use. */
export function replyTo({ pathname, searchParams }: URL): { type: string; body: Buffer } | undefined {
  const query: Query = Object.fromEntries(searchParams);
  const operation = Object.values(bindings).find((one) => pathname === `/stable${one.operation.path}`)?.operation;
  if (operation?.reply === "csv") return { type: "text/csv", body: Buffer.from(bulkFile(query.date ?? LAST_DAY)) };
  const rows = operation && REPLIES[operation.id]?.(query, operation);
  return rows && { type: "application/json", body: Buffer.from(JSON.stringify(rows, null, 2)) };
}
