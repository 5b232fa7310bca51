import type { Selection } from "../table/select.js";
import type { Cell, Result, ViewOptions } from "../types.js";
import { MOST_BYTES_A_TOKEN } from "./fit.js";
import { blocksOf, layoutOf } from "./formats.js";
import { type Notes, noteLines } from "./notes.js";

/** An answer before its rows are chosen. */
export interface Page {
  result: Result;
  selection: Selection;
  view: ViewOptions;
  budget: number;
  notes: Notes;
  /** The chosen columns, less those stated once in the notes. */
  columns: readonly number[];
}

export const layoutFor = ({ view, result, columns }: Page) => layoutOf(view.format, result.columns, columns);

export const compose = (page: Page, lines: readonly string[], more?: Partial<Notes>): string[] =>
  blocksOf(page.view.format, noteLines({ ...page.notes, ...more }), layoutFor(page).table(lines));

export function composeRows(page: Page, rows: readonly (readonly Cell[])[], more?: Partial<Notes>): string[] {
  return compose(page, rows.map(layoutFor(page).line), more);
}

/** The first rows as text, up to the first that is surely past the budget. */
export async function leadingLines(page: Page): Promise<string[]> {
  const { line } = layoutFor(page);
  const lines: string[] = [];
  let room = page.budget * MOST_BYTES_A_TOKEN;
  for await (const batch of page.selection.table.batches()) {
    for (const row of batch) {
      const text = line(row);
      room -= Math.max(text.length, 2);
      if (room < 0) return lines;
      lines.push(text);
    }
  }
  return lines;
}
