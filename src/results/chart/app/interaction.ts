// What the page adds to the picture: a tooltip and zooming.
import type { EChartsOption, TooltipComponentFormatterCallbackParams } from "echarts";
import { MARGIN, type Theme } from "../draw/theme.js";
import { showNumber, showTime } from "../text.js";
import type { Chart } from "../types.js";

const CANDLE_PARTS = [
  ["Open", 0],
  ["High", 3],
  ["Low", 2],
  ["Close", 1],
] as const;

function cell(text: string, color = ""): HTMLElement {
  const element = document.createElement("span");
  element.textContent = text;
  element.style.color = color;
  return element;
}

/** Built from elements, so that no text is ever parsed as HTML. */
function tooltip(chart: Chart, theme: Theme, hovered: TooltipComponentFormatterCallbackParams): HTMLElement {
  const { x, y, type } = chart;
  const [first] = [hovered].flat();
  const series = chart.series[Number(first?.seriesName?.slice(1))];
  const index = first?.dataIndex ?? 0;
  const at = type === "candlestick" ? index : Number([first?.value].flat()[0]);
  const place = x.labels?.[at] ?? (x.kind === "time" ? showTime(at) : showNumber(at, x.unit));
  const row = (name: string, value?: number, color?: string) => [
    cell(name, color),
    cell(value === undefined ? "no value" : showNumber(value, y.unit)),
  ];
  const valuesAt = ({ points }: Chart["series"][number]) => points.find(([own]) => own === at)?.slice(1) ?? [];

  const box = document.createElement("div");
  box.className = "tip";
  if (!series) return box;
  if (type === "scatter")
    box.append(
      cell(series.labels?.[index] || series.name),
      cell(x.name),
      cell(place),
      ...row(y.name, series.points[index]?.[1]),
    );
  else if (type === "candlestick")
    box.append(cell(place), ...CANDLE_PARTS.flatMap(([name, part]) => row(name, valuesAt(series)[part])));
  else
    box.append(
      cell(place),
      ...chart.series.flatMap((each, order) => row(each.name, valuesAt(each)[0], theme.series[order])),
    );
  return box;
}

export function interaction(chart: Chart, theme: Theme, zoom: { start: number; end: number }): EChartsOption {
  return {
    tooltip: {
      trigger: chart.type === "scatter" ? "item" : "axis",
      confine: true,
      ...{ backgroundColor: theme.background, borderColor: theme.axis, textStyle: { color: theme.text, fontSize: 13 } },
      axisPointer: { type: chart.type === "bar" ? "shadow" : "line", lineStyle: { color: theme.muted } },
      formatter: (hovered) => tooltip(chart, theme, hovered),
    },
    dataZoom: [
      { type: "inside", ...zoom },
      {
        ...{ type: "slider", ...zoom, left: MARGIN, right: MARGIN, bottom: 14, height: 20 },
        ...{ showDetail: false, brushSelect: false, showDataShadow: false },
        ...{ borderColor: theme.rule, fillerColor: theme.rule, backgroundColor: theme.background },
        handleStyle: { color: theme.background, borderColor: theme.muted },
      },
    ],
  };
}
