import { isIdentifying } from "../table/select.js";
import { readRows } from "../table/values.js";
import { costOf, estimateTokens, marginFor } from "./estimate.js";
import { fitsIn, mostThat } from "./fit.js";
import { boundNotes, notesOf } from "./notes.js";
import { leftOut, restOf, selectList } from "./omitted.js";
import { compose, composeRows, leadingLines, type Page } from "./page.js";
import { count, counted, listInNote } from "./quoting.js";

const MOST_NAMED = 6;

function rowsShown(page: Page, shown: number): string {
  const { rowCount } = page.selection.table;
  if (shown === rowCount) return "";
  const rest = restOf(page, { limit: rowCount - shown, offset: shown });
  return shown > 0 ? `Shown: first ${count(shown)}; ${leftOut(page, shown)}. ${rest}` : `No row fits. ${rest}`;
}

/** As many whole rows as fit, from the first on. Nothing if none does. */
export function fromStart(page: Page, lines: readonly string[], columnsNote = ""): string[] | undefined {
  const attempt = (shown: number) => {
    const omitted = [columnsNote, rowsShown(page, shown)].filter(Boolean).join(" ");
    return compose(page, lines.slice(0, shown), { omitted });
  };
  let room = page.budget - marginFor(page.budget) - estimateTokens(attempt(0).join(""));
  const tooMany = lines.findIndex((line) => {
    room -= costOf(`${line}\n`);
    return room < 0;
  });
  // The notes change a little with the count, so the last word goes to the finished text.
  for (let shown = tooMany < 0 ? lines.length : tooMany + 1; shown > 0; shown--) {
    const blocks = attempt(shown);
    if (fitsIn(page.budget, ...blocks)) return blocks;
  }
  return undefined;
}

/** A query for as much of one long value as an answer can hold. */
function firstStretch(page: Page, column: number, text: string): string {
  const fits = (length: number) => fitsIn(page.budget / 2, text.slice(0, length));
  return `substr(${selectList(page, [column])}, 1, ${mostThat(Math.min(text.length, page.budget * 4), fits)})`;
}

/** Names the columns that were left out. A value too long for any answer can be read a stretch at a time. */
function columnsLeftOut(page: Page, kept: readonly number[], stretch?: string): string {
  const keptSet = new Set(kept);
  const dropped = page.columns.filter((column) => !keptSet.has(column));
  const names = dropped.map((column) => page.result.columns[column] ?? "");
  const select = stretch ?? selectList(page, dropped.slice(0, MOST_NAMED));
  const rest = restOf(page, { select, limit: stretch ? 1 : page.selection.table.rowCount, offset: 0 });
  return `Too wide, so ${counted(dropped.length, "column")} left out: ${listInNote(names, MOST_NAMED)}. ${rest}`;
}

/** For rows too wide for the budget: whole values of the columns that fit, the identifying ones first. */
export async function narrowed(page: Page): Promise<string[] | undefined> {
  const sample = await readRows(page.selection.table, 0, 3);
  const textAt = (column: number) => String(sample[0]?.[column] ?? "");
  const oversized = new Set(page.columns.filter((column) => !fitsIn(page.budget / 2, textAt(column))));
  const [longValue] = oversized;
  const stretch = longValue === undefined ? undefined : firstStretch(page, longValue, textAt(longValue));
  const usable = page.columns.filter((column) => !oversized.has(column));
  const identifies = (column: number) => isIdentifying(page.result, page.result.columns[column] ?? "");
  const ranked = [...usable.filter(identifies), ...usable.filter((column) => !identifies(column))];
  const hoisted = page.selection.columns.filter((column) => !page.columns.includes(column));
  const keep = (length: number) => {
    const columns = ranked.slice(0, length).sort((a, b) => a - b);
    const told = notesOf(page.result, { ...page.selection, columns: [...hoisted, ...columns] });
    const notes = { ...page.notes, ...boundNotes(told, page.budget) };
    return { narrow: { ...page, columns, notes }, note: columnsLeftOut(page, columns, stretch) };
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
  const blocks = compose(narrow, [], { omitted: stretch ? note : rowsShown(page, 0) });
  return fitsIn(page.budget, ...blocks) ? blocks : undefined;
}
