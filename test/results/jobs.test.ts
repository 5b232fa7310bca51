// The jobs of docs/recipes.md, through a real MCP client.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import readWorkbook from "read-excel-file/node";
import { afterAll, expect, test } from "vitest";
import { resultTools } from "../../src/tools/results/index.js";
import { fakeFmp } from "../support/fake-fmp.js";
import { connect } from "../support/mcp.js";
import {
  analystReply,
  COMPANIES,
  GUIDANCE,
  netIncomeOf,
  returnOf,
  revenueOf,
  SCREENED,
  YEARS,
} from "./analyst-market.js";
import { parseCsv, tokensOf } from "./support.js";

const exportDir = mkdtempSync(join(tmpdir(), "jobs-"));
afterAll(() => rmSync(exportDir, { recursive: true }));

/** Runs a job, and checks that its answers took a tenth of the tokens of the same replies as indented JSON. */
function job(title, steps) {
  test(title, async ({ annotate }) => {
    let [ours, plain] = [0, 0];
    const { fetch } = fakeFmp((request) => {
      const rows = analystReply(request);
      plain += tokensOf(JSON.stringify(rows, null, 2));
      return rows;
    });
    const server = await connect({ fetch, exportDir, toolsets: ["all"] });
    await steps(async (tool, args) => {
      const answer = await server.call(tool, args);
      expect(answer.isError, answer.text).toBeFalsy();
      ours += tokensOf(answer.text);
      const [, ...rows] = parseCsv(answer.text.replace(/^# .*\n/gm, ""));
      return { ...answer, rows, id: /r_[a-z0-9]+/.exec(answer.text)?.[0] };
    });
    await server.close();
    await annotate(`${ours} tokens against ${plain}`);
    expect(ours).toBeLessThan(plain / 10);
  });
}

job("margins of five companies over five years", async (call) => {
  const { id } = await call("getIncomeStatement", { symbol: COMPANIES, fields: ["revenue", "netIncome"] });
  const margins = "group_concat(round(100 * netIncome / revenue, 1), ' ' order by date)";
  const { rows } = await call("query_results", {
    sql: `select symbol, ${margins} as margins from ${id} group by symbol`,
  });
  const percent = (symbol, year) => ((100 * netIncomeOf(symbol, year)) / revenueOf(symbol, year)).toFixed(1);
  const oldestFirst = (symbol) => YEARS.toReversed().map((year) => percent(symbol, year));
  expect(rows).toEqual(COMPANIES.map((symbol) => [symbol, oldestFirst(symbol).join(" ")]));
});

job("screen, then rank by return on capital", async (call) => {
  const screen = await call("stockScreener", { sector: "Technology", marketCapMoreThan: 1e10, fields: ["symbol"] });
  const symbol = screen.rows.map(([ticker]) => ticker);
  const metrics = await call("getKeyMetricsTTM", { symbol, fields: ["returnOnInvestedCapitalTTM"] });
  const { rows } = await call("query_results", {
    sql: `select symbol, companyName, returnOnInvestedCapitalTTM as roic from ${screen.id} join ${metrics.id} using (symbol) order by roic desc limit 5`,
  });
  const best = SCREENED.toSorted((a, b) => returnOf(b) - returnOf(a)).slice(0, 5);
  expect(rows).toEqual(best.map((one) => [one, `${one} Inc.`, String(Number(returnOf(one).toPrecision(6)))]));
});

job("a stock against an index as a chart", async (call) => {
  const { id } = await call("getLightChart", {
    symbol: ["ACME", "^GSPC"],
    from_date: "2020-01-01",
    to_date: "2024-12-31",
  });
  const { content, text } = await call("chart_result", { result: id, x: "date", y: "price", rebase: true });
  const image = content.find(({ type }) => type === "image");
  expect(Buffer.from(image.data, "base64").subarray(1, 4).toString()).toBe("PNG");
  for (const symbol of ["ACME", "^GSPC"]) expect(text).toContain(symbol);
});

job("what a fund bought between two 13F filings", async (call) => {
  const filing = (quarter) => call("getSecFilingExtract", { cik: "12345", year: 2024, quarter, fields: ["symbol"] });
  const [before, after] = [await filing(1), await filing(2)];
  const { rows } = await call("query_results", {
    sql: `select max(symbol) as symbol, sum(sign * shares) as bought
      from (select *, 1 as sign from ${after.id} union all select *, -1 from ${before.id})
      where coalesce(putCallShare, '') not in ('Put', 'Call') group by securityCusip having bought > 0 order by bought desc`,
  });
  expect(rows).toEqual([
    ["H100", "700000"],
    ["H3", "250000"],
  ]);
});

job("guidance in a transcript", async (call) => {
  const { id } = await call("getEarningsTranscript", { symbol: "ACME", year: 2024, quarter: 1, fields: ["speaker"] });
  const { rows } = await call("query_results", {
    sql: `select speaker, content from ${id} where content like '%guidance%'`,
  });
  expect(rows).toEqual([["Ada Lane", GUIDANCE]]);
});

job("three statements to a workbook", async (call) => {
  const results = [];
  for (const tool of ["getIncomeStatement", "getBalanceSheetStatement", "getCashFlowStatement"])
    results.push((await call(tool, { symbol: "ACME", fields: ["date"] })).id);
  const { rows } = await call("export_result", { results, format: "xlsx" });
  const sheets = await readWorkbook(readFileSync(rows[0][1]));
  expect(sheets.map(({ data }) => data.length).slice(0, 3)).toEqual([6, 6, 6]);
  const [header, ...income] = sheets[0].data;
  const column = (name) => income.map((row) => row[header.indexOf(name)]);
  expect(column("revenue")).toEqual(YEARS.map((year) => revenueOf("ACME", year)));
  expect(column("date")).toEqual(YEARS.map((year) => new Date(`${year}-12-31`)));
});

test("the three result tools are listed in under 650 tokens, and only the export writes", async () => {
  const server = await connect();
  const names = resultTools.map(({ name }) => name);
  const listed = (await server.client.listTools()).tools.filter(({ name }) => names.includes(name));
  await server.close();
  expect(listed.map(({ name, annotations }) => [name, annotations.readOnlyHint])).toEqual([
    ["query_results", true],
    ["chart_result", true],
    ["export_result", false],
  ]);
  expect(tokensOf(JSON.stringify(listed))).toBeLessThan(650);
});
