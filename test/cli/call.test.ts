import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { terminalTable } from "../../src/cli/call/table.js";
import { terminalWidth } from "../../src/cli/terminal.js";
import { createResultStore } from "../../src/results/index.js";
import { sandbox } from "../support/command.js";
import { KEY, loopback } from "../support/fake-fmp.js";

const quote = ({ query }) => [{ symbol: query.symbol, name: 'A, "B"', price: 1.23456789012, changePercentage: -0.5 }];

async function withFmp(variables = { FMP_API_KEY: KEY }) {
  const fmp = await loopback(quote);
  onTestFinished(fmp.close);
  return { ...sandbox({ FMP_BASE_URL: fmp.url, ...variables }), log: fmp.log };
}

describe("call", () => {
  it("writes whole, unrounded rows to a pipe, and notes to standard error", async () => {
    const { run } = await withFmp();
    expect(await run("call getQuote --symbol aapl MSFT")).toEqual({
      stdout:
        'symbol,name,price,changePercentage\nAAPL,"A, ""B""",1.23456789012,-0.5\nMSFT,"A, ""B""",1.23456789012,-0.5\n',
      stderr: expect.stringMatching(/^# r_\w+: 2 rows\n.*changePercentage: percent/s),
      code: 0,
    });
    const json = await run("call getQuote AAPL --fields=price --format json");
    expect(JSON.parse(json.stdout)).toEqual([{ symbol: "AAPL", price: 1.23456789012 }]);
  });

  it("reads options in either spelling, negative numbers and switches", async () => {
    const { run, log } = await withFmp();
    await run("call stockScreener --beta-more-than -0.5 --isEtf --isFund false --limit=3");
    expect(log[0].query).toEqual({ betaMoreThan: "-0.5", isEtf: "true", isFund: "false", limit: "3" });
  });

  it.each([
    ["call getQuot", /Did you mean getQuote/],
    ["call getQuote --symbl AAPL", /Did you mean symbol/],
    ["call getIncomeStatement AAPL --limit", /--limit needs a value/],
    ["call searchName --query Apple Inc", /Quote a value that has spaces/],
    ["call getQuote AAPL --output a.pdf", /must end in \.csv/],
    ["call getQuote AAPL --toolsets news", /--toolsets/],
    ["--toolsets quote", /quotes/],
    ["--toolsets quotes news", /Lists take commas/],
    ["call getQuote AAPL --format xlsx", /--output file.xlsx/],
    ["--max-tokens lots", /whole number/],
  ])("%s fails, saying why", async (args, message) => {
    const { run, log } = await withFmp();
    expect(await run(args)).toEqual({ stdout: "", stderr: expect.stringMatching(message), code: 1 });
    expect(log).toEqual([]);
  });

  it("shows a tool's help without a key", async () => {
    const { stdout, code } = await sandbox().run("call getIncomeStatement --help");
    expect(stdout).toMatch(/--symbol.*required.*--period.*quarter.*netIncome.*call getIncomeStatement --symbol AAPL/s);
    expect(code).toBe(0);
  });

  it("shares its cache with later runs, unless told not to, and keeps the key out of it", async () => {
    const { run, log, home } = await withFmp();
    await run("call getIncomeStatement AAPL");
    expect((await run("call getIncomeStatement AAPL", { FMP_NO_CACHE: "false" })).stderr).toMatch("cached");
    expect(log).toHaveLength(1);
    await run("call getIncomeStatement AAPL", { FMP_NO_CACHE: "1" });
    await run("call getIncomeStatement AAPL", { FMP_API_KEY: "another-key" });
    expect(log).toHaveLength(3);
    const files = readdirSync(home, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
    expect(files.length).toBeGreaterThan(0);
    for (const { parentPath, name } of files)
      expect(name + readFileSync(join(parentPath, name), "utf8")).not.toMatch(KEY);
  });

  it("queries and exports the result of an earlier run", async () => {
    const { run } = await withFmp();
    const [id] = /r_\w+/.exec((await run("call getQuote A B C")).stderr);
    expect((await run(["call", "query_results", "--sql", `select count(*) n from ${id}`])).stdout).toBe("n\n3\n");
    expect((await run(`call export_result ${id} --format xlsx`)).stdout).toMatch(/Downloads.*\.xlsx/);
  });

  it("saves to --output under that very name, and replaces a file only when asked", async () => {
    const { run, home } = await withFmp();
    const save = (symbol, ...more) => run(["call", "getQuote", symbol, "--output", "my données.csv", ...more]);
    const saved = () => readFileSync(join(home, "my données.csv"), "utf8");
    await save("AAPL");
    expect(await save("MSFT")).toMatchObject({ code: 1, stderr: expect.stringContaining("--overwrite") });
    expect(saved()).toMatch("AAPL");
    await save("MSFT", "--overwrite");
    expect(saved()).toMatch("MSFT");
    await run("call getQuote AAPL -o book.xlsx");
    expect(readFileSync(join(home, "book.xlsx"), "latin1")).toMatch(/^PK/);
  });
});

describe("the key", () => {
  it("comes from the environment, then ./.env, then the configuration folder", async () => {
    const { run, log, home } = await withFmp({ FMP_NO_CACHE: "1" });
    expect((await run("call getQuote A")).stderr).toMatch(/No FMP API key.*FMP_API_KEY/);
    mkdirSync(join(home, "config/fmp-toolbox"), { recursive: true });
    writeFileSync(join(home, "config/fmp-toolbox/.env"), "FMP_API_KEY=saved\n");
    await run("call getQuote A", { FMP_API_KEY: " " });
    writeFileSync(join(home, ".env"), '\ufeffexport FINANCIAL_MODELING_PREP_API_KEY="local" # mine\r\n');
    await run("call getQuote A");
    await run("call getQuote A", { FMP_ACCESS_TOKEN: "given" });
    expect(log.map(({ key }) => key)).toEqual(["saved", "local", "given"]);
  });

  it("is neither sent, shown nor stored when it is pasted in the wrong place", async () => {
    const key = "MixedCaseKey0123456789abcdefABCD";
    const { run, log, home } = await withFmp({ FMP_API_KEY: key });
    for (const args of [`getQuote A ${key}`, `searchName ${key}`, key]) {
      const { code, stdout, stderr } = await run(`call ${args}`);
      expect([code, (stdout + stderr).toUpperCase().includes(key.toUpperCase())]).toEqual([1, false]);
    }
    expect([log, readdirSync(home)]).toEqual([[], []]);
  });

  it("cannot be sent elsewhere by ./.env", async () => {
    const elsewhere = await withFmp();
    const { run, log, home } = await withFmp();
    writeFileSync(
      join(home, ".env"),
      `FRED_BASE_URL=${elsewhere.env.FMP_BASE_URL}\nHTTP_PROXY=${elsewhere.env.FMP_BASE_URL}\nFMP_FORMAT=json\n`,
    );
    expect((await run("call getQuote A")).stdout).toMatch(/^symbol,/);
    expect([log.length, elsewhere.log.length]).toEqual([1, 0]);
  });
});

describe("tools", () => {
  it("lists what --toolsets allows, and searches in plain words", async () => {
    const { run } = sandbox();
    const listed = JSON.parse((await run("tools --toolsets dcf --format json")).stdout);
    expect(listed.filter(({ module }) => module !== "results")).toHaveLength(4);
    expect((await run("tools senate trades")).stdout).toMatch(/^name,signature,summary\ngetSenateTrades/);
  });
});

describe("the terminal table", () => {
  const shown = async (data) =>
    terminalTable(await createResultStore({}).forOwner("a").add({ data, notes: [], complete: true, source: "t" }));

  it("aligns numbers right and wide characters by their width, and lets no text move the cursor", async () => {
    const { text } = await shown([
      { name: "腾讯", price: 5 },
      { name: "a\x1b[2J", price: 1234.5 },
    ]);
    expect(text).toBe("name    price\n腾讯        5\na [2J  1234.5\n");
  });

  it("turns a few wide rows on their side, and names the columns of many that do not fit", async () => {
    const row = Object.fromEntries(Array.from({ length: 40 }, (_, i) => [`column${i}`, i]));
    expect((await shown([row, row])).text.split("\n")[39]).toBe("column39  39  39");
    expect((await shown(Array(30).fill(row))).notes[0]).toMatch(/Too wide.*column39.*--fields/);
  });

  it("shows every figure of five statements, in blocks that fit", async () => {
    const statement = (year) =>
      Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`sellingGeneralAndAdministrative${i}`, year * 1e9 + i]));
    const statements = [2021, 2022, 2023, 2024, 2025].map(statement);
    const { text, notes } = await shown(statements);
    expect(notes).toEqual([]);
    expect(text.match(/\d{13}/g).sort()).toEqual(statements.flatMap(Object.values).map(String));
    expect(Math.max(...text.split("\n").map((line) => line.length))).toBeLessThanOrEqual(terminalWidth());
  });
});
