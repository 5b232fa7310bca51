import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { answerTo } from "../../src/client/answer/answer.js";
import { openAccount, settingsFrom } from "../../src/client/request/account.js";
import { fetchTransport } from "../../src/client/request/transport.js";
import { daysBack, failure, fakeFmp, KEY, noted, reply, shiftDay } from "../support/fake-fmp.js";

const TODAY = "2026-09-01";
beforeEach(() => vi.useFakeTimers({ now: Date.parse(`${TODAY}T15:00:00Z`), toFake: ["Date"] }));
afterEach(() => vi.useRealTimers());

const rowsBetween = (from, to, perDay = () => 1) =>
  daysBack(from, to).flatMap((date) => Array.from({ length: perDay(date) }, (_, n) => ({ date, n })));

/** Answers as FMP does: the newest `cap` rows of the last `window` days, without a word. */
const cutting =
  ({ cap = Infinity, window = Infinity, perDay, pageOverlap }) =>
  ({ query: { from, to = TODAY, page = 0 } }) => {
    const start = window < Infinity && shiftDay(to, -window) > from ? shiftDay(to, -window) : from;
    const skip = pageOverlap === undefined ? 0 : page * (cap - pageOverlap);
    return rowsBetween(start, to, perDay).slice(skip, skip + cap);
  };

const continuationIn = (answer) => {
  const [, from_date, to_date] = /Continue with from_date=([\d-]+), to_date=([\d-]+)/.exec(noted(answer));
  return { from_date, to_date };
};

