import type { Field, Fields, Operation, Row } from "../../common/descriptor.js";
import { asText } from "../../common/outside.js";

/** Listings that FMP quotes in a hundredth of their currency. */
const MINOR_UNITS = [
  [/\.L$/, ".L (London) is usually in pence, GBp"],
  [/\.JO$/, ".JO is usually in cents"],
  [/\.TA$/, ".TA is usually in agorot"],
  [/USX$/, "…USX is in US cents"],
] as const;

/** An exchange suffix. Without one, a share is listed in the US and trades in dollars. */
const isAbroad = (symbol: string) => symbol.includes(".");

function priceMeaning(symbols: readonly string[]): string | undefined {
  const minor = MINOR_UNITS.filter(([pattern]) => symbols.some((symbol) => pattern.test(symbol))).map(
    ([, words]) => words,
  );
  return minor.length > 0 || symbols.some(isAbroad) ? ["in the listing's currency", ...minor].join("; ") : undefined;
}

function currencyMeaning(rows: readonly Row[], column: string, symbols: readonly string[]): string | undefined {
  const currencies = new Set(rows.map((row) => row[column]).filter(Boolean));
  const mixed = currencies.size > 1 ? "differs between rows, so amounts are not comparable; " : "";
  const isAdr = (row: Row) =>
    row[column] && row[column] !== "USD" && !isAbroad(asText(row.symbol ?? symbols[0] ?? "."));
  if (rows.some(isAdr))
    return `${mixed}amounts are unconverted, while a US listing trades in USD: do not mix them with its price`;
  if (symbols.some(isAbroad))
    return `${mixed}the currency of the amounts; the listing may trade in another, or in pence`;
  return mixed.slice(0, -2) || undefined;
}

function sentinelMeaning(rows: readonly Row[], column: string, { sentinels }: Field): string | undefined {
  const present = sentinels?.filter((value) => rows.some((row) => row[column] === value)) ?? [];
  return present.length > 0
    ? `${present.map((value) => JSON.stringify(value)).join(" or ")} can mean no data`
    : undefined;
}

/** The operation's fields, with the meanings that only these rows call for. */
export function fieldsFor(operation: Operation, rows: readonly Row[], requested: readonly string[]): Fields {
  const symbols = [
    ...new Set([...requested, ...rows.map((row) => row.symbol).filter((symbol) => typeof symbol === "string")]),
  ];
  const price = priceMeaning(symbols);
  let fields = operation.fields;
  for (const name in operation.fields) {
    const field = operation.fields[name];
    if (!field || !((field.price && price) || field.currency || field.sentinels)) continue;
    const more = [
      field.price && price,
      field.currency && currencyMeaning(rows, name, symbols),
      sentinelMeaning(rows, name, field),
    ];
    if (more.some(Boolean))
      fields = { ...fields, [name]: { ...field, meaning: [field.meaning, ...more].filter(Boolean).join(", ") } };
  }
  if (requested.length < 2) return fields;
  const label: Field = { type: "string", key: true };
  const column = operation.symbolField ?? "symbol";
  return { ...fields, requestedSymbol: label, [column]: { ...fields[column], ...label } };
}
