// One worksheet as SpreadsheetML. It is written as a stream, so that a bulk file never has to fit in memory.
import type { Cell } from "../types.js";

export const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
export const MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main";

/** The number formats, in the order of `STYLE`. */
export const STYLES = `${XML}<styleSheet xmlns="${MAIN}">
<numFmts count="3"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/><numFmt numFmtId="165" formatCode="yyyy-mm-dd hh:mm:ss"/>
<numFmt numFmtId="166" formatCode="General\\%"/></numFmts>
<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font><font><b/><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6"><xf numFmtId="0" fontId="0" xfId="0"/><xf numFmtId="0" fontId="1" xfId="0" applyFont="1"/>
<xf numFmtId="164" fontId="0" xfId="0" applyNumberFormat="1"/><xf numFmtId="165" fontId="0" xfId="0" applyNumberFormat="1"/>
<xf numFmtId="3" fontId="0" xfId="0" applyNumberFormat="1"/><xf numFmtId="166" fontId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;
const STYLE = {
  plain: "",
  heading: ' s="1"',
  date: ' s="2"',
  dateTime: ' s="3"',
  thousands: ' s="4"',
  percent: ' s="5"',
};

const DATE = /^\d{4}-\d\d-\d\d([ T]\d\d:\d\d:\d\d)?$/;
const DAY_MS = 86_400_000;
/** The serial number of 1970-01-01. Before 1900-03-01, which is 61, spreadsheets miscount. */
const UNIX_EPOCH = 25_569;
const FIRST_SAFE_SERIAL = 61;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "\r": "&#13;" };

export interface SheetColumn {
  name: string;
  /** In characters. */
  width: number;
  /** How its numbers look. `percent` adds the sign and does not multiply. */
  look?: "thousands" | "percent";
  read(row: readonly Cell[]): Cell;
}

/** What XML cannot hold is written `_x0000_`, and so is the start of text that would be read as such an escape. */
export const xmlText = (text: string): string =>
  text
    .replace(/[&<>"\r]/g, (character) => ENTITIES[character] ?? character)
    .replace(
      /[^\t\n\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]|_(?=x[\da-fA-F]{4}_)/gu,
      (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}_`,
    );

const letters = (index: number): string =>
  (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));

function serialOf(text: string): number | undefined {
  if (!DATE.test(text)) return undefined;
  const time = new Date(`${text.slice(0, 10)}T${text.slice(11) || "00:00:00"}Z`);
  const serial = time.getTime() / DAY_MS + UNIX_EPOCH;
  return serial >= FIRST_SAFE_SERIAL && time.getUTCDate() === Number(text.slice(8, 10)) ? serial : undefined;
}

const textCell = (place: string, text: string, style = "") =>
  `<c r="${place}"${style} t="inlineStr"><is><t${/^\s|\s$|\n/.test(text) ? ' xml:space="preserve"' : ""}>${xmlText(text)}</t></is></c>`;

function cellXml(place: string, cell: Cell, look: SheetColumn["look"]): string {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "number") return `<c r="${place}"${STYLE[look ?? "plain"]}><v>${cell}</v></c>`;
  if (typeof cell === "boolean") return `<c r="${place}" t="b"><v>${Number(cell)}</v></c>`;
  const serial = serialOf(cell);
  if (serial === undefined) return textCell(place, cell);
  return `<c r="${place}"${cell.length > 10 ? STYLE.dateTime : STYLE.date}><v>${serial}</v></c>`;
}

/** A frozen header, then the rows. Text is always a string cell, so it can never run as a formula. */
export async function* sheetXml(
  columns: readonly SheetColumn[],
  batches: AsyncIterable<readonly Cell[][]> | Cell[][][],
): AsyncIterable<string> {
  const placed = columns.map((column, index) => ({ ...column, letter: letters(index) }));
  const widths = columns.map(
    ({ width }, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`,
  );
  const frozen = '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>';
  yield `${XML}<worksheet xmlns="${MAIN}"><sheetViews><sheetView workbookViewId="0">${frozen}</sheetView></sheetViews>`;
  if (widths.length > 0) yield `<cols>${widths.join("")}</cols>`;
  yield `<sheetData><row r="1">${placed.map(({ letter, name }) => textCell(`${letter}1`, name, STYLE.heading)).join("")}</row>`;
  let number = 1;
  for await (const batch of batches) {
    let xml = "";
    for (const row of batch) {
      xml += `<row r="${++number}">`;
      for (const { letter, read, look } of placed) xml += cellXml(letter + number, read(row), look);
      xml += "</row>";
    }
    yield xml;
  }
  yield "</sheetData></worksheet>";
}
