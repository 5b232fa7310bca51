import { copyFile, mkdir, readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { assetUrl } from "../../../src/common/assets.js";

const appFile = (name: string) => new URL(`../../../src/results/chart/app/${name}`, import.meta.url);

/** One file with its script inside, because hosts allow the page no network. */
async function page(): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [fileURLToPath(appFile("main.ts"))],
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2022",
    legalComments: "none",
    write: false,
  });
  const script = outputFiles.map(({ text }) => text).join("");
  const html = await readFile(appFile("page.html"), "utf8");
  return html.replace("<!-- script -->", () => `<script>${script}</script>`);
}

/** The interactive page, and the renderer and font behind the PNG. */
export default async function buildChart(): Promise<void> {
  const { resolve } = createRequire(import.meta.url);
  await mkdir(assetUrl(""), { recursive: true });
  await Promise.all([
    writeFile(assetUrl("chart.html"), await page()),
    copyFile(resolve("@resvg/resvg-wasm/index_bg.wasm"), assetUrl("resvg.wasm")),
    copyFile(resolve("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"), assetUrl("chart-font.ttf")),
  ]);
}
