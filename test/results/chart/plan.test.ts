import { describe, expect, it } from "vitest";
import { planOf, prices } from "./tables.js";

const day = (date) => Date.parse(date);
const valuesOf = (chart, index = 0) => chart.series[index].points.map(([, value]) => value ?? null);
const refusal = (rows, request, more) =>
  planOf(rows, request, more).then(
    () => "drawn",
    (error) => error.message,
  );

describe("defaults", () => {
  it("draws a line per symbol, from the oldest date to the newest", async () => {
    const chart = await planOf([...prices("AAA", [1, 2, 3]), ...prices("BBB", [4, 5, 6])].reverse());
    expect(chart).toMatchObject({
      type: "line",
      title: "BBB, AAA: close",
      remarks: ["2024-01-01 to 2024-01-03"],
      warnings: [],
    });
    expect([valuesOf(chart, 0), valuesOf(chart, 1)]).toEqual([
      [4, 5, 6],
      [1, 2, 3],
    ]);
  });

  it("draws a row per symbol as bars, in the order of the rows", async () => {
    const chart = await planOf([
      { symbol: "B", roic: 0.3 },
      { symbol: "A", roic: 0.1 },
    ]);
    expect(chart).toMatchObject({
      type: "bar",
      x: { labels: ["B", "A"] },
      series: [
        {
          points: [
            [0, 0.3],
            [1, 0.1],
          ],
        },
      ],
    });
  });

  it("lines up yearly statements by fiscal year, and keeps a place for a missing one", async () => {
    const year = (symbol, date) => ({ symbol, date, fiscalYear: date.slice(0, 4), period: "FY", revenue: 5 });
    const chart = await planOf([year("A", "2024-09-28"), year("A", "2022-09-24"), year("B", "2024-06-30")]);
    expect(chart.x.labels).toEqual(["2022", "2023", "2024"]);
    expect(chart.series.map(({ points }) => points)).toEqual([[[0, 5], [1], [2, 5]], [[2, 5]]]);
  });

  it("labels a scatter's points, and allows several at one x", async () => {
    const chart = await planOf(
      [
        { symbol: "A", pe: 9, roe: 1 },
        { symbol: "B", pe: 9, roe: 2 },
        { symbol: "C", pe: 7, roe: 3 },
      ],
      { x: "PE", y: ["roe"] },
    );
    expect(chart).toMatchObject({
      type: "scatter",
      series: [
        {
          points: [
            [7, 3],
            [9, 1],
            [9, 2],
          ],
          labels: ["C", "A", "B"],
        },
      ],
    });
  });

  it("reads a measure that arrives as text", async () => {
    const fields = { weight: { type: "string", numericText: true, meaning: "percent" } };
    const chart = await planOf(
      [
        { country: "US", weight: "97.5%" },
        { country: "IE", weight: "2.5%" },
      ],
      {},
      { fields },
    );
    expect([chart.y.unit, valuesOf(chart)]).toEqual(["percent", [97.5, 2.5]]);
  });
});

describe("gaps", () => {
  it("breaks a line at a null and at missing weeks, but not at a weekend", async () => {
    const dates = ["01-03", "01-04", "01-05", "01-08", "01-09", "01-10", "02-12", "02-13"];
    const chart = await planOf(
      dates.map((date, index) => ({ date: `2024-${date}`, close: index === 1 ? null : index })),
    );
    expect(valuesOf(chart)).toEqual([0, null, 2, 3, 4, 5, null, 6, 7]);
    expect(chart.remarks).toContain("1 point without a value left blank");
  });

  it("leaves room for a missing quarter between bars", async () => {
    const rows = ["2024-12-31", "2024-06-30", "2024-03-31", "2023-12-31"].map((date) => ({ date, revenue: 1 }));
    expect((await planOf(rows, { type: "bar" })).x.labels).toEqual([
      "2023-12-31",
      "2024-03-31",
      "2024-06-30",
      "…",
      "2024-12-31",
    ]);
  });

  it("skips the night between intraday prices, and shows their times as written", async () => {
    const times = ["02 15:50", "02 15:55", "03 09:30", "03 09:35"].map((time) => `2024-01-${time}`);
    expect((await planOf(times.map((time) => ({ date: `${time}:00`, close: 1 })))).x.labels).toEqual(times);
  });

  it("counts the rows that have no x", async () => {
    expect((await planOf([...prices("A", [1, 2]), { symbol: "A", date: null, close: 3 }])).remarks).toContain(
      "1 row without an x value left out",
    );
  });
});

