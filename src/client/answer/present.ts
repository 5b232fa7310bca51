import type { Row } from "../../common/descriptor.js";
import { chooseColumns, columnNotes, columnsOf, dateSpan } from "../../common/fields.js";
import type { Answer, RawAnswer } from "../types.js";

/** A library caller's answer: the chosen columns, and notes that include their meaning. */
export function presented(
  { data, notes, complete, fields, dateField }: RawAnswer,
  wanted?: readonly string[],
): Answer<unknown> {
  if (!Array.isArray(data)) return { data, notes, complete };
  const { columns, absentNote } = chooseColumns(fields, columnsOf(data), wanted);
  const span = dateField && dateSpan(data, dateField);
  const narrowed = (row: Row) => {
    const kept: Row = {};
    for (const name of columns) if (name in row) kept[name] = row[name];
    return kept;
  };
  const added = [span && `rows dated ${span}`, data.length > 0 && absentNote, ...columnNotes(fields, columns)];
  return {
    data: wanted ? data.map(narrowed) : data,
    notes: [...notes, ...added.filter((note) => typeof note === "string")],
    complete,
  };
}
