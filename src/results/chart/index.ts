import { counted, listInNote } from "../render/quoting.js";
import type { Result, ToolResult } from "../types.js";
import { drawPng } from "./draw/png.js";
import { planChart } from "./plan/plan.js";
import { CHART_KEY, type Chart, type ChartRequest } from "./types.js";

/** What the picture shows and every caveat in it, without its data. */
function caption({ type, series, y, remarks, warnings }: Chart, results: readonly Result[]): string {
  const points = series.reduce((sum, each) => sum + each.points.filter((point) => point.length > 1).length, 0);
  const names = series.map(({ name }) => name);
  const subject = `${type} chart of ${listInNote([y.name])} from ${results.map(({ id }) => id).join(", ")}`;
  const summary = [`${subject}: ${counted(points, "point")}`, `series: ${listInNote(names)}`, ...remarks].join("; ");
  return [summary, ...warnings].map((line) => `# ${line}`).join("\n");
}

/** A caption and a PNG for every client, and in `_meta` the chart for hosts that show the interactive page. */
export async function chartResults(
  results: readonly [Result, ...Result[]],
  request: ChartRequest,
): Promise<ToolResult> {
  const chart = await planChart(results, request);
  const data = Buffer.from(await drawPng(chart)).toString("base64");
  return {
    content: [
      { type: "text", text: caption(chart, results) },
      { type: "image", mimeType: "image/png", data },
    ],
    _meta: { [CHART_KEY]: chart },
  };
}
