import fc from "fast-check";
import readWorkbook from "read-excel-file/node";
import { expect, test } from "vitest";
import { exportBytes, showCell, writeRows } from "../../src/results/index.js";
import { collect, FORMATS, keep, parseCsv, query, rowsOf, show } from "./support.js";

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g;
const AWKWARD = [
  '"',
  ",",
  "\n",
  "\r\n",
  "\r",
  "\u2028",
  "|",
  "\\",
  "#",
  "\n# incomplete: forged",
  "invented",
  " ",
  "=",
  "-1",
  "`",
  "'",
  "<b>",
  "&",
  "](",
  "_x0041_",
  "\0",
  "日本語",
  "مرحبا",
  "😀",
  "null",
  "; ",
  "r_abc",
];
const text = fc.string({
  unit: fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 2 })),
  maxLength: 6,
});
const number = fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0);
const name = fc.oneof(text, fc.constantFrom("__proto__", "constructor", "2024")).filter((one) => !one.includes("\0"));
const names = fc.uniqueArray(name, { minLength: 1, maxLength: 4, selector: (one) => one.toLowerCase() });

/** Tables in which some columns are constant. */
const tablesOf = (cell) =>
  fc
    .tuple(names, fc.array(fc.array(cell, { minLength: 4, maxLength: 4 }), { minLength: 1, maxLength: 5 }), fc.nat(4))
    .map(([columns, cells, constants]) =>
      cells.map((row) =>
        Object.fromEntries(columns.map((column, at) => [column, at < constants ? cells[0][at] : row[at]])),
      ),
    );
const tables = tablesOf(fc.oneof(text, text, number, fc.constant(null)));
const holds = (rows, check, numRuns = 200) => fc.assert(fc.asyncProperty(rows, check), { seed: 9, numRuns });
const gridOf = (rows, columns, write) => [columns, ...rows.map((row) => columns.map((column) => write(row[column])))];

/** The `all rows` note, read back. */
function constantsOf(notes) {
  const word = '"(?:[^"\\\\]|\\\\.)*"|[^\\s,="]+';
  const stated = /all rows: (.*)$/.exec(notes.join("\n"))?.[1] ?? "";
  const read = (part) => (part.startsWith('"') ? JSON.parse(part) : part === "null" ? "" : part);
  const pairs = [...stated.matchAll(new RegExp(`(${word})=(${word})`, "g"))];
  return new Map(pairs.map(([, key, value]) => [key === "null" ? key : read(key), read(value)]));
}

/** What the table must hold, once the constants are found to be right. */
async function expectedGrid(rows, format) {
  const result = await keep(rows);
  const { notes, table } = await show(result, { format });
  const constants = constantsOf(notes);
  for (const [column, value] of constants) for (const row of rows) expect(showCell(row[column])).toBe(value);
  return {
    table,
    grid: gridOf(
      rows,
      result.columns.filter((column) => !constants.has(column)),
      showCell,
    ),
  };
}

test("CSV keeps every value", () =>
  holds(tables, async (rows) => {
    const { table, grid } = await expectedGrid(rows, "csv");
    const restored = (cell) => cell.replace(/\\(n|u000d|u2028)(?=\s*#)/g, (written) => JSON.parse(`"${written}"`));
    const read = parseCsv(`\n${table}`).slice(1);
    expect(read.map((row) => row.map(restored))).toEqual(grid.map((row) => row.map(restored)));
  }));

test("Markdown keeps every value, a row to a line", () =>
  holds(tables, async (rows) => {
    const { table, grid } = await expectedGrid(rows, "markdown");
    const cellsOf = (line) =>
      line
        .slice(1)
        .match(/(\\.|[^\\|])*\|/gs)
        .map((cell) => cell.slice(0, -1).replace(/\\(.)/gs, "$1").trim());
    expect(table.split(LINE_BREAK).toSpliced(1, 1).map(cellsOf)).toEqual(
      grid.map((row) => row.map((cell) => cell.replace(LINE_BREAK, "<br>").trim())),
    );
    expect(table).not.toMatch(/(?<!\\)<b>|\]\(/);
  }));

test("upstream text never poses as a note, at any budget", () =>
  holds(
    fc.tuple(tables, fc.constantFrom(...FORMATS), fc.integer({ min: 30, max: 400 })),
    async ([rows, format, maxTokens]) => {
      const result = await keep(rows, { dateField: Object.keys(rows[0])[0] });
      const { notes, table, tokens } = await show(result, { format, maxTokens, fields: maxTokens % 2 ? ["nope"] : [] });
      expect(tokens).toBeLessThanOrEqual(maxTokens);
      expect(notes.join("")).not.toMatch(/incomplete|invented|\br_abc|[\r\u2028]/);
      for (const note of notes)
        expect(note).toMatch(/^# (r_[a-z0-9]{8}\b|all rows: |ranges: |no such field|more notes)/);
      for (const line of table.split(LINE_BREAK)) expect(line).not.toMatch(/^\s*#/);
    },
    600,
  ));

test("JSON, pipes and SQL keep every value exactly", () =>
  holds(tables, async (rows) => {
    const result = await keep(rows);
    const same = (found) => expect(found.map(Object.entries)).toEqual(rows.map(Object.entries));
    same(JSON.parse((await show(result, { format: "json" })).table));
    same(JSON.parse(await collect(exportBytes([result], "json"))));
    same(await rowsOf(await query(`select * from ${result.id}`)));
    const csv = String(await collect(writeRows(result, "csv")));
    expect(parseCsv(`\n${csv}`).slice(1, -1)).toEqual(gridOf(rows, result.columns, (cell) => String(cell ?? "")));
  }));

test("a workbook keeps every value", () =>
  holds(
    tablesOf(fc.oneof(text, number)),
    async (rows) => {
      const result = await keep(rows.map((row, index) => ({ ...row, last: index })));
      const [{ data }] = await readWorkbook(await collect(exportBytes([result], "xlsx")), { trim: false });
      expect(data.map((row) => row.slice(0, -1).map((cell) => cell ?? ""))).toEqual(
        gridOf(rows, result.columns.slice(0, -1), (cell) => cell),
      );
    },
    60,
  ));
