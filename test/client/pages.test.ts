import { describe, expect, it } from "vitest";
import { daysBack, failure, fakeFmp, noted, reply } from "../support/fake-fmp.js";

const numbered = (count, from = 0) => Array.from({ length: count }, (_, i) => ({ n: from + i }));
const paged =
  (rows, most) =>
  ({ query }) => {
    const size = Math.min(Number(query.limit), most);
    return rows.slice((query.page ?? 0) * size, (Number(query.page ?? 0) + 1) * size);
  };

describe("limit and page", () => {
  it("pages through a limit above FMP's page size", async () => {
    const { fmp, log } = fakeFmp(paged(numbered(1000), 100));
    const answer = await fmp.getDelistedCompanies({ limit: 250 });
    expect(answer).toMatchObject({ data: numbered(250), complete: true });
    expect(noted(answer)).toMatch("more rows may exist: raise limit or use page=1");
    expect(log).toHaveLength(3);
    expect((await fmp.getDelistedCompanies({ limit: 250, page: 1 })).data).toEqual(numbered(250, 250));
  });

  it("says nothing of more rows after a short page", async () => {
    const { fmp } = fakeFmp(paged(numbered(130), 100));
    const answer = await fmp.getDelistedCompanies({ limit: 1_000_000 });
    expect(answer).toMatchObject({ data: numbered(130), complete: true });
    expect(noted(answer)).not.toMatch("more");
  });

  it("names the default limit, and says that more may exist when it is reached", async () => {
    const answer = await fakeFmp(numbered(5)).fmp.getIncomeStatement({ symbol: "AAPL" });
    expect(noted(answer)).toMatch(/limit=5 \(default\).*more rows may exist/s);
    expect(answer.complete).toBe(true);
  });

  it("says incomplete where FMP stops short of the limit for good", async () => {
    const answer = await fakeFmp(numbered(50)).fmp.getOwnerEarnings({ symbol: "AAPL", limit: 80 });
    expect(answer.complete).toBe(false);
    expect(answer.notes[0]).toMatch(/^incomplete: .*at most 50 rows/);
  });

  it.each([
    ["getFMPArticles", 200, true],
    ["getDelistedCompanies", 100, false],
  ])("%s stops on a repeated page", async (tool, size, complete) => {
    const { fmp, log } = fakeFmp(numbered(size));
    expect(await fmp[tool]({ limit: 5000 })).toMatchObject({ data: numbered(size), complete });
    expect(log).toHaveLength(2);
  });

  it("removes the rows that overlapping pages share, and still fills the limit", async () => {
    const { fmp } = fakeFmp(({ query }) => numbered(100, query.page * 75));
    expect(await fmp.getLatestEarningsTranscripts({ limit: 300 })).toMatchObject({
      data: numbered(300),
      complete: true,
    });
  });

  it("takes repeats in lossy pages as proof of loss", async () => {
    const { fmp } = fakeFmp(({ query }) => (query.page ? [{ n: 249 }, ...numbered(9, 251)] : numbered(250)));
    const answer = await fmp.getHouseTrades({ symbol: "AAPL", limit: 600 });
    expect(answer.data).toHaveLength(259);
    expect(answer.notes[0]).toMatch(/^incomplete: .*repeated 1 rows/);
  });

  it("reaches past row 1,000 where any later page is the whole set", async () => {
    const { fmp } = fakeFmp(({ query }) => numbered(query.page > 0 ? 5000 : Math.min(query.limit, 1000)));
    expect((await fmp.getAllIndustryClassification({ limit: 1500 })).data).toEqual(numbered(1500));
    expect((await fmp.getAllIndustryClassification({ limit: 10, page: 2 })).data).toEqual(numbered(10, 20));
  });

  it("serves a page number beyond FMP's last from larger pages, or refuses it", async () => {
    const serve = paged(numbered(30_000), 250);
    const { fmp } = fakeFmp((request) => (request.query.page > 100 ? reply(400, "Maxmium") : serve(request)));
    expect((await fmp.getLatestSenateDisclosures({ limit: 10, page: 500 })).data).toEqual(numbered(10, 5000));
    expect((await failure(fmp.getLatestSenateDisclosures({ limit: 250, page: 101 }))).message).toMatch(
      "first 25250 rows",
    );
  });

  it("stays within maxCalls and names the next page", async () => {
    const { fmp, log } = fakeFmp(paged(numbered(9000), 100), { maxCalls: 2 });
    const answer = await fmp.getDelistedCompanies({ limit: 9000 });
    expect(log).toHaveLength(3);
    expect(answer.notes[0]).toMatch(/^incomplete: stopped after 300 rows.*limit=100, page=3/);
  });

  const filings = ({ query }) => {
    const days = daysBack(query.from, query.to).slice(0, 90);
    const rows = days.flatMap((day) => numbered(30).map(({ n }) => ({ acceptedDate: `${day} 10:00:00`, n })));
    return paged(rows, 1000)({ query });
  };

  it("gives a named range whole, across windows and pages", async () => {
    const answer = await fakeFmp(filings).fmp.getLatest8KFilings({ from_date: "2025-01-01", to_date: "2025-12-31" });
    expect(answer.complete).toBe(true);
    expect(new Set(answer.data.map((row) => JSON.stringify(row))).size).toBe(365 * 30);
    expect(answer.data).toHaveLength(365 * 30);
  });

  it("continues an unfinished range without a gap or a repeat", async () => {
    const { fmp } = fakeFmp(filings, { maxCalls: 1 });
    const rows = [];
    for (let to_date = "2025-12-31"; to_date; ) {
      const answer = await fmp.getLatest8KFilings({ from_date: "2025-01-01", to_date });
      rows.push(...answer.data);
      to_date = /^incomplete.*to_date=([\d-]+)/.exec(answer.notes[0])?.[1];
    }
    expect(rows.map((row) => row.acceptedDate.slice(0, 10))).toEqual(
      daysBack("2025-01-01", "2025-12-31").flatMap((day) => Array(30).fill(day)),
    );
  });
});

describe("a plan's ceiling on limit", () => {
  const refusal =
    "Premium Query Parameter: 'Special Parameters : The values for 'limit' must be between 0 and 5 based on your current subscription.";
  const freePlan = ({ query }) => (query.limit > 5 ? reply(402, refusal) : numbered(query.limit));

  it("retries once at the ceiling, says so, and spends no second refusal", async () => {
    const { fmp, log } = fakeFmp(freePlan);
    const answer = await fmp.getIncomeStatement({ symbol: "AAPL", limit: 8 });
    expect(answer).toMatchObject({ data: numbered(5), complete: false });
    expect(answer.notes[0]).toMatch(/^incomplete: your FMP plan shortened the answer to 5 rows/);
    await fmp.getIncomeStatement({ symbol: "MSFT", limit: 8 });
    expect(log.map(({ query }) => query.limit)).toEqual(["8", "5", "5"]);
  });

  it("leaves out default dates that the plan refuses", async () => {
    const dates = "Premium Query Parameter: 'Special Endpoint : This value set for 'from' is not available";
    const { fmp } = fakeFmp(({ query }) => (query.from ? reply(402, dates) : [{ date: "2026-01-05" }]));
    const answer = await fmp.getEarningsCalendar();
    expect(answer.data).toHaveLength(1);
    expect(noted(answer)).toMatch("FMP chose them itself");
    expect(noted(answer)).not.toMatch("from_date=");
  });
});
