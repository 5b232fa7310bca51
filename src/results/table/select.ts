import type { Row } from "../../common/descriptor.js";
import { fieldOf } from "../../common/fields.js";
import { didYouMean } from "../../common/nearest.js";
import { inNote, listInNote, sqlText } from "../render/quoting.js";
import type { Cell, Result, Table } from "../types.js";
import { batchesOf, TableBuilder } from "./build.js";
import { readRows } from "./values.js";

const IDENTIFYING = new Set(["symbol", "date", "period", "fiscalYear", "currency", "reportedCurrency"]);

/** The part of a result that `fields` asks for. */
export interface Selection {
  /** Has all the result's columns. Its rows are fewer only where `fields` names the items of a long table. */
  table: Table;
  /** Positions of the chosen columns. */
  columns: number[];
  /** The SQL condition that picks those rows. */
  where?: string;
  /** The same part in the API's own shape, where that is not the table's. */
  original?: Row[];
  /** Names the fields that are absent. */
  notes: string[];
}

export function isIdentifying(result: Result, column: string): boolean {
  const field = fieldOf(result.fields, column);
  return !!(field?.key || field?.currency) || IDENTIFYING.has(column) || column === result.dateField;
}

/** In a table of items and values, `fields` may name items. */
async function selectItems(result: Result, names: ReadonlySet<string>) {
  const column = result.columns.indexOf("item");
  if (column < 0 || !result.original || names.size === 0) return undefined;
  const rows = (await readRows(result)).filter((row) => names.has(String(row[column]).toLowerCase()));
  if (rows.length === 0) return undefined;
  const builder = new TableBuilder(result.fields, result.dateField, result.columns);
  const asRow = (cells: Cell[]) => Object.fromEntries(result.columns.map((name, index) => [name, cells[index]]));
  const batches = batchesOf(rows.map((cells) => builder.add(asRow(cells))));
  const items = [...new Set(rows.map((row) => String(row[column])))];
  return {
    items,
    table: { columns: builder.columns, stats: builder.stats, rowCount: rows.length, batches },
    where: `item in (${items.map(sqlText).join(", ")})`,
  };
}

function absentNote(result: Result, absent: readonly string[]): string {
  const suggestion = didYouMean(absent[0] ?? "", result.columns.map(inNote));
  return `no such field: ${listInNote(absent)}.${suggestion} Present: ${listInNote(result.columns)}`;
}

/** Applies `fields`, whatever their letter case. Identifying columns always stay. */
export async function select(result: Result, fields: readonly string[] = []): Promise<Selection> {
  const all = result.columns.map((_, index) => index);
  if (fields.length === 0 || result.rowCount === 0)
    return { table: result, columns: all, original: result.original, notes: [] };

  const meanings = new Map<string, readonly string[]>(result.columns.map((name) => [name.toLowerCase(), [name]]));
  for (const [name, columns] of Object.entries(result.expansions ?? {})) meanings.set(name.toLowerCase(), columns);
  const wanted = new Set(fields.map((name) => name.toLowerCase()));
  const chosen = new Set([...wanted].flatMap((name) => meanings.get(name) ?? []));
  const byItem = await selectItems(result, new Set([...wanted].filter((name) => !meanings.has(name))));
  for (const item of byItem?.items ?? []) meanings.set(item.toLowerCase(), []);

  const absent = fields.filter((name) => !meanings.has(name.toLowerCase()));
  const notes = absent.length > 0 ? [absentNote(result, absent)] : [];
  if (byItem) return { table: byItem.table, where: byItem.where, columns: all, notes };

  const stays = (name: string) => chosen.has(name) || isIdentifying(result, name);
  const columns = all.filter((index) => stays(result.columns[index] ?? ""));
  const ownKeys = new Set(result.original?.flatMap(Object.keys).map((name) => name.toLowerCase()));
  const pick = (row: Row) =>
    Object.fromEntries(Object.entries(row).filter(([name]) => wanted.has(name.toLowerCase()) || stays(name)));
  const original = [...wanted].every((name) => ownKeys.has(name)) ? result.original?.map(pick) : undefined;
  return { table: result, columns: columns.length > 0 ? columns : all, original, notes };
}
