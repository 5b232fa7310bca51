import type { SeriesOption } from "echarts";
import { measurable, showNumber } from "../text.js";
import type { Chart } from "../types.js";
import { seriesId } from "./header.js";
import type { Stage } from "./theme.js";

type Drawn = Chart["series"][number];

/** Up to this many points, each is marked or labelled. */
const FEW = 40;
/** From this many on, shapes are drawn as one path. */
const MANY = 500;
const MOST_END_LABELS = 6;

export const hasEndLabels = ({ type, series }: Chart): boolean => type === "line" && series.length <= MOST_END_LABELS;

const pairs = ({ points }: Drawn) => points.map(([x, y]) => [x, y ?? null]);

function line(chart: Chart, series: Drawn, color: string, { theme }: Stage): SeriesOption[] {
  const { points } = series;
  const isBlank = (index: number) => points[index]?.[1] === undefined;
  // After zooming, the end is the last point in view.
  const endValue = (value?: number) => (value === undefined ? "" : showNumber(value, chart.y.unit, 4));
  // A value between two gaps has no line to show it.
  const alone = points.filter((_, index) => !isBlank(index) && isBlank(index - 1) && isBlank(index + 1));
  const baseline = {
    silent: true,
    symbol: "none",
    label: { show: false },
    lineStyle: { color: theme.axis, type: "dashed" as const },
    data: [{ yAxis: 100 }],
  };
  return [
    {
      type: "line",
      data: pairs(series),
      connectNulls: false,
      ...{ showSymbol: points.length <= FEW, symbol: "circle", symbolSize: 7 },
      lineStyle: { width: points.length > 2000 ? 1.2 : points.length > FEW ? 1.7 : 2.4, join: "round" },
      endLabel: {
        show: hasEndLabels(chart),
        color,
        fontSize: 12,
        distance: 8,
        formatter: ({ dataIndex }) => endValue(points[dataIndex]?.[1]),
      },
      labelLayout: { moveOverlap: "shiftY" },
      ...(chart.y.rebased && series === chart.series[0] && { markLine: baseline }),
    },
    ...(points.length > FEW && alone.length > 0
      ? [{ type: "scatter" as const, data: alone, symbolSize: 4, large: true, largeThreshold: MANY, silent: true }]
      : []),
  ];
}

function bar({ series: all, x, y }: Chart, series: Drawn, { theme, width }: Stage): SeriesOption {
  const places = x.labels?.length ?? series.points.length;
  const isRoomy = (width - 120) / (places * all.length) >= 48;
  return {
    type: "bar",
    data: isRoomy
      ? pairs(series).map((value) => ({ value, label: { position: (value[1] ?? 0) < 0 ? "bottom" : "top" } }))
      : pairs(series),
    ...{ barMaxWidth: 64, barMinWidth: 0.3, barGap: "10%", barCategoryGap: "28%", large: true, largeThreshold: MANY },
    itemStyle: { borderRadius: places <= FEW ? 2 : 0 },
    label: {
      show: isRoomy,
      color: theme.muted,
      fontSize: 11,
      formatter: ({ dataIndex }) => showNumber(series.points[dataIndex]?.[1] ?? 0, y.unit, 3),
    },
  };
}

function scatter({ series: all }: Chart, series: Drawn, { theme }: Stage): SeriesOption {
  const total = all.reduce((sum, { points }) => sum + points.length, 0);
  return {
    type: "scatter",
    data: pairs(series),
    ...{ symbolSize: total <= FEW ? 12 : total < MANY ? 7 : 4, large: true, largeThreshold: MANY },
    itemStyle: { opacity: total <= FEW ? 0.9 : 0.6 },
    label: {
      show: total <= FEW && !!series.labels,
      position: "top",
      color: theme.text,
      fontSize: 12,
      formatter: ({ dataIndex }) => measurable(series.labels?.[dataIndex] ?? ""),
    },
    labelLayout: { hideOverlap: true },
  };
}

function candlestick({ x }: Chart, { points }: Drawn, { theme: { rise, fall } }: Stage): SeriesOption {
  const byPlace = new Map(points.map(([place, ...values]) => [place, values]));
  return {
    type: "candlestick",
    data: x.labels?.map((_, place) => (byPlace.get(place)?.length ? (byPlace.get(place) ?? []) : ["-", "-", "-", "-"])),
    barMaxWidth: 18,
    itemStyle: { color: rise, borderColor: rise, color0: fall, borderColor0: fall },
  };
}

export function seriesOptions(chart: Chart, stage: Stage): SeriesOption[] {
  return chart.series.flatMap((series, index) => {
    const color = stage.theme.series[index] ?? stage.theme.text;
    const { type } = chart;
    const parts =
      type === "line" ? line(chart, series, color, stage) : [{ bar, scatter, candlestick }[type](chart, series, stage)];
    return parts.map((part) =>
      Object.assign(part, { name: seriesId(index), color, progressive: 0, silent: part.silent ?? !stage.interactive }),
    );
  });
}
