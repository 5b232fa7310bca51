import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { modules } from "../../generated/index.js";
import { schemas } from "../../generated/zod/index.js";
import { compareTools, describeChanges } from "../../scripts/generator/changes.js";
import { emit } from "../../scripts/generator/emit/index.js";
import { loadDescription } from "../../scripts/generator/load.js";
import { evidenceDir, evidenceJson } from "../support/evidence.js";
import { checkout, project, regenerate, SMALL } from "./project.js";

const descriptors = (root) => loadDescription(root).tools.map((tool) => tool.descriptor);
const descriptor = (name) => descriptors(project().root).find((tool) => tool.name === name);

describe("descriptors", () => {
  it("carry the parameters' extensions", () => {
    expect(descriptor("getBars").operation).toMatchObject({
      parameters: [
        { name: "interval", in: "path", required: true, enum: ["1min", "1hour"] },
        { name: "symbol", type: "symbols", maximum: 100 },
        { name: "from_date", wireName: "from", type: "date", relativeDefault: "-1m" },
        { name: "to_date", wireName: "to" },
        { name: "limit", in: "local", default: 5 },
      ],
      constants: { shape: "flat" },
      cacheSeconds: 3600,
      range: { settledSeconds: 30 * 86_400 },
    });
  });

  it("list a batch of tickers as text", () => {
    const { operation, inputSchema } = descriptor("getBatchQuotes");
    expect(operation.parameters).toMatchObject([{ type: "list", upperCase: true, maximum: 1000 }]);
    expect(inputSchema.properties.symbols).toEqual({ type: "string", description: "Tickers" });
  });

  it("hide what an alias fixes", () => {
    const { inputSchema, example, module } = descriptor("getMinuteBars");
    expect(Object.keys(inputSchema.properties)).toEqual(["symbol", "from_date", "to_date", "limit", "fields"]);
    expect({ example, module }).toEqual({ example: { symbol: "MSFT" }, module: "quotes" });
  });

  it("say what fields mean, through allOf, nesting and open maps", () => {
    expect(descriptor("getQuote").operation.fields).toEqual({
      symbol: { type: "string", key: true },
      price: { type: "number", price: true },
      volume: { type: "number" },
      band: { type: "object" },
      timestamp: { type: "number", meaning: "Unix seconds, of the last trade" },
      "band.width": { type: "number", meaning: "percent" },
    });
    expect(descriptor("getBars").operation.fields).toMatchObject({
      date: { key: true, meaning: "New York time" },
      close: { type: "number" },
      "*": { meaning: "fraction (0.01 is 1%)" },
    });
  });
});

describe("the output", () => {
  it("has a literal path for each value of a path parameter, and no reference to another file", async () => {
    const text = (await emit(loadDescription(project().root)))["generated/openapi.json"];
    const { paths } = JSON.parse(text);
    expect(Object.keys(paths)).toEqual(["/bars/1hour", "/bars/1min", "/batch-quote", "/quote", "/quote-bulk"]);
    expect(paths["/bars/1min"].get).toMatchObject({ operationId: "getBars1Min", "x-range": { windowDays: 3 } });
    expect(paths["/bars/1hour"].get["x-aliases"]).toEqual([]);
    expect(text).not.toContain(".yaml");
  });

  it("is the same in another folder, for files saved with CRLF and a byte-order mark", async () => {
    const saved = Object.entries(SMALL)
      .reverse()
      .map(([path, text]) => [path, `\ufeff${text.replaceAll("\n", "\r\n")}`]);
    const other = await emit(loadDescription(project(Object.fromEntries(saved)).root));
    expect(other).toEqual(await emit(loadDescription(project().root)));
  });

  it("keeps prose from ending a comment or a table cell", async () => {
    const { root, replace } = project();
    replace("openapi/quotes.yaml", "summary: One quote", 'summary: "a */ b | <c>"');
    const files = await emit(loadDescription(root));
    expect(files["generated/operations/quotes.ts"]).toContain("/** a *\\/ b | <c> */");
    expect(files["docs/reference/quotes.md"]).toContain("| a \\*/ b \\| \\<c> |");
  });

  it("is checked without being written, and then mended", async () => {
    const { root, read, write, replace } = project();
    expect(await regenerate(root)).toMatchObject({ status: 0 });
    write("generated/modules/old.ts", "");
    rmSync(join(root, "docs/reference/chart.md"));
    replace("openapi/quotes.yaml", "volume:", "shares:");

    const { status, stderr } = await regenerate(root, "--check");
    expect(status).toBe(1);
    for (const line of [
      "stale: generated/fields.ts",
      "missing: docs/reference/chart.md",
      "extra: generated/modules/old.ts",
    ])
      expect(stderr).toContain(line);
    expect(read("generated/fields.ts")).toContain("volume");

    expect((await regenerate(root)).stdout).toContain("BREAKING field volume removed (getQuote, getBatchQuotes)");
    expect(read("generated/fields.ts")).not.toContain("volume");
    expect(existsSync(join(root, "generated/modules/old.ts"))).toBe(false);
  });
});

