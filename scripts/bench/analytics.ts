// Times every performance and risk indicator on ten years of invented daily prices, once the data is in memory.
import { evaluateReturns, selectIndicators } from "../../src/analytics/index.js";
import { normalDraws } from "../../src/analytics/maths/distributions.js";
import { addDays, isWeekday } from "../../src/common/dates.js";

const dates = Array.from({ length: 3653 }, (_, day) => addDays("2015-01-01", day)).filter(isWeekday);
const treasuryRates = dates.map((date) => ({ date, year10: 3 }));

/** Prices whose volatility clusters, as real ones do, newest first. */
function invent(seed: number) {
  const draw = normalDraws(seed);
  let [close, variance] = [100, 1e-4];
  const rows = dates.map((date) => {
    const change = Math.sqrt(variance) * draw();
    variance = 4e-6 + 0.08 * change ** 2 + 0.89 * variance;
    close *= 1 + change;
    return { date, adjClose: close, close, open: close, high: close * 1.01, low: close * 0.99, volume: 1e6 };
  });
  rows.reverse();
  return { symbol: `S${seed}`, adjustedPrices: rows, prices: rows };
}

const benchmark = invent(0);
for (const count of [100, 25, 50, 200]) {
  const assets = Array.from({ length: count }, (_, i) => invent(i + 1));
  const start = performance.now();
  for (const category of ["performance", "risk"] as const)
    evaluateReturns(selectIndicators(category, [category]), { assets, benchmark, treasuryRates });
  console.log(`${count} symbols, ${dates.length} days: ${Math.round(performance.now() - start)} ms`);
}
