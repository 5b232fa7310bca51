import type { Tool, Topic } from "./tool.js";

export interface ToolTopic {
  tool: Tool;
  topic: Topic;
}

/** Every indicator and series that these tools can be asked for. */
export async function topicsOf(tools: readonly Tool[]): Promise<ToolTopic[]> {
  const lists = tools.map(async (tool) => ((await tool.topics?.()) ?? []).map((topic) => ({ tool, topic })));
  return (await Promise.all(lists)).flat();
}
