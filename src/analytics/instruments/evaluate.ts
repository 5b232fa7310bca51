import type { Row } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import type { Values } from "../core/params.js";
import type { Selection } from "../core/selection.js";
import { attempt, type Report, Table } from "../core/table.js";
import { sum } from "../maths/statistics.js";
import type { InstrumentIndicator, Point } from "./terms.js";

export type InstrumentSelection = Selection<InstrumentIndicator, Record<never, never>>;

/** One set of market inputs, such as a symbol's. */
export interface Underlying {
  /** Shown on its rows. */
  keys: Row;
  /** The parameters that the caller left to the market. They can depend on the others, as a rate does on a term. */
  supply(given: Values): Values;
}

const MOST_COMBINATIONS = 2000;
const MOST_WORK = 300_000_000;

function combinations(grid: Record<string, number[]>): Values[] {
  const count = Object.values(grid).reduce((product, values) => product * values.length, 1);
  if (count > MOST_COMBINATIONS)
    throw invalidArgument(
      `The lists in params make ${count} combinations, and the most is ${MOST_COMBINATIONS}. Shorten them.`,
      "params",
    );
  return Object.entries(grid).reduce<Values[]>(
    (rows, [name, values]) => rows.flatMap((row) => values.map((value) => ({ ...row, [name]: value }))),
    [{}],
  );
}

/** Options and fixed income: one row, or one for each underlying and each combination of listed parameters. */
export function evaluateInstruments(
  selection: InstrumentSelection,
  underlyings: readonly Underlying[] = [{ keys: {}, supply: () => ({}) }],
): Report {
  const cases = combinations(selection.grid);
  const work = cases.flatMap((cell) =>
    selection.chosen.map(({ indicator, values }) => indicator.work?.({ ...cell, ...values }) ?? 1000),
  );
  if (sum(work) * underlyings.length > MOST_WORK)
    throw invalidArgument(
      "That is too much for one call. Use fewer timesteps, simulations, symbols or listed values.",
      "params",
    );

  const table = new Table();
  for (const { keys, supply } of underlyings)
    for (const cell of cases) {
      let row: Row | undefined;
      for (const { indicator, values } of selection.chosen) {
        const given = { ...cell, ...values };
        const supplied = Object.entries(supply(given)).filter(([name]) => indicator.params[name]?.numeric);
        let points: Point[] = [];
        const outcome = attempt(indicator, () => {
          const result = indicator.compute(undefined, { ...Object.fromEntries(supplied), ...given });
          if (!Array.isArray(result)) return result;
          points = result;
          return {};
        });
        for (const point of points)
          table.put(table.addRow({ ...keys, ...cell, ...point.keys }), indicator, { values: { value: point.value } });
        if (points.length > 0) continue;
        row ??= table.addRow({ ...keys, ...cell });
        table.put(row, indicator, outcome);
      }
    }
  return table.report(selection.notes);
}
