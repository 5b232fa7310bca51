// Values in and out of SQLite. These use the raw exports, which are several times quicker than the wrappers.
import type { Sqlite3Static } from "@sqlite.org/sqlite-wasm";
import type { Value } from "../protocol.js";

const TRANSIENT = -1;

export function valueAccess({ capi, wasm }: Sqlite3Static) {
  const raw = wasm.exports;
  let heap: Buffer = Buffer.alloc(0);
  /** A view of the memory goes empty whenever the memory grows. */
  const memory = () => {
    if (heap.length === 0) heap = Buffer.from(wasm.heap8u().buffer);
    return heap;
  };
  const scratch = { pointer: wasm.alloc(1024), size: 1024 };

  function bindText(statement: number, place: number, text: string): number {
    if (text.length * 3 > scratch.size) {
      const pointer = wasm.alloc(text.length * 3);
      wasm.dealloc(scratch.pointer);
      Object.assign(scratch, { pointer, size: text.length * 3 });
    }
    const written = memory().write(text, scratch.pointer);
    return raw.sqlite3_bind_text(statement, place, scratch.pointer, written, TRANSIENT);
  }

  function bind(statement: number, place: number, value: Value): number {
    if (value === null) return raw.sqlite3_bind_null(statement, place);
    if (typeof value === "string") return bindText(statement, place, value);
    return raw.sqlite3_bind_double(statement, place, Number(value));
  }

  function textAt(statement: number, column: number, encoding: "utf8" | "hex"): string {
    const pointer = raw.sqlite3_column_blob(statement, column);
    const length = raw.sqlite3_column_bytes(statement, column);
    return memory().toString(encoding, pointer, pointer + length);
  }

  return {
    /** Runs an insert once for each row, and gives SQLite's result code. */
    insert(statement: number, values: readonly Value[], rowCount: number): number {
      const width = values.length / rowCount;
      for (let row = 0; row < rowCount; row++) {
        for (let column = 0; column < width; column++) {
          const code = bind(statement, column + 1, values[row * width + column] ?? null);
          if (code !== capi.SQLITE_OK) return code;
        }
        const code = raw.sqlite3_step(statement);
        if (code !== capi.SQLITE_DONE) return code;
        raw.sqlite3_reset(statement);
      }
      return capi.SQLITE_OK;
    },

    /** What JSON cannot hold exactly (a huge integer, infinity, a blob) comes as text. */
    read(statement: number, column: number): Value {
      const type = raw.sqlite3_column_type(statement, column);
      if (type === capi.SQLITE_NULL) return null;
      if (type === capi.SQLITE_BLOB) return textAt(statement, column, "hex");
      if (type !== capi.SQLITE_TEXT) {
        const value: number = raw.sqlite3_column_double(statement, column);
        if (type === capi.SQLITE_INTEGER ? Number.isSafeInteger(value) : Number.isFinite(value)) return value;
      }
      return textAt(statement, column, "utf8");
    },
  };
}
