import { signatureOf } from "../../client/arguments.js";
import { chartAppResource, chartResult } from "../../tools/results/chart.js";
import type { Menu } from "../menu.js";

export interface Resource {
  uri: string;
  name: string;
  description?: string;
  mimeType: string;
  read(): string | Promise<string>;
}

/** A page for each toolset that has an available tool, and the interactive chart. */
export function resourcesFor({ selection, guide, tailor }: Menu): Resource[] {
  const pages = selection.toolsets.map(({ name, description, tools }) => ({
    uri: `fmp://toolsets/${encodeURIComponent(name)}`,
    name,
    description,
    mimeType: "text/markdown",
    read() {
      const lines = tools.map(
        (tool) => `- \`${tool.name}(${signatureOf(tool.parameters)})\`: ${tailor(tool.description)}`,
      );
      return [`# ${name}`, description, guide, lines.join("\n")].join("\n\n");
    },
  }));
  return selection.has(chartResult.name) ? [...pages, chartAppResource] : pages;
}
