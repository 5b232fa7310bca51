import { type Selection, select } from "../table/select.js";
import type { ColumnStats, Result, Table, ToolResult, ViewOptions } from "../types.js";
import { estimateTokens } from "./estimate.js";
import { clip, fitsIn } from "./fit.js";
import { asContent, blocksOf } from "./formats.js";
import { fromStart, narrowed } from "./from-start.js";
import { boundNotes, hoistConstants, noteLines, notesOf } from "./notes.js";
import { compose, leadingLines, type Page } from "./page.js";
import { preview } from "./preview.js";
import { counted } from "./quoting.js";

/** Without a limit an answer is still one message that a process has to hold, so a larger table gets a preview. */
const LARGEST_WHOLE_BYTES = 48 * 2 ** 20;
const HUGE_TABLE_BUDGET = 100_000;

const sumOver = (table: Table, columns: readonly number[], amount: (stats: ColumnStats) => number): number =>
  columns.reduce((sum, column) => sum + (table.stats[column] ? amount(table.stats[column]) : 0), 0);

function budgetFor({ table, columns }: Selection, maxTokens: number): number {
  const huge = sumOver(table, columns, ({ bytes }) => bytes) > LARGEST_WHOLE_BYTES;
  return huge ? Math.min(maxTokens || HUGE_TABLE_BUDGET, HUGE_TABLE_BUDGET) : maxTokens || Number.POSITIVE_INFINITY;
}

/** For a budget too small for any row: the few words that matter most. */
function bare({ result, view, budget }: Page): string[] {
  const marks = [result.complete ? "" : " incomplete", result.invented ? " invented" : ""].join("");
  const hint =
    result.rowCount > 0 ? `, none shown: raise max-tokens${view.canQuery ? " or use query_results" : ""}` : "";
  const rows = view.format === "json" ? ["[]"] : [];
  const note = `# ${result.id}${marks}: ${counted(result.rowCount, "row")}${hint}`;
  return [...rows, clip(note, budget - estimateTokens(rows.join("")))];
}

async function blocksFor(result: Result, view: ViewOptions): Promise<string[]> {
  const selection = await select(result, view.fields);
  const { table, original } = selection;
  const budget = budgetFor(selection, view.maxTokens);
  const notes = notesOf(result, selection);
  if (view.format === "json" && original) {
    const blocks = blocksOf("json", noteLines(notes), JSON.stringify(original));
    if (fitsIn(budget, ...blocks)) return blocks;
  }

  const { columns, constants } =
    view.format === "json" ? { columns: selection.columns } : hoistConstants(table, selection.columns, budget);
  let page: Page = { result, selection, view, budget, columns, notes: { ...notes, constants } };
  // A value is at least a token, so a table with more values than that is not worth writing out.
  const mayFit = sumOver(table, columns, ({ numbers, texts }) => numbers + texts) <= budget;
  const lines = mayFit ? await leadingLines(page) : undefined;
  const whole = () => {
    const blocks = lines?.length === table.rowCount ? compose(page, lines) : undefined;
    return blocks && fitsIn(budget, ...blocks) ? blocks : undefined;
  };
  const untouched = whole();
  if (untouched) return untouched;

  page = { ...page, notes: boundNotes(page.notes, budget) };
  if (table.rowCount === 0) return whole() ?? bare(page);
  return (
    whole() ??
    (result.readFromStart || selection.where ? undefined : await preview(page)) ??
    fromStart(page, lines ?? (await leadingLines(page))) ??
    (await narrowed(page)) ??
    bare(page)
  );
}

/** Shows a result within the token budget: whole if it fits, or else a part, saying what is left out. */
export async function renderResult(result: Result, view: ViewOptions): Promise<ToolResult> {
  return { content: (await blocksFor(result, view)).map(asContent) };
}
