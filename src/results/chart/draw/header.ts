// Title, remarks, warnings and legend, stacked above the plot.
import { format } from "echarts/core";
import { capitalised } from "../../../common/words.js";
import { measurable } from "../text.js";
import type { Chart } from "../types.js";
import { MARGIN, type Stage } from "./theme.js";

const LEGEND = { fontSize: 13, itemWidth: 12, itemGap: 18, rowHeight: 24 };

/** Series go by their position inside ECharts, so that no outside text is ever a key or a template there. */
export const seriesId = (index: number): string => `s${index}`;

/** Splits items into lines that fit, given each item's width. */
function wrap<Item>(items: readonly Item[], room: number, widthOf: (item: Item) => number): Item[][] {
  const lines: Item[][] = [];
  let left = 0;
  for (const item of items) {
    if (widthOf(item) > left) {
      lines.push([]);
      left = room;
    }
    lines.at(-1)?.push(item);
    left -= widthOf(item);
  }
  return lines;
}

export function header(chart: Chart, { width, theme, fontFamily }: Stage) {
  const room = width - 2 * MARGIN;
  // Without a canvas the widths are estimates, so they get some slack.
  const widthOf = (text: string, size: number) =>
    1.06 * format.getTextRect(measurable(text), `${size}px ${fontFamily}`).width;
  let top = MARGIN - 4;
  const paragraph = (text: string, fontSize: number, color: string) => {
    const lines = wrap(text.split(" "), room, (word) => widthOf(`${word} `, fontSize)).map((words) => words.join(" "));
    const lineHeight = fontSize + 6;
    const block = {
      text: lines.map(measurable).join("\n"),
      left: MARGIN,
      top,
      padding: 0,
      textStyle: { fontSize, lineHeight, color, fontWeight: "normal" as const },
    };
    top += lines.length * lineHeight + 2;
    return block;
  };
  const title = [
    paragraph(chart.title, 20, theme.text),
    ...(chart.remarks.length > 0 ? [paragraph(capitalised(chart.remarks.join(" · ")), 13, theme.muted)] : []),
    ...chart.warnings.map((warning) => paragraph(`⚠ ${capitalised(warning)}`, 13, theme.warning)),
  ];

  const { fontSize, itemWidth, itemGap, rowHeight } = LEGEND;
  const show = chart.series.length > 1;
  const rows = wrap(
    chart.series.map(({ name }, index) => ({ name, id: seriesId(index) })),
    room,
    ({ name }) => widthOf(name, fontSize) + itemWidth + itemGap + 5,
  );
  const legend = (show ? rows : []).map((row, line) => ({
    data: row.map(({ id }) => id),
    formatter: (id: string) => measurable(row.find((item) => item.id === id)?.name ?? ""),
    ...{ left: MARGIN, top: top + 8 + line * rowHeight, padding: 0 },
    ...{ icon: "roundRect", itemWidth, itemHeight: itemWidth, itemGap, itemStyle: { borderWidth: 0 } },
    textStyle: { fontSize, color: theme.text },
    inactiveColor: theme.axis,
  }));
  return { title, legend, height: top + legend.length * rowHeight + 20 };
}
