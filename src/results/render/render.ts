import { select } from "../table/select.js";
import type { Result, ToolResult, ViewOptions } from "../types.js";
import { estimateTokens } from "./estimate.js";
import { clip, fitsIn } from "./fit.js";
import { asContent, blocksOf } from "./formats.js";
import { fromStart, narrowed } from "./from-start.js";
import { boundNotes, hoistConstants, noteLines, notesOf } from "./notes.js";
import { compose, leadingLines, type Page } from "./page.js";
import { preview } from "./preview.js";
import { counted } from "./quoting.js";

/** "No limit" still has to be one message that a process can hold. Only the largest bulk files reach this. */
const MOST_TOKENS = 30_000_000;
/** Of the budget: what notes may take once rows have to make way, and what constants may take. */
const NOTES_SHARE = 0.4;
const CONSTANTS_SHARE = 0.25;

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
  const budget = Math.min(view.maxTokens || MOST_TOKENS, MOST_TOKENS);
  const selection = await select(result, view.fields);
  const { table, original } = selection;
  const notes = notesOf(result, selection);
  if (view.format === "json" && original) {
    const blocks = blocksOf("json", noteLines(notes), JSON.stringify(original));
    if (fitsIn(budget, ...blocks)) return blocks;
  }

  const { columns, constants } =
    view.format === "json"
      ? { columns: selection.columns }
      : hoistConstants(table, selection.columns, budget * CONSTANTS_SHARE);
  let page: Page = { result, selection, view, budget, columns, notes: { ...notes, constants } };
  // A cell is at least a token, so a table with more cells than that is not worth writing out.
  const filled = columns.reduce(
    (sum, column) => sum + (table.stats[column]?.numbers ?? 0) * 2 + (table.stats[column]?.texts ?? 0),
    0,
  );
  const lines = filled / 2 <= budget || result.readFromStart ? await leadingLines(page) : undefined;
  const whole = () => {
    const blocks = lines?.length === table.rowCount ? compose(page, lines) : undefined;
    return blocks && fitsIn(budget, ...blocks) ? blocks : undefined;
  };
  const untouched = whole();
  if (untouched) return untouched;

  page = { ...page, notes: boundNotes(page.notes, budget * NOTES_SHARE) };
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
