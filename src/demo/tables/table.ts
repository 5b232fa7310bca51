import type { Operation, Row } from "../../common/descriptor.js";
import { capitalised } from "../../common/words.js";
import { type Company, isCompany, type Listing } from "../market/listings.js";

/** One request, as the description explains it. */
export interface Ask {
  operation: Operation;
  /** The arguments sent, with the dates as `from` and `to`. */
  args: Readonly<Record<string, string | undefined>>;
  fields: readonly string[];
  /** The operation's summary in lower case, which tells apart replies of one shape, such as gainers and losers. */
  about: string;
}

/**
 * A part of the invented market. It answers the operations that have one of its `marks` among their fields. Its rows
 * may hold more than was asked for, and in any order: filters, paging and the choice of fields are applied afterwards.
 */
export type Table = { marks: readonly string[] } & (
  | {
      rowsOf(listing: Listing, ask: Ask): Row[];
      /** Rows about no listing, for when none is asked for. */
      others?(): Row[];
    }
  | { rows(ask: Ask): Row[] }
);

export const perListing = (marks: string[], rowsOf: (listing: Listing, ask: Ask) => Row[]): Table => ({
  marks,
  rowsOf,
});

export const perCompany = (marks: string[], rowsOf: (company: Company, ask: Ask) => Row[]): Table =>
  perListing(marks, (listing, ask) => (isCompany(listing) ? rowsOf(listing, ask) : []));

export const marketWide = (marks: string[], rows: (ask: Ask) => Row[]): Table => ({ marks, rows });

export const takes = (ask: Ask, name: string): boolean =>
  ask.operation.parameters.some((parameter) => parameter.name === name);

/** Each measure with its earlier value and its change, under all the names that FMP uses for those. */
export function withChanges(now: Record<string, number>, before: Record<string, number>): Row {
  const row: Row = { ...now };
  for (const [name, value] of Object.entries(now)) {
    const last = before[name] ?? 0;
    const Name = capitalised(name);
    const change = Number((value - last).toFixed(4));
    row[`last${Name}`] = row[`previous${Name}`] = last;
    row[`changeIn${Name}`] = row[`${name}Change`] = change;
    row[`changeIn${Name}Percentage`] = last === 0 ? null : Number(((100 * change) / last).toFixed(4));
  }
  return row;
}
