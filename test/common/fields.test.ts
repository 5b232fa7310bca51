import { expect, test } from "vitest";
import { modules } from "../../generated/index.js";
import { columnNotes } from "../../src/common/fields.js";
import { start } from "../server/support.js";

const operations = [...new Set(modules.flatMap(({ tools }) => tools.map(({ operation }) => operation)))];
const columnsOf = ({ fields }) => Object.keys(fields).filter((name) => !name.includes("*"));
const matcher = (name) => new RegExp(`^${name.replaceAll(".", "\\.").replaceAll("*", ".*")}$`);

test("a note's names and patterns cover exactly the columns that have its meaning", () => {
  for (const operation of operations) {
    const columns = columnsOf(operation);
    for (const note of columnNotes(operation.fields, columns)) {
      const [, names, meaning] = /^(.*?): (.*)$/.exec(note);
      const covered = columns.filter((column) => names.split(", ").some((name) => matcher(name).test(column)));
      expect(covered, note).toEqual(columns.filter((column) => operation.fields[column].meaning === meaning));
    }
  }
});

test("no note is long", () => {
  const notes = operations.flatMap((operation) => columnNotes(operation.fields, columnsOf(operation)));
  expect(notes.filter((note) => note.length > 400)).toEqual([]);
});

test("a few columns are named in full", () => {
  const fields = { "*Margin": { meaning: "fraction" } };
  expect(columnNotes(fields, ["grossMargin", "netMargin", "ebitMargin", "revenue"])).toEqual([
    "grossMargin, netMargin, ebitMargin: fraction",
  ]);
});

test("a zero in one growth rate does not split the note on them all", async () => {
  const operation = operations.find(({ id }) => id === "getIncomeStatementGrowth");
  const rates = columnsOf(operation).filter((name) => name.startsWith("growth"));
  const { call } = await start({ reply: () => [Object.fromEntries(rates.map((name, at) => [name, at % 3]))] });
  const [note] = (await call("getIncomeStatementGrowth", { symbol: "AAPL" })).text.split("\n");
  expect(note).toMatch(/; growth\*: fraction \(0\.01 is 1%\), 0 can mean no data$/);
});

test("a bulk file's prices are said to be in each listing's currency", async () => {
  const { call } = await start({ reply: () => new Response("symbol,date,close\nAAPL,2026-01-30,250\n") });
  expect((await call("getEODDataBulk", { date: "2026-01-30" })).text).toMatch(/close: in each listing's .*pence/);
});
