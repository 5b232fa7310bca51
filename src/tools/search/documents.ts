import toolsets from "../../../toolsets.json" with { type: "json" };
import { allTools } from "../catalogue.js";
import type { Tool, Topic } from "../tool.js";
import { topicsOf } from "../topics.js";
import { EVERYDAY, isContent, splitIdentifier, stemsOf, termsOf, wholeName } from "./terms.js";

/** A tool, or one thing that a tool can be asked for, as search sees it. */
export interface Document {
  tool: Tool;
  topic?: Topic;
  /** The meaningful words of its name. */
  name: string[];
  /** Phrases that say what it is for. Those chosen for search stand twice, and so count for more. */
  about: string[];
  /** Its fields and arguments, and what is said of them. */
  details: string[];
  /** The fields that it returns, by the term for their whole name. */
  fields: Map<string, string>;
  /** The terms for the whole names of a topic itself (first), of those fields and of its keywords. */
  names: string[];
}

const phrases = (text = "") => text.split(/[,;:.]\s/);
export const nameTerm = (text: string) => wholeName(stemsOf(text));
export const isCore = (tool: Tool) => toolsets.core.include.includes(tool.name);
const twice = (parts: readonly string[]) => [...parts, ...parts];

/** A pointer to another tool would make this one match that tool's requests. */
const ownWords = (description: string) => description.replace(/\b[a-z]+[A-Z]\w+/g, "");

function toolDocument(tool: Tool): Document {
  const name = splitIdentifier(tool.name).replace(/^(get|compute) /, "");
  const fields = Object.keys(tool.fields ?? {});
  const fieldsByTerm = new Map(fields.map((field) => [nameTerm(splitIdentifier(field.replace(/TTM$/, ""))), field]));
  const choices = tool.parameters.flatMap((one) => [one.name, ...(one.enum ?? []), ...(one.knownValues ?? [])]);
  const chosen = [name, ...phrases(tool.summary), ...(tool.keywords ?? [])];
  return {
    tool,
    name: stemsOf(name).filter(isContent),
    about: [...twice(chosen), tool.module ?? "", ...phrases(ownWords(tool.description))],
    details: [
      ...[...fields, ...choices].map(splitIdentifier),
      ...Object.values(tool.fields ?? {}).flatMap((field) => phrases(field.description)),
    ],
    fields: fieldsByTerm,
    names: [...fieldsByTerm.keys(), ...(tool.keywords ?? []).map(nameTerm), ...(isCore(tool) ? [EVERYDAY] : [])],
  };
}

function topicDocument(tool: Tool, topic: Topic): Document {
  const about = [...twice([topic.name, ...(topic.keywords ?? [])]), ...phrases(topic.summary)];
  const name = stemsOf(topic.name).filter(isContent);
  const names = [topic.name, ...(topic.keywords ?? [])].map(nameTerm);
  return { tool, topic, name, about, details: [topic.category], fields: new Map(), names };
}

export async function documents(): Promise<Document[]> {
  const tools = allTools();
  const topics = await topicsOf(tools);
  return [...tools.map(toolDocument), ...topics.map(({ tool, topic }) => topicDocument(tool, topic))];
}

/** Gives the terms of phrases, working each distinct phrase out once. */
export function phraseReader(): (parts: readonly string[]) => string[] {
  const seen = new Map<string, string[]>();
  return (parts) =>
    parts.flatMap((phrase) => {
      const terms = seen.get(phrase) ?? termsOf(stemsOf(phrase));
      seen.set(phrase, terms);
      return terms;
    });
}
