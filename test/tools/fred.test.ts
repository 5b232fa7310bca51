import { describe, expect, it } from "vitest";
import { createFmpClient } from "../../src/client/index.js";
import { addDays } from "../../src/common/dates.js";
import { fredTopics } from "../../src/tools/fred-topics.js";
import { evidenceDir, evidenceJson } from "../support/evidence.js";

const KEY = "0123456789abcdef0123456789abcdef";
const series = { id: "JOBS", title: "Jobs", units: "Thousands", frequency: "Monthly", observation_end: "2024-04-01" };
const observations = ["10", ".", "12.5", "13"].map((value, month) => ({ date: `2024-0${month + 1}-01`, value }));
const releases = Array.from({ length: 2400 }, (_, i) => ({
  release_id: i % 40,
  date: addDays("2024-01-01", Math.floor(i / 40)),
}));

/** Like FRED, it sends observations oldest first and cuts at `limit`. */
function fred() {
  const requests = [];
  const fetch = async (request) => {
    const url = new URL(request.url);
    const query = Object.fromEntries(url.searchParams);
    requests.push(query);
    const page = (name, rows, [from = "0", to = "9"], order, most) => {
      const within = rows.filter(({ date }) => date >= from && date <= to);
      const sorted = (query.sort_order ?? order) === "desc" ? within.toReversed() : within;
      return Response.json({ count: within.length, [name]: sorted.slice(0, Number(query.limit ?? most)) });
    };
    if (url.pathname === "/fred/series/observations")
      return page("observations", observations, [query.observation_start, query.observation_end], "asc", 100_000);
    if (url.pathname === "/fred/releases/dates")
      return page("release_dates", releases, [query.realtime_start, query.realtime_end], "desc", 1000);
    return Response.json({ count: 1, seriess: [series] });
  };
  return { fmp: createFmpClient({ fredApiKey: KEY, fetch, rateLimit: 0 }), requests };
}

describe("FRED", () => {
  it("gives numbers, null for a gap, the units and the last observation date", async () => {
    const { fmp, requests } = fred();
    const { data, notes } = await fmp.getFredObservations({ series_id: "jobs", to_date: "2024-03-31" });
    expect(data.map((row) => row.value)).toEqual([12.5, null, 10]);
    expect(notes.join("\n")).toMatch(/Thousands.*2024-04-01/);
    expect(requests[0]).toMatchObject({
      series_id: "JOBS",
      observation_end: "2024-03-31",
      file_type: "json",
      api_key: KEY,
    });
  });

  it("keeps the latest rows under a limit", async () => {
    const { data, complete } = await fred().fmp.getFredObservations({ series_id: "JOBS", limit: 2 });
    expect({ dates: data.map((row) => row.date), complete }).toEqual({
      dates: ["2024-04-01", "2024-03-01"],
      complete: true,
    });
  });

  it("says which series each row is of", async () => {
    const { data } = await fred().fmp.getFredObservations({ series_id: ["JOBS", "PAY"], limit: 1 });
    expect(data.map((row) => row.series_id)).toEqual(["JOBS", "PAY"]);
  });

  it("fetches release dates beyond the thousand of one reply", async () => {
    const { data, complete } = await fred().fmp.getFredReleaseDates({ from_date: "2024-01-01", to_date: "2024-03-31" });
    expect({ rows: data.length, complete }).toEqual({ rows: 2400, complete: true });
  });
});

describe("the named series", () => {
  it("have names of their own, and arguments that the tool takes", async () => {
    const topics = await fredTopics();
    const { fmp, requests } = fred();
    expect(new Set(topics.map((topic) => topic.name)).size).toBe(topics.length);
    for (const topic of topics) await fmp.getFredSeries(topic.arguments);
    expect(requests.map((query) => query.series_id)).toEqual(expect.arrayContaining(["UNRATE", "DFII30"]));
  });

  it.skipIf(!evidenceDir)("cover every indicator that FRED holds", async () => {
    const topics = await fredTopics();
    for (const { name, fredSeries = {} } of evidenceJson("analytics/indicators.json"))
      for (const id of Object.values(fredSeries).flatMap((formula) => formula.split("-")))
        expect(JSON.stringify(topics.find((topic) => topic.name === name)), name).toMatch(new RegExp(`\\b${id}\\b`));
  });
});
