import type { PreparedStatement, Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import { sqlName } from "../../render/quoting.js";
import { MEGABYTE, MOST_HEAP_BYTES, MOST_VALUE_BYTES } from "../limits.js";
import type { Engine, Plan, Value } from "../protocol.js";
import { addStatistics } from "./statistics.js";
import { valueAccess } from "./values.js";

// A column of both numbers and text gets no type, so that SQLite converts neither.
const TYPES = { measure: "real", whole: "integer", text: "text", mixed: "" };
const MISSING_TABLE = /no such table: (?:main\.)?(.+)$/s;
const COMMENTS = /--[^\n]*|\/\*.*?(?:\*\/|$)/gs;
/** These show SQLite's insides, not the caller's data. */
const INTERNAL = /^(sqlite_(dbpage|stmt)|dbstat|bytecode|tables_used|pragma_)/i;
const READ_ONLY = "not authorized";

/** Tables last for one query, in a transaction that is rolled back, so nothing of one caller's is there for the next. */
export function createEngine(sqlite: Sqlite3Static): Engine {
  const { capi, oo1, wasm } = sqlite;
  const access = valueAccess(sqlite);
  const ALLOWED: number[] = [capi.SQLITE_SELECT, capi.SQLITE_READ, capi.SQLITE_FUNCTION, capi.SQLITE_RECURSIVE];
  const inserts = new Map<string, PreparedStatement>();
  let query: PreparedStatement | undefined;
  let reads = new Map<string, Set<string>>();
  let trusted = true;

  function authorize(_: number, action: number, table: string | 0, column: string | 0): number {
    if (trusted) return capi.SQLITE_OK;
    if (action === capi.SQLITE_READ && table) {
      if (INTERNAL.test(table)) return capi.SQLITE_DENY;
      reads.set(table, (reads.get(table) ?? new Set<string>()).add(column || ""));
    }
    return ALLOWED.includes(action) ? capi.SQLITE_OK : capi.SQLITE_DENY;
  }

  const db = new oo1.DB(":memory:");
  db.exec(`pragma hard_heap_limit = ${MOST_HEAP_BYTES}; pragma temp_store = memory`);
  // Their first use counts as a change to the schema.
  db.exec("select 1 from json_each('1'), json_tree('1'); begin");
  addStatistics(sqlite, db);
  capi.sqlite3_limit(db, capi.SQLITE_LIMIT_LENGTH, MOST_VALUE_BYTES);
  capi.sqlite3_set_authorizer(db, authorize, 0);

  function untrusted<Outcome>(work: () => Outcome): Outcome {
    trusted = false;
    try {
      return work();
    } finally {
      trusted = true;
    }
  }

  function prepare(sql: string): Plan {
    reads = new Map();
    const statement = untrusted(() => db.prepare(sql));
    query = statement;
    if (!capi.sqlite3_stmt_readonly(statement) || statement.columnCount === 0) throw new Error(READ_ONLY);
    if (/[^\s;]/.test(sql.slice(capi.sqlite3_sql(statement).length).replace(COMMENTS, "")))
      throw new Error("more than one statement");
    if (statement.parameterCount > 0) throw new Error("parameters such as ? have no value here");
    return {
      reads: Object.fromEntries([...reads].map(([table, columns]) => [table, [...columns]])),
      outputs: statement.getColumnNames().map((name, column) => ({
        name,
        table: capi.sqlite3_column_table_name(statement, column) ?? undefined,
        origin: capi.sqlite3_column_origin_name(statement, column) ?? undefined,
      })),
    };
  }

  return {
    define(table, columns) {
      db.exec(`create table ${table} (${columns.map(({ name, kind }) => `${sqlName(name)} ${TYPES[kind]}`)})`);
    },

    plan(sql) {
      try {
        return prepare(sql);
      } catch (error) {
        const missing = MISSING_TABLE.exec(String(error))?.[1];
        if (missing) return { missing };
        throw error;
      }
    },

    load(table, columns, values, rowCount) {
      const into =
        columns.length > 0 ? `(${columns.map(sqlName)}) values (${columns.map(() => "?")})` : "default values";
      const insert = inserts.get(table) ?? db.prepare(`insert into ${table} ${into}`);
      inserts.set(table, insert);
      db.checkRc(access.insert(insert.pointer ?? 0, values, rowCount));
    },

    read: () =>
      untrusted(() => {
        const values: Value[] = [];
        const [pointer, width] = [query?.pointer ?? 0, query?.columnCount ?? 0];
        let bytes = 0;
        while (bytes < MEGABYTE / 2) {
          const code = capi.sqlite3_step(pointer);
          if (code === capi.SQLITE_DONE) return { values, bytes, done: true };
          if (code !== capi.SQLITE_ROW) throw new Error(capi.sqlite3_errmsg(db));
          for (let column = 0; column < width; column++) {
            const value = access.read(pointer, column);
            bytes += 16 + (typeof value === "string" ? value.length : 0);
            if (bytes > 2 * MOST_VALUE_BYTES) throw new Error("string or blob too big");
            values.push(value);
          }
        }
        return { values, bytes, done: false };
      }),

    reset() {
      for (const statement of [query, ...inserts.values()]) statement?.finalize();
      inserts.clear();
      query = undefined;
      db.exec("rollback; begin");
      return wasm.heap8u().length;
    },
  };
}
