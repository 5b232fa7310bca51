import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { modules } from "../../generated/index.js";
import { evidenceDir, evidenceJson, loadStandin } from "../support/evidence.js";
import { failure, fakeFmp, noted, reply, shiftDay } from "../support/fake-fmp.js";
import { connect } from "../support/mcp.js";

const tools = modules.filter(({ name }) => name !== "fred").flatMap((module) => module.tools);
const toolFor = (path) =>
  tools.find(({ operation }) => operation.path === path.replace(/(historical-chart\/).*/, "$1{interval}"));
const sortedText = (rows) => rows.map((row) => JSON.stringify(row)).sort();

describe.skipIf(!evidenceDir)("every recorded body", () => {
  const recordings = evidenceDir ? evidenceJson("fmp/responses/index.json") : [];

  it.each(recordings.map((entry) => [entry.file, entry]))(
    "%s passes through the client whole, and fits the description",
    async (_, entry) => {
      const { name, operation, example } = toolFor(`/${entry.path}`);
      const text = readFileSync(join(evidenceDir, "fmp/responses", entry.file), "utf8");
      if (operation.reply === "binary")
        return expect((await failure(fakeFmp(() => reply(200, text)).fmp[name](example))).kind).toMatch(/bad_/);
      const isCsv = entry.file.endsWith(".csv");
      const recorded = isCsv
        ? Papa.parse(text, { header: true, skipEmptyLines: true }).data
        : [JSON.parse(text)].flat();

      // Arguments that keep every row: the symbols and dates that the body has, and no limit.
      const args = { ...example };
      const takes = (argument) => operation.parameters.find((parameter) => parameter.name === argument);
      const days = recorded
        .map((row) => row[operation.dateField]?.slice(0, 10))
        .filter(Boolean)
        .sort();
      if (takes("symbols") && recorded.length > 0) args.symbols = recorded.map((row) => row.symbol);
      if (takes("limit")) args.limit = takes("limit").maximum ?? recorded.length + 1;
      if (takes("from_date") && days.length > 0)
        Object.assign(args, { from_date: days[0], to_date: shiftDay(days.at(-1), 1) });
      const { fmp } = fakeFmp(({ query }) => reply(200, query.page > 0 ? "[]" : text), { maxCalls: 1000 });
      const rows = [(await fmp[name](args)).data].flat();

      if (isCsv) expect(rows.map((row) => row.symbol)).toEqual(recorded.map((row) => row.symbol));
      else expect(sortedText(rows)).toEqual(sortedText(recorded));
      // FMP's documentation shows bulk rows as JSON with every cell as text, which is not what it sends.
      if (operation.reply === "csv" && !isCsv) return;
      const { schemas } = await import("../../generated/zod/index.js");
      for (const row of rows) expect(schemas[name].row.safeParse(row).error).toBeUndefined();
      if (operation.reply === "object" || entry.kind !== "recorded") return;
      expect(
        [...new Set(rows.flatMap(Object.keys))].filter(
          (key) => !(key in operation.fields) && !("*" in operation.fields),
        ),
      ).toEqual([]);
    },
  );
});

