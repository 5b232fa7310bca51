import { signatureOf } from "../../client/arguments.js";
import type { PortableSchema } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import { didYouMean, quoted } from "../../common/nearest.js";
import type { Toolset } from "../catalogue.js";
import { nameKey, namesOf } from "../names.js";
import type { Selection } from "../selection.js";
import { type Router, sharedAnnotations, type Tool } from "../tool.js";
import { topicsOf } from "../topics.js";
import { topicArgument } from "./rows.js";

const routerName = (module: string): string => module.replaceAll("-", "_");

/** One tool for a whole module: `indicator` names the tool, and that tool's arguments stand beside it. */
export function moduleRouter(module: Toolset, selection: Selection): Router {
  const name = routerName(module.name);
  const indicators = namesOf(module.tools);
  const choices = `Its indicators are: ${indicators.join(", ")}.`;

  async function find(indicator: unknown): Promise<Tool> {
    // This throws when the whole module is switched off.
    selection.toolset(module.name);
    if (typeof indicator !== "string") throw invalidArgument(`${name} needs indicator. ${choices}`, "indicator");
    const tool = selection.knows(indicator) ? selection.tool(indicator) : undefined;
    if (tool?.module === module.name) return tool;
    const next = tool?.module ? ` Call ${routerName(tool.module)} with it.` : await meant(indicator);
    throw invalidArgument(`${name} has no indicator ${quoted(indicator)}.${next}`, "indicator");
  }

  async function meant(indicator: string): Promise<string> {
    const named = (await topicsOf(module.tools)).find(({ topic }) => nameKey(topic.name) === nameKey(indicator));
    if (named) return ` Use indicator=${named.tool.name}, ${topicArgument(named.topic)}.`;
    return didYouMean(indicator, indicators) || ` ${choices}`;
  }

  return {
    name,
    description: `${module.description.replace(/\.$/, "")}. Arguments by indicator:\n${signatures(module.tools)}`,
    inputSchema: {
      type: "object",
      properties: { indicator: { type: "string", enum: indicators }, ...mergedProperties(module.tools) },
      required: ["indicator"],
    },
    annotations: sharedAnnotations(module.tools),
    route: async ({ indicator, ...input }) => ({ tool: await find(indicator), input }),
  };
}

/** One line for each distinct signature, with the tools that have it. */
function signatures(tools: readonly Tool[]): string {
  const bySignature = new Map<string, string[]>();
  for (const tool of tools) {
    const signature = signatureOf(tool.parameters);
    bySignature.set(signature, [...(bySignature.get(signature) ?? []), tool.name]);
  }
  return [...bySignature].map(([signature, names]) => `${names.join("|")}(${signature})`).join("\n");
}

function mergedProperties(tools: readonly Tool[]): Record<string, PortableSchema> {
  const merged: Record<string, PortableSchema> = {};
  for (const tool of tools) {
    for (const [name, schema] of Object.entries(tool.inputSchema.properties ?? {}))
      merged[name] = either(merged[name] ?? schema, schema);
  }
  return merged;
}

/** A schema that admits the values of both, and says only what is true of both. Text can spell any value. */
function either(a: PortableSchema, b: PortableSchema): PortableSchema {
  if (a.type !== b.type) return { type: "string" };
  const schema: PortableSchema = { type: a.type };
  if (a.description && a.description === b.description) schema.description = a.description;
  if (a.enum && b.enum) schema.enum = [...new Set([...a.enum, ...b.enum])];
  if (a.items && b.items) schema.items = either(a.items, b.items);
  return schema;
}
