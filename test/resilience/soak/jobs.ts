// What the soak's callers ask for. Each job checks its answer against the truth, and ends early on a clear error.
import assert from "node:assert/strict";
import { shiftDay } from "../../support/fake-fmp.js";
import { truth } from "./market.js";

const symbolOf = (random) => `S${random(300)}`;

function spanOf(random, days) {
  const to_date = shiftDay("2025-12-31", -random(1000));
  return { from_date: shiftDay(to_date, -days), to_date };
}

/** The rows are all the true ones or, where the notes say so, exactly those that `kept` reads from them. */
function check({ rows, gap }, whole, kept) {
  assert.equal(JSON.stringify(rows), JSON.stringify(gap ? kept(gap) : whole));
}

function checkRange(answer, whole) {
  check(answer, whole, (gap) => {
    const [, from, resume] = /covers only (\S+) to .*Continue with .*to_date=([\d-]+)/.exec(gap);
    assert.equal(shiftDay(resume, 1), from);
    return whole.filter(({ date }) => date >= from);
  });
}

async function prices({ ask, key, random }, days = 10 + random(60)) {
  const [symbol, span] = [symbolOf(random), spanOf(random, days)];
  const answer = await ask("getFullChart", { symbol, ...span });
  checkRange(answer, truth.prices(key, symbol, span.from_date, span.to_date));
  return answer;
}

async function quotes({ ask, key, random }, count) {
  const symbols = [...new Set(Array.from({ length: count }, () => symbolOf(random)))];
  const rowsFor = (some) => some.flatMap((symbol) => truth.quote(key, symbol));
  check(await ask("getQuote", { symbol: symbols, refresh: random(10) === 0 }), rowsFor(symbols), (gap) => {
    const failed = gap.match(/\bS\d+/g);
    return rowsFor(symbols.filter((symbol) => !failed.includes(symbol)));
  });
}

async function rates({ ask, key, random }, signal) {
  const span = spanOf(random, 30 + random(300));
  checkRange(await ask("getTreasuryRates", span, { signal }), truth.rates(key, span.from_date, span.to_date));
}

/** Each job with its share in a thousand. */
export const JOBS = {
  quote: [680, (caller) => quotes(caller, 1)],
  manyQuotes: [60, (caller) => quotes(caller, 2 + caller.random(8))],
  prices: [70, prices],
  decades: [1, (caller) => prices(caller, 8000)],
  rates: [50, (caller) => rates(caller)],
  cancelled: [30, (caller) => rates(caller, AbortSignal.timeout(caller.random(200)))],
  pages: [
    40,
    async ({ ask, key, random }) => {
      const [symbol, limit, page] = [symbolOf(random), 1 + random(220), random(2)];
      const whole = truth.feed(key, symbol, "REDACTED").slice(page * limit, (page + 1) * limit);
      const answer = await ask("getPriceTargetNews", { symbol, limit, page });
      check(answer, whole, (gap) => whole.slice(0, Number(/stopped after (\d+) rows/.exec(gap)[1])));
    },
  ],
  bulk: [
    15,
    async ({ ask, key, random }) => {
      const date = shiftDay("2025-12-31", -random(5));
      check(await ask("getEODDataBulk", { date }), truth.bulk(key, date), assert.fail);
    },
  ],
  sql: [
    25,
    async (caller) => {
      const { id, rows } = await prices(caller);
      const sql = `select count(*) n, sum(close) total from ${id}`;
      const total = rows.reduce((sum, { close }) => sum + close, 0);
      assert.deepEqual((await caller.ask("query_results", { sql })).rows, [{ n: rows.length, total }]);
    },
  ],
  othersResult: [
    10,
    async (caller) => {
      const { id } = await prices(caller);
      const asked = caller.ask("query_results", { sql: `select * from ${id}` }, { key: caller.otherKey });
      await assert.rejects(asked, /is unknown or has expired/);
    },
  ],
  export: [
    8,
    async (caller) => {
      const { id, rows } = await prices(caller);
      const [{ file }] = (await caller.ask("export_result", { results: id, format: "json" })).rows;
      assert.deepEqual(await (await fetch(file)).json(), rows);
    },
  ],
  chart: [
    1,
    async (caller) => {
      const { content } = await caller.ask("chart_result", { result: (await prices(caller)).id });
      const { data } = content.find(({ type }) => type === "image");
      assert.equal(Buffer.from(data, "base64").toString("latin1", 1, 4), "PNG");
    },
  ],
  computed: [
    10,
    async ({ ask, key, random }) => {
      const [symbol, span] = [symbolOf(random), spanOf(random, 20)];
      const args = { symbol, ...span, indicators: "moving_average", params: { window: 4 } };
      const { rows } = await ask("computeTechnicals", args);
      const bars = truth.prices(key, symbol, shiftDay(span.from_date, -20), span.to_date);
      const meanFrom = (at) => bars.slice(at, at + 4).reduce((sum, { close }) => sum + close, 0) / 4;
      const means = bars.map(({ date }, at) => [date, meanFrom(at)]).filter(([date]) => date >= span.from_date);
      const found = rows.map((row) => [row.period, row.moving_average]);
      assert.deepEqual(Object.fromEntries(found), Object.fromEntries(means));
    },
  ],
};
