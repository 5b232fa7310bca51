import { invalidArgument } from "../../common/errors.js";
import { at, type History, sharedWith } from "../core/history.js";
import { sumOf } from "../maths/statistics.js";

/** The value of holdings that are rebalanced to their weights on each day when all of them trade. */
export function portfolioHistory(holdings: readonly History[], weights: readonly number[]): History {
  const calendar = holdings.reduce(sharedWith);
  const closes = holdings.map((history) => sharedWith(history, calendar).values);
  let value = 1;
  const values = calendar.dates.map((date, day) => {
    if (day > 0)
      value *=
        1 + sumOf(weights, (weight, k) => weight * (at(closes[k] ?? [], day) / at(closes[k] ?? [], day - 1) - 1));
    if (!(value > 0))
      throw invalidArgument(`The portfolio loses all its value on ${date}. Use less leverage in weights.`, "weights");
    return value;
  });
  return { ...calendar, values };
}
