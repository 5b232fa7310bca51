import { namesOf } from "../names.js";
import type { Selection } from "../selection.js";
import { defineTool, READS_LOCALLY, type Tool } from "../tool.js";
import { guideTable, toolRow, topicSignature } from "./rows.js";

const USUAL_HITS = 8;

/** The tools that best fit a request, best first, each with enough to make the call. */
export async function searchRows(query: string, selection: Selection, limit = USUAL_HITS) {
  const { searchTools } = await import("../search/index.js");
  const hits = await searchTools(query, selection.dataTools, limit);
  return hits.map(({ tool, topics: [topic, ...others], fields }) => {
    const row = toolRow(tool, selection);
    if (!topic) return fields.length > 0 ? { ...row, summary: `${row.summary} (has ${fields.join(", ")})` } : row;
    const also = others.length > 0 ? ` (see also ${namesOf(others).join(", ")})` : "";
    return { name: tool.name, signature: topicSignature(tool, topic), summary: `${topic.summary}${also}` };
  });
}

export function searchMetrics(selection: Selection): Tool {
  return defineTool({
    name: "search_metrics",
    summary: "Find a tool",
    description: `Find the tool for any financial data or indicator, in plain words, with its arguments. Covers ${selection.modules.map((module) => module.name).join(", ")}.`,
    parameters: [
      { name: "query", type: "string", required: true, maximum: 2000, aliases: ["q", "question"] },
      { name: "limit", type: "integer", minimum: 1, maximum: 50, unlisted: true },
    ],
    annotations: READS_LOCALLY,
    async run({ query, limit = USUAL_HITS }) {
      const rows = await searchRows(String(query), selection, Number(limit));
      const hint = "no tool matches among those switched on; name the kind of data in other words";
      return guideTable("search_metrics", rows, rows.length > 0 ? [] : [hint]);
    },
  });
}
