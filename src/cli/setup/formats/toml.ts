// toml-patch writes a new table inline at the top, and removes a table with the comments around it. So whole
// statements are appended and cut as lines, and it patches only inside what is already there.
import { parse, parseDocument, patch, stringify } from "@decimalturn/toml-patch";
import { lineEndOf, withLastLineEnded } from "../files.js";
import type { Format, Table } from "./format.js";

/** Each table header and assignment, with its whole key and its lines. */
function statements(text: string) {
  return parseDocument(text).cst.flatMap((block) => {
    if ("equals" in block) return { key: block.key.value, isHeader: false, ...block.loc };
    if (!("items" in block)) return [];
    const key = block.key.item.value;
    const rows = block.items.flatMap((row) =>
      "key" in row ? { key: [...key, ...row.key.value], isHeader: false, ...row.loc } : [],
    );
    return [{ key, isHeader: true, ...block.key.loc }, ...rows];
  });
}

/** A map that is written as `map = { ... }` cannot be continued under a header. */
const isInline = (text: string, map: string) =>
  statements(text).some(({ key, isHeader }) => !isHeader && key.length === 1 && key[0] === map);

function patched(text: string, map: string, name: string, entry?: Table): string {
  const document = parse(text);
  if (entry) document[map][name] = entry;
  else delete document[map][name];
  return patch(text, document);
}

const endingLike = (text: string, edit: string) => (/[^\n]$/.test(text) ? edit.replace(/\r?\n$/, "") : edit);

function add(text: string, map: string, name: string, entry: Table): string {
  if (isInline(text, map)) return patched(text, map, name, entry);
  const newLine = lineEndOf(text);
  const tables = stringify({ [map]: { [name]: entry } }, { inlineTableStart: 3, bracketSpacing: false, newLine });
  return endingLike(text, withLastLineEnded(text) + (text && newLine) + tables.slice(tables.indexOf(`[${map}.`)));
}

function remove(text: string, map: string, name: string): string {
  if (isInline(text, map)) return patched(text, map, name);
  const lines = text.split(/(?<=\n)/);
  for (const { key, isHeader, start, end } of statements(text)) {
    if (key[0] !== map || key[1] !== name) continue;
    const followsGap = isHeader && lines[start.line - 2]?.trim() === "";
    lines.fill("", start.line - (followsGap ? 2 : 1), end.line);
  }
  return endingLike(text, lines.join(""));
}

export const toml: Format = {
  parse(text) {
    try {
      return parse(text);
    } catch (error) {
      throw new SyntaxError(`not TOML on line ${(error as { line?: number }).line ?? 1}`);
    }
  },
  add,
  update: patched,
  remove,
};
