import { readdirSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { estimateTokens } from "../../src/results/index.js";
import { ONE_TOKEN_WORDS } from "../../src/results/render/words.js";
import { evidenceDir, evidenceText } from "../support/evidence.js";
import { FORMATS, keep, prices, show, tokensOf } from "./support.js";

const ratioOf = (text) => estimateTokens(text) / tokensOf(text);

test("every listed word is one token", () => {
  const capitalised = (word) => word[0].toUpperCase() + word.slice(1);
  const forms = ONE_TOKEN_WORDS.trim()
    .split(/\s/)
    .flatMap((word) => [word, capitalised(word)]);
  expect(forms.filter((form) => tokensOf(form) > 1 || tokensOf(` ${form}`) > 1)).toEqual([]);
});

test.each([
  "Die Kapitalflussrechnung enthält Währungsumrechnungsdifferenzen. ",
  "Yhtiön liikevaihto kasvoi tilikaudella merkittävästi. ",
  "Przedsiębiorstwo zwiększyło przychody ze sprzedaży. ",
  "Doanh thu của công ty tăng trưởng mạnh. ",
  "Выручка компании выросла. ",
  "ارتفعت إيرادات الشركة ",
  "कंपनी का राजस्व बढ़ा ",
  "贵州茅台酒股份有限公司龘靐齉",
  "トヨタ自動車の売上高は増加した。",
  "삼성전자 매출이 뷁 증가했다 ",
  "📈🇯🇵👩‍👩‍👧𓂀",
  "ro",
])("is never under the tokenizer for %s", (text) => {
  expect(ratioOf(text.repeat(100))).toBeGreaterThanOrEqual(1);
});

test.each([
  ["any characters", fc.string({ unit: "binary", minLength: 300 })],
  ["ASCII", fc.string({ minLength: 300 })],
  ["base64", fc.base64String({ minLength: 300 })],
  ["tickers", fc.array(fc.stringMatching(/^[A-Z]{1,5}(\.[A-Z]{2})?$/), { minLength: 100 }).map(String)],
  ["letters", fc.array(fc.stringMatching(/^[a-z]{1,9}$/), { minLength: 100 }).map((words) => words.join(" "))],
  ["numbers", fc.array(fc.double(), { minLength: 100 }).map(String)],
])("is never under the tokenizer for random %s", (_, texts) => {
  fc.assert(
    fc.property(texts, (text) => ratioOf(text) >= 1),
    { seed: 5, numRuns: 50 },
  );
});

test("wastes little on a table of numbers", async () => {
  expect(ratioOf((await show(await keep(prices("ACME", 200)))).text)).toBeLessThan(1.06);
});

describe.skipIf(!evidenceDir)("on every recorded body", () => {
  test("the estimate is above the tokenizer but near it, and the budget holds", async () => {
    const paths = readdirSync(join(evidenceDir, "fmp/responses"), { recursive: true });
    const ratios = [];
    for (const path of paths.filter((name) => /[\\/].*\.(json|csv)$/.test(name))) {
      const body = evidenceText(join("fmp/responses", path));
      expect(ratioOf(body), path).toBeGreaterThanOrEqual(1);
      const csv = () => Papa.parse(body, { header: true, dynamicTyping: true, skipEmptyLines: true }).data;
      const result = await keep(path.endsWith(".csv") ? csv() : JSON.parse(body));
      for (const format of FORMATS) {
        expect((await show(result, { format, maxTokens: 300 })).tokens, path).toBeLessThanOrEqual(300);
        const { text, tokens } = await show(result, { format });
        expect(tokens, path).toBeLessThanOrEqual(Math.min(8000, estimateTokens(text)));
        if (tokens > 1000) ratios.push(estimateTokens(text) / tokens);
      }
    }
    expect(ratios.length).toBeGreaterThan(100);
    expect(ratios.toSorted()[ratios.length >> 1]).toBeLessThan(1.3);
  }, 180_000);
});
