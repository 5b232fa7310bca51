import { checkArguments } from "../../client/arguments.js";
import type { Arguments, Parameter } from "../../common/descriptor.js";
import { toJsonSchema } from "../../common/json-schema.js";
import { type Router, sharedAnnotations, type Tool } from "../tool.js";

const PARAMETERS: readonly Parameter[] = [
  { name: "name", type: "string", required: true, aliases: ["tool", "tool_name"] },
  { name: "arguments", type: "object", description: "That tool's arguments", aliases: ["args"] },
];

/** `find` throws for a name that is not among `reachable`, or may not be called just now. */
export function callTool(reachable: readonly Tool[], find: (name: string) => Tool): Router {
  return {
    name: "call_tool",
    description: "Call any data tool by name, listed or not.",
    inputSchema: toJsonSchema(PARAMETERS),
    annotations: sharedAnnotations(reachable),
    async route(input) {
      const unknownArgumentHint = "Put the called tool's own arguments inside `arguments`.";
      const args = checkArguments(PARAMETERS, input, { tool: "call_tool", unknownArgumentHint });
      return { tool: find(String(args.name)), input: (args.arguments ?? {}) as Arguments };
    },
  };
}
