import type { Operation, Row } from "../../common/descriptor.js";
import { FmpError } from "../../common/errors.js";
import { DEEPEST, nestsTooDeep } from "../../common/outside.js";
import { cutShort, errorMessageIn, failureOf } from "./classify.js";

/** A successful JSON reply. A single document is its one row. */
export interface Body {
  rows: Row[];
  /** How many rows exist, where the API says so. */
  total?: number;
}

const isRow = (value: unknown): value is Row => typeof value === "object" && value !== null && !Array.isArray(value);

function parsed(operation: Operation, text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw /^\s*[[{]/.test(text) ? cutShort(operation) : failureOf(operation, 200, text);
  }
}

function convertTextNumbers(operation: Operation, rows: Row[]): void {
  for (const [name, { nullText }] of Object.entries(operation.fields)) {
    if (nullText === undefined) continue;
    for (const row of rows) {
      const value = row[name];
      if (value === nullText || value === "") row[name] = null;
      else if (typeof value === "string" && Number.isFinite(Number(value))) row[name] = Number(value);
    }
  }
}

/** Reads the text of a 200. It throws for an error in disguise, and never for an unexpected field or type. */
export function readBody(operation: Operation, text: string): Body {
  const value = parsed(operation, text);
  if (typeof value !== "object" || value === null) throw failureOf(operation, 200, text);
  if (nestsTooDeep(value))
    throw new FmpError(
      "bad_reply",
      `The reply is nested more than ${DEEPEST} deep, so it is not data. Check any proxy.`,
    );
  if (errorMessageIn(value, operation)) throw failureOf(operation, 200, text);
  const { envelope } = operation;
  if (!envelope) {
    if (isRow(value)) return { rows: Object.keys(value).length > 0 ? [value] : [] };
    return { rows: (value as unknown[]).map((row) => (isRow(row) ? row : { value: row })) };
  }
  const { [envelope.rows]: rows, [envelope.total ?? ""]: total } = value as Row;
  if (!Array.isArray(rows) || !rows.every(isRow)) throw cutShort(operation);
  convertTextNumbers(operation, rows);
  return { rows, total: typeof total === "number" ? total : undefined };
}

const ZIP_START = [0x50, 0x4b];
const ZIP_END = [0x50, 0x4b, 0x05, 0x06];
const LONGEST_ZIP_TRAILER = 65_557;

/** A workbook is a ZIP file. FMP labels it, and the error that can stand in its place, as JSON. */
export function checkWorkbook(operation: Operation, bytes: Uint8Array, asText: () => string): Uint8Array {
  const standsAt = (signature: number[], at: number) => signature.every((byte, i) => bytes[at + i] === byte);
  if (!standsAt(ZIP_START, 0)) throw failureOf(operation, 200, asText());
  for (let at = bytes.length - ZIP_END.length; at >= Math.max(0, bytes.length - LONGEST_ZIP_TRAILER); at--)
    if (standsAt(ZIP_END, at)) return bytes;
  throw cutShort(operation);
}
