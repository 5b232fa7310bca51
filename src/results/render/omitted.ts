// What a shortened answer says about the part that it leaves out.
import { loadedBytes, MOST_LOADED_BYTES } from "../sql/limits.js";
import { mostThat } from "./fit.js";
import type { Page } from "./page.js";
import { count, isTellable, sqlName } from "./quoting.js";

const WITHOUT_SQL = "For the rest, ask for fewer fields, symbols or dates.";
/** A query on a bulk file is offered a page at a time. */
const MOST_OFFERED_ROWS = 50_000;

export interface Rest {
  /** Default: the columns that were asked for. */
  select?: string;
  where?: string;
  limit: number;
  offset: number;
}

export const selectList = (page: Page, columns: readonly number[]): string =>
  columns.map((column) => sqlName(page.result.columns[column] ?? "")).join(", ");

/** A query that gets what was left out. */
export function restOf(page: Page, { select, where = page.selection.where, limit, offset }: Rest): string {
  if (!page.view.canQuery) return WITHOUT_SQL;
  const { result, selection } = page;
  const loadable = (length: number) => loadedBytes(result, selection.columns.slice(0, length)) <= MOST_LOADED_BYTES;
  const columns = selection.columns.slice(0, mostThat(selection.columns.length, loadable));
  if (columns.length === 0) return "Rest: export_result";
  const list = select ?? (columns.length === result.columns.length ? "*" : selectList(page, columns));
  const rows = `limit ${Math.min(limit, MOST_OFFERED_ROWS)}${offset > 0 ? ` offset ${offset}` : ""}`;
  const sql = `select ${list} from ${result.id}${where ? ` where ${where}` : ""} ${rows}`;
  const whole = columns.length === selection.columns.length && limit <= MOST_OFFERED_ROWS;
  const query = isTellable(sql) ? sql : `select * from ${result.id}`;
  return `Rest: ${whole ? "" : "export_result, or in parts "}query_results "${query}"`;
}

export const leftOut = (page: Page, shown: number): string =>
  `${count(page.selection.table.rowCount - shown)} left out`;
