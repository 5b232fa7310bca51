import type { Parameter } from "../../common/descriptor.js";
import type { Toolset } from "../catalogue.js";
import { namesOf } from "../names.js";
import type { Selection } from "../selection.js";
import { defineTool, READS_LOCALLY, type Tool } from "../tool.js";
import { guideTable, toolsetTable } from "./rows.js";

/** Which toolsets a connection has enabled. Where the tool list may not change, there is none. */
export interface Switchboard {
  isEnabled(toolset: Toolset): boolean;
  isListed(tool: Tool): boolean;
  set(toolset: Toolset, enabled: boolean): Promise<void>;
}

const NAME: Parameter = {
  name: "name",
  type: "string",
  required: true,
  description: "Toolset",
  aliases: ["toolset", "toolsetName"],
};
const OPTIONAL_NAME: Parameter = { ...NAME, required: false, unlisted: true };
const FIXED_LIST = "the tool list never changes on this connection";

/** The tools of dynamic mode, apart from `call_tool`. */
export function toolsetTools(selection: Selection, board?: Switchboard): Tool[] {
  const define = (name: string, parameter: Parameter, description: string, run: Tool["run"]) =>
    defineTool({ name, summary: description, description, parameters: [parameter], annotations: READS_LOCALLY, run });
  const named = (name: unknown) => selection.toolset(String(name));

  return [
    define("list_toolsets", OPTIONAL_NAME, "List the toolsets that can be enabled.", async ({ name }) => {
      const rows = (name ? [named(name)] : selection.toolsets).map((toolset) => ({
        name: toolset.name,
        tools: toolset.tools.length,
        ...(board && { enabled: board.isEnabled(toolset) }),
        description: toolset.description,
      }));
      return guideTable("list_toolsets", rows);
    }),

    define("describe_toolset", NAME, "List a toolset's tools with their arguments.", async ({ name }) =>
      toolsetTable(named(name), selection),
    ),

    define("enable_toolset", NAME, "Enable a toolset and get its tools' signatures.", async ({ name }) => {
      const toolset = named(name);
      await board?.set(toolset, true);
      const how = board ? "if its tools do not show in your list, use" : `${FIXED_LIST}, so use its tools through`;
      return toolsetTable(toolset, selection, `${toolset.name} is enabled; ${how} call_tool {name, arguments}`);
    }),

    define("disable_toolset", NAME, "Remove a toolset's tools from the tool list.", async ({ name }) => {
      const toolset = named(name);
      const text = board ? await disable(toolset, board) : `Nothing to remove: ${FIXED_LIST}.`;
      return { content: [{ type: "text", text }] };
    }),

    define("list_tools", OPTIONAL_NAME, "List the names of the tools that are ready to call.", async ({ name }) => {
      const rows = (name ? [named(name)] : selection.modules)
        .map((toolset) => ({ toolset, tools: toolset.tools.filter((tool) => board?.isListed(tool) ?? true) }))
        .filter(({ tools }) => tools.length > 0)
        .map(({ toolset, tools }) => ({ toolset: toolset.name, tools: namesOf(tools).join(" ") }));
      return guideTable("list_tools", rows, rows.length > 0 ? [] : ["nothing is enabled; see list_toolsets"]);
    }),
  ];
}

async function disable(toolset: Toolset, board: Switchboard): Promise<string> {
  const wasEnabled = board.isEnabled(toolset);
  await board.set(toolset, false);
  const kept = toolset.tools.filter(board.isListed).length;
  const overlap = kept > 0 ? ` ${kept} of its tools stay, as part of another enabled toolset.` : "";
  return `${toolset.name} ${wasEnabled ? "is disabled" : "was not enabled"}.${overlap}`;
}
