import { execFileSync } from "node:child_process";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect, it } from "vitest";
import { chartResults } from "../../../src/results/chart/index.js";
import { chartAppResource } from "../../../src/tools/results/chart.js";
import { keep, prices } from "./tables.js";

/** What an MCP Apps host does: a sandboxed frame, and the SDK's bridge to it. */
const HOST = `
  import { AppBridge, PostMessageTransport } from "@modelcontextprotocol/ext-apps/app-bridge";
  window.host = async (html, result) => {
    const frame = Object.assign(document.createElement("iframe"), { sandbox: "allow-scripts" });
    frame.style.cssText = "width: 100%; border: 0";
    document.body.append(frame);
    const bridge = new AppBridge(null, { name: "host", version: "1" }, {}, { hostContext: { theme: "light" } });
    bridge.onsizechange = ({ height }) => { frame.style.height = height + "px"; };
    bridge.oninitialized = async () => {
      await bridge.sendToolInput({ arguments: {} });
      await bridge.sendToolResult(result);
    };
    await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
    frame.srcdoc = html;
    window.bridge = bridge;
  };`;

const WAIT = { timeout: 10_000 };
const year = (symbol, start) =>
  prices(
    symbol,
    Array.from({ length: 366 }, (_, day) => start + day),
  );
const chartOf = async (rows, request = {}) => chartResults([await keep(rows, { invented: true })], request);
let browser;
let hostScript;
let page;
let troubles;

async function show(result) {
  troubles = [];
  page = await browser.newPage({ viewport: { width: 900, height: 700 } });
  page.on("request", (request) => request.url().startsWith("data:") || troubles.push(request.url()));
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  await page.addScriptTag({ content: hostScript });
  await page.evaluate(([html, sent]) => window.host(html, sent), [await chartAppResource.read(), result]);
  const app = page.frameLocator("iframe");
  await app.getByText("Drawing the chart").waitFor({ state: "hidden" });
  return { app, texts: () => app.locator("svg text").allTextContents() };
}

async function hover(app, x = 450) {
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height, WAIT).toBeGreaterThan(400);
  await page.mouse.move(x, 300, { steps: 4 });
  await app.locator(".tip").waitFor();
  return app.locator(".tip span").allTextContents();
}

beforeAll(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], {
    encoding: "utf8",
  }).trim();
  browser = await chromium.launch({ executablePath });
  const { outputFiles } = await build({
    stdin: { contents: HOST, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  });
  hostScript = outputFiles[0].text;
});
afterEach(async () => {
  await page.close();
  expect(troubles).toEqual([]);
});
afterAll(() => browser.close());

describe("the chart page", () => {
  it("shows each series' value on hover", async () => {
    const { app, texts } = await show(await chartOf([...year("AAA", 100), ...year("BBB", 500)]));
    const [date, ...cells] = await hover(app);
    const day = (Date.parse(date) - Date.parse("2024-01-01")) / 86_400_000;
    expect(cells).toEqual(["AAA", `${100 + day}`, "BBB", `${500 + day}`]);
    expect(await texts()).toContain("⚠ Invented demo data");
  });

  it("zooms, keeps the zoom in the host's other theme, and zooms out on a double click", async () => {
    const { app, texts } = await show(await chartOf(year("AAA", 100)));
    await expect.poll(texts, WAIT).toContain("465");
    const leftmost = async () => (await hover(app, 110))[0];
    await hover(app);
    for (let turn = 0; turn < 8; turn++) {
      await page.mouse.wheel(0, -400);
      await page.waitForTimeout(120);
    }
    await expect.poll(leftmost, WAIT).toMatch(/2024-0[3-6]/);
    expect(await texts()).not.toContain("465");

    await page.evaluate(() => window.bridge.setHostContext({ theme: "dark" }));
    await expect.poll(() => app.locator("svg > rect").first().getAttribute("fill"), WAIT).toMatch(/#16191f|22,25,31/);
    await hover(app);
    await expect.poll(leftmost, WAIT).toMatch(/2024-0[3-6]/);

    await page.mouse.dblclick(450, 300);
    await expect.poll(leftmost, WAIT).toMatch(/2024-01/);
  });

  it("names the parts of a candle", async () => {
    const rows = year("AAA", 100)
      .slice(0, 30)
      .map((row) => ({ ...row, open: 4, high: 9, low: 2, close: 6 }));
    const { app } = await show(await chartOf(rows, { type: "candlestick" }));
    expect((await hover(app)).slice(1)).toEqual(["Open", "4", "High", "9", "Low", "2", "Close", "6"]);
  });

  it("keeps markup in a name as text", async () => {
    const name = "<img src=x onerror=alert(1)>{a|b}{c}";
    const { app, texts } = await show(await chartOf([...year(name, 1), ...year("B", 2)]));
    expect(await hover(app)).toContain(name);
    expect(await texts()).toContain(name);
    expect(await app.locator("img").count()).toBe(0);
  });

  it("shows the picture when the host drops _meta", async () => {
    const { app } = await show({ content: (await chartOf(year("AAA", 1))).content });
    await expect.poll(() => app.locator("img").evaluate((image) => image.naturalWidth), WAIT).toBe(1200);
  });

  it("shows an error's text", async () => {
    const { app } = await show({ isError: true, content: [{ type: "text", text: "Error: <b>gone</b>" }] });
    await expect.poll(() => app.getByRole("status").textContent(), WAIT).toBe("Error: <b>gone</b>");
  });
});
