import type { Selection } from "../../tools/selection.js";
import type { Router, Tool } from "../../tools/tool.js";

export type Entry = Tool | Router;

/** How a mode offers the selected tools. */
export interface Offer {
  /** What `tools/list` shows before the result tools. A change puts a new array here. */
  listed: readonly Entry[];
  /** Answered when called by name, although not listed. */
  unlisted?: readonly Entry[];
  /** Throws for a selected tool that may not be called by its own name. By default every one may. */
  admit?(tool: Tool): void;
  /** How to reach a data tool, for the server's instructions and prompts. */
  guide: string;
}

/** `announce` tells the client that the list has changed. It is given only where the list may change. */
export type OfferMaker = (selection: Selection, announce?: () => Promise<void>) => Offer;
