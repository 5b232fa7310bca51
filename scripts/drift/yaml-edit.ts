// Changes YAML by splicing its text, since printing a parsed document again would reflow what a person wrote.
import { isMap, isNode, isScalar, type Node, type Pair, parseDocument, stringify, type YAMLMap } from "yaml";

type Keys = readonly (string | number)[];

/** Gives the new text, or `undefined` where the place is not written out plainly, as under an alias. */
export type Edit = (text: string) => string | undefined;

const inline = (value: unknown) =>
  stringify([value], { collectionStyle: "flow", flowCollectionPadding: false, lineWidth: 0 }).trimEnd().slice(1, -1);

/** In the description's own style: spaces inside braces, none inside brackets. */
function flow(value: unknown): string {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return inline(value);
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  return entries.length > 0 ? `{ ${entries.map(([key, part]) => entry(key, part)).join(", ")} }` : "{}";
}

const entry = (key: string, value: unknown) =>
  `${/[\r\n]/.test(key) ? JSON.stringify(key) : inline(key)}: ${flow(value)}`;
const splice = (text: string, from: number, to: number, added = "") => text.slice(0, from) + added + text.slice(to);
const lineStart = (text: string, at: number) => text.lastIndexOf("\n", at - 1) + 1;
const lineEnd = (text: string, at: number) => at + text.slice(at).search(/\r?\n|$/);
const startOf = (node: unknown) => (node as Node).range?.[0] ?? 0;

/** A block's own range runs on over the blank lines and comments after it. */
function endOf(node: unknown): number {
  const last = isNode(node) && "items" in node && !node.flow && node.items.at(-1);
  if (last) return endOf(isNode(last) ? last : (last as Pair).value);
  const [, end = 0] = (node as Node).range ?? [];
  return isScalar(node) && node.type?.startsWith("BLOCK") ? end - 1 : end;
}

function locate(text: string, keys: Keys): { map: YAMLMap; index: number } | undefined {
  // With `stringKeys`, 200 and "200" are the same key.
  const map = parseDocument(text, { stringKeys: true }).getIn(keys.slice(0, -1), true);
  if (!isMap(map)) return undefined;
  return { map, index: map.items.findIndex(({ key }) => isScalar(key) && key.value === keys.at(-1)) };
}

/** Replaces the value at `keys`, or adds it to the end of its map. */
export function setValue(keys: Keys, value: unknown): Edit {
  return (text) => {
    const { map, index = -1 } = locate(text, keys) ?? {};
    if (!map) return undefined;
    const [present, last] = [map.items[index], map.items.at(-1)];
    if (present) return splice(text, endOf(present.key), endOf(present.value), `: ${flow(value)}`);
    const added = entry(`${keys.at(-1)}`, value);
    if (!last) return splice(text, startOf(map), endOf(map), `{ ${added} }`);
    const end = endOf(last.value);
    if (map.flow) return splice(text, end, end, `, ${added}`);
    const indent = " ".repeat(startOf(last.key) - lineStart(text, startOf(last.key)));
    const newline = text.includes("\r\n") ? "\r\n" : "\n";
    return splice(text, lineEnd(text, end), lineEnd(text, end), newline + indent + added);
  };
}

/** Comments above the entry and at the end of its line stay. */
export function removeValue(keys: Keys): Edit {
  return (text) => {
    const { map, index = -1 } = locate(text, keys) ?? {};
    const pair = map?.items[index];
    if (!map || !pair || map.items.length === 1) return undefined;
    const [start, end] = [startOf(pair.key), endOf(pair.value)];
    if (map.flow) {
      const next = map.items[index + 1];
      return next ? splice(text, start, startOf(next.key)) : splice(text, endOf(map.items[index - 1]?.value), end);
    }
    const comment = text.slice(end, lineEnd(text, end)).indexOf("#");
    if (comment >= 0) return splice(text, start, end + comment);
    return splice(text, lineStart(text, start), text.indexOf("\n", end) + 1 || text.length);
  };
}
