import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/node";
import { afterAll, describe, expect, test } from "vitest";
import { exportBytes, exportName, folderSink, writeRows } from "../../src/results/index.js";
import { bulk, collect, keep, parseCsv, prices } from "./support.js";

const root = mkdtempSync(join(tmpdir(), "export-"));
const newFolder = () => mkdtempSync(join(root, "case-"));
afterAll(() => rmSync(root, { recursive: true }));

const exported = (results, format, options) => collect(exportBytes(results, format, options));
const partOf = (bytes, path) => strFromU8(unzipSync(bytes, { filter: ({ name }) => name === path })[path]);

describe("CSV and JSON", () => {
  test("hold every row and digit, and no notes", async () => {
    const rows = prices("ACME", 2500);
    const result = await keep(rows, { notes: ["a remark"] });
    expect(JSON.parse(await exported([result], "json"))).toEqual(rows);
    const lines = [Object.keys(rows[0]), ...rows.map(Object.values)].map((cells) => `${cells}\n`);
    expect(String(await exported([result], "csv"))).toBe(lines.join(""));
  });

  test("a file defuses formulas but not negative numbers, and a pipe changes nothing", async () => {
    const texts = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "\t=1", " =1", "-5.25", "-1.5%", "-"];
    const result = await keep([...texts, -7].map((value) => ({ "=name": value })));
    const cells = async (parts) => parseCsv(String(await collect(parts)).trimEnd()).flat();
    expect(await cells(exportBytes([result], "csv"))).toEqual([
      ...["=name", ...texts.slice(0, 6)].map((text) => `'${text}`),
      ...["-5.25", "-1.5%", "-", "-7"],
    ]);
    expect(await cells(writeRows(result, "csv"))).toEqual(["=name", ...texts, "-7"]);
  });

  test("take fields, an empty result, and one result only", async () => {
    const result = await keep(prices("ACME", 1));
    expect(String(await exported([result], "csv", { fields: ["VOLUME"] }))).toBe(
      "symbol,date,volume\nACME,2024-12-31,40000000\n",
    );
    expect(JSON.parse(await exported([await keep([])], "json"))).toEqual([]);
    await expect(exported([result, result], "csv")).rejects.toThrow(/Use xlsx/);
  });

  test("have names that mark incomplete and invented data", async () => {
    const [plain, marked] = [
      await keep(prices("ACME", 2)),
      await keep([{ a: 1 }], { complete: false, invented: true }),
    ];
    expect(exportName([plain], "csv")).toBe(`ACME-Things-${plain.id}.csv`);
    expect(exportName([marked], "json")).toBe(`Things-${marked.id}-incomplete-invented.json`);
  });
});

