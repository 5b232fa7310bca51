import { sampleCorrelation, sampleStandardDeviation } from "simple-statistics";
import { describe, expect, test } from "vitest";
import { createResultStore } from "../../src/results/index.js";
import { queryResults } from "../../src/results/sql/query.js";
import { bulk, keep, prices, query, rowsOf, show } from "./support.js";

const answer = async (sql) => rowsOf(await query(sql));
const ENDLESS = "with recursive c(x) as (select 1 union all select x + 1 from c)";

test("an output without rows says what to check", async () => {
  const { id } = await keep([{ symbol: "ACME" }]);
  const { text } = await show(await query(`select * from ${id} where symbol = 'acme'`));
  expect(text).toMatch(/0 rows; no rows\. Check the conditions/);
});

describe("types", () => {
  test("measures divide exactly, years stay whole, and identifiers stay text", async () => {
    const { id } = await keep([
      { cik: "0000320193", companyCik: 320193, year: 2024, revenue: 4, netIncome: 1, isEtf: false },
    ]);
    const sql = `select netIncome / revenue as margin, cik, companyCik, year || 'Q1' as label, not isEtf as stock from ${id}`;
    expect(await answer(sql)).toEqual([
      { margin: 0.25, cik: "0000320193", companyCik: "320193", label: "2024Q1", stock: 1 },
    ]);
  });

  test("measures sent as text are numbers, and N/A is not zero", async () => {
    const rows = ["9.5%", "1,200", "N/A", "", "-3"].map((weight) => ({ weight }));
    const { id } = await keep(rows, { fields: { weight: { type: "string", numericText: true } } });
    expect(await answer(`select max(weight) as most, avg(weight) as mean from ${id}`)).toEqual([
      { most: 1200, mean: 402.1666666666667 },
    ]);
  });

  test("a year or code is found whether it came as text or as a number", async () => {
    const rows = [
      { fiscalYear: "2024", code: "7" },
      { fiscalYear: 2024, code: 7 },
    ];
    const { id } = await keep(rows, { fields: { code: { type: "string" } } });
    expect(await answer(`select count(*) as n from ${id} where fiscalYear = 2024 and code = '7'`)).toEqual([{ n: 2 }]);
  });

  test("output keeps its column order, repeated names and every digit", async () => {
    const result = await query(`select 'a' as name, 0.1 + 0.2 as "2024", 9007199254740993 as name`);
    expect(result.columns).toEqual(["name", "2024", "name_2"]);
    expect(await rowsOf(result)).toEqual([{ name: "a", 2024: 0.30000000000000004, name_2: "9007199254740993" }]);
  });

  test("a unit follows its column, but not a calculation of the same name", async () => {
    const { id } = await keep([{ yield: 1.5 }], { fields: { yield: { type: "number", meaning: "percent" } } });
    expect((await show(await query(`select yield as y from ${id}`))).text).toContain("y: percent");
    expect((await show(await query(`select yield / 100 as yield from ${id}`))).text).not.toContain("percent");
  });
});

describe("queries", () => {
  test.each([
    "join ID b using (date)",
    "natural join (select date, volume as v from ID) b",
    "join ID b on a.date = b.date",
  ])("%s loads the columns that it joins on", async (join) => {
    const [a, b] = [await keep(prices("A", 30)), await keep(prices("B", 20))];
    expect(await answer(`select count(*) as n from ${a.id} a ${join.replace("ID", b.id)}`)).toEqual([{ n: 20 }]);
  });

  test("NATURAL joins two results on columns that the query never names", async () => {
    const [a, b] = [await keep([{ k: 1, x: 2 }]), await keep([{ k: 1, y: 3 }])];
    expect(await answer(`select x, y from ${a.id} natural join ${b.id}`)).toEqual([{ x: 2, y: 3 }]);
  });

  test("median, stddev and corr agree with a statistics library, and skip nulls", async () => {
    const rows = prices("ACME", 301);
    const { id } = await keep([...rows, { symbol: "ACME", close: null, volume: 1 }]);
    const [found] = await answer(`select median(close) m, stddev(close) s, corr(close, volume) c from ${id}`);
    const [closes, volumes] = ["close", "volume"].map((name) => rows.map((row) => row[name]));
    expect(found.m).toBe(closes.toSorted((a, b) => a - b)[150]);
    expect(found.s).toBeCloseTo(sampleStandardDeviation(closes), 10);
    expect(found.c).toBeCloseTo(sampleCorrelation(closes, volumes), 10);
    expect(await answer("select stddev(1) as s, corr(1, 2) as c")).toEqual([{ s: null, c: null }]);
  });

  test("a rolling stddev is exact again once an outlier has left its window", async () => {
    const { id } = await keep([1e13, 1, 2, 3, 5, 5, 5].map((x) => ({ x })));
    const found = (await answer(`select stddev(x) over (order by rowid rows 2 preceding) s from ${id}`)).map(
      ({ s }) => s,
    );
    expect(found[3]).toBeCloseTo(1, 12);
    expect(found[6]).toBe(0);
  });

  test("names that only look like ids are not taken for results", async () => {
    expect(await answer("with r_1 as (select 'r_abc' as r_squared) select * from r_1; -- done\n/* and\nso */")).toEqual(
      [{ r_squared: "r_abc" }],
    );
  });

  test("an answer without rows can be queried by the columns it would have had", async () => {
    const { id } = await keep([], { fields: { symbol: { type: "string" } } });
    expect((await show(await query(`select symbol from ${id}`))).table).toBe("symbol");
  });

  test("what is derived from incomplete or invented data says so, however often it is derived", async () => {
    const source = await keep([{ a: 1 }], { complete: false, invented: true, notes: ["incomplete: 2021 is missing"] });
    const first = await query(`select a from ${source.id}`);
    const second = await query(`select count(*) from ${first.id}`);
    const { text } = await show(second);
    expect(second).toMatchObject({ complete: false, invented: true });
    expect(text).toContain(`# incomplete: from ${first.id}, 2021 is missing`);
    expect(text).toContain("invented");
  });

  test("a bulk result loads only the columns needed, and too many are refused with a way forward", async () => {
    const { id } = await keep(bulk(22_000, "x".repeat(4000)));
    expect(await answer(`select symbol from ${id} order by close desc limit 1`)).toEqual([{ symbol: "S21999" }]);
    await expect(query(`select * from ${id}`)).rejects.toThrow(/over the limit of 80 MB. Name only the columns/);
  });
});

