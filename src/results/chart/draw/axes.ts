import type { XAXisComponentOption, YAXisComponentOption } from "echarts";
import { inWords } from "../../../common/words.js";
import { measurable, plainText, showNumber, showTime } from "../text.js";
import type { Chart } from "../types.js";
import type { Stage } from "./theme.js";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");

/** A tick names the largest unit of time that starts at it. */
function timeTick(time: number): string {
  const [year = "", month, day, clock] = showTime(time).split(/[- ]/);
  const monthName = MONTHS[Number(month) - 1];
  return clock ?? (day !== "01" ? `${Number(day)} ${monthName}` : month === "01" ? year : (monthName ?? ""));
}

export function xAxis({ type, x }: Chart, { theme, width }: Stage): XAXisComponentOption {
  const axisLabel = { color: theme.muted, fontSize: 12, margin: 10, hideOverlap: true };
  const common = { axisLine: { onZero: type === "bar", lineStyle: { color: theme.axis } }, axisTick: { show: false } };
  if (x.kind === "time")
    return {
      ...common,
      type: "time",
      splitNumber: Math.round(width / 130),
      boundaryGap: type === "line" ? undefined : ["2%", "2%"],
      axisLabel: { ...axisLabel, formatter: timeTick },
    };
  if (!x.labels)
    return {
      ...common,
      ...{ type: "value", scale: true, boundaryGap: ["4%", "4%"], splitLine: { lineStyle: { color: theme.rule } } },
      ...{
        name: measurable(inWords(x.name)),
        nameLocation: "middle",
        nameGap: 34,
        nameTextStyle: { color: theme.muted, fontSize: 13 },
      },
      axisLabel: { ...axisLabel, formatter: (value: number) => showNumber(value, x.unit) },
    };

  const { labels } = x;
  const widest = 7.5 * labels.reduce((most, label) => Math.max(most, label.length), 1) + 12;
  const fitting = Math.max(1, Math.floor((width - 130) / widest));
  // A period that is skipped can be told from its neighbours; a name cannot, so names tilt.
  const spacing =
    x.kind === "periods"
      ? { interval: Math.ceil(labels.length / fitting) > 1 ? ("auto" as const) : 0, textMargin: [0, 14] }
      : {
          interval: 0,
          hideOverlap: false,
          rotate: labels.length > fitting ? 45 : 0,
          fontSize: labels.length > 40 ? 10 : 12,
        };
  return {
    ...common,
    type: "category",
    boundaryGap: type !== "line" || labels.length <= fitting,
    data: labels.map((_, place) => String(place)),
    axisLabel: {
      ...axisLabel,
      ...spacing,
      formatter: (place: string) => measurable(plainText(labels[Number(place)] ?? "", 32)),
    },
  };
}

/** Round values that are spread evenly enough on a log scale, with one at or beyond each end of the data. */
function logTicks(least: number, most: number): number[] {
  const decades = Math.log10(most / least);
  if (decades < 0.5) {
    const step =
      [1, 2, 5, 10]
        .map((factor) => factor * 10 ** Math.floor(Math.log10((most - least || most) / 6)))
        .find((size) => (most - least) / size <= 7) ?? most;
    const first = Math.max(1, Math.ceil(least / step) - 1);
    return Array.from({ length: Math.floor(most / step) + 2 - first }, (_, index) => (first + index) * step);
  }
  const factors = decades < 1.2 ? [1, 1.5, 2, 3, 5, 7] : decades < 3.5 ? [1, 2, 5] : [1];
  const stride = Math.ceil(decades / 10);
  const ticks: number[] = [];
  for (let power = Math.floor(Math.log10(least)) - stride; power <= Math.log10(most) + stride; power += stride)
    ticks.push(...factors.map((factor) => factor * 10 ** power));
  return ticks.filter((_, index) => (ticks[index + 1] ?? Infinity) >= least && (ticks[index - 1] ?? 0) < most);
}

export function yAxis({ type, y, series }: Chart, { theme }: Stage): YAXisComponentOption {
  const axisLabel = { color: theme.muted, fontSize: 12, formatter: (value: number) => showNumber(value, y.unit) };
  const common = {
    axisLine: { show: false },
    splitLine: { lineStyle: { color: theme.rule } },
    ...(type === "scatter" && {
      name: measurable(inWords(y.name)),
      nameLocation: "middle" as const,
      nameGap: 44,
      nameTextStyle: { color: theme.muted, fontSize: 13 },
    }),
  };
  // A bar's length is its value, so bars start at zero.
  if (!y.log) return { ...common, type: "value", scale: type !== "bar", axisTick: { show: false }, axisLabel };
  const values = series.flatMap(({ points }) => points.flatMap(([, ...own]) => own)).sort((a, b) => a - b);
  const customValues = logTicks(values[0] ?? 1, values.at(-1) ?? 1);
  return {
    ...common,
    type: "log",
    min: customValues[0],
    max: customValues.at(-1),
    axisTick: { show: false, customValues },
    axisLabel: { ...axisLabel, customValues },
  };
}
