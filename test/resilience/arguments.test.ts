import fc from "fast-check";
import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { bindings } from "../../generated/bindings.js";
import { CATALOGUE } from "../../src/analytics/index.js";
import { createFmpClient, FmpError } from "../../src/client/index.js";
import { DEMO, demoArguments, demoFetch } from "../../src/demo/index.js";
import { MODES } from "../../src/server/types.js";
import { allTools } from "../../src/tools/catalogue.js";
import { tempFolder } from "../server/support.js";
import { fakeFmp, KEY, noted } from "../support/fake-fmp.js";
import { connect } from "../support/mcp.js";
import { expectClear, jsonWithDepth, PROTOTYPE_KEYS, seeded, wildValue as wild, wildScalar } from "./support.js";

beforeAll(() => vi.setSystemTime("2026-06-15T15:00:00Z"));
afterAll(() => vi.useRealTimers());

const MAX_CALLS = 3;
const tools = allTools();
const withDepth = (args) => JSON.parse(jsonWithDepth(args));

/** Values that pass the checks, and so reach the code behind them. */
function plausible({ type, enum: choices, minimum = -1e15, maximum = 2 ** 53 - 1 }) {
  if (choices) return fc.constantFrom(...choices);
  if (type === "integer" || type === "number") return fc.constantFrom(minimum, maximum, 0, 1, 2, 251, 1e5);
  if (type === "date") return fc.constantFrom("1700-01-01", "1970-01-01", "2026-06-13", "2026-06-15", "2200-12-31");
  if (type === "symbols") return fc.subarray([...DEMO.symbols.slice(0, 2), "NONE", "^X"]);
  return type === "boolean" ? fc.boolean() : wildScalar;
}

/** The example with a few of its arguments replaced, added or left out. */
function variations(parameters, example) {
  const change = fc.oneof(
    ...parameters.map((parameter) =>
      fc.tuple(fc.constant(parameter.name), fc.oneof({ weight: 2, arbitrary: plausible(parameter) }, wild)),
    ),
    fc.tuple(fc.constantFrom(...PROTOTYPE_KEYS), wild),
  );
  return fc.array(change, { maxLength: 3 }).map((changes) => ({ ...example, ...Object.fromEntries(changes) }));
}

const callOf = (some) =>
  fc
    .constantFrom(...some)
    .chain((tool) => variations(tool.parameters, demoArguments(tool.example)).map((args) => ({ tool, args })))
    .map(({ tool: { name, module }, args }) => ({ name, module, args }));