describe("the change report", () => {
  const page = "- { name: page, in: query, description: Page, schema: { type: integer }, example: 0";
  it.each([
    ["getMinuteBars", "getFastBars", ["tool added (getFastBars)", "BREAKING tool removed (getMinuteBars)"]],
    ["module: quotes", "module: chart", ['BREAKING module changed: "quotes" -> "chart" (getMinuteBars)']],
    ["- { name: shape", `${page} }\n        $&`, ["argument page added (getBars, getMinuteBars)"]],
    [
      "- { name: shape",
      `${page}, required: true }\n        $&`,
      ["example changed", "BREAKING required argument page added"],
    ],
    [/ +- { name: limit.*\n/, "", ["BREAKING argument limit removed"]],
    ["[1min, 1hour]", "[1min, 1hour, 1day]", ["argument interval changed: enum"]],
    ["minimum: 1", "minimum: 0", ["argument limit changed: minimum 1 -> 0"]],
    ["minimum: 1", "minimum: 2", ["BREAKING argument limit changed: minimum 1 -> 2"]],
    ["default: 5", "default: 9", ["BREAKING argument limit changed: default 5 -> 9"]],
    ["close: { type: [number", "close: { type: [string", ["BREAKING field close changed: type number -> string"]],
    ["Bars of one size", "Bars", ["description changed (getBars)"]],
    ["x-cache: 1h", "x-cache: 60m", []],
  ])("for %s to %j", (from, to, expected) => {
    const { root, replace } = project();
    const before = descriptors(root);
    replace("openapi/chart.yaml", from, to);
    const lines = describeChanges(compareTools(before, descriptors(root)));
    expect(lines.map((line, index) => line.slice(0, expected[index]?.length))).toEqual(expected);
  });
});

describe("the committed output", () => {
  const tools = modules.flatMap((module) => module.tools);

  it("is up to date", async () => {
    expect(await regenerate(checkout, "--check")).toMatchObject({ status: 0, stderr: "" });
  });

  it("has zod schemas that accept every example and refuse unknown arguments", () => {
    expect(tools.filter(({ name, example }) => !schemas[name].args.safeParse(example).success)).toEqual([]);
    expect(schemas.getQuote.args.safeParse({ symbol: "AAPL", ticker: "AAPL" }).success).toBe(false);
    expect(schemas.getQuote.row.parse({ symbol: "AAPL", price: null, added: 1 })).toHaveProperty("added");
    expect(schemas.getQuote.row.safeParse({ symbol: "AAPL", price: "1" }).success).toBe(false);
  });

  it.skipIf(!evidenceDir)("bundles exactly FMP's current paths", async () => {
    const { paths } = (await import("../../generated/openapi.json")).default;
    const current = evidenceJson("fmp/endpoints.json").filter((endpoint) => endpoint.status !== "removed");
    expect(Object.keys(paths)).toEqual(current.map((endpoint) => endpoint.path).sort());
  });
});
