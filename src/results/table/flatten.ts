import type { Field, Fields, Row } from "../../common/descriptor.js";
import { paragraphsOf } from "./paragraphs.js";
import { isRecord, uniqueNames } from "./values.js";

/** An open map with more keys than this is easier to search as rows than as columns. */
const MOST_MAP_COLUMNS = 120;

export interface Flattened {
  rows: Row[];
  /** The columns that flattening added. */
  fields: Fields;
  expansions: Record<string, string[]>;
  readFromStart?: boolean;
}

const keyField = (type: Field["type"]): Field => ({ type, key: true });
const without = (row: Row, drop: (key: string) => boolean): Row =>
  Object.fromEntries(Object.entries(row).filter(([key]) => !drop(key)));

/** Names for new columns that none of the rows' own has. */
function namer(rows: Row[]): (name: string) => string {
  const unique = uniqueNames();
  for (const key of new Set(rows.flatMap(Object.keys))) unique(key);
  return unique;
}

function splitProse(rows: Row[], key: string): Flattened {
  const [paragraph = "", speaker = ""] = ["paragraph", "speaker"].map(namer(rows));
  const split = rows.map((row) => ({ row, parts: typeof row[key] === "string" ? paragraphsOf(row[key]) : [] }));
  const spoken = split.some(({ parts }) => parts.some((part) => part.speaker));
  return {
    rows: split.flatMap(({ row, parts }) => {
      const rest = without(row, (name) => name === key);
      return (parts.length > 0 ? parts : [{ speaker: null, text: row[key] }]).map((part, index) => ({
        ...rest,
        [paragraph]: index + 1,
        ...(spoken && { [speaker]: part.speaker }),
        [key]: part.text,
      }));
    }),
    fields: { [paragraph]: keyField("number") },
    expansions: { [key]: [speaker, key] },
    readFromStart: true,
  };
}

function spreadMap(rows: Row[], key: string): Flattened {
  const name = namer(rows);
  const entriesOf = (row: Row) => (isRecord(row[key]) ? Object.entries(row[key]) : []);
  // A value that is not a map stays where it is.
  const restOf = (row: Row) => without(row, (own) => own === key && (row[key] === null || isRecord(row[key])));
  const keys = new Set(rows.flatMap((row) => entriesOf(row).map(([inner]) => inner)));
  if (keys.size <= MOST_MAP_COLUMNS) {
    const names = new Map([...keys].map((inner) => [inner, name(inner)]));
    const spread = (row: Row) => Object.fromEntries(entriesOf(row).map(([inner, value]) => [names.get(inner), value]));
    return {
      rows: rows.map((row) => ({ ...restOf(row), ...spread(row) })),
      fields: {},
      expansions: { [key]: [...names.values()] },
    };
  }
  const [item = "", value = ""] = ["item", "value"].map(name);
  return {
    rows: rows.flatMap((row) => {
      const rest = restOf(row);
      const items = entriesOf(row).map((entry) => ({ ...rest, [item]: entry[0], [value]: entry[1] }));
      return items.length > 0 ? items : [rest];
    }),
    fields: { [item]: keyField("string") },
    expansions: { [key]: [item, value] },
  };
}

/** A section of a filing: `[{ "Net sales": [391035, 383285] }, ...]`. */
const isSection = (value: unknown): value is Record<string, unknown[]>[] =>
  Array.isArray(value) &&
  value.length > 0 &&
  value.every((line) => isRecord(line) && Object.values(line).every(Array.isArray));

function listSections(rows: Row[]): Flattened {
  const name = namer(rows.map((row) => without(row, (key) => isSection(row[key]))));
  const [section = "", item = ""] = ["section", "item"].map(name);
  const values: string[] = [];
  const cellsOf = (cells: unknown[]) =>
    cells.map((cell, index) => {
      values[index] ??= name(`value${index + 1}`);
      return [values[index], typeof cell === "string" && !cell.trim() ? null : cell];
    });
  const flat = rows.flatMap((row) => {
    const rest = without(row, (key) => isSection(row[key]));
    const lines = Object.entries(row).flatMap(([title, content]) =>
      (isSection(content) ? content.flatMap((line) => Object.entries(line)) : []).map(([label, cells]) => ({
        ...rest,
        [section]: title,
        [item]: label,
        ...Object.fromEntries(cellsOf(cells)),
      })),
    );
    return lines.length > 0 ? lines : [rest];
  });
  const heading: Field = { ...keyField("string"), meaning: "its first rows give its units and column headings" };
  return {
    rows: flat,
    fields: { [section]: heading, [item]: keyField("string") },
    expansions: {},
    readFromStart: true,
  };
}

/** Turns filings, open maps and prose into plain rows. Whatever is still nested after this is kept as JSON text. */
export function flatten(rows: Row[], fields: Fields): Flattened | undefined {
  for (const row of rows) {
    for (const key in row) {
      const value = row[key];
      if (typeof value === "string" && fields[key]?.longText) return splitProse(rows, key);
      if (typeof value !== "object" || value === null) continue;
      if (isSection(value)) return listSections(rows);
      // A stray object in a column of plain values is not a map to spread.
      if (isRecord(value) && (fields[key]?.type ?? "object") === "object") return spreadMap(rows, key);
    }
  }
  return undefined;
}
