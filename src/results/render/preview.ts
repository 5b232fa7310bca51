import { readRows } from "../table/values.js";
import type { Cell, Table } from "../types.js";
import { fitsIn, mostThat } from "./fit.js";
import { rangesOf } from "./notes.js";
import { leftOut, restOf } from "./omitted.js";
import { composeRows, type Page } from "./page.js";
import { sqlText } from "./quoting.js";

const PREVIEW_TOKENS = 2000;
const MOST_AT_EACH_END = 50;
const MOST_SYMBOLS = 20;

/** Both ends of a run of rows. They overlap when it is short. */
interface Ends {
  first: Cell[][];
  last: Cell[][];
  rowCount: number;
  symbol?: string;
}

async function endsOf(table: Table): Promise<Ends> {
  const { rowCount } = table;
  const last = await readRows(table, Math.max(0, rowCount - MOST_AT_EACH_END));
  return { first: await readRows(table, 0, MOST_AT_EACH_END), last, rowCount };
}

/** Nothing unless there are a few symbols. */
async function endsBySymbol(table: Table): Promise<Ends[]> {
  const column = table.columns.indexOf("symbol");
  if (column < 0 || table.stats[column]?.constant) return [];
  const bySymbol = new Map<string, Ends>();
  for await (const batch of table.batches()) {
    for (const row of batch) {
      const symbol = row[column];
      if (typeof symbol !== "string") return [];
      const ends = bySymbol.get(symbol) ?? { first: [], last: [], rowCount: 0, symbol };
      if (bySymbol.set(symbol, ends).size > MOST_SYMBOLS) return [];
      if (ends.rowCount++ < MOST_AT_EACH_END) ends.first.push(row);
      if (ends.last.push(row) > MOST_AT_EACH_END) ends.last.shift();
    }
  }
  return [...bySymbol.values()];
}

function rowsAtEnds({ first, last, rowCount }: Ends, each: number): Cell[][] {
  const fromEnd = Math.min(each, rowCount - each);
  return [...first.slice(0, each), ...(fromEnd > 0 ? last.slice(-fromEnd) : [])];
}

function composeEnds(page: Page, groups: Ends[], each: number, ranges?: string): string[] | undefined {
  const cut = groups.find((ends) => ends.rowCount > 2 * each);
  if (!cut) return undefined;
  const rows = groups.flatMap((ends) => rowsAtEnds(ends, each));
  const where = cut.symbol === undefined ? undefined : `symbol = ${sqlText(cut.symbol)}`;
  const rest = restOf(page, { where, limit: cut.rowCount - 2 * each, offset: each });
  const shown = `Shown: first ${each} and last ${each}${where ? ` of each of ${groups.length} symbols` : ""}`;
  const likewise = where && page.view.canQuery ? ", and so for each symbol" : "";
  return composeRows(page, rows, { omitted: `${shown}; ${leftOut(page, rows.length)}. ${rest}${likewise}`, ranges });
}

/** The first and last rows, of each symbol if there are a few. Nothing if not even one of each fits. */
export async function preview(page: Page): Promise<string[] | undefined> {
  const { table } = page.selection;
  const target = Math.min(PREVIEW_TOKENS, page.budget);
  const ranges = rangesOf(page.result, page.columns, target / 3);
  const choices = [await endsBySymbol(table), [await endsOf(table)]];
  for (const groups of choices) {
    const attempt = (budget: number, each: number, told?: string) => {
      const blocks = composeEnds(page, groups, each, told);
      return blocks && fitsIn(budget, ...blocks) ? blocks : undefined;
    };
    const each = mostThat(MOST_AT_EACH_END, (tried) => !!attempt(target, tried, ranges));
    // Wide rows may take a preview past its usual size, and then push out the ranges.
    const roomy = Math.min(page.budget, groups.length > 1 ? target * 1.5 : page.budget);
    const blocks = attempt(roomy, Math.max(each, 1), ranges) ?? attempt(roomy, 1);
    if (blocks) return blocks;
  }
  return undefined;
}
