import { readFileSync } from "node:fs";

const load = (name) => JSON.parse(readFileSync(new URL(`oracle/${name}.json`, import.meta.url), "utf8"));

export const inputs = {
  income: load("income-statement"),
  balance: load("balance-sheet-statement"),
  cashFlow: load("cash-flow-statement"),
  prices: load("historical-price-eod-full"),
  adjustedPrices: load("historical-price-eod-dividend-adjusted"),
  dividends: load("dividends"),
  treasuryRates: load("treasury-rates"),
};
export const expected = load("expected");

export const rowsOf = (symbol) =>
  Object.fromEntries(
    Object.entries(inputs).map(([name, rows]) => [name, rows.filter((row) => (row.symbol ?? symbol) === symbol)]),
  );

/** The expected values, gathered into one call for each indicator and set of parameters. */
export function oracleCalls(category) {
  const calls = new Map();
  for (const row of expected.filter((entry) => entry.category === category)) {
    const key = row.indicator + JSON.stringify(row.params);
    const { period, ...params } = row.params;
    if (!calls.has(key))
      calls.set(key, {
        indicator: row.indicator,
        params,
        period: { yearly: "annual", quarterly: "quarter" }[period],
        values: [],
      });
    calls.get(key).values.push(row);
  }
  return [...calls.values()];
}

/** The expected values that the rows do not meet. */
export function misses(values, rows) {
  return values.flatMap(({ indicator, output, at, value, tolerance, params }) => {
    const column = output ? `${indicator}_${output}` : indicator;
    const actual = rows.find((row) => at === null || row.period === at)?.[column];
    const isMet =
      value === null
        ? actual === null
        : typeof actual === "number" && Math.abs(actual - value) <= tolerance * Math.abs(value) + 1e-12;
    return isMet ? [] : [`${column} ${JSON.stringify(params)} at ${at}: ${actual}, not ${value}`];
  });
}