describe("rebase and log", () => {
  it("starts at the first date on which every series has a value", async () => {
    const chart = await planOf([...prices("OLD", [1, 2, 4, 8]), ...prices("NEW", [null, 50, 25], "2024-01-02")], {
      rebase: true,
    });
    expect([valuesOf(chart, 0), valuesOf(chart, 1)]).toEqual([
      [100, 200],
      [100, 50],
    ]);
    expect(chart.series[0].points[0][0]).toBe(day("2024-01-03"));
    expect(chart.remarks.join()).toContain("rebased to 100 at 2024-01-03, the first that all series share");
  });

  it.each([
    [[...prices("A", [1, 2]), ...prices("B", [1, 2], "2025-01-01")], { rebase: true }, /no date in common/],
    [prices("A", [-1, 2]), { rebase: true }, /A is not above zero at 2024-01-01/],
    [prices("A", [1, 0]), { log: true }, /A has values of zero or less/],
    [
      [
        { symbol: "A", pe: 1 },
        { symbol: "B", pe: 2 },
      ],
      { rebase: true },
      /rebase needs dates/,
    ],
  ])("refuses what cannot be shown: %#", async (rows, request, message) => {
    expect(await refusal(rows, request)).toMatch(message);
  });
});

describe("warnings", () => {
  const revenue = (symbol, reportedCurrency) =>
    prices(symbol, [1, 2]).map((row) => ({ ...row, reportedCurrency, grossMargin: 0.4 }));
  const mixed = [...revenue("TM", "JPY"), ...revenue("F", "USD")];

  it("marks mixed currencies, except for a ratio", async () => {
    const chart = await planOf(mixed);
    expect(chart.warnings).toEqual(["mixed currencies (JPY, USD), not converted: the amounts are not comparable"]);
    expect(chart.series.map(({ name }) => name)).toEqual(["TM (JPY)", "F (USD)"]);
    expect((await planOf(mixed, { y: ["grossMargin"] })).warnings).toEqual([]);
  });

  it("marks prices from different markets", async () => {
    expect((await planOf([...prices("SHEL.L", [1, 2]), ...prices("XOM", [1, 2])])).warnings[0]).toMatch(
      /different currencies/,
    );
  });

  it("marks incomplete and invented data", async () => {
    const { warnings } = await planOf(
      prices("A", [1, 2]),
      {},
      { complete: false, invented: true, notes: ["incomplete: 2023 is missing"] },
    );
    expect(warnings).toEqual([
      expect.stringMatching(/^incomplete: from r_\w+, 2023 is missing$/),
      "invented demo data",
    ]);
  });
});

describe("limits", () => {
  it("draws a repeated row once, and refuses two values at one x", async () => {
    expect(valuesOf(await planOf([...prices("A", [1, 2]), ...prices("A", [1])]))).toEqual([1, 2]);
    expect(await refusal([...prices("A", [1, 2]), ...prices("A", [5])])).toMatch(
      /A has different values at date 2024-01-01\. Set series/,
    );
  });

  it("thins a long line, keeping its ends and extremes, and says so", async () => {
    const closes = Array.from(
      { length: 30_000 },
      (_, index) => ({ 0: 7, 12345: 999, 23456: -999, 29999: 8 })[index] ?? index % 5,
    );
    const chart = await planOf(prices("A", closes, "1940-01-01"));
    expect(valuesOf(chart).filter((value) => Math.abs(value) > 4)).toEqual([7, 999, -999, 8]);
    expect(chart.series[0].points.length).toBeLessThan(10_010);
    expect(chart.remarks.join()).toMatch(/reduced from 30,000 to/);
  });

  it("merges thin candles by calendar week, and says so", async () => {
    const days = prices(
      "A",
      Array.from({ length: 700 }, (_, index) => 10 + index),
    );
    const chart = await planOf(
      days.map((row) => ({ ...row, open: row.close - 1, low: row.close - 2, high: row.close + 3 })),
      { type: "candlestick" },
    );
    expect(chart.series[0].points[1]).toEqual([1, 16, 23, 15, 26]);
    expect([chart.x.labels[1], chart.remarks[1]]).toEqual([
      "2024-01-08",
      "700 rows merged: each candle is a week, dated at its start",
    ]);
  });

  const many = (length, make) => Array.from({ length }, (_, index) => make(index)).flat();
  it.each([
    [many(13, (index) => prices(`S${index}`, [1, 2])), {}, /13 series, and a chart can tell 12 apart/],
    [many(61, (index) => ({ symbol: `S${index}`, pe: 1 })), {}, /61 different values/],
    [many(10_001, (index) => ({ a: index, b: 1 })), { type: "scatter" }, /at most 10,000 points/],
    [prices("A", [1, 2]), { type: "candlestick" }, /needs open, high, low and close/],
    [
      prices("A", [1, 2]),
      { y: ["close", "clse"] },
      /no column "clse" for y\. Did you mean close\? It has: symbol, date, close/,
    ],
    [prices("A", [1, 2]), { x: "date", y: ["symbol"] }, /symbol holds text, not numbers\. Set y to one of: close/],
    [prices("A", [null, null]), { y: ["close"] }, /no numbers to draw/],
    [[], {}, /has no rows/],
  ])("refuses with a way forward: %#", async (rows, request, message) => {
    expect(await refusal(rows, request)).toMatch(message);
  });
});
