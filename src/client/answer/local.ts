import { today } from "../../common/dates.js";
import type { Operation, Row } from "../../common/descriptor.js";
import { asText } from "../../common/outside.js";
import type { Values } from "../request/download.js";
import { dayOf } from "./source.js";

/** Equal whatever the letter case, zero padding or type; a quarter equals its label. */
export function sameValue(a: unknown, b: unknown): boolean {
  const plain = (value: unknown) =>
    asText(value)
      .trim()
      .toLowerCase()
      .replace(/^(q|0+)(?=\d+$)/, "")
      .replace(/^(\d{4}-\d\d-\d\d)[ t].*/, "$1");
  return plain(a) === plain(b);
}

/** The tests for arguments that FMP ignores. */
export function localFilters(operation: Operation, values: Values): ((row: Row) => boolean)[] {
  return operation.parameters.flatMap(({ name, in: place, matches }) => {
    const value = values[name];
    if (place !== "local" || value === undefined) return [];
    if (matches) return (row: Row) => sameValue(row[matches], value);
    if (name === "from_date") return (row: Row) => (dayOf(row, operation) ?? "") >= value;
    if (name === "to_date") return (row: Row) => (dayOf(row, operation) ?? "9") <= value;
    return [];
  });
}

export function sorted(operation: Operation, rows: Row[]): Row[] {
  const { sort, dateField, rankBy } = operation;
  if (rankBy) {
    const size = (row: Row) => Number(asText(row[rankBy])) || (row[rankBy] === 0 ? 0 : -Number.MAX_VALUE);
    return rows.toSorted((a, b) => size(b) - size(a));
  }
  if (!sort || !dateField) return rows;
  const direction = sort === "newest-first" ? -1 : 1;
  return rows
    .map((row) => ({ row, date: asText(row[dateField] ?? "") }))
    .sort((a, b) => (a.date === b.date ? 0 : a.date > b.date ? direction : -direction))
    .map(({ row }) => row);
}

/** A test for rows about things that have not happened yet. */
export function upcomingTest(operation: Operation): (row: Row) => boolean {
  const now = today();
  const pending = operation.future?.pendingWhenNull;
  return (row) => {
    const day = dayOf(row, operation) ?? "";
    return day > now || (day === now && pending !== undefined && (row[pending] ?? null) === null);
  };
}

/** The first `limit` rows. Where upcoming ones come on top, "the last four" are four that have happened. */
export function limited(
  operation: Operation,
  rows: Row[],
  skip: number,
  limit: number,
): { rows: Row[]; counted: number } {
  const isUpcoming = operation.future?.beyondLimit ? upcomingTest(operation) : () => false;
  let counted = 0;
  const kept = rows.filter((row) => (isUpcoming(row) ? skip === 0 : ++counted > skip && counted <= skip + limit));
  return { rows: kept, counted: Math.max(0, counted - skip) };
}