describe("whole ranges", () => {
  it("fetches the years that the cap of 5,000 daily prices drops", async () => {
    const { fmp, log } = fakeFmp(cutting({ cap: 5000 }));
    const answer = await fmp.getFullChart({ symbol: "AAPL", from_date: "1990-01-01", to_date: "2026-08-26" });
    expect(answer.data).toEqual(rowsBetween("1990-01-01", "2026-08-26"));
    expect(answer.complete).toBe(true);
    expect(answer.notes).toContain("rows dated 1990-01-01 to 2026-08-26");
    expect(log).toHaveLength(3);
  });

  it("still completes a range when FMP has raised its cap", async () => {
    const { fmp } = fakeFmp(cutting({ cap: 6000 }));
    const answer = await fmp.getFullChart({ symbol: "AAPL", from_date: "2000-01-01", to_date: "2026-08-26" });
    expect(answer.data).toEqual(rowsBetween("2000-01-01", "2026-08-26"));
  });

  it("narrows a capped calendar, and does not page it", async () => {
    const perDay = () => 928;
    const { fmp, log } = fakeFmp(cutting({ cap: 4000, window: 90, perDay }));
    const answer = await fmp.getEarningsCalendar({ from_date: "2026-05-13", to_date: "2026-05-19" });
    expect(answer.data).toEqual(rowsBetween("2026-05-13", "2026-05-19", perDay));
    expect(log.map(({ query }) => query)).toEqual([
      { from: "2026-05-13", to: "2026-05-19" },
      { from: "2026-05-13", to: "2026-05-15" },
    ]);
  });

  it.each([
    [0, true],
    [25, false],
  ])("pages a single day beyond the cap; with %i rows repeated, complete is %s", async (pageOverlap, complete) => {
    const { fmp } = fakeFmp(cutting({ cap: 4000, perDay: () => 4500, pageOverlap }));
    const answer = await fmp.getDividendsCalendar({ from_date: "2026-05-13", to_date: "2026-05-13" });
    expect(answer.data).toHaveLength(4500);
    expect(answer.complete).toBe(complete);
  });

  it("keeps the first page of such a day when no request is left for the second", async () => {
    const { fmp } = fakeFmp(cutting({ cap: 4000, perDay: () => 4500, pageOverlap: 0 }), { maxCalls: 0 });
    const answer = await fmp.getDividendsCalendar({ from_date: "2026-05-13", to_date: "2026-05-13" });
    expect(answer.data).toHaveLength(4000);
    expect(answer.notes[0]).toMatch(/^incomplete: 2026-05-13 may lack rows.*--max-calls/);
  });

  it("keeps, once, the rows that FMP dates a day past their window", async () => {
    const serve = cutting({ cap: 4000, perDay: () => 1500 });
    const moved = (row) => ({ id: `${row.date}/${row.n}`, date: row.n % 3 ? row.date : shiftDay(row.date, 1) });
    const { fmp } = fakeFmp((request) => serve(request).map(moved));
    const { data } = await fmp.getEarningsCalendar({
      from_date: "2026-05-11",
      to_date: "2026-05-19",
      includeReportTimes: true,
    });
    expect(data).toHaveLength(9 * 1500);
    expect(new Set(data.map(({ id }) => id)).size).toBe(9 * 1500);
  });

  it("keeps rows that FMP itself has twice", async () => {
    const serve = cutting({ window: 90 });
    const { fmp } = fakeFmp((request) => serve(request).flatMap((row) => [row, row]));
    expect((await fmp.getIPOCalendar({ from_date: "2025-01-01", to_date: "2025-12-31" })).data).toHaveLength(730);
  });

  it("shares closed treasury windows between overlapping requests, for weeks", async () => {
    const { fmp, log } = fakeFmp(cutting({ window: 90 }));
    await fmp.getTreasuryRates({ from_date: "2020-01-01", to_date: "2024-12-31" });
    log.length = 0;
    vi.setSystemTime(Date.now() + 20 * 86_400_000);
    const answer = await fmp.getTreasuryRates({ from_date: "2020-07-15", to_date: "2024-03-15" });
    expect(answer.data).toEqual(rowsBetween("2020-07-15", "2024-03-15"));
    expect(log).toHaveLength(2);
    expect(answer.notes).toContain("cached 20 d ago");
  });

  it("stops at maxCalls with the dates covered and the arguments that continue", async () => {
    const { fmp, log } = fakeFmp(cutting({ window: 90 }), { maxCalls: 3 });
    const first = await fmp.getTreasuryRates({ from_date: "2025-01-01", to_date: "2026-06-30" });
    expect(log).toHaveLength(4);
    expect(first.complete).toBe(false);
    expect(first.notes[0]).toMatch(`incomplete: covers only ${first.data.at(-1).date} to 2026-06-30`);
    const rest = await fmp.getTreasuryRates(continuationIn(first));
    expect([...first.data, ...rest.data]).toEqual(rowsBetween("2025-01-01", "2026-06-30"));
  });

  it("keeps the newer windows when the plan refuses an older one", async () => {
    const serve = cutting({ window: 90 });
    const refusal = "Premium Query Parameter: 'Special Endpoint : This value set for 'from' is not available";
    const { fmp } = fakeFmp((request) => (request.query.from < "2025-06-01" ? reply(402, refusal) : serve(request)));
    const answer = await fmp.getTreasuryRates({ from_date: "2024-01-01", to_date: "2026-06-30" });
    expect(answer.data).toEqual(rowsBetween(shiftDay(continuationIn(answer).to_date, 1), "2026-06-30"));
    expect(answer.notes[0]).toMatch(/^incomplete.*outside your FMP plan/);
    expect((await failure(fmp.getTreasuryRates({ from_date: "2024-01-01", to_date: "2024-12-31" }))).kind).toBe(
      "plan_value",
    );
  });

  it("does not spend its budget on a distant future", async () => {
    const { fmp, log } = fakeFmp(cutting({ window: 90 }));
    expect((await fmp.getTreasuryRates({ from_date: "2026-08-01", to_date: "2099-12-31" })).complete).toBe(true);
    expect(log).toHaveLength(1);
  });

  it("includes the first day where FMP leaves it out", async () => {
    const { fmp } = fakeFmp(({ query }) => rowsBetween(shiftDay(query.from, 1), query.to));
    const { data } = await fmp.getHolidaysByExchange({
      exchange: "NASDAQ",
      from_date: "2026-12-25",
      to_date: "2026-12-25",
    });
    expect(data).toEqual([{ date: "2026-12-25", n: 0 }]);
  });

  it("equals the true rows or says incomplete, for any range, cap, window and budget", async () => {
    const habits = fc.record({
      days: fc.integer({ min: 0, max: 400 }),
      back: fc.integer({ min: 0, max: 500 }),
      cap: fc.option(fc.integer({ min: 1, max: 80 }), { nil: undefined }),
      window: fc.option(fc.integer({ min: 1, max: 120 }), { nil: undefined }),
      counts: fc.array(fc.integer({ min: 0, max: 6 }), { minLength: 1, maxLength: 9 }),
      maxCalls: fc.constantFrom(0, 1, 5, 60, 1000),
      openEnded: fc.boolean(),
    });
    const outcomes = new Set();
    const property = fc.asyncProperty(habits, async ({ days, back, cap, window, counts, maxCalls, openEnded }) => {
      const to = openEnded ? TODAY : shiftDay(TODAY, -back);
      const from = shiftDay(to, -days);
      const perDay = (date) => counts[(Date.parse(date) / 86_400_000) % counts.length];
      const { fetch, log } = fakeFmp(cutting({ cap, window, perDay }));
      const parameters = ["from", "to"].map((wireName) => ({
        name: `${wireName}_date`,
        wireName,
        type: "date",
        in: "query",
      }));
      const operation = {
        api: "fmp",
        path: "/x",
        reply: "rows",
        fields: {},
        cacheSeconds: 1,
        parameters,
        dateField: "date",
        rowCap: cap,
        range: { windowDays: window },
      };
      const options = { apiKey: KEY, rateLimit: 0, maxCalls };
      const account = await openAccount("fmp", options, settingsFrom(options, fetchTransport(fetch)));
      const answer = await answerTo({
        account,
        operation,
        options: {},
        args: { from_date: from, to_date: openEnded ? undefined : to },
      });

      const truth = rowsBetween(from, to, perDay);
      outcomes.add(answer.complete);
      expect(log.length).toBeLessThanOrEqual(maxCalls + 1);
      expect(noted(answer).includes("incomplete")).toBe(!answer.complete);
      if (maxCalls === 1000 && !(cap <= Math.max(...counts))) expect(answer.complete).toBe(true);
      if (answer.complete) return void expect(answer.data).toEqual(truth);
      const known = new Set(truth.map((row) => JSON.stringify(row)));
      expect(answer.data.every((row) => known.delete(JSON.stringify(row)))).toBe(true);
      if (!/may lack rows/.test(noted(answer))) {
        const covered = shiftDay(continuationIn(answer).to_date, 1);
        expect(answer.data.filter(({ date }) => date >= covered)).toEqual(rowsBetween(covered, to, perDay));
      }
    });
    await fc.assert(property, { seed: 20260901, numRuns: 250 });
    expect(outcomes).toEqual(new Set([true, false]));
  });
});

