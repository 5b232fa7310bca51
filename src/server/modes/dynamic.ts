import { invalidArgument } from "../../common/errors.js";
import type { Toolset } from "../../tools/catalogue.js";
import { callTool } from "../../tools/meta/call-tool.js";
import { type Switchboard, toolsetTools } from "../../tools/meta/toolset-tools.js";
import type { Tool } from "../../tools/tool.js";
import type { Offer, OfferMaker } from "./offer.js";

/** Toolsets are listed once they are enabled. Where the list may not change, `call_tool` reaches them. */
export const dynamic: OfferMaker = (selection, announce) => {
  const enabled = new Set<Toolset>();
  /** Taken away on request, so that not even `call_tool` reaches them. */
  const removed = new Set<Tool>();
  let shown: readonly Tool[] = [];

  const board: Switchboard = {
    isEnabled: (toolset) => enabled.has(toolset),
    isListed: (tool) => shown.includes(tool),
    async set(toolset, on) {
      if (on) enabled.add(toolset);
      else enabled.delete(toolset);
      const wanted = new Set([...enabled].flatMap((one) => one.tools));
      if (wanted.size === shown.length) return;
      for (const tool of shown) removed.add(tool);
      shown = selection.dataTools.filter((tool) => wanted.has(tool));
      for (const tool of shown) removed.delete(tool);
      offer.listed = [...controls, ...shown];
      await announce?.();
    },
  };

  const enabling = (tool: Tool) => `enable_toolset {"name":"${tool.module}"}`;
  function reach(name: string): Tool {
    const tool = selection.tool(name);
    if (removed.has(tool)) throw invalidArgument(`${tool.name} is disabled. Bring it back with ${enabling(tool)}.`);
    return tool;
  }

  const controls = [
    ...toolsetTools(selection, announce && board),
    callTool([...selection.dataTools, ...selection.resultTools], reach),
  ];
  const offer: Offer = {
    listed: controls,
    admit(tool) {
      reach(tool.name);
      const next = announce ? `${enabling(tool)} or call_tool` : "call_tool {name, arguments}";
      throw invalidArgument(`${tool.name} is not in the tool list. Use ${next}.`);
    },
    guide:
      "Data tools come in toolsets: see list_toolsets, then enable_toolset for their signatures. Run any that is not in your tool list with call_tool {name, arguments}.",
  };
  return offer;
};
