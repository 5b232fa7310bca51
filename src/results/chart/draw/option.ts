// The one ECharts option builder, behind both the PNG and the interactive page. Outside text reaches ECharts only as
// plain strings and as the return values of functions: never as a template, rich text or HTML.
import type { EChartsOption } from "echarts";
import { BarChart, CandlestickChart, LineChart, ScatterChart } from "echarts/charts";
import { GridComponent, LegendPlainComponent, MarkLineComponent, TitleComponent } from "echarts/components";
import { LabelLayout } from "echarts/features";
import { SVGRenderer } from "echarts/renderers";
import type { Chart } from "../types.js";
import { xAxis, yAxis } from "./axes.js";
import { header } from "./header.js";
import { hasEndLabels, seriesOptions } from "./series.js";
import { MARGIN, type Stage } from "./theme.js";

/** The parts of ECharts that the option needs. */
export const PARTS = [
  LineChart,
  BarChart,
  ScatterChart,
  CandlestickChart,
  GridComponent,
  LegendPlainComponent,
  MarkLineComponent,
  TitleComponent,
  LabelLayout,
  SVGRenderer,
];

const SLIDER_ROOM = 34;

/** The option, and the height that leaves the plot its room under however long a header. */
export function chartOption(chart: Chart, stage: Stage): { option: EChartsOption; height: number } {
  const { title, legend, height: top } = header(chart, stage);
  const bottom = MARGIN - 6 + (stage.interactive ? SLIDER_ROOM : 0);
  const right = MARGIN + (hasEndLabels(chart) ? 40 : 4);
  const option: EChartsOption = {
    animation: false,
    useUTC: true,
    backgroundColor: stage.theme.background,
    textStyle: { fontFamily: stage.fontFamily },
    title,
    legend,
    grid: { top, bottom, right, left: MARGIN, outerBoundsMode: "same", outerBoundsContain: "all" },
    xAxis: xAxis(chart, stage),
    yAxis: yAxis(chart, stage),
    series: seriesOptions(chart, stage),
  };
  return { option, height: top + bottom + Math.min(400, Math.max(260, Math.round(stage.width * 0.42))) };
}
