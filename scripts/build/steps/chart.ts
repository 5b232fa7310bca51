import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { assetUrl } from "../../../src/common/assets.js";
import { inputsOf } from "../notices.js";

const appFile = (name: string) => new URL(`../../../src/results/chart/app/${name}`, import.meta.url);

/** One file with its script inside, because hosts allow the page no network. */
async function page(): Promise<{ html: string; inputs: string[] }> {
  const { outputFiles, metafile } = await build({
    entryPoints: [fileURLToPath(appFile("main.ts"))],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    write: false,
    metafile: true,
  });
  const script = outputFiles.map(({ text }) => text).join("");
  const html = await readFile(appFile("page.html"), "utf8");
  return { html: html.replace("<!-- script -->", () => `<script>${script}</script>`), inputs: inputsOf(metafile) };
}

/** The interactive page, and the renderer and font behind the PNG. */
export default async function buildChart(): Promise<string[]> {
  const { resolve } = createRequire(import.meta.url);
  const renderer = resolve("@resvg/resvg-wasm/index_bg.wasm");
  const font = resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf");
  const { html, inputs } = await page();
  await mkdir(assetUrl(""), { recursive: true });
  await Promise.all([
    writeFile(assetUrl("chart.html"), html),
    copyFile(renderer, assetUrl("resvg.wasm")),
    copyFile(font, assetUrl("chart-font.ttf")),
  ]);
  return [...inputs, renderer, font];
}
