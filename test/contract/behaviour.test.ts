import { describe, expect, test } from "vitest";
import { describedAt, describedPaths } from "../support/bundle.js";
import { evidenceDir, evidenceJson } from "../support/evidence.js";
import { disagreements } from "./habits.js";

/** A path, the habit that a change to its description loses, and the change: a dotted place and its new value. */
const DAMAGE = [
  ["/historical-price-eod/full", "rowCap", "x-row-cap", undefined],
  ["/commitment-of-traders-analysis", "rowCap", "x-row-cap", 14],
  ["/treasury-rates", "windowDays", "x-range.windowDays", 91],
  ["/technical-indicators/sma", "windowDays", "x-range.windowDays.days.5min", 11],
  ["/house-latest", "maxLimit", "x-paging.size", 1000],
  ["/symbol-change", "defaultLimit", "parameters.limit.schema.default", undefined],
  ["/house-trades", "paging", "x-paging.mode", "works"],
  ["/cik-list", "paging", "x-paging.maxPage", undefined],
  ["/delisted-companies", "futureRows", "x-future", undefined],
  ["/etf/holdings", "ignoredParams.limit", "parameters.limit.x-local", undefined],
  ["/shares-float", "ignoredParams.limit", "x-ignored", undefined],
  ["/historical-sector-pe", "hiddenDefaults.to", "parameters.to.x-default", undefined],
  ["/house-trades-by-id", "hiddenDefaults.senateID", "parameters.senateID.required", false],
  ["/exchange-market-hours", "hiddenDefaults.timestamp", "x-waived", undefined],
  ["/etf/info", "units.expenseRatio", "fields.expenseRatio.x-unit", "fraction"],
  ["/esg-disclosures", "units.*Score", "fields.socialScore.x-note", undefined],
  ["/shares-float", "timeZone.date", "fields.date.x-time-zone", "America/New_York"],
  ["/etf/info", "misleadingFields.holdingsCount", "fields.holdingsCount.x-note", undefined],
];

function damaged(path, place, value) {
  const operation = describedAt(path);
  const steps = place.split(".");
  const key = steps.pop();
  const holder = steps.reduce((node, step) => node[step], operation);
  if (value === undefined) delete holder[key];
  else holder[key] = value;
  return operation;
}

describe.skipIf(!evidenceDir)("the description against FMP's measured behaviour", () => {
  const behaviour = evidenceDir && evidenceJson("fmp/behaviour.json");

  test("every measured path is described", () => {
    expect(describedPaths).toEqual(expect.arrayContaining(Object.keys(behaviour)));
    expect(Object.keys(behaviour)).toHaveLength(243);
  });

  test("every habit is declared or waived, and every waiver is of a habit", () => {
    const found = describedPaths.flatMap((path) =>
      disagreements(describedAt(path), behaviour[path]).map((problem) => `${path}: ${problem}`),
    );
    expect(found).toEqual([]);
  });

  test.each(DAMAGE)("the check notices when %s loses %s", (path, habit, place, value) => {
    expect(disagreements(damaged(path, place, value), behaviour[path])).toEqual([`${habit} is not declared`]);
  });

  test("the check notices a waiver of something that was never measured", () => {
    const operation = damaged("/profile", "x-waived", { rowCap: "one row" });
    expect(disagreements(operation, behaviour["/profile"])).toEqual(["rowCap is not a habit"]);
  });
});
