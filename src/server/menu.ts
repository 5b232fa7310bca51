import { withDescriptions, withoutMentions } from "../tools/mentions.js";
import type { Selection } from "../tools/selection.js";
import type { Listed } from "../tools/tool.js";
import { instructionsFor } from "./guidance/instructions.js";
import { dynamic } from "./modes/dynamic.js";
import { flat } from "./modes/flat.js";
import type { Entry, Offer, OfferMaker } from "./modes/offer.js";
import { router } from "./modes/router.js";
import { search } from "./modes/search.js";
import type { Mode } from "./types.js";

const OFFERS: Record<Mode, OfferMaker> = { flat, search, router, dynamic };

/** The tools that only some modes have, and that other tools' texts may point to. */
export const GUIDE_TOOLS: readonly string[] = [
  "search_metrics",
  "describe_tool",
  "call_tool",
  "search_categories",
  "search_by_category",
  "search_instruments",
];

/** A tool as it goes over the wire, with no pointer to a tool that the reader lacks. */
export function listingOf({ name, description, inputSchema, annotations, meta }: Listed, tailor: Menu["tailor"]) {
  return {
    name,
    description: tailor(description),
    inputSchema: { ...withDescriptions(inputSchema, tailor), type: "object" as const },
    annotations,
    ...(meta && { _meta: meta }),
  };
}

/** One selection in one mode. What it works out is kept, so that a server built for one request has nothing to do. */
export class Menu {
  readonly selection: Selection;
  readonly mode: Mode;
  readonly mayChange: boolean;
  readonly instructions: string;
  readonly #offer: Offer;
  readonly #absentGuides: readonly string[];
  #current?: { listed: Offer["listed"]; byName: Map<string, Entry>; listing?: ReturnType<typeof listingOf>[] };

  constructor(selection: Selection, mode: Mode, announce?: () => Promise<void>) {
    this.selection = selection;
    this.mode = mode;
    this.mayChange = announce !== undefined;
    this.#offer = OFFERS[mode](selection, announce);
    this.#absentGuides = GUIDE_TOOLS.filter((name) => !this.#offer.listed.some((entry) => entry.name === name));
    this.instructions = instructionsFor(selection, this.guide);
  }

  get guide(): string {
    return this.#offer.guide;
  }

  get listing() {
    const state = this.#state();
    state.listing ??= this.#entries().map((entry) => listingOf(entry, this.tailor));
    return state.listing;
  }

  has(name: string): boolean {
    return this.selection.has(name);
  }

  knows(name: string): boolean {
    return this.#state().byName.has(name) || this.selection.knows(name);
  }

  /** Throws for a tool that may not be called here, saying how to get it. */
  find(name: string): Entry {
    const entry = this.#state().byName.get(name);
    if (entry) return entry;
    const tool = this.selection.tool(name);
    this.#offer.admit?.(tool);
    return tool;
  }

  readonly tailor = (text: string): string =>
    withoutMentions(text, (name) => this.selection.isOff(name) || this.#absentGuides.includes(name));

  #entries(): Entry[] {
    return [...this.#offer.listed, ...this.selection.resultTools];
  }

  #state() {
    const { listed, unlisted = [] } = this.#offer;
    if (this.#current?.listed !== listed)
      this.#current = { listed, byName: new Map([...this.#entries(), ...unlisted].map((one) => [one.name, one])) };
    return this.#current;
  }
}
