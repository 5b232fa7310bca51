import { FmpError, invalidArgument } from "../../common/errors.js";
import { didYouMean } from "../../common/nearest.js";
import { inNote, listInNote } from "../render/quoting.js";
import type { Result } from "../types.js";
import { MEGABYTE, MOST_HEAP_BYTES, MOST_VALUE_BYTES } from "./limits.js";

const NO_COLUMN = /^(?:no such column: |cannot join using column )"?(.*?)"?( - .*)?$/s;
const LONGEST_MESSAGE = 200;

function unknownColumn(name: string, tables: readonly Result[], wasQuoted: boolean): string {
  const known = new Set(tables.flatMap(({ columns }) => columns.map(inNote)));
  const suggestion = didYouMean(name.slice(name.lastIndexOf(".") + 1), known);
  const lists = tables.map(({ id, columns }) => `${id} has ${columns.length > 0 ? listInNote(columns) : "no rows"}.`);
  const advice = wasQuoted ? " Text goes in single quotes." : "";
  return `No such column: ${inNote(name.slice(0, LONGEST_MESSAGE))}.${suggestion}${advice} ${lists.join(" ")}`.trim();
}

/** SQLite's complaint as a cause and a next step. */
export function explain(complaint: string, tables: readonly Result[]): FmpError {
  const column = NO_COLUMN.exec(complaint);
  if (column) return invalidArgument(unknownColumn(column[1] ?? "", tables, /string literal/.test(complaint)), "sql");
  if (/not authorized|authorization denied|is prohibited|may not be modified/.test(complaint))
    return invalidArgument("Results are read-only: only one SELECT (or WITH ... SELECT) over them is allowed.", "sql");
  if (/out of memory|failed to allocate/i.test(complaint))
    return new FmpError(
      "too_large",
      `The query needs more than ${MOST_HEAP_BYTES / MEGABYTE} MB of memory. Filter or aggregate before sorting and joining.`,
    );
  if (/too big/.test(complaint))
    return new FmpError("too_large", `A value or row is over ${MOST_VALUE_BYTES / MEGABYTE} MB. Select less text.`);
  const cause = complaint
    .slice(0, LONGEST_MESSAGE)
    .replace(/\s+/g, " ")
    .replace(/\.$/, "")
    .replace("incomplete input", "it ends too soon");
  return invalidArgument(`The query failed: ${cause}. Send one SELECT in SQLite's dialect.`, "sql");
}
