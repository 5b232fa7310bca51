import { columnKind, type Result, select, showCell } from "../../results/index.js";
import type { Cell } from "../../results/types.js";
import { aligned, clipped, lineWidth, printable, styled, terminalWidth, widthOf } from "../terminal.js";

const MOST_ROWS = 2000;
const FEW_ROWS = 20;
const CELL_WIDTHS = [Infinity, 60, 40, 24];
const WHOLE = "A pipe, --format or --output gives everything.";

interface Column {
  /** The name, then the values. */
  cells: string[];
  numeric: boolean;
}

/** Long text is cut with a mark. A number never is. */
const narrowed = (columns: readonly Column[], width: number) =>
  columns.map((column) =>
    column.numeric
      ? column
      : { ...column, cells: column.cells.map((cell, row) => (row > 0 ? clipped(cell, width) : cell)) },
  );

const across = (columns: readonly Column[]) =>
  (columns[0]?.cells ?? []).map((_, row) => columns.map(({ cells }) => cells[row] ?? ""));
const down = (columns: readonly Column[]) => columns.map(({ cells }) => cells);
const fits = (rows: string[][]) =>
  lineWidth((rows[0] ?? []).map((_, i) => widthOf(rows.map((row) => row[i] ?? "")))) <= terminalWidth();

function withHeading(columns: readonly Column[]): string[] {
  const [heading = "", ...rest] = aligned(across(columns), (index) => columns[index]?.numeric ?? false);
  return [styled("bold", heading), ...rest];
}

const sideways = (columns: readonly Column[]) => aligned(down(columns), (index) => index > 0);

/** Rows on their side, in as many blocks as the terminal's width calls for. */
function inBlocks(columns: readonly Column[], rowCount: number): string[] {
  const block = (start: number, end: number) =>
    columns.map((column) => ({ ...column, cells: column.cells.filter((_, at) => !at || (at > start && at <= end)) }));
  const lines: string[] = [];
  for (let start = 0, end = 1; start < rowCount; start = end++) {
    while (end < rowCount && fits(down(block(start, end + 1)))) end++;
    lines.push("", ...sideways(block(start, end)));
  }
  return lines.slice(1);
}

/** A few wide rows, such as statements, read best with their fields down the side. */
function layOut(columns: readonly Column[], rowCount: number): { lines: string[]; hidden: string[] } {
  for (const width of CELL_WIDTHS) {
    const some = narrowed(columns, width);
    if (fits(across(some))) return { lines: withHeading(some), hidden: [] };
    if (rowCount === 1) return { lines: aligned(down(columns)), hidden: [] };
    if (rowCount <= FEW_ROWS && fits(down(some))) return { lines: sideways(some), hidden: [] };
  }
  const some = narrowed(columns, 40);
  if (rowCount <= FEW_ROWS && columns.length > rowCount) return { lines: inBlocks(some, rowCount), hidden: [] };
  const widths = some.map(({ cells }) => widthOf(cells));
  const count = Math.max(
    1,
    widths.findLastIndex((_, index) => lineWidth(widths.slice(0, index + 1)) <= terminalWidth()) + 1,
  );
  return { lines: withHeading(some.slice(0, count)), hidden: some.slice(count).map(({ cells }) => cells[0] ?? "") };
}

/** A result as an aligned table that fits the terminal, with notes on what did not. */
export async function terminalTable(
  result: Result,
  fields?: readonly string[],
): Promise<{ text: string; notes: string[] }> {
  const { table, columns } = await select(result, fields);
  let rows: Cell[][] = [];
  for await (const batch of table.batches()) {
    rows = rows.concat(batch.slice(0, MOST_ROWS - rows.length));
    if (rows.length === MOST_ROWS) break;
  }
  if (rows.length === 0) return { text: "", notes: [] };
  const shown = columns.map((index) => ({
    cells: [table.columns[index], ...rows.map((row) => row[index])].map((cell) => printable(showCell(cell))),
    numeric: columnKind(result, index) !== "text",
  }));
  const { lines, hidden } = layOut(shown, rows.length);
  const notes = [
    rows.length < table.rowCount && `Shown: the first ${rows.length} rows. ${WHOLE}`,
    hidden.length > 0 && `Too wide for this terminal: ${hidden.join(", ")}. Choose with --fields. ${WHOLE}`,
  ];
  return { text: `${lines.join("\n")}\n`, notes: notes.filter((note) => note !== false) };
}
