import type { Arguments } from "../common/descriptor.js";
import { ANALYSTS, COMPANIES, cikOf, LAWMAKERS, LISTINGS, MANAGERS, STARTUP } from "./market/listings.js";

/** The kind of listing behind each real ticker that the description's examples use, where it is not a company. */
const KINDS = [
  [/^\^/, "index"],
  [/^(SPY|QQQ|VWO|VOO|VTI)$/, "etf"],
  [/^[A-Z]{4}X$/, "mutual fund"],
  [/^(BTC|ETH|SOL)USD$/, "coin"],
  [/^(EUR|GBP|USD)[A-Z]{3}$/, "currency pair"],
  [/USD$|^(GC|CL|NG|ES)$/, "commodity"],
] as const;

function demoSymbols(symbols: string): string {
  const swapped = symbols.split(",").map((symbol, place) => {
    const kind = KINDS.find(([pattern]) => pattern.test(symbol))?.[1];
    return (
      LISTINGS.find((listing) => listing.symbol === symbol || listing.kind === kind) ??
      COMPANIES[place % COMPANIES.length]
    )?.symbol;
  });
  return [...new Set(swapped)].join(",");
}

const CIKS: Readonly<Record<number, string>> = { 320193: cikOf(1), 1067983: MANAGERS[0].cik };

/** By argument name. A company, a fund, an insider and a member of each chamber all go by Marlow. */
const SWAPS: Readonly<Record<string, (real: string) => string>> = {
  symbol: demoSymbols,
  symbols: demoSymbols,
  cik: (real) => CIKS[Number(real)] ?? STARTUP.cik,
  cusip: () => "ZZ0001101",
  isin: () => "ZZZZ00011010",
  // A lower-case query or an upper-case name is a topic, such as "unemployment rate" or GDP.
  query: (real) => (/^[A-Z]/.test(real) ? "ACME" : real),
  name: (real) => (/^(GDP|CPI|[a-z].*)$/.test(real) ? real : "Marlow"),
  company: () => "Acme",
  senateID: (real) => LAWMAKERS[real === "P000197" ? 2 : 0].senateID,
  expertUID: () => ANALYSTS[0].expertUID,
  analystName: () => ANALYSTS[0].analystName,
  firmName: () => ANALYSTS[0].firmName,
};

/** An example call, with its real tickers, names and identifiers swapped for ones that the demo knows. */
export const demoArguments = (example: Arguments): Arguments =>
  Object.fromEntries(Object.entries(example).map(([name, value]) => [name, SWAPS[name]?.(String(value)) ?? value]));