describe("refusals", () => {
  test("an unknown column lists the real ones", async () => {
    const { id } = await keep([{ symbol: "ACME", close: 1 }]);
    await expect(query(`select t.clse from ${id} t`)).rejects.toThrow(`Did you mean close? ${id} has symbol, close.`);
    await expect(query(`select 1 from ${id} where symbol = "ACME"`)).rejects.toThrow("single quotes");
  });

  test.each([
    "delete from ID",
    "update ID set a = 2 returning a",
    "with x as (select 1) insert into ID select * from x",
    "drop table ID",
    "create temp table t (a)",
    "attach ':memory:' as other",
    "vacuum into 'copy.db'",
    "pragma hard_heap_limit = 0",
    "commit",
    "select * from sqlite_dbpage",
  ])("%s is not read-only", async (sql) => {
    const { id } = await keep([{ a: 1 }]);
    await expect(query(sql.replace("ID", id))).rejects.toThrow(/read-only/);
    expect(await answer(`select a from ${id}`)).toEqual([{ a: 1 }]);
  });

  test.each([
    ["select 1; select 2", /more than one statement/],
    ["select ?", /parameters/],
    ["select", /ends too soon/],
    ["select stddev('a')", /needs numbers/],
    ["select * from r_gone", /Fetch the data again/],
    ["select zeroblob(1e9)", /over 8 MB/],
    [`${ENDLESS} select zeroblob(1e6) || x from c order by 1`, /more than 192 MB/],
    [`select '${"x".repeat(100_000)}'`, /limited to 100,000 characters/],
  ])("case %#: a bad query gets its cause, and the next one runs", async (sql, message) => {
    await expect(query(sql)).rejects.toThrow(message);
    expect(await answer("select 1 as n")).toEqual([{ n: 1 }]);
  });

  test("another owner sees nothing of an earlier query", async () => {
    const { id } = await keep([{ secret: 1 }]);
    await query(`select * from ${id}`);
    const other = createResultStore().forOwner("other");
    await expect(queryResults(`select * from ${id}`, other)).rejects.toThrow(/unknown or has expired/);
    expect((await queryResults("select name from sqlite_schema", other)).data).toEqual([]);
  });

  test("endless output is cut and marked incomplete", async () => {
    const result = await query(`${ENDLESS} select x from c`);
    expect(result).toMatchObject({ rowCount: 200_000, complete: false, notes: [expect.stringMatching(/^incomplete/)] });
  });

  test("an endless query is stopped at its deadline", async () => {
    await expect(query(`${ENDLESS} select max(x) from c`, { deadlineSeconds: 0.5 })).rejects.toThrow(/time limit/);
  });

  test("other queries are answered beside an endless one, until it is cancelled", async () => {
    const stop = new AbortController();
    const endless = query(`${ENDLESS} select max(x) from c`, { signal: stop.signal, deadlineSeconds: 60 });
    const many = await Promise.all([1, 2, 3, 4, 5, 6].map((n) => answer(`select ${n} as n`)));
    expect(many.map(([{ n }]) => n)).toEqual([1, 2, 3, 4, 5, 6]);
    stop.abort(new Error("gave up"));
    await expect(endless).rejects.toThrow("gave up");
  });
});
