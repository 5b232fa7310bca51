// What the server and the SQL worker say to each other. Every request gets one reply.
import type { ColumnKind } from "../table/values.js";

export type Value = string | number | boolean | null;

export interface Plan {
  /** For each table, the names of the columns that SQLite reports reading. */
  reads: Record<string, string[]>;
  /** `table` and `origin` are set where a column is passed on unchanged. */
  outputs: { name: string; table?: string; origin?: string }[];
}

export interface Engine {
  /** Adds an empty table. */
  define(table: string, columns: { name: string; kind: ColumnKind }[]): void;
  /** Checks the query, or names a table that has to be defined first. */
  plan(sql: string): Plan | { missing: string };
  /** `values` holds the rows end to end, which is the quickest form to pass between threads. */
  load(table: string, columns: string[], values: Value[], rowCount: number): void;
  /** The next rows of the query's output, end to end. */
  read(): { values: Value[]; bytes: number; done: boolean };
  /** Forgets everything, and gives the bytes of memory that the worker still holds. */
  reset(): number;
}

export type Request = { method: keyof Engine; args: unknown[] };
export type Reply = { value: unknown } | { error: string };
