import type { Operation, OperationParameter, Row } from "../../common/descriptor.js";
import { FmpError, type FmpErrorKind } from "../../common/errors.js";
import { quoted } from "../../common/nearest.js";
import { asText } from "../../common/outside.js";
import type { Query } from "./defaults.js";
import { gather } from "./gather.js";
import { type Part, partOf, type Source, whyStopped } from "./source.js";

const SYMBOLS_AT_ONCE = 16;
const SYMBOLS_IN_A_BATCH = 100;
/** After one of these, asking for the remaining symbols would only spend quota. */
const FAILS_FOR_ALL: readonly FmpErrorKind[] = [
  "invalid_key",
  "forbidden",
  "plan_endpoint",
  "rate_limit",
  "daily_limit",
  "bandwidth_limit",
];

/** FMP writes share classes with a hyphen and pairs without a slash. Any other dot marks an exchange, as in VOD.L. */
export const fmpSpelling = (symbol: string): string =>
  symbol.replace(/^([A-Z]{1,5})[./]([A-C])(\.[A-Z]{1,3})?$/, "$1-$2$3").replace(/^([A-Z]{3,5})\/([A-Z]{3,4})$/, "$1$2");

export const symbolParameter = ({ parameters }: Operation): OperationParameter | undefined =>
  parameters.find(({ type }) => type === "symbols" || type === "list");

export function respelled(symbols: readonly string[]): { symbols: string[]; notes: string[] } {
  const changed = symbols.filter((symbol) => fmpSpelling(symbol) !== symbol);
  const notes =
    changed.length > 0 ? [changed.map((symbol) => `${symbol} read as ${fmpSpelling(symbol)}`).join(", ")] : [];
  return { symbols: [...new Set(symbols.map(fmpSpelling))], notes };
}

interface Outcome {
  symbols: string[];
  part: Part;
  error?: unknown;
}

/** Says each thing once, naming the symbols that it is about unless it is about all of them. */
function grouped(outcomes: readonly Outcome[], textsOf: (outcome: Outcome) => string[]): string[] {
  const about = new Map<string, Outcome[]>();
  for (const outcome of outcomes)
    for (const text of textsOf(outcome)) about.set(text, [...(about.get(text) ?? []), outcome]);
  return [...about].map(([text, some]) =>
    some.length === outcomes.length ? text : `${some.flatMap(({ symbols }) => symbols).join(", ")}: ${text}`,
  );
}

async function gatherEach(source: Source, query: Query, name: string, groups: string[][]): Promise<Outcome[]> {
  const outcomes: Outcome[] = groups.map((symbols) => ({ symbols, part: partOf() }));
  const queue = outcomes.values();
  let fatal: FmpError | undefined;
  const work = async () => {
    for (const outcome of queue) {
      try {
        if (fatal) throw fatal;
        outcome.part = await gather(source, {
          ...query,
          values: { ...query.values, [name]: outcome.symbols.join(",") },
        });
      } catch (error) {
        outcome.error = error;
        if (error instanceof FmpError && FAILS_FOR_ALL.includes(error.kind)) fatal = error;
      }
    }
  };
  const workers = Math.min(groups.length, source.account.settings.rateLimit === 0 ? Infinity : SYMBOLS_AT_ONCE);
  await Promise.all(Array.from({ length: workers }, work));
  return outcomes;
}

function allFailed(outcomes: readonly Outcome[]): unknown {
  const [first] = outcomes;
  const error = first?.error;
  if (!(error instanceof FmpError) || error.kind === "cancelled") return error;
  const reasons = grouped(outcomes, (outcome) => [`${whyStopped(outcome.error)}.`]);
  const namesSymbols = reasons.length > 1 || !["plan_symbol", "not_found"].includes(error.kind);
  const prefix = namesSymbols ? "" : `${outcomes.flatMap(({ symbols }) => symbols).join(", ")}: `;
  const { status, parameter, ceiling, retryable, retryAfterSeconds } = error;
  return new FmpError(error.kind, prefix + reasons.join(" "), {
    status,
    parameter,
    ceiling,
    retryable,
    retryAfterSeconds,
  });
}

/** A batch path leaves out what it does not know, and news falls back to a symbol of its own. */
function checkBatch({ symbols, part }: Outcome): string[] {
  const asked = new Set(symbols);
  const symbolOf = (row: Row) => (typeof row.symbol === "string" ? row.symbol.toUpperCase() : "");
  const count = part.rows.length;
  part.rows = part.rows.filter((row) => !symbolOf(row) || asked.has(symbolOf(row)));
  if (part.rows.length < count)
    part.notes.push(`left out ${count - part.rows.length} rows about symbols that were not asked for`);
  const answered = new Set(part.rows.map(symbolOf));
  const absent = answered.has("") ? [] : symbols.filter((symbol) => !answered.has(symbol));
  if (absent.length === 0 || !(part.more || part.missing.length > 0)) return absent;
  // The symbols share one limit, which the busiest can fill.
  part.notes.push(`none of these rows is about ${absent.join(", ")}, but later ones may be: ask for it separately`);
  return [];
}

function checkSingle({ symbols, part }: Outcome, { symbolField }: Operation, label: boolean): string[] {
  const [symbol] = symbols;
  const other = symbolField
    ? undefined
    : part.rows.find((row) => row.symbol && asText(row.symbol).toUpperCase() !== symbol);
  if (other) part.notes.push(`FMP's rows name another symbol, ${quoted(other.symbol, 40)}`);
  const column = symbolField ?? (other ? "requestedSymbol" : "symbol");
  if (label)
    part.rows = part.rows.map((row) =>
      row[column] ? row : Object.assign({ [column]: symbol }, row, { [column]: symbol }),
    );
  return part.rows.length === 0 && part.missing.length === 0 ? symbols : [];
}

/** Many symbols in one answer. One that fails or has no data is named, and the rest are returned. */
export async function gatherSymbols(
  source: Source,
  query: Query,
  { name, type }: OperationParameter,
  symbols: string[],
): Promise<Part> {
  const size = type === "list" ? SYMBOLS_IN_A_BATCH : 1;
  const groups = Array.from({ length: Math.ceil(symbols.length / size) }, (_, i) =>
    symbols.slice(i * size, (i + 1) * size),
  );
  const outcomes = await gatherEach(source, query, name, groups);
  const answered = outcomes.filter(({ error }) => !error);
  if (answered.length === 0) throw allFailed(outcomes);

  const absent = answered.flatMap((outcome) =>
    type === "list" ? checkBatch(outcome) : checkSingle(outcome, source.operation, symbols.length > 1),
  );
  const rows = answered.flatMap(({ part }) => part.rows);
  return {
    rows,
    missing: grouped(outcomes, ({ part, error }) => (error ? [`failed: ${whyStopped(error)}`] : part.missing)),
    notes: [
      ...(absent.length > 0 ? [`no data for ${absent.join(", ")}`] : []),
      ...grouped(outcomes, ({ part }) => part.notes),
    ],
  };
}
