import builtInGroups from "../../toolsets.json" with { type: "json" };
import { invalidArgument } from "../common/errors.js";
import { didYouMean, quoted } from "../common/nearest.js";
import { allTools, catalogue, type Toolset } from "./catalogue.js";
import { nameIndex, nameKey, namesOf } from "./names.js";
import type { Tool } from "./tool.js";

/** The shape of `toolsets.json`. A group includes modules, groups and tools by name, or "*" for everything. */
export type Groups = Readonly<Record<string, { description?: string; include: readonly string[] } | readonly string[]>>;

interface Group {
  name: string;
  description: string;
  include: readonly string[];
}

const GROUP_SHAPE = '{ "name": { "description": "...", "include": ["quotes", "getRatios"] } }';

/** Groups can come from a user's file, so nothing about their shape is taken on trust. */
function checkedGroups(groups: Groups): Group[] {
  if (typeof groups !== "object" || groups === null || Array.isArray(groups))
    throw invalidArgument(`Custom toolsets must be an object shaped like ${GROUP_SHAPE}.`);
  return Object.entries(groups).map(([name, entry]) => {
    const { include, description, ...unknown } = Array.isArray(entry) ? { include: entry } : Object(entry);
    const [stray] = Object.keys(unknown);
    if (!Array.isArray(include) || include.length === 0 || include.some((member) => typeof member !== "string"))
      throw invalidArgument(`Toolset ${quoted(name)} must include a list of names, as in ${GROUP_SHAPE}.`);
    if (stray)
      throw invalidArgument(`Toolset ${quoted(name)} has the unknown key ${quoted(stray)}. Use ${GROUP_SHAPE}.`);
    if (catalogue().some((module) => nameKey(module.name) === nameKey(name)))
      throw invalidArgument(`Toolset ${quoted(name)} has the name of a module. Give it another name.`);
    return { name, include, description: String(description ?? include.join(", ")) };
  });
}

/** Every module and group with its tools. A custom group replaces a built-in group of the same name. */
export function resolveToolsets(custom: Groups = {}): Toolset[] {
  const everything = allTools();
  const declared = [...checkedGroups(builtInGroups), ...checkedGroups(custom)];
  const groupNamed = nameIndex(declared);
  const moduleNamed = nameIndex(catalogue());
  const toolNamed = nameIndex(everything);
  const resolved = new Map<Group, readonly Tool[]>();

  function toolsOf(group: Group, parents: readonly Group[]): readonly Tool[] {
    if (parents.includes(group)) {
      const circle = namesOf([...parents, group]).join(" > ");
      throw invalidArgument(`Toolset ${quoted(group.name)} includes itself (${circle}). Break the circle.`);
    }
    const tools = resolved.get(group) ?? [...new Set(group.include.flatMap((name) => member(name, group, parents)))];
    resolved.set(group, tools);
    return tools;
  }

  function member(name: string, owner: Group, parents: readonly Group[]): readonly Tool[] | Tool {
    const group = groupNamed(name);
    if (group) return toolsOf(group, [...parents, owner]);
    const found = name === "*" ? everything : (moduleNamed(name)?.tools ?? toolNamed(name));
    if (found) return found;
    const close = didYouMean(name, namesOf([...catalogue(), ...declared, ...everything]));
    throw invalidArgument(
      `Toolset ${quoted(owner.name)} includes ${quoted(name)}, which is no toolset or tool.${close}`,
    );
  }

  const groups = declared
    .filter((group) => groupNamed(group.name) === group)
    .map((group): Toolset => {
      const { name, description } = group;
      return { name, description, kind: "group", tools: toolsOf(group, []) };
    });
  return [...catalogue(), ...groups];
}
