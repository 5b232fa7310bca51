// The MCP App: the host sends it the tool's result, and it draws the chart in that result's `_meta`.
import { App, applyDocumentTheme } from "@modelcontextprotocol/ext-apps";
import { DataZoomComponent, TooltipComponent } from "echarts/components";
import { init, use } from "echarts/core";
import manifest from "../../../../package.json" with { type: "json" };
import { chartOption, PARTS } from "../draw/option.js";
import { THEMES } from "../draw/theme.js";
import { CHART_KEY, type Chart } from "../types.js";
import { interaction } from "./interaction.js";

const WHOLE = { start: 0, end: 100 };

function start(message: HTMLElement, frame: HTMLElement): Promise<void> {
  use([...PARTS, TooltipComponent, DataZoomComponent]);
  const app = new App({ name: `${manifest.name} chart`, version: manifest.version });
  const drawing = init(frame, null, { renderer: "svg", width: 1, height: 1 });
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  let chart: Chart | undefined;
  let zoom = WHOLE;
  let hidden: Record<string, boolean> = {};

  function draw(): void {
    const scheme = app.getHostContext()?.theme ?? (prefersDark.matches ? "dark" : "light");
    const theme = THEMES[scheme];
    applyDocumentTheme(scheme);
    Object.assign(document.body.style, { background: theme.background, color: theme.text });
    const width = document.body.clientWidth;
    if (!chart || width === 0) return;
    const { option, height } = chartOption(chart, {
      width,
      theme,
      fontFamily: "system-ui, sans-serif",
      interactive: true,
    });
    const legend = [option.legend ?? []].flat().map((row) => ({ ...row, selected: hidden }));
    frame.ariaLabel = [chart.title, ...chart.remarks, ...chart.warnings].join(". ");
    drawing.resize({ width, height });
    drawing.setOption({ ...option, legend, ...interaction(chart, theme, zoom) }, { notMerge: true });
  }

  app.addEventListener("toolresult", ({ _meta, content }) => {
    chart = _meta?.[CHART_KEY] as Chart | undefined;
    [zoom, hidden] = [WHOLE, {}];
    frame.hidden = !chart;
    // An error has only text, and a host that drops `_meta` still passes the picture on.
    const parts = content.flatMap<Node | string>((block) => {
      if (block.type === "image") return Object.assign(new Image(), { src: `data:image/png;base64,${block.data}` });
      return block.type === "text" ? block.text : [];
    });
    message.replaceChildren(...(chart ? [] : parts));
    draw();
  });
  app.addEventListener("toolcancelled", () => message.replaceChildren("The chart was cancelled."));
  app.addEventListener("hostcontextchanged", draw);
  prefersDark.addEventListener("change", draw);
  addEventListener("resize", () => document.body.clientWidth !== drawing.getWidth() && draw());

  // What the reader chose outlives a change of theme or size.
  drawing.on("datazoom", () => {
    const [{ start, end } = WHOLE] = drawing.getOption().dataZoom as (typeof WHOLE)[];
    zoom = { start, end };
  });
  drawing.on("legendselectchanged", (event) => {
    hidden = { ...hidden, ...(event as { selected: Record<string, boolean> }).selected };
  });
  frame.addEventListener("dblclick", () => drawing.dispatchAction({ type: "dataZoom", ...WHOLE }));
  return app.connect().then(draw);
}

const [message, frame] = [document.getElementById("message"), document.getElementById("chart")];
if (message && frame) start(message, frame);
