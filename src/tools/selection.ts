import { FmpError, invalidArgument } from "../common/errors.js";
import { didYouMean, quoted } from "../common/nearest.js";
import { allTools, type Toolset } from "./catalogue.js";
import { withoutMentions } from "./mentions.js";
import { nameIndex, namesOf } from "./names.js";
import { resultTools } from "./results/index.js";
import type { Tool } from "./tool.js";
import { type Groups, resolveToolsets } from "./toolsets.js";

export interface SelectionOptions {
  /** Module or group names. Default: everything. */
  toolsets?: readonly string[];
  /** Tools or toolsets to leave out. */
  excludeTools?: readonly string[];
  /** More groups, shaped like `toolsets.json`. */
  customToolsets?: Groups;
}

/** The one kind of message that has to name a tool which is not available. */
export class SwitchedOff extends FmpError {}

/** The allow-list: the tools that can be found and called at all, whichever way they are offered. */
export class Selection {
  /** In catalogue order. */
  readonly dataTools: readonly Tool[];
  readonly resultTools: readonly Tool[];
  /** The modules and groups that have an available tool, each with those tools only. */
  readonly toolsets: readonly Toolset[];
  readonly #everyToolset: readonly Toolset[];
  /** What to do about each tool that is switched off, by its name. */
  readonly #off: ReadonlyMap<string, string>;
  readonly #toolNamed = nameIndex([...allTools(), ...resultTools]);
  readonly #toolsetNamed: (name: string) => Toolset | undefined;

  static of({ toolsets = [], excludeTools = [], customToolsets }: SelectionOptions): Selection {
    const everything = new Selection(resolveToolsets(customToolsets), new Map());
    const excluded = new Set(excludeTools.flatMap((name) => everything.#toolsNamed(name, "tool to exclude")));
    const chosen = everything.narrow(toolsets, (tool) => `Start the server with ${tool.module} added to --toolsets.`);
    const selection = chosen.#without(excluded, () => "Start the server without it in --exclude-tools.");
    if (selection.dataTools.length === 0) throw invalidArgument("--exclude-tools leaves no data tool. Exclude fewer.");
    return selection;
  }

  private constructor(everyToolset: readonly Toolset[], off: ReadonlyMap<string, string>) {
    this.#everyToolset = everyToolset;
    this.#off = off;
    const available = (tools: readonly Tool[]) => tools.filter((tool) => !off.has(tool.name));
    const toolsets = everyToolset.map((toolset) => ({ ...toolset, tools: available(toolset.tools) }));
    this.#toolsetNamed = nameIndex(toolsets);
    this.toolsets = toolsets.filter((toolset) => toolset.tools.length > 0);
    this.dataTools = available(allTools());
    this.resultTools = available(resultTools);
  }

  get modules(): Toolset[] {
    return this.toolsets.filter((toolset) => toolset.kind === "module");
  }

  has(name: string): boolean {
    const tool = this.#toolNamed(name);
    return tool !== undefined && !this.#off.has(tool.name);
  }

  readonly isOff = (name: string): boolean => this.#off.has(name);

  /** Whether there is such a tool, even one that is switched off. */
  knows(name: string): boolean {
    return this.#toolNamed(name) !== undefined;
  }

  hasToolset(name: string): boolean {
    return Boolean(this.#toolsetNamed(name)?.tools.length);
  }

  knowsToolset(name: string): boolean {
    return this.#toolsetNamed(name) !== undefined;
  }

  /** Throws with the flag that enables the tool, or with the nearest names. */
  tool(name: string): Tool {
    const tool = this.#toolNamed(name);
    if (!tool) {
      const close = didYouMean(name, namesOf([...this.dataTools, ...this.resultTools]));
      throw invalidArgument(`There is no tool ${quoted(name)}.${close || " Check the name in the list of tools."}`);
    }
    const remedy = this.#off.get(tool.name);
    if (remedy) throw new SwitchedOff("invalid_argument", `${tool.name} is switched off. ${remedy}`);
    return tool;
  }

  /** Throws with the flag that enables the toolset, or with the nearest names. */
  toolset(name: string): Toolset {
    const toolset = this.#toolsetNamed(name);
    if (!toolset) throw this.#unknown(name, "toolset", this.toolsets);
    if (toolset.tools.length > 0) return toolset;
    throw invalidArgument(
      `The toolset ${toolset.name} is switched off by --toolsets or --exclude-tools. Available: ${namesOf(this.modules).join(", ")}.`,
    );
  }

  /** Only what these toolsets (or single tools) include. No names leave it as it is. */
  narrow(names: readonly string[], remedy: (tool: Tool) => string): Selection {
    if (names.length === 0) return this;
    const kept = new Set(names.flatMap((name) => this.#toolsNamed(name, "toolset")));
    return this.#without(
      this.dataTools.filter((tool) => !kept.has(tool)),
      remedy,
    );
  }

  /** The text without its pointers to tools that are switched off. */
  readonly tailor = (text: string): string => withoutMentions(text, this.isOff);

  #without(tools: Iterable<Tool>, remedy: (tool: Tool) => string): Selection {
    const off = new Map(this.#off);
    for (const tool of tools) off.set(tool.name, remedy(tool));
    return new Selection(this.#everyToolset, off);
  }

  #toolsNamed(name: string, role: string): readonly Tool[] {
    if (this.knowsToolset(name)) return this.toolset(name).tools;
    if (this.knows(name)) return [this.tool(name)];
    const candidates = role === "toolset" ? this.toolsets : [...this.dataTools, ...this.resultTools, ...this.toolsets];
    throw this.#unknown(name, role, candidates);
  }

  #unknown(name: string, role: string, candidates: readonly { name: string }[]): Error {
    const close = didYouMean(name, namesOf(candidates));
    const choices = ` The toolsets are: ${namesOf(this.toolsets).join(", ")}.`;
    return invalidArgument(`Unknown ${role} ${quoted(name)}.${close || choices}`);
  }
}
