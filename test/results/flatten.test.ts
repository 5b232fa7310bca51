import { expect, test } from "vitest";
import { keep, query, rowsOf, show } from "./support.js";

const asJson = async (result, view) => JSON.parse((await show(result, { format: "json", ...view })).table);
const longText = { fields: { content: { type: "string", longText: true } } };

test("a small map becomes columns, and JSON keeps the nesting", async () => {
  const rows = [
    { symbol: "ACME", date: "2024-09-28", data: { Anvils: 5, anvils: 6, date: 7 } },
    { symbol: "ACME", date: "2023-09-30", data: { Rockets: 8 } },
    { symbol: "ACME", date: "2022-09-24", data: null },
  ];
  const result = await keep(rows);
  expect((await show(result)).table).toBe(
    "date,Anvils,anvils_2,date_2,Rockets\n2024-09-28,5,6,7,\n2023-09-30,,,,8\n2022-09-24,,,,",
  );
  expect(await asJson(result)).toEqual(rows);
  expect(await asJson(result, { fields: ["data"] })).toEqual(rows);
  expect((await asJson(result, { fields: ["rockets"] }))[1]).toEqual({
    symbol: "ACME",
    date: "2023-09-30",
    Rockets: 8,
  });
});

test("a large map becomes items and values, which fields can name", async () => {
  const data = {
    form: "10-K",
    key: "0000320193",
    ...Object.fromEntries(Array.from({ length: 900 }, (_, n) => [`tag${n}`, n])),
  };
  const result = await keep([{ symbol: "ACME", data }]);
  const all = await rowsOf(await query(`select item, value from ${result.id}`));
  expect(Object.fromEntries(all.map(({ item, value }) => [item, value]))).toEqual(data);
  const { text, table } = await show(result, { fields: ["TAG7", "form"] });
  expect(table).toBe("item,value\nform,10-K\ntag7,7");
  expect(text).not.toContain("no such field");
  expect((await asJson(result, { maxTokens: 500 }))[0]).toEqual({ symbol: "ACME", item: "form", value: "10-K" });
});

test("a filing becomes a row per line of each section", async () => {
  const filing = {
    symbol: "ACME",
    Operations: [
      { items: ["2024", "2023"] },
      { "Costs:": ["\u00a0", "\u00a0"] },
      { Basic: [6.11, 6.16] },
      { Basic: [15, 16] },
    ],
    Leases: [{ Note: ["None."] }],
  };
  const result = await keep(filing);
  expect((await show(result)).table.split("\n")).toEqual([
    "section,item,value1,value2",
    "Operations,items,2024,2023",
    "Operations,Costs:,,",
    "Operations,Basic,6.11,6.16",
    "Operations,Basic,15,16",
    "Leases,Note,None.,",
  ]);
  expect(await asJson(result)).toEqual([filing]);
});

test("any other nesting stays as JSON text that SQL can open", async () => {
  const rows = [{ symbol: "FUND", sectors: [{ industry: "Energy", exposure: 3.5 }] }];
  const result = await keep(rows);
  const opened = await query(`select value ->> 'exposure' as exposure from ${result.id}, json_each(sectors)`);
  expect(await rowsOf(opened)).toEqual([{ exposure: 3.5 }]);
  expect(await asJson(result)).toEqual(rows);
});

test("a transcript becomes numbered paragraphs with their speaker, losing no word", async () => {
  const speech = Array.from({ length: 120 }, (_, n) => `Sales in region ${n} grew 1.5% again.`).join(" ");
  const content = `Operator: Welcome.\r\n\nZoë de la Cruz: ${speech}\nOne more thing: costs fell.\nJ. R. O'Neil : Thanks.`;
  const rows = await rowsOf(await keep([{ symbol: "ACME", content }], longText));
  expect(rows.map(({ paragraph }) => paragraph)).toEqual(rows.map((_, index) => index + 1));
  expect([...new Set(rows.map(({ speaker }) => speaker))]).toEqual(["Operator", "Zoë de la Cruz", "J. R. O'Neil"]);
  expect(rows.map((row) => row.content).join(" ")).toBe(`Welcome. ${speech} One more thing: costs fell. Thanks.`);
  for (const row of rows) expect(row.content).toMatch(/^[A-Z].{0,898}\.$/);
});

test("prose without spaces is split between whole characters, and a row without prose stays", async () => {
  const content = `a${"😀".repeat(2000)}`;
  const rows = await rowsOf(
    await keep(
      [
        { id: 1, content },
        { id: 2, content: null },
      ],
      longText,
    ),
  );
  expect(rows.map((row) => row.content ?? "").join("")).toBe(content);
  expect(rows.every((row) => (row.content ?? "").isWellFormed())).toBe(true);
  expect(rows.at(-1)).toEqual({ id: 2, paragraph: 1, content: null });
});
