import { describe, expect, it } from "vitest";
import { CATALOGUE } from "../../../src/analytics/index.js";
import { misses, oracleCalls } from "../../analytics/oracle.js";
import { market, RANGE } from "./support.js";

describe("the oracle, through an MCP client", () => {
  it.each(Object.keys(CATALOGUE))("is met for %s", async (category) => {
    const { compute } = await market();
    const failures = [];
    for (const { indicator, params, period, values } of oracleCalls(category)) {
      const where = values[0].symbol ? { symbol: "ACME", ...RANGE, period } : {};
      const { rows, notes, error } = await compute(CATALOGUE[category].tool, {
        indicators: [indicator],
        params,
        ...where,
      });
      failures.push(...(error ? [error] : misses(values, rows)));
      if (notes?.includes("incomplete")) failures.push(`${indicator}: ${notes}`);
    }
    expect(failures).toEqual([]);
  });

  it.each(["ratios", "models", "performance", "risk", "technicals"])(
    "is met for %s when only that period is asked for",
    async (category) => {
      const { compute } = await market();
      const isCumulative = (name) =>
        CATALOGUE[category].indicators.find((entry) => entry.name === name).memory === "cumulative";
      const ranges = {
        2023: ["2023-03-01", "2023-12-31"],
        "2022Q2": ["2022-04-01", "2022-06-30"],
        "2023-12-29": ["2023-12-29", "2023-12-29"],
      };
      const failures = [];
      let checked = 0;
      for (const { indicator, params, period, values } of oracleCalls(category).filter(
        (call) => !isCumulative(call.indicator),
      ))
        for (const [at, [from_date, to_date]] of Object.entries(ranges)) {
          const wanted = values.filter((value) => value.at === at);
          if (wanted.length === 0) continue;
          const { rows } = await compute(CATALOGUE[category].tool, {
            indicators: [indicator],
            params,
            symbol: "ACME",
            period,
            from_date,
            to_date,
          });
          expect(rows).toHaveLength(1);
          failures.push(...misses(wanted, rows));
          checked++;
        }
      expect(failures).toEqual([]);
      expect(checked).toBeGreaterThan(25);
    },
  );
});