describe("a workbook", () => {
  test("has a sheet per result, real numbers and dates, a frozen header and the notes", async () => {
    const row = {
      cik: "0000320193",
      date: "2024-02-29",
      at: "2024-02-29 16:30:00",
      bad: "2023-02-30",
      loss: -1.5,
      share: "9.5%",
      flag: true,
      text: "=1+1",
    };
    const fields = { share: { type: "string", numericText: true, meaning: "percent" } };
    const result = await keep([row], { fields, complete: false, notes: ["incomplete: 2021 is missing"] });
    const bytes = await exported([result, await keep(prices("ACME", 2)), result, await keep([])], "xlsx");
    const sheets = await readWorkbook(bytes);
    expect(sheets.map(({ sheet }) => sheet)).toEqual(["Things", "ACME Things", "Things_2", "Things_3", "Notes"]);
    const [header, cells] = sheets[0].data;
    expect(header).toEqual(Object.keys(row));
    expect(cells.toSpliced(2, 1)).toEqual([
      "0000320193",
      new Date("2024-02-29"),
      "2023-02-30",
      -1.5,
      9.5,
      true,
      "=1+1",
    ]);
    expect(cells[2].getTime()).toBeCloseTo(Date.parse("2024-02-29T16:30:00Z"), -1);
    expect(sheets[4].data).toContainEqual(["Things", "incomplete: 2021 is missing"]);
    expect(sheets[4].data).toContainEqual(["Things", "share: percent"]);
    const xml = partOf(bytes, "xl/worksheets/sheet1.xml");
    expect(xml).toContain('state="frozen"');
    expect(xml).not.toContain("<f>");
  });

  test("keeps text that stands in for a measure", async () => {
    const result = await keep([{ weight: "2%" }, { weight: "N/A" }], { fields: { weight: { type: "number" } } });
    expect((await readWorkbook(await exported([result], "xlsx")))[0].data).toEqual([["weight"], [2], ["N/A"]]);
  });

  test("continues text that is too long for a cell in the next column", async () => {
    const text = `a${"😀".repeat(20_000)}`;
    const [{ data }] = await readWorkbook(await exported([await keep([{ text, n: 1 }])], "xlsx"));
    expect(data[0]).toEqual(["text", "text (continued)", "n"]);
    expect(data[1][0]).toHaveLength(32_767);
    expect(data[1][0] + data[1][1]).toBe(text);
  });

  test("continues rows that are too many for a sheet on the next", async () => {
    async function* numbers() {
      for (let start = 0; start < 1_050_000; start += 1000)
        yield Array.from({ length: 1000 }, (_, at) => ({ n: start + at + 1 }));
    }
    const bytes = await exported([await keep(numbers())], "xlsx");
    const values = [...partOf(bytes, "xl/worksheets/sheet2.xml").matchAll(/<v>(\d+)</g)].map(([, value]) => value);
    expect([values[0], values.at(-1)]).toEqual(["1048576", "1050000"]);
    expect(partOf(bytes, "xl/worksheets/sheet1.xml").slice(-80)).toContain(
      '<c r="A1048576" s="4"><v>1048575</v></c></row></sheetData>',
    );
  });

  test("of too many cells is refused", async () => {
    const result = { ...(await keep(prices("ACME", 1))), rowCount: 4_000_000 };
    await expect(exported([result], "xlsx")).rejects.toThrow(/limited to 20,000,000 cells. Export r_\w+ as csv/);
  });
});

describe("the export folder", () => {
  test("gives every file a new name inside it", async () => {
    const folder = join(newFolder(), "not", "yet");
    const paths = await Promise.all([1, 2, 3].map((n) => folderSink(folder).save("../../a b.csv", Uint8Array.of(n))));
    expect(paths.map(dirname)).toEqual([folder, folder, folder]);
    expect(readdirSync(folder).sort()).toEqual(["a-b-2.csv", "a-b-3.csv", "a-b.csv"]);
    expect(paths.map((path) => readFileSync(path)[0])).toEqual([1, 2, 3]);
  });

  test.each(["csv", "xlsx"])("keeps nothing of a cancelled %s export", async (format) => {
    const [folder, stop] = [newFolder(), new AbortController()];
    const options = { signal: stop.signal, onProgress: () => stop.abort(new Error("gave up")) };
    const bytes = exportBytes([await keep(bulk(5000))], format, options);
    await expect(folderSink(folder).save(`a.${format}`, bytes)).rejects.toThrow("gave up");
    expect(readdirSync(folder)).toEqual([]);
  });

  test("that cannot be written to is named, with the option to change", async () => {
    const file = join(newFolder(), "file");
    writeFileSync(file, "");
    await expect(folderSink(join(file, "out")).save("a.csv", Uint8Array.of(1))).rejects.toThrow(
      /Nothing was saved in .*--export-dir/,
    );
  });

  test("holds no half file after a kill, and what is left goes with a later export", async () => {
    const folder = newFolder();
    const script = `import { folderSink } from "${new URL("../../src/results/export/folder-sink.ts", import.meta.url)}";
      async function* half() { yield "a,b\\n"; console.log("begun"); await new Promise((go) => setTimeout(go, 60_000)); }
      await folderSink(process.argv[1]).save("a.csv", half());`;
    const child = spawn(process.execPath, ["--import", "tsx", "--input-type=module", "-e", script, folder]);
    await once(child.stdout, "data");
    child.kill("SIGKILL");
    await once(child, "exit");
    const [left, ...others] = readdirSync(folder);
    expect([left, others]).toEqual([expect.stringMatching(/^\..*\.part$/), []]);
    utimesSync(join(folder, left), 0, 0);
    const path = await folderSink(folder).save("a.csv", Uint8Array.of(1));
    expect(readdirSync(folder)).toEqual([basename(path)]);
  });
});
