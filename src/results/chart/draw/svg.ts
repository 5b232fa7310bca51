import { init, use } from "echarts/core";
import type { Chart } from "../types.js";
import { chartOption, PARTS } from "./option.js";
import { THEMES } from "./theme.js";

export const FONT_FAMILY = "DejaVu Sans Condensed";
const WIDTH = 960;

export function drawSvg(chart: Chart): string {
  use(PARTS);
  const { option, height } = chartOption(chart, {
    width: WIDTH,
    theme: THEMES.light,
    fontFamily: FONT_FAMILY,
    interactive: false,
  });
  const drawing = init(null, null, { renderer: "svg", ssr: true, width: WIDTH, height });
  try {
    drawing.setOption(option);
    return drawing.renderToSVGString();
  } finally {
    drawing.dispose();
  }
}
