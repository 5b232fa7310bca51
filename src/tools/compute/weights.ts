import { between } from "../../analytics/core/params.js";
import { invalidArgument } from "../../common/errors.js";
import { quoted } from "../../common/nearest.js";
import type { Request } from "./request.js";

const MOST_HOLDINGS = 100;
const refuse = (message: string) => invalidArgument(message, "weights");

/** The symbols to fetch and, for a portfolio, their weights in the same order. */
export function holdingsOf({ symbols, weights }: Request): { symbols: string[]; weights?: number[] } {
  if (!weights) {
    if (symbols.length === 0)
      throw invalidArgument('Give symbol, or weights such as {"AAPL": 0.6, "MSFT": 0.4}.', "symbol");
    return { symbols };
  }
  const given: unknown[] = Object.values(weights);
  const names = Array.isArray(weights) ? symbols : Object.keys(weights).map((symbol) => symbol.trim().toUpperCase());
  if (given.length !== names.length)
    throw refuse(
      `weights has ${given.length} values for ${names.length} distinct symbols. Give one for each, in their order.`,
    );
  if (names.length === 0 || names.length > MOST_HOLDINGS || new Set(names).size < names.length)
    throw refuse(`weights must name 1 to ${MOST_HOLDINGS} symbols, each once.`);
  const unmatched = [...symbols, ...names].find(
    (symbol) => symbols.length > 0 && symbols.includes(symbol) !== names.includes(symbol),
  );
  if (unmatched)
    throw refuse(
      `${quoted(unmatched)} is in only one of symbol and weights. Name the same symbols in both, or leave symbol out.`,
    );

  const values = given.map((value, i) => {
    const isPercent = typeof value === "string" && value.endsWith("%");
    const weight = between(-1e15, 1e15).parse(isPercent ? value.slice(0, -1) : value);
    if (weight === undefined)
      throw refuse(`The weight of ${quoted(names[i])} must be a number such as 0.25, not ${quoted(value)}.`);
    return isPercent ? weight / 100 : weight;
  });
  return { symbols: names, weights: values };
}
