import { columnNotes } from "../../common/fields.js";
import { type Selection, select } from "../table/select.js";
import { columnKind } from "../table/values.js";
import type { Cell, Result, Table } from "../types.js";
import { estimateTokens } from "./estimate.js";
import { clip, fitsIn, mostThat } from "./fit.js";
import { showCell } from "./formats.js";
import { counted, inNote } from "./quoting.js";

const DATE = /^\d{4}[\dQT :.Z+-]{0,26}$/;
const SHORT_CONSTANTS = 60;
/** Of the budget: what notes may take once rows have to make way, and what constants may take. */
const NOTES_SHARE = 0.4;
const CONSTANTS_SHARE = 0.25;
const MORE_NOTES = "more notes do not fit";

/** Everything said above a table. */
export interface Notes {
  /** The id, size and dates. */
  title: string;
  /** What was left out of this view, and how to get it. */
  omitted?: string;
  /** Each starts with "incomplete". */
  gaps: string[];
  remarks: string[];
  constants?: string;
  ranges?: string;
}

const oneLine = (note: string) => note.replace(/[\n\r\v\f\u0085\u2028\u2029]+/g, " ");
const isGap = (note: string) => /^incomplete/i.test(note);

export function gapsOf(result: Result): string[] {
  const gaps = result.notes.filter(isGap).map(oneLine);
  return gaps.length > 0 || result.complete ? gaps : ["incomplete: some of the rows asked for are missing"];
}

function titleOf(result: Result): string {
  const span = result.stats[result.columns.indexOf(result.dateField ?? "")]?.span;
  const dates = span?.every((date) => DATE.test(date)) ? `, ${[...new Set(span)].join(" to ")}` : "";
  return `${result.id}: ${counted(result.rowCount, "row")}${dates}`;
}

export function notesOf(result: Result, { columns, notes, where, table }: Selection): Notes {
  const own = result.notes.filter((note) => !isGap(note));
  const names = columns.map((column) => result.columns[column] ?? "").filter((name) => inNote(name) === name);
  const remarks = [
    ...(result.invented && !own.some((note) => note.includes("invented demo data")) ? ["invented demo data"] : []),
    ...(where ? [`${counted(table.rowCount, "row")} for the items asked for`] : []),
    ...notes,
    ...own,
    ...(result.rowCount > 0 ? columnNotes(result.fields, names) : []),
  ];
  return { title: titleOf(result), gaps: gapsOf(result), remarks: remarks.map(oneLine) };
}

/** Every note on a result whose rows go elsewhere, such as to a pipe or a workbook. */
export async function resultNotes(result: Result, options: { fields?: readonly string[] } = {}): Promise<string[]> {
  const { title, gaps, remarks } = notesOf(result, await select(result, options.fields));
  return [title, ...gaps, ...remarks];
}

/** A small plain answer gets one line. */
export function noteLines({ title, omitted, gaps, remarks, constants, ranges }: Notes): string[] {
  const joined = remarks.map((remark) => remark.replace(/\.$/, ""));
  if (omitted)
    return [`${title}. ${omitted}`, ...gaps, constants ?? "", joined.join("; "), ranges ?? ""].filter(Boolean);
  if (constants && constants.length > SHORT_CONSTANTS) return [[title, ...joined].join("; "), ...gaps, constants];
  return [[title, ...joined, ...(constants ? [constants] : [])].join("; "), ...gaps];
}

/** Shortens the longest gaps and remarks, then drops the last, until they take no more than their share. */
export function boundNotes(notes: Notes, wholeBudget: number): Notes {
  const budget = Math.floor(wholeBudget * NOTES_SHARE);
  const all = [...notes.gaps, ...notes.remarks];
  const fit = (some: readonly string[]) => fitsIn(budget, some.join("\n# "));
  if (fit(all)) return notes;
  const shortest = 30;
  const clipped = (each: number) => all.map((note) => clip(note, each));
  let kept = clipped(shortest + mostThat(budget, (extra) => fit(clipped(shortest + extra))));
  if (!fit(kept)) {
    const whole = kept;
    const length = mostThat(whole.length, (tried) => fit([...whole.slice(0, tried), MORE_NOTES]));
    kept = [...whole.slice(0, length), MORE_NOTES];
  }
  const gaps = kept.filter(isGap);
  const remarks = kept.filter((note) => note && !isGap(note));
  // However small the budget, these two words are said.
  if (notes.gaps.length > 0 && gaps.length === 0) gaps.push("incomplete");
  const invented = (some: string[]) => some.some((note) => note.includes("invented"));
  if (invented(notes.remarks) && !invented(remarks)) remarks.unshift("invented");
  return { ...notes, gaps, remarks };
}

const showConstant = (cell: Cell): string =>
  typeof cell !== "string" ? showCell(cell) || "null" : cell === "null" ? '"null"' : inNote(cell);

/** States constant columns once, as far as their share of the budget allows, and gives the columns that are left for the table. */
export function hoistConstants(table: Table, columns: number[], budget: number) {
  const constant = table.rowCount > 1 ? columns.filter((column) => table.stats[column]?.constant) : [];
  const stated = new Map<number, string>();
  let left = budget * CONSTANTS_SHARE;
  for (const column of constant.length < columns.length ? constant : []) {
    const pair = `${inNote(table.columns[column] ?? "")}=${showConstant(table.stats[column]?.first)}`;
    const cost = estimateTokens(pair) + 1;
    if (cost > left) continue;
    left -= cost;
    stated.set(column, pair);
  }
  if (stated.size === 0) return { columns };
  const constants = `all rows: ${[...stated.values()].join(", ")}`;
  return { columns: columns.filter((column) => !stated.has(column)), constants };
}

/** The least and greatest value of as many numeric columns as fit in `budget`. */
export function rangesOf(result: Result, columns: readonly number[], budget: number): string | undefined {
  const ranges = columns.flatMap((column) => {
    const stats = result.stats[column];
    if (!stats?.numbers || columnKind(result, column) === "text") return [];
    return `${inNote(result.columns[column] ?? "")} ${showCell(stats.min)} to ${showCell(stats.max)}`;
  });
  const note = (length: number) =>
    `ranges: ${ranges.slice(0, length).join(", ")}${length < ranges.length ? ` (${ranges.length - length} more do not fit)` : ""}`;
  const length = mostThat(ranges.length, (tried) => fitsIn(budget, note(tried)));
  return length > 0 ? note(length) : undefined;
}
