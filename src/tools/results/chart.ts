import { assetUrl } from "../../common/assets.js";
import { CHART_TYPES } from "../../results/chart/types.js";
import { defineTool, READS_LOCALLY } from "../tool.js";

const MOST_INPUTS = 12;

export const chartAppResource = {
  uri: "ui://fmp-toolbox/chart.html",
  name: "chart",
  mimeType: "text/html;profile=mcp-app",
  async read(): Promise<string> {
    const { readFile } = await import("node:fs/promises");
    return readFile(assetUrl("chart.html"), "utf8");
  },
};

export const chartResult = defineTool({
  name: "chart_result",
  summary: "Draw results as a chart",
  description:
    "Draws all rows of earlier results as a picture for the user. x and y are columns; default date and price.",
  keywords: ["plot", "graph", "visualize", "picture", "candlestick", "compare"],
  parameters: [
    {
      name: "result",
      type: "list",
      required: true,
      maximum: MOST_INPUTS,
      description: "Ids (r_...)",
      aliases: ["results"],
    },
    { name: "x", type: "string" },
    { name: "y", type: "list", maximum: MOST_INPUTS },
    { name: "type", type: "string", enum: CHART_TYPES, aliases: ["kind", "chart_type"] },
    { name: "series", type: "string", description: "Column to split by; default symbol" },
    { name: "rebase", type: "boolean", description: "Start all at 100" },
    { name: "log", type: "boolean", aliases: ["log_scale"] },
    { name: "title", type: "string" },
  ],
  annotations: READS_LOCALLY,
  meta: { ui: { resourceUri: chartAppResource.uri } },
  async run({ result, ...request }, { results }) {
    const [first = "", ...others] = result as string[];
    const chosen = await Promise.all([results.get(first), ...others.map((id) => results.get(id))]);
    const { chartResults } = await import("../../results/chart/index.js");
    return chartResults(chosen, request);
  },
});
