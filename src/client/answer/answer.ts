import { bindings } from "../../../generated/bindings.js";
import type { Arguments, Binding, Operation, Row } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import { defused } from "../../common/outside.js";
import type { Account } from "../request/account.js";
import { jobFor, type Values } from "../request/download.js";
import { getWorkbook } from "../request/get.js";
import type { CallOptions, RawAnswer } from "../types.js";
import { type Query, usedNote, withDefaults } from "./defaults.js";
import { gather } from "./gather.js";
import { fieldsFor } from "./meaning.js";
import { ageNote, emptyNote, futureNote, substitutionNotes } from "./notes.js";
import { type Part, partOf, Source, whyStopped } from "./source.js";
import { gatherSymbols, respelled, symbolParameter } from "./symbols.js";

/** A call whose arguments have been checked. */
export interface Call extends Binding {
  account: Account;
  args: Arguments;
  options: CallOptions;
}

function queryOf({ operation, args, fixed }: Call): Query {
  const scalars = Object.entries({ ...args, ...fixed }).filter(([, value]) => !Array.isArray(value));
  return withDefaults(operation, Object.fromEntries(scalars) as Values);
}

/** A bulk file's rows as they arrive. */
export async function* bulkBatches(
  call: Call,
  onCached = (ageMs: number) => call.options.onNotes?.(ageNote(ageMs)),
): AsyncGenerator<Row[]> {
  call.options.onNotes?.(usedNote(call.operation, queryOf(call), call.fixed ?? {}));
  const { bulkRows } = await import("../request/bulk.js");
  yield* bulkRows(jobFor(call.account, call.operation, queryOf(call).values), call.options, onCached);
}

async function gatherBulk(call: Call, source: Source): Promise<Part> {
  const batches: Row[][] = [];
  const onCached = (ageMs: number) => {
    source.cachedForMs = ageMs;
  };
  for await (const batch of bulkBatches(call, onCached)) batches.push(batch);
  return partOf(batches.flat());
}

/** What the rows do not say about themselves, such as a FRED series' units, from another operation. */
async function companionNotes(
  { account, operation, options }: Call,
  name: string,
  symbols: string[],
): Promise<string[]> {
  const { companion } = operation;
  const other = companion && bindings[companion.operation]?.operation;
  if (!companion || !other) return [];
  const describe = async (symbol: string) => {
    const { rows } = await new Source(account, other, options).get({ [name]: symbol });
    return companion.fields.map((field) => `${field} ${JSON.stringify(rows[0]?.[field] ?? null)}`).join(", ");
  };
  const unknown = (error: unknown) => `${companion.fields.join(", ")} unknown: ${whyStopped(error)}`;
  return Promise.all(symbols.map(async (symbol) => `${symbol}: ${await describe(symbol).catch(unknown)}`));
}

function dataOf({ reply }: Operation, rows: Row[], symbols: readonly string[]): Row[] | Row {
  return reply === "object" && symbols.length <= 1 && rows.length <= 1 ? (rows[0] ?? {}) : rows;
}

export async function answerTo(call: Call): Promise<RawAnswer> {
  const { account, operation, options } = call;
  const query = queryOf(call);
  const parameter = symbolParameter(operation);
  const { symbols, notes } = respelled((parameter && (call.args[parameter.name] as string[] | undefined)) ?? []);
  const source = new Source(account, operation, options);
  const used = () => [...notes, ...usedNote(operation, query, { ...call.fixed, ...source.unused })];

  if (operation.reply === "binary") {
    if (symbols.length > 1)
      throw invalidArgument("A workbook is one company's. Make a call for each symbol.", "symbol");
    const job = jobFor(account, operation, { ...query.values, [parameter?.name ?? ""]: symbols[0] });
    return { data: await getWorkbook(job, options.signal), notes: used(), complete: true, fields: {} };
  }

  let part: Part;
  if (operation.reply === "csv") part = await gatherBulk(call, source);
  else if (parameter && symbols.length > 0) part = await gatherSymbols(source, query, parameter, symbols);
  else part = await gather(source, query);

  const { rows, missing } = part;
  const aboutRows =
    rows.length === 0
      ? [emptyNote(operation, query.values, symbols)]
      : [
          ...substitutionNotes(operation, rows, query.values),
          ...futureNote(operation, rows, query.values),
          ...(operation.notes ?? []),
          ...(parameter && operation.companion ? await companionNotes(call, parameter.name, symbols) : []),
        ];
  return {
    data: dataOf(operation, rows, symbols),
    notes: [
      ...missing.map((text) => `incomplete: ${defused(text)}`),
      ...[...used(), ...part.notes, ...aboutRows].map(defused),
      ...ageNote(source.cachedForMs),
    ],
    complete: missing.length === 0,
    fields: fieldsFor(operation, rows, symbols),
    dateField: operation.dateField,
  };
}
