import { onTestFinished } from "vitest";
import { inputs } from "../../analytics/oracle.js";
import { fakeFmp, reply } from "../../support/fake-fmp.js";
import { connect } from "../../support/mcp.js";

export const ORACLE = {
  "/income-statement": inputs.income,
  "/balance-sheet-statement": inputs.balance,
  "/cash-flow-statement": inputs.cashFlow,
  "/historical-price-eod/full": inputs.prices,
  "/historical-price-eod/dividend-adjusted": inputs.adjustedPrices,
  "/dividends": inputs.dividends,
  "/treasury-rates": inputs.treasuryRates,
};
export const RANGE = { from_date: "2019-12-31", to_date: "2023-12-29" };

/** Serves tables by path as FMP would, and nothing else. `intercept` may answer first. */
export async function market(tables = {}, { intercept, ...options } = {}) {
  const all = { ...ORACLE, ...tables };
  const { fetch, log } = fakeFmp((request) => {
    const { symbol, from = "", to = "9999", limit } = request.query;
    const isAsked = (row) => (row.symbol ?? symbol) === symbol && (!row.date || (row.date >= from && row.date <= to));
    return intercept?.(request) ?? all[request.path]?.filter(isAsked).slice(0, limit) ?? reply(404, []);
  });
  const session = await connect({ fetch, format: "json", maxTokens: 0, ...options });
  onTestFinished(session.close);
  return {
    log,
    call: session.call,
    paths: () => [...new Set(log.map(({ path }) => path))].sort(),
    async compute(name, args) {
      const { isError, content, text } = await session.call("call_tool", { name, arguments: args });
      return isError ? { error: text } : { rows: JSON.parse(content[0].text), notes: content[1].text };
    },
  };
}