describe.skipIf(!evidenceDir)("every recorded error", () => {
  const KINDS = {
    "invalid-key": "invalid_key",
    "missing-key": "invalid_key",
    "restricted-endpoint": "plan_endpoint",
    "restricted-symbol": "plan_symbol",
    "restricted-value-period": "plan_value",
    "restricted-value-from": "plan_value",
    "restricted-limit": "plan_value",
    "restricted-page": "plan_value",
    "legacy-endpoint": "forbidden",
    "account-suspended": "forbidden",
    "unknown-path": "not_found",
    "rate-or-daily-limit": "rate_limit",
    "bandwidth-limit": "bandwidth_limit",
    "bulk-throttle-status-200": "rate_limit",
    "bulk-throttle-status-429": "rate_limit",
    "no-data-status-200": "not_found",
    "invalid-indicator-name-status-200": "bad_request",
    "xlsx-miss-status-200": "not_found",
    "missing-parameter": "bad_request",
    "bulk-part-past-end": "bad_request",
    "page-too-high": "bad_request",
    gateway: "outage",
  };

  it.each(evidenceDir ? evidenceJson("fmp/responses/errors.json") : [])(
    "$case",
    async ({ case: name, status, body }) => {
      const { fmp, log } = fakeFmp(() => reply(status, body ?? "<html>502</html>", { "retry-after": "600" }));
      const call = name.startsWith("bulk") ? fmp.getStockPeersBulk() : fmp.getQuote({ symbol: "AAPL" });
      if (!KINDS[name]) return expect(noted(await call)).toMatch("no rows");
      const error = await failure(call);
      expect(error).toMatchObject({
        kind: KINDS[name],
        status,
        message: expect.stringMatching(/\(HTTP \d+.*\)\. [A-Z].+\.$/),
      });
      expect(log.length).toBeLessThanOrEqual(name === "restricted-limit" ? 2 : 1);
    },
  );
});

describe.skipIf(!evidenceDir)("against the stand-in", () => {
  let standin;
  let evidence;
  let mcp;
  beforeAll(async () => {
    evidence = await loadStandin();
    standin = await evidence.startStandin();
    const exportDir = mkdtempSync(join(tmpdir(), "fmp-test-"));
    mcp = await connect({ baseUrl: standin.url, mode: "flat", format: "json", maxTokens: 0, cache: false, exportDir });
    return () => rmSync(exportDir, { recursive: true });
  });
  afterAll(() => standin.close());

  it.each(evidenceDir ? evidenceJson("fmp/tool-names.json") : [])(
    "$name asks $path and gets rows",
    async ({ name, path }) => {
      const { example, operation } = tools.find((tool) => tool.name === name);
      standin.log.length = 0;
      const hidesThePast = operation.parameters.some(
        (parameter) => parameter.in === "local" && parameter.relativeDefault,
      );
      const result = await mcp.call(name, hidesThePast ? { ...example, from_date: "2000-01-01" } : example);
      expect(result.text).not.toMatch(/^Error|incomplete/);
      expect([JSON.parse(result.content[0].text)].flat().length).toBeGreaterThan(0);
      expect(new Set(standin.log.map((request) => request.path))).toEqual(
        new Set([path.replace("{interval}", example.interval)]),
      );
      const hidden = Object.keys(evidence.behaviour[standin.log[0].path]?.hiddenDefaults ?? {});
      const harmless = ["timestamp", "extended", "nonadjusted"];
      expect(hidden.filter((key) => !(key in standin.log[0].query) && !harmless.includes(key))).toEqual([]);
    },
  );

  const ranged = tools.filter(
    ({ operation }) =>
      operation.parameters.some((p) => p.name === "from_date" && p.in === "query") &&
      (operation.rowCap || operation.range?.windowDays) &&
      !operation.paging?.maxPage,
  );
  it.each(ranged)("$name gives each row of a long range once", async ({ name, example, operation, fixed }) => {
    const path = operation.path.replace("{interval}", fixed?.interval ?? example.interval);
    const days = operation.paging
      ? 30
      : operation.rowCap > 100
        ? 9000
        : operation.path.includes("{")
          ? 100
          : operation.path.includes("technical")
            ? 4000
            : 400;
    const range = { from_date: shiftDay("2026-06-30", -days), to_date: "2026-06-30" };
    const { data, complete } = await mcp.runtime.clientFor({ apiKey: "test-key" })[name]({ ...example, ...range });
    let expected = 0;
    for (let day = 0; day <= days; day++) expected += evidence.rowsOnDay(path, shiftDay(range.from_date, day));
    expect({ complete, rows: data.length, distinct: new Set(sortedText(data)).size }).toEqual({
      complete: true,
      rows: expected,
      distinct: expected,
    });
  });
});
