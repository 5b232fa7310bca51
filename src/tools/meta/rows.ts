import { signatureOf } from "../../client/arguments.js";
import type { Row } from "../../common/descriptor.js";
import type { Dataset } from "../../results/types.js";
import type { Toolset } from "../catalogue.js";
import type { Selection } from "../selection.js";
import type { CallContext, Tool, Topic } from "../tool.js";

/** A table about tools. It is read from the top, so it is never shown as a preview of both ends. */
export const guideTable = (source: string, data: Row[], notes: string[] = []): Dataset => ({
  source,
  data,
  notes,
  complete: true,
  readFromStart: true,
});

/** The argument that asks for a topic, such as `series_id=GDP`. Its other arguments are only examples. */
export const topicArgument = (topic: Topic): string => Object.entries(topic.arguments)[0]?.join("=") ?? "";

/** The tool's signature as it applies to one topic, with the keys that an object argument must have. */
export function topicSignature(tool: Tool, topic: Topic): string {
  const [asking] = Object.keys(topic.arguments);
  const rest = tool.parameters.flatMap((parameter) => {
    const keys = parameter.type === "object" ? Object.keys(topic.arguments[parameter.name] ?? {}) : [];
    if (keys.length > 0) return `${parameter.name}: {${keys.join(", ")}}`;
    const required = parameter.required || parameter.name in topic.arguments;
    return parameter.name === asking ? [] : signatureOf([{ ...parameter, required }]);
  });
  return [topicArgument(topic), ...rest].filter(Boolean).join(", ");
}

/** Enough to make the call, so a required choice that is too long for the signature follows the summary. */
export function toolRow(tool: Tool, selection: Selection) {
  const signature = signatureOf(tool.parameters);
  const choices = tool.parameters
    .filter((parameter) => parameter.required && parameter.enum)
    .map((parameter) => `${parameter.name}: ${parameter.enum?.join("|")}`)
    .filter((choice) => !signature.includes(choice));
  return { name: tool.name, signature, summary: [selection.tailor(tool.summary), ...choices].join("; ") };
}

export const toolsetTable = (
  toolset: Toolset,
  selection: Selection,
  note = `${toolset.name}: ${toolset.description}`,
) =>
  guideTable(
    toolset.name,
    toolset.tools.map((tool) => toolRow(tool, selection)),
    [note],
  );

export type Demo = CallContext["demo"];

/** A call that works, in the demo too. */
export function exampleNote(tool: Tool, demo: Demo, topic?: Topic): string {
  const example = { ...tool.example, ...topic?.arguments };
  return `example: ${tool.name} ${JSON.stringify(demo?.adapt?.(example) ?? example)}`;
}
