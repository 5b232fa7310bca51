import { readFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { modules } from "../../generated/index.js";
import { answer } from "../../src/demo/answer.js";
import { DEMO, demoArguments } from "../../src/demo/index.js";
import { connect } from "../support/mcp.js";
import { fmp, NOW } from "./demo-client.js";

const tools = modules.flatMap((module) => module.tools);
const withRows = tools.filter(({ name, operation }) => name === operation.id && operation.reply === "rows");
let server;
let exportDir;

beforeAll(async () => {
  vi.useFakeTimers({ now: NOW, toFake: ["Date"] });
  exportDir = await mkdtemp(join(tmpdir(), "demo-"));
  server = await connect({ demo: true, toolsets: ["all", "fred", "analytics"], exportDir });
});
afterAll(async () => {
  await server.close();
  await rm(exportDir, { recursive: true });
});

describe("the demo", () => {
  it("answers every tool's example with rows that are marked invented and lack nothing", async () => {
    const faults = [];
    for (const { name, example } of tools) {
      const { isError, text } = await server.call(name, demoArguments(example));
      if (isError || !/invented/.test(text) || /incomplete|\b0 rows|knows only/.test(text))
        faults.push(`${name}: ${text.slice(0, 200)}`);
    }
    expect(faults).toEqual([]);
  });

  it("gives every field a likely value of its described type", async () => {
    const faults = new Set();
    for (const { name, example, operation } of withRows) {
      for (const row of (await fmp.call(name, demoArguments(example))).data.slice(0, 5)) {
        for (const [column, { type, key }] of Object.entries(operation.fields)) {
          const value = row[column];
          const isTyped = value === null || !["string", "number", "boolean"].includes(type) || typeof value === type;
          const isFiller = /^Invented [a-z ]+$|undefined|NaN/.test(value) && value !== "Invented for the demo.";
          const isBrokenCount = /employee|volume$|count$|^num[A-Z]/i.test(column) && !Number.isInteger(Number(value));
          const lacksKey = key && value === null && /^(symbol|date)$/.test(column);
          if (!column.includes("*") && (!isTyped || isFiller || isBrokenCount || lacksKey))
            faults.add(`${name}.${column}=${value}`);
        }
      }
    }
    expect([...faults]).toEqual([]);
  });

  it("gives no rows for anything real", async () => {
    const real = withRows.filter(({ example }) => JSON.stringify(demoArguments(example)) !== JSON.stringify(example));
    const answered = [];
    for (const { name, example } of real) if ((await fmp.call(name, example)).data.length > 0) answered.push(name);
    expect(real.length).toBeGreaterThan(100);
    expect(answered).toEqual([]);
  });

  it.each(["getQuote", "getFinancialReportJSON", "getFinancialReportXLSX"])(
    "points from a real ticker to its own in %s",
    async (name) => {
      const { example } = tools.find((tool) => tool.name === name);
      expect((await server.call(name, example)).text).toContain(DEMO.symbols.join(", "));
    },
  );

  it.each([
    ["getFundHoldings", { symbol: "ACME" }],
    ["getCOTReports", { symbol: "ACME" }],
    ["getForm13FFilingDates", { cik: 1067983 }],
  ])("names an argument for which %s has rows", async (name, args) => {
    const [, argument, value] = /Try (\w+)=(\w+)/.exec((await server.call(name, args)).text);
    expect((await fmp.call(name, { [argument]: value })).data).not.toEqual([]);
  });

  it.each(["getESGBenchmarks", "getExecutiveCompensationBenchmark"])("has the default year of %s", async (name) => {
    const years = (await fmp.call(name, {})).data.map((row) => row.year ?? row.fiscalYear);
    expect([...new Set(years)]).toEqual([2026]);
  });

  it("marks its rows as invented beside that pointer", async () => {
    expect((await server.call("getQuote", { symbol: "ACME,AAPL" })).text).toMatch(
      /invented demo data.*no data for AAPL/,
    );
  });

  it("feeds the computed tools, with a risk-free rate", async () => {
    const { text } = await server.call("computePerformance", { symbol: "ACME", indicators: "sharpe_ratio" });
    expect(text).toMatch(/invented demo data[\s\S]*\nACME,all,-?\d/);
  });

  it("saves a report as a workbook", async () => {
    const { text } = await server.call("getFinancialReportXLSX", { symbol: "ACME", year: 2024, period: "FY" });
    const [path] = text.match(/[^\s",]+\.xlsx/);
    expect(readFileSync(path).subarray(0, 2).toString()).toBe("PK");
  });

  it("answers an endpoint that is new to the description", async () => {
    const operation = {
      id: "getPatents",
      path: "/patents",
      reply: "rows",
      dateField: "date",
      parameters: [{ name: "symbol" }, { name: "limit" }],
      fields: {
        symbol: { type: "string" },
        date: { type: "string", format: "date" },
        revenue: { type: "number" },
        patentCount: { type: "number" },
        grantShare: { type: "number", meaning: "fraction (0.01 is 1%)" },
      },
    };
    const ask = async (query) =>
      (
        await answer(new Request(`https://fmp.test/stable/patents?${query}`), [
          { name: "getPatents", summary: "Patents", example: {}, operation },
        ])
      ).json();
    const rows = await ask("symbol=ACME&limit=2");
    const [{ date, revenue }] = (await fmp.getIncomeStatement({ symbol: "ACME", period: "quarter" })).data;
    expect(rows).toHaveLength(2);
    expect(rows[0]).toMatchObject({ symbol: "ACME", date, revenue });
    expect(Number.isInteger(rows[0].patentCount)).toBe(true);
    expect(rows[0].grantShare).toBeLessThan(1);
    expect(await ask("symbol=AAPL")).toEqual([]);
  });
});
