import { describe, expect, it } from "vitest";
import {
  CATALOGUE,
  evaluateInstruments,
  evaluateReturns,
  evaluateStatements,
  evaluateTechnicals,
  selectIndicators,
} from "../../src/analytics/index.js";
import { evidenceDir, evidenceJson } from "../support/evidence.js";
import { expected, inputs, misses, oracleCalls, rowsOf } from "./oracle.js";

const acme = { symbol: "ACME", ...rowsOf("ACME") };
const market = { assets: [acme], benchmark: { symbol: "SPY", ...rowsOf("SPY") }, treasuryRates: inputs.treasuryRates };

const fromStatements = (selection) => evaluateStatements(selection, [acme]);
const fromReturns = (selection, period) => evaluateReturns(selection, market, { period });
const fromParams = (selection) => evaluateInstruments(selection);
const evaluators = {
  ratios: fromStatements,
  models: fromStatements,
  performance: fromReturns,
  risk: fromReturns,
  econometrics: fromReturns,
  technicals: (selection) => evaluateTechnicals(selection, [acme]),
  options: fromParams,
  fixedincome: fromParams,
};

describe("the oracle, through the functions", () => {
  it("has 1,484 values, all in known categories", () => {
    expect(expected.filter((row) => row.category in evaluators)).toHaveLength(1484);
  });

  it.each(Object.keys(evaluators))("is met for %s", (category) => {
    const failures = oracleCalls(category).flatMap(({ indicator, params, period, values }) =>
      misses(values, evaluators[category](selectIndicators(category, [indicator], params), period).rows),
    );
    expect(failures).toEqual([]);
  });
});

describe.skipIf(!evidenceDir)("the list of indicators", () => {
  it("is covered exactly, in the same categories and groups", () => {
    const wanted = evidenceJson("analytics/indicators.json").filter((entry) => entry.formula && entry.fmpOnly);
    const grouped = ["ratios", "technicals"];
    const label = (category, { name, group }) => `${category} ${grouped.includes(category) ? group : ""} ${name}`;
    const declared = Object.entries(CATALOGUE).flatMap(([category, { indicators }]) =>
      indicators.map((indicator) => label(category, indicator)),
    );
    expect(declared.sort()).toEqual(wanted.map((entry) => label(entry.category, entry)).sort());
  });
});
