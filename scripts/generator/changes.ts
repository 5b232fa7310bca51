// What a new description changes for the people who use the tools.
import type { Field, OperationParameter, ToolDescriptor } from "../../src/common/descriptor.js";

export interface Change {
  tool: string;
  text: string;
  /** A call or a program that worked before can now fail or get another answer. */
  breaking: boolean;
}

type Finding = [text: string, breaking: boolean];

const show = (value: unknown) => (value === undefined ? "none" : JSON.stringify(value));
const differs = (before: unknown, after: unknown) => show(before) !== show(after);
const byName = <Item extends { name: string }>(items: readonly Item[]) => new Map(items.map((it) => [it.name, it]));

function changedKeys<Value extends object>(before: Value, after: Value, except: readonly string[] = []) {
  const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])] as (keyof Value & string)[];
  return keys.filter((key) => !except.includes(key) && differs(before[key], after[key]));
}

/** Whether a change of one property refuses or alters a call that worked. */
function breaksCalls(key: keyof OperationParameter, before: OperationParameter, after: OperationParameter): boolean {
  if (key === "required") return after.required === true;
  if (key === "enum") return after.enum !== undefined && !before.enum?.every((value) => after.enum?.includes(value));
  if (key === "minimum") return (after.minimum ?? -Infinity) > (before.minimum ?? -Infinity);
  if (key === "maximum") return (after.maximum ?? Infinity) < (before.maximum ?? Infinity);
  if (key === "default" || key === "relativeDefault") return !before.required;
  return key === "type" && !["integer number", "string symbols"].includes(`${before.type} ${after.type}`);
}

function compareNamed<Item>(
  what: string,
  [before, after]: Map<string, Item>[],
  compare: (before: Item, after: Item) => Finding[],
  isRequired: (item: Item) => boolean = () => false,
): Finding[] {
  const names = new Set([...(before?.keys() ?? []), ...(after?.keys() ?? [])]);
  return [...names].flatMap((name): Finding[] => {
    const [old, current] = [before?.get(name), after?.get(name)];
    if (!current) return [[`${what} ${name} removed`, true]];
    if (!old) return [[`${isRequired(current) ? "required " : ""}${what} ${name} added`, isRequired(current)]];
    return compare(old, current).map(([text, breaking]) => [`${what} ${name} changed: ${text}`, breaking]);
  });
}

const compareArgument = (before: OperationParameter, after: OperationParameter): Finding[] =>
  changedKeys(before, after).map((key) => [
    key === "description" ? key : `${key} ${show(before[key])} -> ${show(after[key])}`,
    breaksCalls(key, before, after),
  ]);

const compareField = (before: Field, after: Field): Finding[] =>
  changedKeys(before, after).map((key) =>
    key === "type" ? [`type ${before.type} -> ${after.type}`, true] : [key, key === "key" && !after.key],
  );

const argumentsOf = ({ operation, fixed = {} }: ToolDescriptor) =>
  byName(operation.parameters.filter((parameter) => !(parameter.name in fixed)));
const fieldsOf = ({ operation }: ToolDescriptor) => new Map(Object.entries(operation.fields));

function compareTool(before: ToolDescriptor, after: ToolDescriptor): Finding[] {
  const [old, current] = [before.operation, after.operation];
  const needsMore = current.requireOneOf && !old.requireOneOf?.every((name) => current.requireOneOf?.includes(name));
  const wording = changedKeys(before, after, ["operation", "inputSchema", "module", "fixed"]);
  const rules = changedKeys(old, current, ["id", "parameters", "fields", "reply", "path"]);
  const moved = (what: string, from: unknown, to: unknown, breaking: boolean): Finding[] =>
    differs(from, to) ? [[`${what} changed: ${show(from)} -> ${show(to)}`, breaking]] : [];
  return [
    // It leaves the toolset that people have configured.
    ...moved("module", before.module, after.module, true),
    ...moved("fixed arguments", before.fixed, after.fixed, true),
    ...moved("reply", old.reply, current.reply, true),
    ...moved("path", old.path, current.path, false),
    ...compareNamed("argument", [before, after].map(argumentsOf), compareArgument, (it) => it.required === true),
    ...compareNamed("field", [before, after].map(fieldsOf), compareField),
    ...rules.flatMap((key) => moved(key, old[key], current[key], key === "requireOneOf" && needsMore === true)),
    ...(wording.length > 0 ? [[`${wording.join(", ")} changed`, false] satisfies Finding] : []),
  ];
}

export function compareTools(before: readonly ToolDescriptor[], after: readonly ToolDescriptor[]): Change[] {
  const [old, current] = [byName(before), byName(after)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((tool) => {
    const [from, to] = [old.get(tool), current.get(tool)];
    const findings: Finding[] = from && to ? compareTool(from, to) : [[to ? "tool added" : "tool removed", !to]];
    return findings.map(([text, breaking]) => ({ tool, text, breaking }));
  });
}

/** Breaking changes come last, where a terminal leaves them in view. Tools with the same change share a line. */
export function describeChanges(changes: readonly Change[]): string[] {
  const toolsByLine = new Map<string, string[]>();
  for (const { tool, text, breaking } of changes.toSorted((a, b) => Number(a.breaking) - Number(b.breaking))) {
    const line = `${breaking ? "BREAKING " : ""}${text}`;
    toolsByLine.set(line, [...(toolsByLine.get(line) ?? []), tool]);
  }
  return [...toolsByLine].map(([line, tools]) => `${line} (${tools.join(", ")})`);
}
