import { callTool } from "../../tools/meta/call-tool.js";
import { describeTool } from "../../tools/meta/describe-tool.js";
import { searchMetrics } from "../../tools/meta/search-metrics.js";
import type { OfferMaker } from "./offer.js";

/** The core tools, and three that reach all the rest. */
export const search: OfferMaker = (selection) => ({
  listed: [
    ...(selection.hasToolset("core") ? selection.toolset("core").tools : []),
    searchMetrics(selection),
    describeTool(selection),
    callTool([...selection.dataTools, ...selection.resultTools], (name) => selection.tool(name)),
  ],
  guide:
    "Only the most used tools are listed. Find any other with search_metrics, then run it with call_tool {name, arguments}. describe_tool gives its fields and units.",
});
