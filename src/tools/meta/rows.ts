import { signatureOf } from "../../client/arguments.js";
import type { Row } from "../../common/descriptor.js";
import type { Dataset } from "../../results/types.js";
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

export const topicArguments = (topic: Topic): string =>
  Object.entries(topic.arguments)
    .map(([name, value]) => `${name}=${value}`)
    .join(", ");

/** Enough to make the call. */
export const toolRow = (tool: Tool, selection: Selection) => ({
  name: tool.name,
  signature: signatureOf(tool.parameters),
  summary: selection.tailor(tool.summary),
});

export type Demo = CallContext["demo"];

/** A call that works, in the demo too. */
export function exampleNote(tool: Tool, demo: Demo, topic?: Topic): string {
  const example = { ...tool.example, ...topic?.arguments };
  return `example: ${tool.name} ${JSON.stringify(demo?.adapt?.(example) ?? example)}`;
}
