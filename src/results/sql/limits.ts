import type { Result } from "../types.js";

export const MEGABYTE = 2 ** 20;
/** The values that one query may load, and all the memory that SQLite may use for it. */
export const MOST_LOADED_BYTES = 80 * MEGABYTE;
export const MOST_HEAP_BYTES = 192 * MEGABYTE;
export const MOST_VALUE_BYTES = 8 * MEGABYTE;
export const MOST_SQL_LENGTH = 100_000;
export const MOST_COLUMNS = 2000;
export const MOST_OUTPUT_ROWS = 200_000;
export const MOST_OUTPUT_BYTES = 32 * MEGABYTE;
export const DEADLINE_SECONDS = 10;

/** What these columns take once loaded. The others take a byte a row. */
export const loadedBytes = (result: Result, columns: readonly number[]): number =>
  columns.reduce(
    (total, column) => total + (result.stats[column]?.bytes ?? 0),
    result.rowCount * (8 + result.columns.length - columns.length),
  );
