import { modules } from "../../generated/index.js";
import { computeTools } from "./compute/index.js";
import { operationTool } from "./operation-tool.js";
import type { Tool } from "./tool.js";

/** A module or a named group of tools. */
export interface Toolset {
  name: string;
  kind: "module" | "group";
  description: string;
  tools: readonly Tool[];
}

const ANALYTICS = {
  name: "analytics",
  description: "Ratios, models, performance, risk, technicals, options, bonds and econometrics, computed in the server",
};

/** The tools that can be asked for things by name, which search lists one by one. */
const TOPICS: Readonly<Record<string, Tool["topics"]>> = {
  getFredObservations: async () => (await import("./fred-topics.js")).fredTopics(),
};

let built: readonly Toolset[] | undefined;

/** Every data tool, by module, in the order in which tools are listed. */
export function catalogue(): readonly Toolset[] {
  built ??= [
    ...modules.map(({ name, description, tools }): Toolset => {
      const withTopics = tools.map((tool) => ({ ...operationTool(tool), topics: TOPICS[tool.name] }));
      return { name, description, kind: "module", tools: withTopics };
    }),
    { ...ANALYTICS, kind: "module", tools: computeTools },
  ];
  return built;
}

export const allTools = (): Tool[] => catalogue().flatMap((module) => module.tools);
