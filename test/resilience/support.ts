import fc from "fast-check";
import { expect } from "vitest";

/** A longer hunt: `FUZZ_SEED=7 FUZZ_SCALE=20 npx vitest run test/resilience`. */
export const seeded = (runs) => ({
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: runs * Number(process.env.FUZZ_SCALE ?? 1),
  endOnFailure: true,
});

const FAULT = /Unexpected fault|Cannot (read|convert)|is not a function|not iterable|call stack|Invalid time value/;

/** An error that says what happened in our own words. */
export function expectClear(message) {
  expect(message).not.toMatch(FAULT);
  expect(message).toMatch(/\w+ \w+/);
}

export const PROTOTYPE_KEYS = ["__proto__", "constructor", "toString", "valueOf", "hasOwnProperty", "then", "toJSON"];

/** Stands for arrays nested too deep for `JSON.stringify`, or for a failure report, to follow. */
export const DEEP = "<deep>";

export const jsonWithDepth = (value) =>
  JSON.stringify(value).replace(`"${DEEP}"`, `${"[".repeat(20_000)}${"]".repeat(20_000)}`);

const NUMBERS = [0, -1, 1, 0.5, 1e-320, 999, 1e6, 2 ** 31, 2 ** 53 - 1, 1e21, 1e308, -1e308];
const DATES = ["1700-01-01", "2200-12-31", "0000-00-00", "9999-99-99", "2024-02-30", "2026-06-15 25:61:00"];
const TEXTS = ["", " ", "\ud800", "a\udfffb", "\0", "%", "../..", "{symbol}", "1e999", "[", "x".repeat(1001), "価格"];

export const wildScalar = fc.oneof(
  fc.constantFrom(...NUMBERS),
  fc.constantFrom(...DATES, ...TEXTS, ...PROTOTYPE_KEYS),
  fc.constantFrom(null, true, false),
  fc.string({ unit: "binary", maxLength: 8 }),
);

/** Any JSON value. Keys such as `__proto__` are own properties, as `JSON.parse` makes them. */
export const wildValue = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    { weight: 6, arbitrary: wildScalar },
    fc.constantFrom(DEEP, { toString: 1 }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc
      .array(fc.tuple(fc.constantFrom("a", "", "length", ...PROTOTYPE_KEYS), tie("value")), { maxLength: 3 })
      .map(Object.fromEntries),
  ),
})).value;
