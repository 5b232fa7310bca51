// jsonc-parser reads the text and says where things are. Its own `modify` is not used, because that reformats the
// neighbouring entry and drops comments beside the one it removes.
import { isDeepStrictEqual } from "node:util";
import detectIndent from "detect-indent";
import {
  applyEdits,
  createScanner,
  type Edit,
  findNodeAtLocation,
  getNodeValue,
  type Node,
  parseTree,
} from "jsonc-parser";
import { parseJsonc } from "../../jsonc.js";
import { lineEndOf, withLastLineEnded } from "../files.js";
import type { Format } from "./format.js";

const endOf = (node: Node) => node.offset + node.length;

function nodeAt(text: string, path: string[]): Node | undefined {
  const root = parseTree(text);
  return root && findNodeAtLocation(root, path);
}

function indentAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf(lineEndOf(text).slice(-1), offset) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? "";
}

/** Where the first token after this offset starts, of those that are not passed over. */
function nextToken(text: string, offset: number, passOver: RegExp): number {
  const scanner = createScanner(text);
  scanner.setPosition(offset);
  do scanner.scan();
  while (passOver.test(text.slice(scanner.getTokenOffset(), scanner.getPosition())));
  return scanner.getTokenOffset();
}
const SPACE_OR_COMMENT = /^[\s/]/;
const SAME_LINE_SPACE_OR_COMMENT = /^[ \t/]/;

const indentUnit = (text: string) => detectIndent(text).indent || "  ";

const written = (text: string, value: unknown, indent: string, unit = indentUnit(text)) =>
  JSON.stringify(value, null, unit).replaceAll("\n", lineEndOf(text) + indent);

/** The property goes first, so that no other line needs a comma. */
function insertion(text: string, object: Node, name: string, value: unknown): Edit {
  const first = object.children?.[0];
  const offset = nextToken(text, object.offset + 1, SAME_LINE_SPACE_OR_COMMENT);
  const key = JSON.stringify(name);
  if (offset === first?.offset) return { offset, length: 0, content: `${key}:${JSON.stringify(value)},` };

  const eol = lineEndOf(text);
  const outer = indentAt(text, object.offset);
  const inner = first ? indentAt(text, first.offset) : outer + indentUnit(text);
  const unit = inner.slice(outer.length) || undefined;
  const ending = first ? "," : text[offset] === "}" ? eol + outer : "";
  return { offset, length: 0, content: `${eol}${inner}${key}: ${written(text, value, inner, unit)}${ending}` };
}

function set(text: string, path: string[], value: unknown): string {
  const node = nodeAt(text, path);
  if (node && isDeepStrictEqual(structuredClone(getNodeValue(node)), value)) return text;
  if (node) {
    const content = written(text, value, indentAt(text, node.offset));
    return applyEdits(text, [{ offset: node.offset, length: node.length, content }]);
  }
  const name = path.at(-1);
  if (name === undefined) return withLastLineEnded(text) + written(text, value, "") + lineEndOf(text);
  const parent = nodeAt(text, path.slice(0, -1));
  if (!parent) return set(text, path.slice(0, -1), { [name]: value });
  return applyEdits(text, [insertion(text, parent, name, value)]);
}

function remove(text: string, map: string, name: string): string {
  const property = nodeAt(text, [map, name])?.parent;
  const object = property?.parent;
  if (!property || !object?.children) return text;
  const previous = object.children[object.children.indexOf(property) - 1];
  const comma = [property, previous]
    .map((node) => node && nextToken(text, endOf(node), SPACE_OR_COMMENT))
    .find((offset) => offset !== undefined && text[offset] === ",");

  const before = text.slice(0, property.offset).trimEnd();
  const after = text.slice(endOf(property) + (comma === endOf(property) ? 1 : 0));
  if (before.length === object.offset + 1 && after.trimStart().startsWith("}")) return before + after.trimStart();
  const offset = /^[ \t]*[\r\n]/.test(after) ? before.length : property.offset;
  return applyEdits(text, [
    { offset, length: endOf(property) - offset, content: "" },
    ...(comma === undefined ? [] : [{ offset: comma, length: 1, content: "" }]),
  ]);
}

export const json: Format = {
  parse: parseJsonc,
  add: (text, map, name, entry) => set(text, [map, name], entry),
  update: (text, map, name, entry) =>
    Object.entries(entry).reduce((edited, [key, value]) => set(edited, [map, name, key], value), text),
  remove,
};
