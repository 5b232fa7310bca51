// From a table's rows to the reply: whose rows, which of them, in what order, and with which fields.
import type { Field, Row } from "../common/descriptor.js";
import { lastDay } from "./market/calendar.js";
import { factsOf } from "./market/facts.js";
import { isCompany, isFund, type Kind, LISTINGS, type Listing } from "./market/listings.js";
import { plausible } from "./plausible.js";
import { ownName } from "./synonyms.js";
import { tableFor } from "./tables/index.js";
import type { Ask } from "./tables/table.js";

/** A table's row, and the facts of the listing that it is about. */
type Entry = { row: Row; facts?: Row };

const KIND_WORDS: Readonly<Record<Kind, RegExp>> = {
  company: /stock|compan/,
  index: /\bind(ex|ices)/,
  etf: /\betfs?\b|exchange-traded/,
  "mutual fund": /mutual fund/,
  coin: /crypto|\bcoin/,
  "currency pair": /forex|currency (pair|market)|exchange rate/,
  commodity: /commodit|futures/,
};
const SEARCHES = ["query", "name", "company"];
const IDENTIFIER = /cik$|isin|cusip|ID$|(analyst|firm)Name/i;
const NOT_FILTERS = ["symbol", "symbols", "series_id", "from", "to", "date", "limit", "page", "short"];

const symbolsIn = ({ args }: Ask) => (args.symbol ?? args.symbols)?.toUpperCase().split(",");

function listingsFor(ask: Ask): readonly Listing[] {
  const { args, about, fields } = ask;
  const symbols = symbolsIn(ask);
  if (symbols) return symbols.flatMap((symbol) => LISTINGS.filter((listing) => listing.symbol === symbol.trim()));
  if (SEARCHES.some((name) => name in args)) return LISTINGS;
  const isFiltered = Object.keys(args).some((name) => !NOT_FILTERS.includes(name));
  const named = isFiltered ? [] : LISTINGS.filter(({ kind }) => KIND_WORDS[kind].test(about));
  // A "stock market index" is no company.
  if (named.length > 0) return named.every(isCompany) ? named : named.filter((listing) => !isCompany(listing));
  const registeredOnly = fields.includes("cik") || fields.includes("sector");
  return LISTINGS.filter((listing) => !registeredOnly || isCompany(listing) || isFund(listing));
}

function cell({ row, facts }: Entry, name: string): unknown {
  for (const source of [row, facts ?? {}]) {
    const value = source[name] === undefined ? source[ownName(name)] : source[name];
    if (value !== undefined) return value;
    if (ownName(name) === "filingDate" && source.date) return source.date;
  }
  return undefined;
}

const isSame = (value: unknown, wanted: string) =>
  String(value).toLowerCase() === wanted.toLowerCase() || Number(value ?? Number.NaN) === Number(wanted);

function passes(entry: Entry, name: string, wanted: string, { fields }: Ask): boolean {
  const [, measure, side] = /^(.+)(More|Lower)Than$/.exec(name) ?? [];
  if (measure) {
    const value = Number(cell(entry, measure) ?? Number.NaN);
    return side === "More" ? value > Number(wanted) : value < Number(wanted);
  }
  if (SEARCHES.includes(name)) {
    const words = String(cell(entry, "searchText"))
      .toLowerCase()
      .split(/[\s^]+/);
    return wanted
      .toLowerCase()
      .split(/[\s^]+/)
      .every((part) => words.some((word) => word.startsWith(part)));
  }
  if (name === "period" && /annual|quarter/.test(wanted)) return true;
  // A model's assumptions share names with its columns, but choose no rows.
  if (fields.includes("wacc")) return true;
  const value = cell(entry, name);
  return value === undefined ? !IDENTIFIER.test(name) : isSame(value, wanted);
}

function inRange(entries: Entry[], { args: { from, to, date }, operation }: Ask): Entry[] {
  const dated = entries.map((entry) => ({
    entry,
    at: String(entry.row[operation.dateField ?? ""] ?? cell(entry, operation.dateField ?? "date") ?? ""),
  }));
  const kept = dated
    .filter(({ at }) => !at || (at >= (from ?? "") && at.slice(0, 10) <= (to ?? date ?? "9999")))
    .sort((a, b) => (a.at < b.at ? 1 : a.at > b.at ? -1 : 0));
  // A day without rows gets those of the last day that has some.
  return kept.filter(({ at }) => !date || at.slice(0, 10) === kept[0]?.at.slice(0, 10)).map(({ entry }) => entry);
}

function asDescribed(value: unknown, name: string, field: Field): unknown {
  if (value === null) return field.nullText ?? null;
  if (field.nullText !== undefined) return String(value);
  if (typeof value === "number") {
    if (/timestamp/i.test(name) && !/milli|\bms\b/.test(field.meaning ?? "")) return value / 1000;
    if (field.type === "string") return field.numericText && /Percentage$/.test(name) ? `${value}%` : String(value);
    // Adding 0 turns a negative zero into a plain one.
    return value + 0;
  }
  if (field.format === "date-time" && String(value).length === 10) return `${value} 16:05:00`;
  return field.format === "date" ? String(value).slice(0, 10) : value;
}

function project(entry: Entry, { operation, fields }: Ask): Row {
  const reply: Row = {};
  for (const name of fields) {
    const field = operation.fields[name] ?? { type: "mixed" };
    const known = cell(entry, name);
    const value =
      known === undefined
        ? plausible(name, field, String(cell(entry, "symbol")), String(cell(entry, "date") ?? lastDay()))
        : known;
    reply[name] = asDescribed(value, name, field);
  }
  return reply;
}

function entriesFor(ask: Ask): Entry[] {
  const table = tableFor(ask);
  const symbols = symbolsIn(ask);
  const loose = "rows" in table ? table.rows(ask) : (table.others?.() ?? []);
  const listed = listingsFor(ask).flatMap((listing) => {
    if ("rows" in table) return [];
    const facts = factsOf(listing);
    return table.rowsOf(listing, ask).map((row) => ({ row, facts }));
  });
  return [
    ...listed,
    ...loose.filter((row) => !symbols || symbols.includes(String(row.symbol))).map((row) => ({ row })),
  ];
}

/** One page of the rows asked for, newest first, and how many there are in all. */
export function select(ask: Ask): { rows: Row[]; count: number } {
  const { args, operation } = ask;
  const all = entriesFor(ask);
  const filters = Object.entries(args).filter(([name]) => !NOT_FILTERS.includes(name));
  const entries = inRange(
    all.filter((entry) => filters.every(([name, wanted = ""]) => passes(entry, name, wanted, ask))),
    ask,
  );

  const coming = operation.future?.beyondLimit
    ? entries.filter((entry) => String(cell(entry, "date")) > lastDay()).length
    : 0;
  const most = Math.min(
    ...[args.limit, operation.rowCap, "page" in args ? operation.paging?.size : undefined].map((bound) =>
      Number(bound ?? 1e9),
    ),
  );
  const start = Number(args.page ?? 0) * most;
  return {
    rows: entries.slice(start, start + most + coming).map((entry) => project(entry, ask)),
    count: entries.length,
  };
}
