// Which of a result's columns go where, when the caller says and when they do not.
import { invalidArgument } from "../../../common/errors.js";
import { fieldOf } from "../../../common/fields.js";
import { didYouMean, quoted } from "../../../common/nearest.js";
import { inNote, listInNote } from "../../render/quoting.js";
import { columnKind } from "../../table/values.js";
import type { Result } from "../../types.js";
import type { ChartRequest, Unit } from "../types.js";

export interface Columns {
  x: number;
  /** Each entry makes a series of every group: one column, or a candle's four. */
  measures: { name: string; columns: number[] }[];
  group?: number;
  /** Names each point of a scatter. */
  label?: number;
  currency?: number;
}

type Rows = readonly (readonly unknown[])[];

const SUBJECTS = ["requestedSymbol", "symbol", "series_id", "item", "sector", "industry", "name"];
const TIMES = ["date", "fiscalYear", "year", "period", "month", "timestamp"];
const HEADLINES = ["adjClose", "close", "price", "value"];
const CANDLES = [
  ["open", "close", "low", "high"],
  ["adjOpen", "adjClose", "adjLow", "adjHigh"],
];
const MOST_LISTED = 40;
/** As many as there are colours that can be told apart. */
export const MOST_SERIES = 12;

export const nameOf = (result: Result, column: number): string => result.columns[column] ?? "";
export const meaningOf = (result: Result, column: number): string =>
  fieldOf(result.fields, nameOf(result, column))?.meaning ?? "";

export function unitOf(result: Result, column: number): Unit {
  const meaning = meaningOf(result, column);
  return /^fraction/.test(meaning) ? "fraction" : /^percent/.test(meaning) ? "percent" : "plain";
}

export function findColumn(result: Result, name: string): number | undefined {
  const column = result.columns.findIndex((own) => own.toLowerCase() === name.toLowerCase());
  return column < 0 ? undefined : column;
}

const present = (result: Result, names: readonly string[]) => names.flatMap((name) => findColumn(result, name) ?? []);
const allColumns = (result: Result) => result.columns.map((_, column) => column);
const measuresOf = (result: Result) => allColumns(result).filter((column) => columnKind(result, column) === "measure");
const varies = (result: Result) => (column: number) => !result.stats[column]?.constant;
const isUnique = (rows: Rows, column: number) => new Set(rows.map((row) => row[column])).size === rows.length;

export function unknownColumn(result: Result, name: string, argument: string): never {
  const suggestion = didYouMean(name, result.columns.map(inNote));
  const columns = listInNote(result.columns, MOST_LISTED);
  throw invalidArgument(
    `${result.id} has no column ${quoted(name)} for ${argument}.${suggestion} It has: ${columns}.`,
    argument,
  );
}

function defaultX(result: Result, rows: Rows, { type }: ChartRequest, taken: readonly number[]): number {
  const free = (column: number) => !taken.includes(column);
  const times = present(result, [result.dateField ?? "date", ...TIMES]).filter(free);
  const subjects = present(result, SUBJECTS).filter(free);
  const [period, year] = [findColumn(result, "period"), findColumn(result, "fiscalYear")];
  // Companies end their years on different days, so yearly figures line up by fiscal year.
  const fiscalYears =
    year !== undefined && period !== undefined && rows.every((row) => row[period] === "FY") ? [year] : [];
  const candidates = [
    ...(type === "scatter"
      ? measuresOf(result)
          .filter(free)
          .slice(0, taken.length > 0 ? 1 : -1)
      : []),
    ...subjects.slice(0, 2).filter((column) => rows.length > 1 && isUnique(rows, column)),
    ...[...fiscalYears, ...times].filter(varies(result)),
    ...allColumns(result).filter(
      (column) => free(column) && columnKind(result, column) !== "measure" && varies(result)(column),
    ),
    ...subjects,
    ...times,
  ];
  return candidates[0] ?? allColumns(result).find(free) ?? 0;
}

function candleOf(result: Result): Columns["measures"] {
  const columns = CANDLES.map((names) => present(result, names)).find((found) => found.length === 4);
  if (columns) return [{ name: "price", columns }];
  throw invalidArgument(
    `A candlestick chart needs open, high, low and close, which ${result.id} lacks. Use type line, or fetch full bars.`,
    "type",
  );
}

function measuresFor(result: Result, chosen: readonly number[], x: number): Columns["measures"] {
  const numeric = measuresOf(result).filter((column) => column !== x);
  const headline = present(result, HEADLINES).find((column) => numeric.includes(column)) ?? numeric[0];
  // The parts of a nested field, such as revenue by segment, are drawn together.
  const parts = present(result, Object.values(result.expansions ?? {}).flat()).filter((column) =>
    numeric.includes(column),
  );
  const usual = parts.length > 1 && parts.length <= MOST_SERIES ? parts : [headline ?? []].flat();
  const columns = chosen.length > 0 ? chosen : usual;
  const wordy = columns.find((column) => columnKind(result, column) === "text");
  if (columns.length > 0 && wordy === undefined)
    return columns.map((column) => ({ name: nameOf(result, column), columns: [column] }));
  const cause =
    wordy === undefined
      ? `${result.id} has no numbers to draw`
      : `${inNote(nameOf(result, wordy))} holds text, not numbers`;
  const names = listInNote(
    numeric.map((column) => nameOf(result, column)),
    MOST_LISTED,
  );
  throw invalidArgument(
    `${cause}. ${names ? `Set y to one of: ${names}` : "Count or convert it with query_results first"}.`,
    "y",
  );
}

/** Where several results are drawn together, each takes those of the `y` columns that it has. */
export function chooseColumns(result: Result, rows: Rows, request: ChartRequest): Columns {
  const given = (argument: "x" | "series") => {
    const name = request[argument];
    return name === undefined ? undefined : (findColumn(result, name) ?? unknownColumn(result, name, argument));
  };
  const chosen = [...new Set(present(result, request.y ?? []))];
  if (request.y?.[0] !== undefined && chosen.length === 0) unknownColumn(result, request.y[0], "y");
  const series = given("series");
  const x = given("x") ?? defaultX(result, rows, request, series === undefined ? chosen : [...chosen, series]);

  const subjects = present(result, SUBJECTS).filter((column) => column !== x);
  const [first] = present(result, SUBJECTS).filter(varies(result));
  // A column that names every row differently labels points; it does not make a series of each.
  const namesRows = first !== undefined && (first === x || (rows.length > 1 && isUnique(rows, first)));
  return {
    x,
    measures: request.type === "candlestick" ? candleOf(result) : measuresFor(result, chosen, x),
    group: series ?? (namesRows ? undefined : (subjects.find(varies(result)) ?? subjects[0])),
    label: namesRows ? first : undefined,
    currency:
      allColumns(result).find((column) => fieldOf(result.fields, nameOf(result, column))?.currency) ??
      present(result, ["reportedCurrency", "currency"])[0],
  };
}
