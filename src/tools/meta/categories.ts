import { invalidArgument } from "../../common/errors.js";
import { didYouMean, quoted } from "../../common/nearest.js";
import { nameKey, namesOf } from "../names.js";
import type { Selection } from "../selection.js";
import { defineTool, READS_LOCALLY, type Tool, type Topic } from "../tool.js";
import { type ToolTopic, topicsOf } from "../topics.js";
import { exampleNote, guideTable, toolRow, topicArgument } from "./rows.js";

async function topicsByCategory(selection: Selection): Promise<Map<string, ToolTopic[]>> {
  const groups = new Map<string, ToolTopic[]>();
  for (const member of await topicsOf(selection.dataTools))
    groups.set(member.topic.category, [...(groups.get(member.topic.category) ?? []), member]);
  return groups;
}

/** A topic's group, and the family that its tool is named after, such as "ratios". */
const categoriesOf = ({ tool, topic }: ToolTopic) =>
  [topic.category, tool.name, tool.name.replace(/^compute/, "")].map(nameKey);

export function searchCategories(selection: Selection): Tool {
  return defineTool({
    name: "search_categories",
    summary: "List the categories",
    description: "List the modules and the groups of indicators, with their counts.",
    parameters: [],
    annotations: READS_LOCALLY,
    async run() {
      const modules = selection.modules.map(({ name, tools, description }) => {
        return { category: name, kind: "module", count: tools.length, description };
      });
      const groups = [...(await topicsByCategory(selection))].map(([category, members]) => {
        const tools = new Set(members.map(({ tool }) => tool.name));
        return { category, kind: "indicators", count: members.length, description: `From ${[...tools].join(", ")}` };
      });
      return guideTable("search_categories", [...modules, ...groups]);
    },
  });
}

export function searchByCategory(selection: Selection): Tool {
  return defineTool({
    name: "search_by_category",
    summary: "List a category's members",
    description: "List the tools of one module, or the indicators of one group, with summaries.",
    parameters: [{ name: "category", type: "string", required: true, aliases: ["name", "module"] }],
    annotations: READS_LOCALLY,
    async run(args, { demo }) {
      const category = String(args.category);
      const groups = await topicsByCategory(selection);
      const members = [...groups.values()].flat().filter((member) => categoriesOf(member).includes(nameKey(category)));
      if (members.length === 0 && !selection.knowsToolset(category)) {
        const close = didYouMean(category, [...namesOf(selection.toolsets), ...groups.keys()]);
        throw invalidArgument(`There is no category ${quoted(category)}.${close} See search_categories.`, "category");
      }
      // A toolset and a group of indicators can share a name.
      const tools = members.length === 0 || selection.hasToolset(category) ? selection.toolset(category).tools : [];
      const rows = [
        ...tools.map((tool) => toolRow(tool, selection)),
        ...members.map(({ tool, topic }) => ({
          name: topic.name,
          call: topicCall(tool, topic),
          summary: topic.summary,
        })),
      ];
      const examples = members.slice(0, 1).map(({ tool, topic }) => exampleNote(tool, demo, topic));
      return guideTable("search_by_category", rows, examples);
    },
  });
}

/** The tool, and the argument that asks for the topic unless that is simply its name. */
function topicCall(tool: Tool, topic: Topic): string {
  const argument = topicArgument(topic);
  return argument.endsWith(`=${topic.name}`) ? tool.name : `${tool.name} ${argument}`;
}
