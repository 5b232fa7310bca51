import { numberOf } from "../../analytics/core/history.js";
import type { Company, Dated } from "../../analytics/index.js";
import { majorUnit } from "../../analytics/statements/company.js";
import type { Filing } from "../../analytics/statements/filings.js";
import type { Inputs, Rows, Span } from "./inputs.js";

type Conversion = Pick<Company, "priceCurrency" | "exchangeRates" | "priceProblem">;

/** A receipt stands for two or more shares, or half or less; buybacks and dilution stay within this. */
const MOST_SHARE_DRIFT = 1.6;

/** FMP usually restates a foreign issuer's shares as depositary receipts. Where it has not, no price fits them. */
function countsOtherShares(profile: Dated, filings: readonly Filing[]): boolean {
  const reported = numberOf(filings.findLast((filing) => filing.income)?.income?.weightedAverageShsOut);
  const listed = numberOf(profile.marketCap) / numberOf(profile.price);
  return (
    profile.isAdr === true &&
    reported > 0 &&
    listed > 0 &&
    Math.max(listed / reported, reported / listed) > MOST_SHARE_DRIFT
  );
}

/** FMP lists most pairs in one direction only. */
async function exchangeRates(from: string, to: string, span: Span, inputs: Inputs): Promise<[string, Rows][]> {
  for (const pair of [from + to, to + from]) {
    const rows = await inputs.prices(pair, span, { optional: true });
    if (rows?.length) return [[pair, rows]];
  }
  return [];
}

/** What it takes to set a company's price against its statements. */
export async function conversionFor(
  symbol: string,
  filings: readonly Filing[],
  span: Span,
  inputs: Inputs,
): Promise<Conversion> {
  const { fmp, options } = inputs.context;
  const request = () => fmp.getCompanyProfile({ symbol }, options);
  const [profile = {}] = (await inputs.fetch(`${symbol} profile`, request, { optional: true })) ?? [];
  if (countsOtherShares(profile, filings))
    return {
      priceProblem:
        "the price is for a depositary receipt, but the statements count other shares; use the home listing",
    };

  const stated = typeof profile.currency === "string" ? profile.currency : "";
  if (!stated) {
    // Only a listing outside the US has an exchange suffix.
    if (symbol.includes("."))
      return { priceProblem: "the price's currency is unknown, because the company's profile could not be read" };
    inputs.note("where a profile could not be read, a symbol without an exchange suffix is taken to trade in USD");
  }
  const priceCurrency = stated || "USD";
  const [major] = majorUnit(priceCurrency);
  const others = new Set(filings.flatMap(({ currency }) => (currency && currency !== major ? currency : [])));
  const pairs = await Promise.all([...others].map((currency) => exchangeRates(major, currency, span, inputs)));
  return { priceCurrency, exchangeRates: Object.fromEntries(pairs.flat()) };
}
