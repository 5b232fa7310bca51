import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { assetUrl } from "../../../common/assets.js";
import type { Chart } from "../types.js";
import { drawSvg, FONT_FAMILY } from "./svg.js";

/** 1,200 pixels wide: sharp enough to read, at about a thousand image tokens. */
const ZOOM = 1.25;

let loadedFont: Promise<Uint8Array> | undefined;

async function load(): Promise<Uint8Array> {
  const [wasm, font] = await Promise.all([readFile(assetUrl("resvg.wasm")), readFile(assetUrl("chart-font.ttf"))]);
  await initWasm(wasm);
  return font;
}

export async function drawPng(chart: Chart): Promise<Uint8Array> {
  loadedFont ??= load();
  const font = { fontBuffers: [await loadedFont], defaultFontFamily: FONT_FAMILY };
  const drawing = new Resvg(drawSvg(chart), { font, fitTo: { mode: "zoom", value: ZOOM } });
  // WebAssembly memory is not garbage collected.
  try {
    const image = drawing.render();
    const png = image.asPng();
    image.free();
    return png;
  } finally {
    drawing.free();
  }
}