async function session(options, use) {
  const server = await connect({
    fetch: demoFetch,
    fredApiKey: KEY,
    maxCalls: MAX_CALLS,
    exportDir: tempFolder(),
    ...options,
  });
  const outcomes = { answers: 0, errors: 0 };
  async function call(name, args) {
    const { isError, text } = await server.call(name, withDepth(args));
    outcomes[isError ? "errors" : "answers"]++;
    if (isError) expectClear(text);
    else expect(text).not.toMatch(/^# .*(\[object Object\]|Unexpected fault)/m);
    return text;
  }
  await use(call, server).finally(server.close);
  // Otherwise the arguments were too wild to get anywhere, or too tame.
  expect(Math.min(outcomes.answers, outcomes.errors)).toBeGreaterThan(10);
}

const THROUGH = {
  flat: ({ name, args }) => [name, args],
  search: ({ name, args }) => ["call_tool", { name, arguments: args }],
  router: ({ name, module, args }) => [module.replaceAll("-", "_"), { ...args, indicator: name }],
  dynamic: ({ name, args }) => ["call_tool", { name, arguments: args }],
};

it.each(MODES)("any arguments to a data tool give a result or a clear error in %s mode", (mode) =>
  session({ mode }, (call) =>
    fc.assert(
      fc.asyncProperty(callOf(tools), async (made) => void (await call(...THROUGH[mode](made)))),
      seeded(100),
    ),
  ),
);

it.each(MODES)("any arguments to a tool about tools or results do so in %s mode", (mode) =>
  session({ mode }, async (call, { client }) => {
    const [id] = /r_\w+/.exec(
      await call(
        ...THROUGH[mode]({ ...tools.find(({ name }) => name === "getQuote"), args: { symbol: DEMO.symbols } }),
      ),
    );
    const listed = (await client.listTools()).tools.filter(({ name }) => /^[a-z]+_[a-z_]+$/.test(name));
    const words = [id, `select * from ${id}`, "price", "symbol", "quotes", "getQuote", "json", "margin"];
    const value = fc.oneof({ weight: 2, arbitrary: fc.constantFrom(...words) }, wild);
    const calls = fc.constantFrom(...listed).chain(({ name, inputSchema: { properties = {}, required = [] } }) => {
      const values = Object.fromEntries(Object.keys(properties).map((key) => [key, value]));
      return fc.tuple(fc.constant(name), fc.record(values, { requiredKeys: required, noNullPrototype: true }));
    });
    await fc.assert(
      fc.asyncProperty(calls, async (made) => void (await call(...made))),
      seeded(150),
    );
  }),
);

it("any parameters to an indicator give a result or a clear error", () => {
  const extreme = fc.constantFrom(0, 1, 2, 1e-300, 0.999999, -0.999999, 260, 1000, 1e9, 1e308, true);
  const value = fc.oneof({ weight: 4, arbitrary: extreme }, fc.array(extreme, { maxLength: 3 }), wild);
  const indicators = Object.values(CATALOGUE).flatMap(({ tool, indicators }) =>
    indicators.map(({ name, params }) => ({ tool, name, names: Object.keys(params) })),
  );
  const calls = fc.constantFrom(...indicators).chain(({ tool, name, names }) => {
    const { params = {}, symbol } = demoArguments(tools.find((one) => one.name === tool).example);
    const usual = Object.entries(params).filter(([key]) => names.includes(key));
    return fc
      .array(fc.tuple(fc.constantFrom(...names, "growth"), value), { maxLength: 3 })
      .map((changes) => [tool, { indicators: name, symbol, params: Object.fromEntries([...usual, ...changes]) }]);
  });
  return session({ mode: "flat" }, (call) =>
    fc.assert(
      fc.asyncProperty(calls, async (made) => void (await call(...made))),
      seeded(200),
    ),
  );
});

it("takes a query as long as its stated limit", async () => {
  const server = await connect();
  const { text } = await server
    .call("query_results", { sql: "select 6 * 7 answer -- ".padEnd(100_000, "x") })
    .finally(server.close);
  expect(text).toMatch(/\n42$/);
});

it("says that values are approximate for a period that no history can run up to", async () => {
  const { fmp } = fakeFmp([{ date: "2026-06-12", ema: 1 }]);
  expect(noted(await fmp.getEMA({ symbol: "A", periodLength: 2 ** 31, timeframe: "1day" }))).toContain("approximate");
});

it("the library gives an answer or an FmpError within its budget, also for what JSON cannot hold", async () => {
  let requests = 0;
  const fetch = (request) => {
    requests++;
    return demoFetch(request);
  };
  const fmp = createFmpClient({ apiKey: KEY, fredApiKey: KEY, rateLimit: 0, maxCalls: MAX_CALLS, fetch });
  const circular = {};
  circular.self = circular;
  const exotic = [
    circular,
    10n,
    Symbol("s"),
    () => {},
    Number.NaN,
    new Date(Number.NaN),
    new Map(),
    Object.create(null),
  ];
  const spoiled = fc.option(fc.tuple(fc.nat(), fc.nat(exotic.length - 1)), { freq: 2 });
  await fc.assert(
    fc.asyncProperty(callOf(tools.filter(({ name }) => name in bindings)), spoiled, async ({ name, args }, spoil) => {
      const names = Object.keys(args);
      const given = spoil ? { ...args, [names[spoil[0] % names.length]]: exotic[spoil[1]] } : withDepth(args);
      requests = 0;
      const outcome = await fmp[name](given).catch((error) => error);
      if (outcome instanceof Error) expect(outcome).toBeInstanceOf(FmpError);
      else expect(outcome.notes.some((note) => note.startsWith("incomplete"))).toBe(!outcome.complete);
      // A first request and a companion for each of four symbols, and the budget.
      expect(requests).toBeLessThanOrEqual(8 + MAX_CALLS);
    }),
    seeded(400),
  );
});
