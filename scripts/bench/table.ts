export type Cell = string | number | undefined;

export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
}

/** Whole numbers from 100 up, and otherwise three digits at most. What was not measured stays blank. */
export function written(cell: Cell): string {
  if (typeof cell !== "number") return cell ?? "";
  if (Number.isNaN(cell)) return "";
  return cell.toLocaleString("en-US", { maximumFractionDigits: cell >= 100 ? 0 : cell >= 10 ? 1 : 2 });
}

export function markdown({ title, columns, rows }: Table): string {
  const line = (cells: Cell[]) => `| ${cells.map(written).join(" | ")} |`;
  const rules = columns.map((_, column) => (rows.some((row) => typeof row[column] === "number") ? "--:" : "---"));
  return [`### ${title}`, "", line(columns), `|${rules.join("|")}|`, ...rows.map(line), ""].join("\n");
}
