import { expect, it } from "vitest";
import { CATALOGUE, KEYWORDS, selectIndicators } from "../../src/analytics/index.js";

const names = (category, words) => selectIndicators(category, words).chosen.map(({ indicator }) => indicator.name);
const everyName = Object.values(CATALOGUE).flatMap(({ indicators }) => indicators.map(({ name }) => name));

it("has 362 distinct indicators, and keywords for no others", () => {
  expect([everyName.length, new Set(everyName).size]).toEqual([362, 362]);
  expect(Object.keys(KEYWORDS).filter((name) => !everyName.includes(name))).toEqual([]);
});

it("takes names in any spelling, short names and groups, each once", () => {
  expect(names("ratios", ["Current Ratio", "ROE", "ebit_to_revenue"])).toEqual([
    "current_ratio",
    "return_on_equity",
    "EBIT_to_revenue",
  ]);
  expect(names("ratios", ["current_ratio", "liquidity"])).toHaveLength(8);
});

it("points a wrong name to the nearest, or to its own tool", () => {
  expect(() => names("ratios", ["gros_margin"])).toThrow("Did you mean gross_margin");
  expect(() => names("ratios", ["sharpe_ratio"])).toThrow("belongs to computePerformance");
});

it("refuses unknown and impossible params, naming what is valid", () => {
  const select = (params) => () => selectIndicators("technicals", ["rsi"], params);
  expect(select({ length: 9 })).toThrow("Valid params: window, growth, lag.");
  expect(select({ period: "week" })).toThrow("beside params");
  for (const window of [0, 2.5, "", true, [3], 1e9])
    expect(select({ window })).toThrow("a whole number from 2 to 1000");
});

it("lets one indicator have params of its own", () => {
  const { chosen } = selectIndicators("technicals", ["sma", "rsi"], { window: "9", moving_average: { window: 200 } });
  expect(chosen.map(({ values }) => values.window)).toEqual([200, 9]);
});
