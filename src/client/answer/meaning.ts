import type { Field, Fields, Operation, Row } from "../../common/descriptor.js";
import { asText } from "../../common/outside.js";

/** Listings that FMP quotes in a hundredth of their currency. */
const MINOR_UNITS = [
  [/\.L$/, ".L (London) is usually in pence, GBp"],
  [/\.JO$/, ".JO is usually in cents"],
  [/\.TA$/, ".TA is usually in agorot"],
  [/USX$/, "…USX is in US cents"],
] as const;

const MIXED_CURRENCIES = "differs between rows, so amounts are not comparable";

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
  const mixed = currencies.size > 1 ? `${MIXED_CURRENCIES}; ` : "";
  const isAdr = (row: Row) =>
    row[column] && row[column] !== "USD" && !isAbroad(asText(row.symbol ?? symbols[0] ?? "."));
  if (rows.some(isAdr))
    return `${mixed}amounts are unconverted, while a US listing trades in USD: do not mix them with its price`;
  if (symbols.some(isAbroad))
    return `${mixed}the currency of the amounts; the listing may trade in another, or in pence`;
  return mixed.slice(0, -2) || undefined;
}

/** Columns of one meaning are warned of together, so that one short note still covers them all. */
function sentinelMeaning(rows: readonly Row[], column: string, fields: Fields): string | undefined {
  const { sentinels = [], meaning } = fields[column] ?? {};
  const alike = meaning ? Object.keys(fields).filter((name) => fields[name]?.meaning === meaning) : [column];
  const present = sentinels.filter((value) => alike.some((name) => rows.some((row) => row[name] === value)));
  return present.length > 0
    ? `${present.map((value) => JSON.stringify(value)).join(" or ")} can mean no data`
    : undefined;
}

/** The operation's fields, with the meanings that only these rows call for. */
export function fieldsFor(operation: Operation, rows: readonly Row[], requested: readonly string[]): Fields {
  const symbols = [
    ...new Set([...requested, ...rows.map((row) => row.symbol).filter((symbol) => typeof symbol === "string")]),
  ];
  // A bulk file holds every market, and is described before its rows are read.
  const isBulk = operation.reply === "csv";
  const price = isBulk ? "in each listing's currency; London is usually in pence" : priceMeaning(symbols);
  let fields = operation.fields;
  for (const name in operation.fields) {
    const field = operation.fields[name];
    if (!field || !((field.price && price) || field.currency || field.sentinels)) continue;
    const more = [
      field.price && price,
      field.currency && (isBulk ? MIXED_CURRENCIES : currencyMeaning(rows, name, symbols)),
      sentinelMeaning(rows, name, operation.fields),
    ];
    if (more.some(Boolean))
      fields = { ...fields, [name]: { ...field, meaning: [field.meaning, ...more].filter(Boolean).join(", ") } };
  }
  if (requested.length < 2) return fields;
  const label: Field = { type: "string", key: true };
  const column = operation.symbolField ?? "symbol";
  return { ...fields, requestedSymbol: label, [column]: { ...fields[column], ...label } };
}
