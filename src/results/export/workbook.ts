import { PassThrough, Readable } from "node:stream";
import { ZipFile } from "yazl";
import { FmpError } from "../../common/errors.js";
import { resultNotes } from "../render/notes.js";
import { count } from "../render/quoting.js";
import { select } from "../table/select.js";
import { cellReader, columnKind, uniqueNames } from "../table/values.js";
import type { Cell, Result, Table } from "../types.js";
import { labelOf } from "./file.js";
import { paced, type WriteOptions } from "./rows.js";
import { MAIN, type SheetColumn, STYLES, sheetXml, XML, xmlText } from "./sheet.js";

// Excel's limits. Rows past the first go on to another sheet, and text past the second to another column.
const MOST_ROWS = 1_048_575;
const LONGEST_TEXT = 32_766;
/** Of the 31 characters in a sheet's name, some are kept for a number. */
const LONGEST_NAME = 27;
const MOST_CELLS = 20_000_000;

const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const RELATION = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

interface Sheet {
  name: string;
  xml: AsyncIterable<string>;
}

/** One cell's worth of a long text, never parting a surrogate pair. */
function stretchOf(cell: Cell, part: number): Cell {
  if (typeof cell !== "string" || cell.length <= LONGEST_TEXT) return part === 0 ? cell : null;
  const edge = (at: number) => (/[\udc00-\udfff]/.test(cell.charAt(at)) ? at + 1 : at);
  return cell.slice(edge(part * LONGEST_TEXT), edge((part + 1) * LONGEST_TEXT)) || null;
}

function sheetColumns(result: Result, column: number): SheetColumn[] {
  const name = result.columns[column] ?? "";
  const { longest = 0, min = 0, max = 0, numbers, fractions, first } = result.stats[column] ?? {};
  const read = cellReader(result, column);
  const large = !fractions && Math.max(max, -min) >= 1e6 && columnKind(result, column) === "measure";
  const digits = numbers ? Math.max(10, count(Math.round(Math.max(max, -min))).length + 1) : 0;
  const width = Math.min(60, Math.max(name.length, longest, digits) + 2);
  return Array.from({ length: Math.max(1, Math.ceil(longest / LONGEST_TEXT)) }, (_, part) => ({
    name: part === 0 ? name : `${name} (continued)`,
    width,
    look: String(first).endsWith("%") ? "percent" : large ? "thousands" : undefined,
    read: (row) => stretchOf(read(row) ?? row[column], part),
  }));
}

async function* sheetRows(table: Table, start: number, options: WriteOptions) {
  let room = MOST_ROWS;
  for await (const batch of paced(table, options, start)) {
    yield batch.slice(0, room);
    room -= batch.length;
    if (room <= 0) return;
  }
}

async function sheetsOf(results: readonly Result[], options: WriteOptions): Promise<Sheet[]> {
  const unique = uniqueNames();
  const notesName = unique("Notes");
  const sheets: Sheet[] = [];
  const notes: Cell[][] = [];
  let cells = 0;
  for (const result of results) {
    const { table, columns: chosen } = await select(result, options.fields);
    const columns = chosen.flatMap((column) => sheetColumns(result, column));
    cells += columns.length * table.rowCount;
    if (cells > MOST_CELLS)
      throw new FmpError(
        "too_large",
        `A workbook is limited to ${count(MOST_CELLS)} cells. Export ${result.id} as csv.`,
      );
    const label =
      labelOf(result)
        .replace(/[^\w .^-]/g, "_")
        .slice(0, LONGEST_NAME) || "Result";
    const first = unique(label);
    for (const note of await resultNotes(result, options)) notes.push([first, note.slice(0, LONGEST_TEXT)]);
    for (let start = 0; start === 0 || start < table.rowCount; start += MOST_ROWS) {
      const name = start === 0 ? first : unique(label);
      if (start > 0) notes.push([first, `the rows from ${count(start + 1)} on are on the sheet ${name}`]);
      sheets.push({ name, xml: sheetXml(columns, sheetRows(table, start, options)) });
    }
  }
  const noteColumns: SheetColumn[] = [
    { name: "sheet", width: 32, read: (row) => row[0] },
    { name: "note", width: 120, read: (row) => row[1] },
  ];
  return [...sheets, { name: notesName, xml: sheetXml(noteColumns, [notes]) }];
}

/** The parts that tie the sheets together. */
function fixedParts(sheets: readonly Sheet[]): Record<string, string> {
  const each = (write: (number: number, name: string) => string) =>
    sheets.map(({ name }, index) => write(index + 1, xmlText(name))).join("");
  const relation = (id: string, type: string, target: string) =>
    `<Relationship Id="${id}" Type="${RELATION}/${type}" Target="${target}"/>`;
  const relations = (list: string) => `${XML}<Relationships xmlns="${PACKAGE}/relationships">${list}</Relationships>`;
  const part = (path: string, type: string) => `<Override PartName="/xl/${path}" ContentType="${TYPE}.${type}+xml"/>`;
  return {
    "[Content_Types].xml": `${XML}<Types xmlns="${PACKAGE}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>
${part("workbook.xml", "sheet.main")}${part("styles.xml", "styles")}
${each((number) => part(`worksheets/sheet${number}.xml`, "worksheet"))}</Types>`,
    "_rels/.rels": relations(relation("rId1", "officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": `${XML}<workbook xmlns="${MAIN}" xmlns:r="${RELATION}"><bookViews><workbookView/></bookViews>
<sheets>${each((number, name) => `<sheet name="${name}" sheetId="${number}" r:id="rId${number}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relations(
      each((number) => relation(`rId${number}`, "worksheet", `worksheets/sheet${number}.xml`)) +
        relation(`rId${sheets.length + 1}`, "styles", "styles.xml"),
    ),
    "xl/styles.xml": STYLES,
  };
}

/** An XLSX file with a sheet per result, and one for their notes. */
export async function* workbook(results: readonly Result[], options: WriteOptions): AsyncIterable<Uint8Array> {
  const sheets = await sheetsOf(results, options);
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error) => output.destroy(error);
  zip.on("error", fail);
  for (const [path, xml] of Object.entries(fixedParts(sheets))) zip.addBuffer(Buffer.from(xml), path);
  const streams = sheets.map(({ xml }, index) => {
    const stream = Readable.from(xml, { objectMode: false }).on("error", fail);
    zip.addReadStream(stream, `xl/worksheets/sheet${index + 1}.xml`, { compressionLevel: 3 });
    return stream;
  });
  zip.end();
  try {
    yield* output;
  } finally {
    for (const stream of streams) stream.destroy();
  }
}