describe("recursive indicators", () => {
  /** The value says how many weekday bars its calculation has seen. */
  const counting = ({ query: { from, to = TODAY } }) => {
    const start = [shiftDay(to, -1823), from].sort()[1];
    const bars = daysBack(start, to).filter((day) => new Date(day).getUTCDay() % 6);
    return bars.map((day, index) => ({ date: `${day} 00:00:00`, adx: bars.length - index }));
  };

  it("gives every row 27 periods of run-up, in every window, and trims it", async () => {
    const { fmp } = fakeFmp(counting);
    const answer = await fmp.getADX({
      symbol: "AAPL",
      periodLength: 10,
      timeframe: "1day",
      from_date: "2014-08-18",
      to_date: "2026-08-28",
    });
    expect(answer.data.map(({ date }) => date.slice(0, 10))).toEqual(
      daysBack("2014-08-18", "2026-08-28").filter((day) => new Date(day).getUTCDay() % 6),
    );
    expect(Math.min(...answer.data.map(({ adx }) => adx))).toBeGreaterThan(270);
    expect(noted(answer)).not.toMatch("approximate");
  });

  it("says when FMP's window is too short for the run-up", async () => {
    const { fmp } = fakeFmp(counting);
    const answer = await fmp.getEMA({ symbol: "AAPL", periodLength: 200, timeframe: "1day", from_date: "2026-08-17" });
    expect(noted(answer)).toMatch(/run-up of only 12\d\d bars where 5400/);
  });

  it("asks for no run-up where the value does not depend on it", async () => {
    const { fmp, log } = fakeFmp(counting);
    await fmp.getSMA({ symbol: "AAPL", periodLength: 10, timeframe: "1day", from_date: "2026-08-17" });
    expect(log.map(({ query }) => query.from)).toEqual(["2026-08-17"]);
  });
});

describe("defaults that FMP would choose badly", () => {
  it.each([
    ["getHistoricalSectorPE", { sector: "energy" }, { exchange: "NASDAQ", from: "2026-08-01", to: TODAY }],
    ["getHistoricalSectorPE", { sector: "energy", from_date: "2026-01-05" }, { from: "2026-01-05", to: TODAY }],
    ["getStockNews", { to_date: "2020-03-31" }, { from: "2020-01-06", to: "2020-03-31" }],
    ["getEarningsCalendar", { from_date: "2026-11-02" }, { from: "2026-11-02", to: "2026-11-09" }],
    ["getEarningsCalendar", { to_date: "2026-01-09" }, { from: "2026-01-02", to: "2026-01-09" }],
    ["getEarningsCalendar", { to_date: "2026-09-30" }, { from: TODAY, to: "2026-09-30" }],
    ["getESGBenchmarks", {}, { year: "2025" }],
    ["getSectorPESnapshot", {}, { date: "2026-08-31" }],
    ["getHistoricalMarketCap", { symbol: "A", limit: 1000 }, { from: "2022-07-17" }],
  ])("%s %j", async (tool, args, sent) => {
    const { fmp, log } = fakeFmp([]);
    const answer = await fmp[tool](args);
    expect(log[0].query).toMatchObject(sent);
    expect(noted(answer)).toMatch("(default)");
  });
});
