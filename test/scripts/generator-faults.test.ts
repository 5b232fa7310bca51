import { describe, expect, it } from "vitest";
import { loadDescription } from "../../scripts/generator/load.js";
import { project } from "./project.js";

const [quotes, chart, fmp] = ["quotes", "chart", "fmp"].map((name) => `openapi/${name}.yaml`);
const onQuote = (line) => [quotes, "x-cache: 15s", `x-cache: 15s\n      ${line}`];

describe("a faulty description", () => {
  it.each([
    [[quotes, "getBatchQuotes", "getQuote"], 'getQuote: duplicate tool name "getQuote", also used by getQuote in'],
    [[chart, "getMinuteBars", "getBars"], 'getBars: duplicate tool name "getBars"'],
    [[quotes, "getBatchQuotes", "batches"], 'batches: duplicate tool name "batches", also used by the toolbox itself'],
    [[quotes, "/batch-quote:", "/bars/{interval}:"], 'getBatchQuotes: duplicate path "fmp:/bars/{interval}"'],
    [[quotes, "    # The end.", "    Bar: { type: object }"], 'duplicate type name "Bar"'],
    [[quotes, "tags: [quotes]", "tags: [quote]"], 'getQuote: unknown module "quote". Did you mean quotes?'],
    [[chart, "module: quotes", "module: forex"], 'getBars > getMinuteBars: unknown module "forex"'],
    [onQuote("x-rowcap: 5"), 'getQuote: unknown extension "x-rowcap"'],
    [[quotes, "x-unit: price", "x-units: price"], 'getQuote > Quote: properties.price: unknown extension "x-units"'],
    [[chart, "x-local", "x-locale"], 'getBars > limit: unknown extension "x-locale"'],
    [[quotes, "      description: The latest price.\n", ""], "getQuote: description: is missing"],
    [[quotes, "summary: One quote", 'summary: " "'], "getQuote: summary: must not be empty"],
    [[quotes, "x-cache: 15s", "x-cache: soon"], "getQuote: x-cache: must be a duration"],
    [[quotes, "parameters/symbol", "parameters/symbl"], /getQuote: \$ref .* names no parameters. Did you mean symbol/],
    [[chart, "schemas/Dated", "schemas/Bar"], "leads back to itself"],
    [[chart, "x-date-field: date", "x-date-field: day"], 'getBars: x-date-field: there is no field "day"'],
    [[chart, "      x-date-field: date\n", ""], "getBars: x-range needs x-date-field"],
    [[chart, "by: interval", "by: timeframe"], 'getBars: x-range.windowDays: there is no argument "timeframe"'],
    [[chart, "1hour: 90", "2hour: 90"], 'getBars: x-range.windowDays: there is no interval "2hour"'],
    [[chart, "x-name: from_date, ", ""], 'getBars: parameter "from": the name is reserved'],
    [[chart, "name: limit", "name: top"], 'getBars: parameter "top": x-local needs x-matches'],
    [[chart, "default: 5", "default: 0"], 'getBars: the default 0 is not a valid value of "limit"'],
    [[chart, "2026-01-30", "2026-02-30"], 'getBars: the example "2026-02-30" is not a valid value of "to_date"'],
    [[chart, "interval: 1min }", "interval: 2min }"], 'getBars > getMinuteBars: fixed: "2min" is not a valid value'],
    [[chart, "{ symbol: MSFT }", "{ ticker: MSFT }"], 'getMinuteBars: example: there is no argument "ticker"'],
    [[chart, 'close: { type: [number, "null"]', "close: { type: number"], 'field "close": must be nullable'],
    [[quotes, "required: [symbol]", "required: [symbol, day]"], 'getQuote: required: there is no field "day"'],
    [onQuote("x-require-one-of: [symbol, cik]"), 'getQuote: x-require-one-of: there is no argument "cik"'],
    [onQuote("x-fetch-all-limit: 1000"), "getQuote: x-fetch-all-limit needs a `limit`"],
    [onQuote("x-envelope: { rows: data }"), "getQuote: x-envelope: `rows` must name an array"],
    [onQuote("x-companion: { operation: getBars, fields: [units] }"), 'getBars has no field "units"'],
    [onQuote("x-cache: 1h"), "Map keys must be unique at line 10"],
    [[fmp, "tags:\n", "tags:\n  - { name: news, description: News. }\n"], "news: the module has no tools"],
    [["toolsets.json", "getQuote", "getQuot"], 'core: "getQuot" is no module, group or tool. Did you mean getQuote'],
    [["toolsets.json", /\[.*\]/, "[]"], "core.include: Too small"],
    [["toolsets.json", "chart", "core"], "core: includes itself"],
    [["toolsets.json", /}$/, ""], "SyntaxError"],
  ])("%j is refused", ([file, from, to], expected) => {
    const { root, replace } = project();
    replace(file, from, to);
    expect(() => loadDescription(root)).toThrow(`${file}: `);
    expect(() => loadDescription(root)).toThrow(expected);
  });

  it("has all its faults reported at once, and none that only follow from them", () => {
    const { root, replace } = project();
    replace(...onQuote("x-typo: 1"));
    replace(chart, "x-date-field: date", "x-date-field: day");
    expect(() => loadDescription(root)).toThrow(/has 2 faults:\n.*quotes.yaml: getQuote.*\n.*chart.yaml: getBars.*$/);
  });
});
