import type { Fields, Row } from "../../common/descriptor.js";
import { checkColumnCount, fieldOf } from "../../common/fields.js";
import type { Cell, ColumnStats } from "../types.js";
import { isMeasure, parseMeasure, uniqueNames } from "./values.js";

// What V8 spends on a row and on a cell, beside the characters of its text.
const ROW_BYTES = 64;
const CELL_BYTES = 24;

interface Column {
  index: number;
  measures: boolean;
  dates: boolean;
  stats: ColumnStats;
}

function observe({ stats, measures, dates }: Column, cell: Cell): void {
  if (stats.constant && (cell ?? null) !== (stats.first ?? null)) stats.constant = false;
  if (typeof cell === "string" && cell.length > stats.longest) stats.longest = cell.length;
  const value = measures && typeof cell === "string" ? parseMeasure(cell) : cell;
  if (typeof value === "number") {
    stats.numbers++;
    stats.bytes += 9;
    if (value < stats.min) stats.min = value;
    if (value > stats.max) stats.max = value;
    stats.fractions ||= !Number.isInteger(value);
  } else if (typeof value === "string") {
    stats.texts++;
    stats.bytes += value.length + 1;
    if (!dates || !value) return;
    stats.span ??= [value, value];
    if (value < stats.span[0]) stats.span[0] = value;
    if (value > stats.span[1]) stats.span[1] = value;
  } else if (typeof value === "boolean") stats.booleans++;
}

/** Turns rows into arrays of cells, learning the columns and their statistics on the way. */
export class TableBuilder {
  readonly columns: string[] = [];
  readonly stats: ColumnStats[] = [];
  rowCount = 0;
  /** About what the rows so far take in memory. */
  bytes = 0;
  /** Whether a column was renamed or a nested value became text. */
  reshaped = false;
  private readonly byKey = new Map<string, Column>();
  private readonly inOrder: Column[] = [];
  private readonly uniqueName = uniqueNames();

  constructor(
    private readonly fields: Fields,
    private readonly dateField?: string,
    leading: readonly string[] = [],
  ) {
    for (const key of leading) this.column(key);
  }

  add(row: Row): Cell[] {
    const cells = new Array<Cell>(this.columns.length);
    for (const key of Object.keys(row)) {
      const cell = this.cell(row[key]);
      cells[this.column(key).index] = cell;
      if (typeof cell === "string") this.bytes += cell.length;
    }
    for (const column of this.inOrder) {
      if (this.rowCount === 0) column.stats.first = cells[column.index];
      observe(column, cells[column.index]);
    }
    this.rowCount++;
    this.bytes += ROW_BYTES + CELL_BYTES * cells.length;
    return cells;
  }

  private cell(value: unknown): Cell {
    if (typeof value === "number") return Number.isFinite(value) ? value : null;
    if (typeof value === "string" || typeof value === "boolean" || value === null || value === undefined) return value;
    this.reshaped = true;
    return JSON.stringify(value);
  }

  private column(key: string): Column {
    const known = this.byKey.get(key);
    if (known) return known;
    checkColumnCount(this.columns.length + 1);
    // SQL cannot name a column that holds a NUL.
    const name = this.uniqueName(key.replaceAll("\0", "\\0"));
    this.reshaped ||= name !== key;
    const stats: ColumnStats = {
      numbers: 0,
      texts: 0,
      booleans: 0,
      fractions: false,
      min: Number.MAX_VALUE,
      max: -Number.MAX_VALUE,
      first: null,
      constant: true,
      longest: 0,
      bytes: 0,
    };
    const measures = isMeasure(fieldOf(this.fields, key));
    const column = { index: this.columns.length, measures, dates: key === this.dateField, stats };
    this.byKey.set(key, column);
    this.inOrder.push(column);
    this.columns.push(name);
    this.stats.push(stats);
    return column;
  }
}

const BATCH_ROWS = 1000;

/** The `batches` of a table that lies in memory. */
export const batchesOf = (rows: readonly Cell[][]) =>
  async function* batches(start = 0): AsyncIterable<Cell[][]> {
    for (let at = start; at < rows.length; at += BATCH_ROWS) yield rows.slice(at, at + BATCH_ROWS);
  };
