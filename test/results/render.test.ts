import { describe, expect, test } from "vitest";
import { FORMATS, keep, parseCsv, prices, query, rowsOf, show } from "./support.js";

const statements = [
  {
    date: "2023-07-01",
    symbol: "ACME",
    reportedCurrency: "USD",
    fiscalYear: "2023",
    period: "Q3",
    revenue: 81,
    eps: 1,
  },
  {
    date: "2023-04-01",
    symbol: "ACME",
    reportedCurrency: "USD",
    fiscalYear: "2023",
    period: "Q2",
    revenue: 94,
    eps: 2,
  },
];

describe("a small answer", () => {
  test("has one note line, with the meaning of shown columns only", async () => {
    const fields = {
      change: { type: "number", meaning: "percent" },
      time: { type: "number", meaning: "Unix seconds" },
    };
    const result = await keep([{ symbol: "ACME", change: 1.5, time: 17 }], { fields, notes: ["delayed"] });
    const { text } = await show(result, { fields: ["change"] });
    expect(text).toBe(`# ${result.id}: 1 row; delayed; change: percent\nsymbol,change\nACME,1.5`);
  });

  test("states its dates and constant columns once", async () => {
    const result = await keep(statements, { dateField: "date" });
    expect((await show(result, { format: "markdown" })).text.split("\n")).toEqual([
      `# ${result.id}: 2 rows, 2023-04-01 to 2023-07-01; all rows: symbol=ACME, reportedCurrency=USD, fiscalYear=2023`,
      "|date|period|revenue|eps|",
      "|---|---|---|---|",
      "|2023-07-01|Q3|81|1|",
      "|2023-04-01|Q2|94|2|",
    ]);
  });

  test("rounds fractions, except in JSON", async () => {
    const rows = [
      { a: 1234.567891, b: 1.23456789, c: 0.000012345678, d: 3761492983658, e: -12.345678, f: "0.123456789" },
    ];
    const result = await keep(rows);
    expect(parseCsv((await show(result)).table)[1].join(" ")).toBe(
      "1234.5679 1.23457 0.0000123457 3761492983658 -12.3457 0.123456789",
    );
    expect(JSON.parse((await show(result, { format: "json" })).table)).toEqual(rows);
  });

  test.each(FORMATS)("without rows is its notes, in %s", async (format) => {
    const { notes, table } = await show(await keep([], { notes: ["check the symbol"] }), { format, fields: ["x"] });
    expect(notes).toEqual([expect.stringMatching(/^# r_[a-z0-9]+: 0 rows; check the symbol$/)]);
    expect(table).toBe(format === "json" ? "[]" : "");
  });

  test("does not take a column that only some rows have for a constant", async () => {
    const { table } = await show(await keep([{ a: 1 }, { a: 2, constructor: 5 }, { a: 3, constructor: 5 }]));
    expect(table).toBe("a,constructor\n1,\n2,5\n3,5");
  });
});

describe("fields", () => {
  test("keep the date, fiscal labels, symbol and currency, whatever the letter case", async () => {
    const { table } = await show(await keep(statements), { format: "json", fields: ["REVENUE"] });
    expect(JSON.parse(table)).toEqual(statements.map(({ eps, ...rest }) => rest));
  });

  test("that are absent are named with those present, and never shown as zero", async () => {
    const result = await keep([{ symbol: "ACME", price: 298.97, lastDividend: 1.05 }]);
    const { notes, table } = await show(result, { fields: ["price", "lastDiv"] });
    expect(notes[0]).toContain(
      "no such field: lastDiv. Did you mean lastDividend? Present: symbol, price, lastDividend",
    );
    expect(table).toBe("symbol,price\nACME,298.97");
  });

  test("leave every column in the kept table", async () => {
    const result = await keep(statements);
    await show(result, { fields: ["revenue"] });
    expect(await rowsOf(await query(`select sum(eps) as eps from ${result.id}`))).toEqual([{ eps: 3 }]);
  });
});

describe("a table that does not fit", () => {
  test("shows both ends, the ranges, and a query for exactly the rest", async () => {
    const rows = prices("ACME", 1256);
    const { text, table, tokens, restQuery } = await show(await keep(rows, { dateField: "date" }));
    expect(tokens).toBeGreaterThan(1600);
    expect(tokens).toBeLessThanOrEqual(2000);
    expect(text).toContain(`1,256 rows, ${rows.at(-1).date} to 2024-12-31`);
    expect(text).toContain("volume 40000000 to 49938345");
    expect(text).not.toContain("incomplete");
    const shown = parseCsv(table)
      .slice(1)
      .map(([date]) => date);
    const rest = (await rowsOf(await query(restQuery))).map(({ date }) => date);
    expect(shown.toSpliced(shown.length / 2, 0, ...rest)).toEqual(rows.map(({ date }) => date));
    expect(text).toContain(`${rest.length.toLocaleString("en")} left out`);
  });

  test("shows both ends of each of a few symbols", async () => {
    const symbols = ["A", "BB", "CCC", "DDDD", "EEEEE"];
    const rows = [...symbols.flatMap((symbol) => prices(symbol, 500)), ...prices("NEW", 1)];
    const { table, tokens } = await show(await keep(rows));
    for (const symbol of symbols)
      for (const date of ["2024-12-31", rows[499].date]) expect(table).toContain(`\n${symbol},${date},`);
    expect(table.match(/^NEW,/gm)).toHaveLength(1);
    expect(tokens).toBeLessThanOrEqual(2000);
  });

  test.each(FORMATS)("fills the budget from the start when it is read in order, in %s", async (format) => {
    const rows = prices("ACME", 2000);
    const { text, tokens, restQuery } = await show(await keep(rows, { readFromStart: true }), { format });
    expect(tokens).toBeGreaterThan(6500);
    expect(tokens).toBeLessThanOrEqual(8000);
    const shown = Number(/Shown: first (\d+)/.exec(text)[1]);
    expect(text).toContain(rows[shown - 1].date);
    expect(await rowsOf(await query(restQuery))).toEqual(rows.slice(shown));
  });

  test("does not mention SQL to a reader who has none", async () => {
    const { text } = await show(await keep(prices("ACME", 2000)), { canQuery: false });
    expect(text).toContain("left out");
    expect(text).not.toContain("query_results");
  });

  test("is whole without a limit", async () => {
    expect(parseCsv((await show(await keep(prices("ACME", 3000)), { maxTokens: 0 })).table)).toHaveLength(3001);
  });

  test("leaves out a value too long for any answer, and offers it a stretch at a time", async () => {
    const result = await keep([{ symbol: "ACME", about: "株式会社 ".repeat(20_000), price: 3 }]);
    const { text, table, restQuery } = await show(result);
    expect(text).toContain("1 column left out: about");
    expect(table).toBe("symbol,price\nACME,3");
    expect((await show(await query(restQuery))).table).toContain("株式会社 ".repeat(100));
  });
});

describe("the budget", () => {
  const wide = (columns, rows) =>
    Array.from({ length: rows }, (_, row) =>
      Object.fromEntries([
        ["symbol", `S${row}`],
        ...Array.from({ length: columns }, (_, column) => [`noncommPositionsOf${column}`, (row + 1) * 1234.5 + column]),
      ]),
    );
  const cases = {
    "128 columns": [wide(128, 40)],
    "900 columns": [wide(900, 3)],
    "900 constant columns": [[...wide(900, 1), { ...wide(900, 1)[0], symbol: "T" }]],
    "one huge cell": [[{ text: "x7Qz ".repeat(30_000) }]],
    "a huge column name": [[{ ["name".repeat(9000)]: 1 }]],
    "many long notes": [prices("ACME", 3), { notes: Array(200).fill("a long remark about the data ".repeat(20)) }],
  };

  test.each(Object.keys(cases))("holds for %s, and the marks survive", async (name) => {
    const [rows, more] = cases[name];
    const result = await keep(rows, { ...more, complete: false, invented: true });
    for (const format of FORMATS) {
      for (const maxTokens of [5, 40, 150, 600, 8000]) {
        const { text, table, tokens } = await show(result, { format, maxTokens });
        expect(tokens).toBeLessThanOrEqual(maxTokens);
        if (format === "json") expect(JSON.parse(table)).toBeInstanceOf(Array);
        if (maxTokens >= 40) for (const word of [result.id, "incomplete", "invented"]) expect(text).toContain(word);
      }
    }
  });

  test("keeps wide rows whole while one fits, and otherwise says which columns are left out", async () => {
    const result = await keep(wide(128, 40));
    for (const row of parseCsv((await show(result)).table)) expect(row).toHaveLength(129);
    const { text, table, restQuery } = await show(result, { maxTokens: 600 });
    const [header] = parseCsv(table);
    expect(header[0]).toBe("symbol");
    expect(text).toContain(`${129 - header.length} columns left out: ${result.columns[header.length]}`);
    expect((await query(restQuery)).columns).toContain(result.columns[header.length]);
  });
});
