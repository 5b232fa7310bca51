import { addDays, addMonths } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { daily, lastDay, quarterEnd, quartersSince, tradingDayFrom } from "../market/calendar.js";
import { between, whole } from "../market/chance.js";
import { ANALYSTS, COMPANIES, type Company } from "../market/listings.js";
import { mean, round } from "../market/numbers.js";
import { closeOn } from "../market/prices.js";
import { ratiosOf } from "../market/ratios.js";
import { filedQuarters, filingDay, latestReport, type Report, reportOf } from "../market/reports.js";
import { type Ask, marketWide, perCompany, type Table } from "./table.js";

const GRADES = ["Sell", "Hold", "Buy"];
const rank = (upside: number) => (upside > 0.08 ? 2 : upside > -0.03 ? 1 : 0);

/** Each analyst restates a view after every earnings report. Oldest first. */
const callsOn = daily((company: Company) =>
  filedQuarters(company, 2018)
    .flatMap((quarter) =>
      ANALYSTS.map((analyst, place) => {
        const upsideIn = (each: number) =>
          between(-0.08, 0.3, company.symbol, analyst.expertUID, Math.floor((each + place) / 2));
        const [was, is] = [rank(upsideIn(quarter - 1)), rank(upsideIn(quarter))];
        const date = tradingDayFrom(addDays(filingDay(company, quarter), place + 1));
        const price = closeOn(company, date);
        const priceTarget = Math.round(price * (1 + upsideIn(quarter)));
        const action = is > was ? "upgrade" : is < was ? "downgrade" : "maintain";
        const yearLater = addMonths(date, 12);
        const outcome = yearLater <= lastDay() ? closeOn(company, yearLater) : undefined;
        return {
          ...analyst,
          symbol: company.symbol,
          date,
          lastRecommendationDate: date,
          title: `${analyst.firmName} rates ${company.symbol} ${GRADES[is]}, with a target of $${priceTarget}`,
          price,
          priceTarget,
          previousGrade: GRADES[was],
          ...Object.fromEntries(["newGrade", "recommendation", "lastRecommendation"].map((name) => [name, GRADES[is]])),
          ...Object.fromEntries(["action", "analystAction", "lastAnalystAction"].map((name) => [name, action])),
          grade: GRADES[is],
          move: action,
          stockReturn: outcome ? round(outcome / price - 1, 4) : null,
          beatTarget: outcome ? outcome >= priceTarget : null,
        };
      }),
    )
    .filter(({ date }) => date <= lastDay()),
);
type Call = ReturnType<typeof callsOn>[number];

function tally(calls: readonly Call[], by: "grade" | "move"): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const call of calls)
    counts[String(call[by]).toLowerCase()] = calls.filter((other) => other[by] === call[by]).length;
  return counts;
}

/** The views that stood on a date. */
function consensus(company: Company, date = lastDay()): Row {
  const calls = callsOn(company)
    .filter((call) => call.date <= date)
    .slice(-ANALYSTS.length);
  const { buy = 0, hold = 0, sell = 0 } = tally(calls, "grade");
  const [targetLow, targetMedian, targetHigh] = calls.map((call) => call.priceTarget).sort((a, b) => a - b);
  const counts = Object.entries({ StrongBuy: 0, Buy: buy, Hold: hold, Sell: sell, StrongSell: 0 });
  return {
    date,
    ...Object.fromEntries(counts.map(([grade, count]) => [`analystRatings${grade}`, count])),
    ...{ strongBuy: 0, buy, hold, sell, strongSell: 0, targetLow, targetMedian, targetHigh },
    consensus: GRADES[Math.round((2 * buy + hold) / calls.length)],
    targetConsensus: round(mean(calls, (call) => call.priceTarget)),
  };
}

function targetSummary(company: Company): Row[] {
  const row: Row = { publishers: JSON.stringify(["Demo Wire"]) };
  for (const [name, months] of Object.entries({ lastMonth: 1, lastQuarter: 3, lastYear: 12, allTime: 1200 })) {
    const calls = callsOn(company).filter(({ date }) => date > addMonths(lastDay(), -months));
    row[`${name}Count`] = calls.length;
    row[`${name}AvgPriceTarget`] = calls.length > 0 ? round(mean(calls, (call) => call.priceTarget)) : 0;
  }
  return [row];
}

function trackRecord(all: readonly Call[], { args: { from = "2018-01-01", to = lastDay() } }: Ask): Row {
  const calls = all.filter(({ date }) => date >= from && date <= to);
  const returns = calls.flatMap((call) => call.stockReturn ?? []);
  const beats = calls.filter((call) => call.beatTarget).length;
  const judged = (measure: number) => (returns.length > 0 ? round(measure, 4) : null);
  return {
    from,
    to,
    totalRecommendations: calls.length,
    validPriceTargets: calls.length,
    goodRecommendations: beats,
    distinctSymbols: new Set(calls.map((call) => call.symbol)).size,
    distinctAnalysts: new Set(calls.map((call) => call.expertUID)).size,
    recommendations: tally(calls, "grade"),
    analystAction: tally(calls, "move"),
    comparedPriceTargets: returns.length,
    beats,
    misses: returns.length - beats,
    successRate: judged(beats / returns.length),
    averageReturn: judged(mean(returns, Number)),
    topReturn: judged(Math.max(...returns)),
    worstReturn: judged(Math.min(...returns)),
  };
}

function scorecard(report: Report, date: string): Row {
  const ratios = ratiosOf(report, date);
  const score = (part: number) => Math.min(5, Math.max(1, Math.ceil(5 * part)));
  const scores = {
    discountedCashFlowScore: score(ratios.freeCashFlowYield / 0.07),
    returnOnEquityScore: score(ratios.returnOnEquity / 0.4),
    returnOnAssetsScore: score(ratios.returnOnAssets / 0.2),
    debtToEquityScore: score(1 - ratios.debtToCapitalRatio),
    priceToEarningsScore: score(12 / ratios.priceToEarningsRatio),
    priceToBookScore: score(3 / ratios.priceToBookRatio),
  };
  const overallScore = Math.round(mean(Object.values(scores), Number));
  return { date, ...scores, overallScore, rating: ["D", "C", "B", "A", "S"][overallScore - 1] };
}

export const analystTables: Table[] = [
  perCompany(["analystRatingsBuy"], (company) =>
    quartersSince(2019).map((quarter) => consensus(company, quarterEnd(quarter))),
  ),
  perCompany(["strongBuy", "targetConsensus"], (company) => [consensus(company)]),
  perCompany(["allTimeAvgPriceTarget"], targetSummary),
  perCompany(["newGrade", "priceTarget"], callsOn),
  marketWide(["totalRecommendations"], (ask) => {
    if (ask.fields.includes("symbol"))
      return COMPANIES.map((company) => ({ symbol: company.symbol, ...trackRecord(callsOn(company), ask) }));
    return ANALYSTS.map((analyst, place) => ({
      ...analyst,
      ...trackRecord(
        COMPANIES.flatMap(callsOn).filter((call) => call.expertUID === analyst.expertUID),
        ask,
      ),
      analystRank: place + 1,
      numOfStars: whole(3, 5, analyst.expertUID),
    }));
  }),
  perCompany(["returnOnEquityScore"], (company, { args }) =>
    args.symbol && args.limit
      ? filedQuarters(company, 2018).map((quarter) =>
          scorecard(reportOf(company, quarter, "trailing"), filingDay(company, quarter)),
        )
      : [scorecard(latestReport(company), lastDay())],
  ),
];
