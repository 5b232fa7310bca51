import Papa from "papaparse";
import type { Field, Operation, Row } from "../../common/descriptor.js";
import { FmpError } from "../../common/errors.js";
import { checkColumnCount, fieldOf } from "../../common/fields.js";
import { readBody } from "./body.js";
import { cutShort, failureOf } from "./classify.js";

const LONGEST_ROW = 16 * 2 ** 20;
/** Digits with a leading zero are an identifier, not a number. */
const PLAIN_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;
const NOT_CSV = /^\s*[[{<]/;
const SENTENCE = /\S \S+ \S+ \S/;

function cellReader(field: Field | undefined): (cell: string) => unknown {
  if (field?.type === "string") return (cell) => cell;
  if (field?.type === "number") return (cell) => (Number.isFinite(+cell) && cell[0] !== " " ? +cell : cell);
  return (cell) => (/^(true|false)$/i.test(cell) ? cell.length === 4 : PLAIN_NUMBER.test(cell) ? +cell : cell);
}

/** Turns the text of a bulk reply into rows, piece by piece. Cells take the types that the description declares. */
export class CsvReader {
  readonly #operation: Operation;
  readonly #clean: (text: string) => string;
  #pending = "";
  #unfinished = 0;
  #parser: Papa.Parser | undefined;
  #columns: { name: string; read: (cell: string) => unknown }[] = [];

  /** `clean` sees each row whole, however the pieces were cut. */
  constructor(operation: Operation, clean: (text: string) => string) {
    this.#operation = operation;
    this.#clean = clean;
  }

  push(text: string, last = false): Row[] {
    this.#pending += text;
    if (this.#pending.length > LONGEST_ROW)
      throw new FmpError("bad_reply", "FMP's bulk file is not CSV as expected: one row is longer than 16 MB.");
    // An unfinished row is read from its start each time, so a long one has to double before the next try.
    if (!last && this.#pending.length < 2 * this.#unfinished) return [];
    const rows = this.#read(false);
    this.#unfinished = this.#pending.length;
    return last ? rows.concat(this.#read(true)) : rows;
  }

  #read(last: boolean): Row[] {
    this.#pending = this.#clean(this.#pending);
    if (!this.#parser) {
      // An error, or rows as in FMP's documentation, can come as JSON or HTML.
      if (NOT_CSV.test(this.#pending)) return last ? readBody(this.#operation, this.#pending).rows : [];
      const newline = /\r?\n/.exec(this.#pending)?.[0];
      if (!newline && !last) return [];
      this.#parser = new Papa.Parser({ delimiter: ",", newline: newline === "\r\n" ? newline : "\n" });
    }
    const { data, meta, errors }: Papa.ParseResult<string[]> = this.#parser.parse(this.#pending, 0, !last);
    this.#pending = this.#pending.slice(meta.cursor);
    const lines = data.filter((cells) => cells.length > 1 || cells[0]);
    for (const cells of lines) checkColumnCount(cells.length);
    if (this.#columns.length === 0) this.#readHeader(lines.shift());
    const endsEarly = errors.length > 0 || (lines.at(-1)?.length ?? Infinity) < this.#columns.length;
    if (last && endsEarly) throw cutShort(this.#operation);
    return lines.map((cells) => this.#row(cells));
  }

  #readHeader(names: string[] = []): void {
    // An error can come as a bare sentence, with or without commas.
    if (names.length === 1 || names.some((name) => SENTENCE.test(name)))
      throw failureOf(this.#operation, 200, names.join());
    this.#columns = names.map((name) => ({ name, read: cellReader(fieldOf(this.#operation.fields, name)) }));
  }

  #row(cells: string[]): Row {
    // A gateway that fails halfway can append its error to the rows.
    if (cells.length < this.#columns.length && NOT_CSV.test(cells[0] ?? "")) throw cutShort(this.#operation);
    const row: Row = {};
    for (let i = 0; i < Math.max(cells.length, this.#columns.length); i++) {
      const column = this.#columns[i];
      const cell = cells[i];
      if (column) row[column.name] = cell ? column.read(cell) : null;
      else row[`column${i + 1}`] = cell;
    }
    return row;
  }
}
