import type { Field, Fields, Parameter } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import { didYouMean, quoted } from "../../common/nearest.js";
import type { Dataset } from "../../results/types.js";
import { allTools } from "../catalogue.js";
import { nameKey, namesOf } from "../names.js";
import type { Selection } from "../selection.js";
import { defineTool, READS_LOCALLY, type Tool, type Topic } from "../tool.js";
import { type ToolTopic, topicsOf } from "../topics.js";
import { type Demo, exampleNote, guideTable, toolsetTable } from "./rows.js";

export function describeTool(selection: Selection): Tool {
  return defineTool({
    name: "describe_tool",
    summary: "Describe a tool or indicator",
    description: "A tool's or indicator's arguments, returned fields with units, lowest FMP plan and an example call.",
    parameters: [{ name: "name", type: "string", required: true, aliases: ["tool", "indicator"] }],
    annotations: READS_LOCALLY,
    run: ({ name }, { demo }) => describe(String(name), selection, demo),
  });
}

async function describe(name: string, selection: Selection, demo: Demo): Promise<Dataset> {
  if (selection.knows(name)) return toolGuide(selection.tool(name), selection, demo);
  const isIt = (word: string) => nameKey(word) === nameKey(name);
  const everyTopic = await topicsOf(allTools());
  const topics = everyTopic.filter(({ tool }) => selection.has(tool.name));
  const named = topics.filter(({ topic }) => isIt(topic.name));
  if (named.length > 0) return topicGuide(named, selection, demo);
  if (selection.knowsToolset(name)) return toolsetTable(selection.toolset(name), selection);
  const alsoKnownAs = topics.filter(({ topic }) => topic.keywords?.some(isIt));
  if (alsoKnownAs.length === 1) return topicGuide(alsoKnownAs, selection, demo);
  // Asking for the tool behind a switched-off indicator throws with the flag that enables it.
  for (const { tool, topic } of everyTopic) if (isIt(topic.name)) selection.tool(tool.name);
  const names = namesOf([...selection.dataTools, ...selection.resultTools, ...topics.map(({ topic }) => topic)]);
  const next = didYouMean(name, new Set(names)) || " Find one with search_metrics.";
  throw invalidArgument(`There is no tool or indicator ${quoted(name)}.${next}`, "name");
}

async function toolGuide(tool: Tool, selection: Selection, demo: Demo): Promise<Dataset> {
  const notes = [`${tool.name}: ${tool.description}`];
  if (tool.operationId) notes.push(`lowest plan: ${tool.plan ?? "not known"}`);
  if (tool.example) notes.push(exampleNote(tool, demo));
  const rows = [
    ...tool.parameters.map(argumentRow),
    ...fieldRows(tool.fields ?? {}),
    ...topicRows((await tool.topics?.()) ?? []),
  ];
  return tailoredTable(rows, notes, selection);
}

/** Two tools can each have an indicator of one name. */
function topicGuide(matches: readonly ToolTopic[], selection: Selection, demo: Demo): Dataset {
  const notes = matches.flatMap(({ tool, topic }) => [
    `${topic.name} (${topic.category}, from ${tool.name}): ${topic.summary}`,
    ...(topic.details ?? []),
    exampleNote(tool, demo, topic),
  ]);
  const parameters = new Map(matches.flatMap(({ tool }) => tool.parameters.map((one) => [one.name, one] as const)));
  return tailoredTable([...parameters.values()].map(argumentRow), notes, selection);
}

type GuideRow = Record<"role" | "name" | "type" | "details", string>;

function tailoredTable(rows: readonly GuideRow[], notes: string[], selection: Selection): Dataset {
  const tailored = rows.map((row) => ({ ...row, details: selection.tailor(row.details) }));
  return guideTable("describe_tool", tailored, notes);
}

const details = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("; ");

function argumentRow(parameter: Parameter): GuideRow {
  const { name, type, minimum, maximum, knownValues } = parameter;
  const isNumber = type === "integer" || type === "number";
  return {
    role: parameter.required ? "required argument" : "argument",
    name,
    type,
    details: details(
      parameter.description,
      parameter.enum && `one of ${parameter.enum.join(", ")}`,
      knownValues && `such as ${knownValues.join(", ")}`,
      isNumber && minimum !== undefined && `at least ${minimum}`,
      isNumber && maximum !== undefined && `at most ${maximum}`,
      parameter.default !== undefined && `default ${parameter.default}`,
    ),
  };
}

function fieldDetails({ description, meaning, price, currency }: Field): string {
  return details(description, meaning, price && "in the listing's currency", currency && "currency of the amounts");
}

/** Fields of which the same is known share a row, since a statement has dozens of plain numbers. */
function fieldRows(fields: Fields): GuideRow[] {
  const rows = new Map<string, GuideRow>();
  for (const [name, field] of Object.entries(fields)) {
    const row = { role: "returns", name, type: field.format ?? field.type, details: fieldDetails(field) };
    const key = `${row.type} ${row.details}`;
    const alike = rows.get(key);
    if (alike) alike.name += ` ${name}`;
    else rows.set(key, row);
  }
  return [...rows.values()];
}

function topicRows(topics: readonly Topic[]): GuideRow[] {
  return [...new Set(topics.map((topic) => topic.category))].map((category) => ({
    role: "offers",
    name: category,
    type: "group",
    details: namesOf(topics.filter((topic) => topic.category === category)).join(" "),
  }));
}
