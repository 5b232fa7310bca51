import { isIdentifying } from "../table/select.js";
import { readRows } from "../table/values.js";
import type { Cell } from "../types.js";
import { fitsIn, mostThat } from "./fit.js";
import { leftOut, restOf, selectList } from "./omitted.js";
import { compose, composeRows, leadingLines, type Page } from "./page.js";
import { count, counted, listInNote } from "./quoting.js";

const MOST_NAMED = 6;

function rowsShown(page: Page, shown: number): string {
  const { rowCount } = page.selection.table;
  if (shown === rowCount) return "";
  const rest = restOf(page, { limit: rowCount - shown, offset: shown });
  return `Shown: first ${count(shown)}; ${leftOut(page, shown)}. ${rest}`;
}

/** As many whole rows as fit, from the first on. Nothing if none does. */
export function fromStart(page: Page, lines: readonly string[], columnsNote = ""): string[] | undefined {
  const attempt = (shown: number) => {
    const omitted = [columnsNote, rowsShown(page, shown)].filter(Boolean).join(" ");
    return compose(page, lines.slice(0, shown), { omitted });
  };
  const fits = (shown: number) => fitsIn(page.budget, ...attempt(shown));
  const shown = fits(lines.length) ? lines.length : mostThat(lines.length, fits);
  return shown > 0 ? attempt(shown) : undefined;
}

/** Names the columns that were left out. A value too long for any answer can be read a stretch at a time. */
function columnsLeftOut(page: Page, kept: readonly number[], oversized: readonly number[]): string {
  const keptSet = new Set(kept);
  const dropped = page.columns.filter((column) => !keptSet.has(column));
  const names = dropped.map((column) => page.result.columns[column] ?? "");
  const select =
    oversized.length > 0
      ? `substr(${selectList(page, oversized.slice(0, 1))}, 1, ${page.budget})`
      : selectList(page, dropped.slice(0, MOST_NAMED));
  const rest = restOf(page, { select, limit: oversized.length > 0 ? 1 : page.selection.table.rowCount, offset: 0 });
  return `Too wide, so ${counted(dropped.length, "column")} left out: ${listInNote(names, MOST_NAMED)}. ${rest}`;
}

/** For rows too wide for the budget: whole values of the columns that fit, the identifying ones first. */
export async function narrowed(page: Page): Promise<string[] | undefined> {
  const sample = await readRows(page.selection.table, 0, 3);
  const isOversized = (cell: Cell) => typeof cell === "string" && !fitsIn(page.budget / 2, cell);
  const oversized = page.columns.filter((column) => isOversized(sample[0]?.[column]));
  const usable = page.columns.filter((column) => !isOversized(sample[0]?.[column]));
  const identifies = (column: number) => isIdentifying(page.result, page.result.columns[column] ?? "");
  const ranked = [...usable.filter(identifies), ...usable.filter((column) => !identifies(column))];
  const keep = (length: number) => {
    const columns = ranked.slice(0, length).sort((a, b) => a - b);
    return { narrow: { ...page, columns }, note: columnsLeftOut(page, columns, oversized) };
  };

  for (const rows of [sample, sample.slice(0, 1)]) {
    const length = mostThat(Math.min(ranked.length, page.columns.length - 1), (tried) => {
      const { narrow, note } = keep(tried);
      return fitsIn(page.budget, ...composeRows(narrow, rows, { omitted: `${note} ${rowsShown(page, rows.length)}` }));
    });
    if (length === 0) continue;
    const { narrow, note } = keep(length);
    return fromStart(narrow, await leadingLines(narrow), note);
  }
  const { narrow, note } = keep(0);
  const blocks = compose(narrow, [], { omitted: oversized.length > 0 ? note : rowsShown(page, 0) });
  return fitsIn(page.budget, ...blocks) ? blocks : undefined;
}
