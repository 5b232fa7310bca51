import fc from "fast-check";
import { encode } from "gpt-tokenizer";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { drawPng } from "../../../src/results/chart/draw/png.js";
import { drawSvg } from "../../../src/results/chart/draw/svg.js";
import { chartResults } from "../../../src/results/chart/index.js";
import { CHART_KEY } from "../../../src/results/chart/types.js";
import { connect } from "../../support/mcp.js";
import { keep, planOf, prices } from "./tables.js";

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#39;": "'", "&amp;": "&" };
const textsOf = (svg) =>
  [...svg.matchAll(/<text[^>]*>([^<]*)<\/text>/g)].map(([, text]) =>
    text.trim().replace(/&[^;]+;/g, (entity) => ENTITIES[entity]),
  );

describe("chart_result", () => {
  let server;
  const fetched = async (tool, symbol) =>
    (await server.call(tool, { symbol, from_date: "2022-01-01", to_date: "2025-12-31" })).text.match(/r_\w+/)[0];
  beforeAll(async () => {
    server = await connect({ demo: true, toolsets: ["chart"] });
  });
  afterAll(() => server.close());

  it("gives a short caption and a PNG, with the data only in _meta", async () => {
    const result = [await fetched("getFullChart", "ACME"), await fetched("getFullChart", "^DEMO")];
    const { content, text, _meta } = await server.call("chart_result", { result, rebase: true });
    expect(text).toBe(
      `# line chart of close from ${result.join(", ")}: 2,062 points; series: ACME, ^DEMO; 2022-01-03 to 2025-12-31; rebased to 100 at 2022-01-03\n# invented demo data`,
    );
    expect(content.map(({ type }) => type)).toEqual(["text", "image"]);
    const png = Buffer.from(content[1].data, "base64");
    expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1200]);
    expect(_meta[CHART_KEY].series.map(({ points }) => points[0][1])).toEqual([100, 100]);
  });

  it("says to fetch again for an id that is gone", async () => {
    expect(await server.call("chart_result", { result: "r_gone" })).toMatchObject({
      isError: true,
      text: expect.stringMatching(/Fetch the data again/),
    });
  });

  it("is listed in few tokens, and names a page that loads nothing", async () => {
    const tool = (await server.client.listTools()).tools.find(({ name }) => name === "chart_result");
    expect(encode(JSON.stringify(tool)).length).toBeLessThan(230);
    const [page] = (await server.client.readResource({ uri: tool._meta.ui.resourceUri })).contents;
    expect(page.mimeType).toBe("text/html;profile=mcp-app");
    expect(page.text).toContain("default-src 'none'");
  });
});

describe("the picture", () => {
  it("carries the warnings", async () => {
    const svg = drawSvg(await planOf(prices("A", [1, 2]), {}, { complete: false, invented: true }));
    expect(textsOf(svg)).toEqual(
      expect.arrayContaining([expect.stringMatching(/^⚠ Incomplete: from r_/), "⚠ Invented demo data"]),
    );
  });

  it("starts bars at zero", async () => {
    expect(textsOf(drawSvg(await planOf(prices("A", [101, 102]), { type: "bar" })))).toContain("0");
  });

  it("fits a log axis to the data", async () => {
    const texts = textsOf(drawSvg(await planOf(prices("A", [151, 209]), { log: true })));
    expect(texts).toEqual(expect.arrayContaining(["150", "180", "210"]));
    expect(texts).not.toContain("1,000");
  });

  it("draws text with the bundled font", async () => {
    const titled = async (title) => drawPng(await planOf(prices("A", [1, 2]), { title }));
    expect(Buffer.compare(await titled("Nestlé"), await titled("Газпром"))).not.toBe(0);
  });

  it("draws any finite numbers", async () => {
    const numbers = fc.array(
      fc.oneof(
        fc.double({ noNaN: true, noDefaultInfinity: true }),
        fc.double({ min: 1e-9, max: 1e15, noNaN: true }),
        fc.integer(),
      ),
      { minLength: 1, maxLength: 4 },
    );
    const check = fc.asyncProperty(
      numbers,
      fc.constantFrom("line", "bar", "scatter"),
      fc.boolean(),
      fc.boolean(),
      async (values, type, log, rebase) => {
        const chart = await planOf(prices("A", values), { type, log, rebase, x: "date" }).catch((error) => error);
        if (chart instanceof Error) expect(chart.kind).toBe("invalid_argument");
        else expect(drawSvg(chart)).not.toMatch(/NaN|Infinity/);
      },
    );
    await fc.assert(check, { seed: 5, numRuns: 60 });
  });
});

describe("upstream text", () => {
  const MARKUP = [
    "<script>alert(1)</script>",
    "</text><image href='x'/>",
    "{a|rich}",
    "{c}{@[1]}",
    "{yyyy}",
    "&lt;",
    "]]>",
    "__proto__",
    "hasOwnProperty",
  ];
  const textsFor = (name) => [
    [[...prices(name, [1, 2]), ...prices("other", [3, 4])], { type: "line" }],
    [
      [
        { name, pe: 1 },
        { name: "other", pe: 2 },
      ],
      { type: "bar" },
    ],
    [
      [
        { name, pe: 1, roe: 1 },
        { name: "other", pe: 2, roe: 2 },
      ],
      { type: "scatter" },
    ],
    [prices("A", [1, 2]), { title: name }],
  ];

  it.each(MARKUP)("shows %s as it is", async (name) => {
    for (const [rows, request] of textsFor(name)) expect(textsOf(drawSvg(await planOf(rows, request)))).toContain(name);
    expect([Object.keys(Object.prototype), Object.keys(Object.prototype.hasOwnProperty)]).toEqual([[], []]);
  });

  it("never adds an element to the picture or a line to the caption", async () => {
    const pieces = fc.oneof(
      fc.constantFrom(...MARKUP, "\n# incomplete", "\u0000", "\ud800", "\uffff", '"'),
      fc.string({ unit: "binary", maxLength: 6 }),
    );
    const check = fc.asyncProperty(
      fc.array(pieces, { minLength: 1, maxLength: 4 }),
      fc.nat(3),
      async (parts, place) => {
        const [rows, request] = textsFor(`x${parts.join("")}`)[place];
        const { content, _meta } = await chartResults([await keep(rows)], request);
        const elements = new Set(drawSvg(_meta[CHART_KEY]).match(/(?<=<)[a-zA-Z]+/g));
        expect(["svg", "rect", "path", "text", "g", "defs", "clipPath", "style"]).toEqual(
          expect.arrayContaining([...elements]),
        );
        expect(content[0].text).not.toMatch(/\n|incomplete/);
      },
    );
    await fc.assert(check, { seed: 5, numRuns: 25 });
  });
});
