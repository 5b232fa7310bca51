import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { createRuntime } from "../../../src/server/runtime.js";
import { splitIdentifier, writtenWords } from "../../../src/tools/search/terms.js";
import vocabulary from "../../../src/tools/search/vocabulary.json";
import { topicsOf } from "../../../src/tools/topics.js";
import { rowsOf, start } from "../../server/support.js";
import { evidenceDir, evidenceJson } from "../../support/evidence.js";

const { search, selection } = createRuntime();
const operationOf = (name) => selection.tool(name).operationId ?? name;
const firstFive = async (query) => (await search(query, 5)).map(({ name }) => name);

/** The requests that have no right tool, or alias of one, among the first five. */
async function misses(requests) {
  const missed = [];
  for (const [query, right] of requests) {
    const found = (await firstFive(query)).map(operationOf);
    if (!right.some((name) => found.includes(operationOf(name)))) missed.push(query);
  }
  return missed;
}

async function expectFound(share, requests) {
  const missed = await misses(requests);
  expect(1 - missed.length / requests.length, missed.join("\n")).toBeGreaterThanOrEqual(share);
}

test("investors' questions have a right tool in the first five", async () => {
  const lines = readFileSync(new URL("questions.txt", import.meta.url), "utf8").match(/^[^#\n].*/gm);
  await expectFound(
    0.95,
    lines.map((line) => line.split(" | ")).map(([query, names]) => [query, names.split(" ")]),
  );
});

test.skipIf(!evidenceDir)("so do the sample requests", async () => {
  const tools = evidenceJson("fmp/tool-names.json");
  const namesAt = (paths) => tools.filter(({ path }) => paths.includes(path)).map(({ name }) => name);
  await expectFound(
    0.9,
    evidenceJson("cases/questions.json").map(({ q, paths }) => [q, namesAt(paths)]),
  );
});

test("every tool is first for its own name", async () => {
  for (const { name } of selection.dataTools) expect((await firstFive(name))[0]).toBe(name);
});

test("a tool is found by the fields that it returns", async () => {
  const returning = new Map();
  for (const { name, fields = {} } of selection.dataTools)
    for (const words of Object.keys(fields).map((field) => splitIdentifier(field).toLowerCase()))
      if (words.includes(" ")) returning.set(words, [...(returning.get(words) ?? []), name]);
  await expectFound(0.98, [...returning]);
  expect((await search("free cash flow yield"))[0].summary).toContain("freeCashFlowYield");
});

test("every indicator and series is found by its name, with the arguments that ask for it", async () => {
  for (const { tool, topic } of await topicsOf(selection.dataTools)) {
    const rows = await search(topic.name.replaceAll("_", " "));
    const { signature, summary } = rows.find(({ name }) => name === tool.name) ?? {};
    const isGiven = signature?.includes(`=${Object.values(topic.arguments)[0]},`) || summary?.includes(topic.name);
    expect(isGiven, topic.name).toBe(true);
  }
});

test.each([
  ["bitcoin price", "getCryptocurrencyQuote"],
  ["gold price", "getCommodityQuote"],
  ["AAPL stock price", "getQuote"],
  ["5 minute candles for AMD", "getIntradayChart"],
])("aliases do not crowd %j", async (query, alias) => {
  const names = (await search(query)).map(({ name }) => name);
  expect(names[0]).toBe(alias);
  expect(new Set(names.map(operationOf)).size).toBe(names.length);
});

test.each([
  ["balancesheet", "balance sheet"],
  ["Trade Desk news", "Nvidia news"],
  ["Best Buy dividend", "Nvidia dividend"],
  ["Fastenal margins", "Nvidia margins"],
])("%j is read as %j", async (query, plain) => {
  expect(await firstFive(query)).toEqual(await firstFive(plain));
});

test("everyday tools fill the list when a company is named and little else matches", async () => {
  expect(await firstFive("Is Tesla zzqx?")).toEqual(expect.arrayContaining(["getCompanyProfile", "getQuote"]));
});

test("no synonym holds a word that is dropped from requests", () => {
  const variants = Object.values(vocabulary.synonyms).flat();
  expect(variants.filter((variant) => writtenWords(variant).length < variant.split(" ").length)).toEqual([]);
});

describe("search_metrics", () => {
  test("gives enough to make the call", async () => {
    const { call } = await start({ format: "json" });
    const [first] = rowsOf(await call("search_metrics", { query: "MSFT earnings call transcript" }));
    expect(first).toEqual({
      name: "getEarningsTranscript",
      signature: expect.stringMatching(/^symbol, year/),
      summary: expect.stringContaining("earnings call"),
    });
  });

  test("spells out a required choice", async () => {
    const rows = await search("US unemployment rate");
    expect(rows.find(({ name }) => name === "getEconomicIndicators").summary).toMatch(/name: .*unemploymentRate/);
  });

  test.each(["zzqx", "???", "the", "__proto__ | 😀"])("says what to try when %j matches nothing", async (query) => {
    const { isError, text } = await (await start()).call("search_metrics", { query });
    expect([isError, text]).toEqual([undefined, expect.stringContaining("no tool matches")]);
  });
});
