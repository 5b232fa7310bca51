import type { Field, Row } from "../../common/descriptor.js";
import { FmpError, invalidArgument } from "../../common/errors.js";
import { fieldOf } from "../../common/fields.js";
import { inheritedMarks } from "../derived.js";
import { paced } from "../export/rows.js";
import { count } from "../render/quoting.js";
import { cellReader, columnKind, uniqueNames } from "../table/values.js";
import type { Dataset, Result, Results, WorkOptions } from "../types.js";
import { explain } from "./explain.js";
import * as limits from "./limits.js";
import { withThread } from "./pool.js";
import type { Plan, Value } from "./protocol.js";
import { SqlError, type SqlThread } from "./thread.js";

export interface QueryOptions extends WorkOptions {
  /** For planning, and again for running once the rows are loaded. */
  deadlineSeconds?: number;
}

interface Job extends QueryOptions {
  sql: string;
  thread: SqlThread;
  /** The results that the query has turned out to name. */
  tables: Result[];
}

/** Runs one stage, stopping it when the caller gives up or time runs out. */
async function timed<Outcome>(job: Job, stage: (signal: AbortSignal) => Promise<Outcome>): Promise<Outcome> {
  const { signal, deadlineSeconds = limits.DEADLINE_SECONDS } = job;
  signal?.throwIfAborted();
  const stop = new AbortController();
  const cancel = () => stop.abort(signal?.reason);
  const timer = setTimeout(() => {
    const message = `The query was stopped at its time limit of ${deadlineSeconds} seconds. Check its join conditions and recursion, or filter earlier.`;
    stop.abort(new FmpError("timeout", message));
  }, deadlineSeconds * 1000);
  signal?.addEventListener("abort", cancel);
  try {
    return await stage(stop.signal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", cancel);
  }
}

/** SQLite names each table that it lacks, so aliases and strings that look like ids are never taken for one. */
async function planOf({ sql, thread, tables }: Job, results: Results, signal: AbortSignal): Promise<Plan> {
  for (;;) {
    const plan = await thread.ask(signal, "plan", sql);
    if (!("missing" in plan)) return plan;
    const result = await results.get(plan.missing);
    if (tables.some(({ id }) => id === result.id)) throw new SqlError(`no such table: ${plan.missing}`);
    if (result.columns.length > limits.MOST_COLUMNS)
      throw new FmpError(
        "too_large",
        `${result.id} has over ${count(limits.MOST_COLUMNS)} columns. Use export_result.`,
      );
    tables.push(result);
    const own = result.columns.map((name, column) => ({ name, kind: columnKind(result, column) }));
    // An answer without rows has no columns of its own, but a query may still name those it would have had.
    const declared = Object.keys(result.fields).map(uniqueNames());
    const empty = (declared.length > 0 ? declared : ["value"]).map((name) => ({ name, kind: "mixed" as const }));
    await thread.ask(signal, "define", result.id, own.length > 0 ? own : empty);
  }
}

/** SQLite does not report the columns that USING and NATURAL join on, so those count as read too. */
function neededColumns(result: Result, plan: Plan, sql: string): number[] {
  const read = new Set(plan.reads[result.id]);
  const joins = /\bnatural\b/i.test(sql);
  const afterUsing = /\busing\b(.*)/is.exec(sql)?.[1]?.toLowerCase() ?? "";
  const joinsOn = (name: string) =>
    afterUsing !== "" && name.split(/["'`]/).every((part) => afterUsing.includes(part.toLowerCase()));
  return result.columns.flatMap((name, column) => (joins || read.has(name) || joinsOn(name) ? column : []));
}

async function load(job: Job, plan: Plan): Promise<void> {
  const loads = job.tables.map((result) => ({ result, columns: neededColumns(result, plan, job.sql) }));
  const bytes = loads.reduce((total, { result, columns }) => total + limits.loadedBytes(result, columns), 0);
  if (bytes > limits.MOST_LOADED_BYTES) {
    const [needs, limit] = [bytes, limits.MOST_LOADED_BYTES].map((size) => Math.ceil(size / limits.MEGABYTE));
    const advice = "Name only the columns you need in place of *, or save every row with export_result.";
    throw new FmpError("too_large", `The query's columns take ${needs} MB, over the limit of ${limit} MB. ${advice}`);
  }
  for (const { result, columns } of loads) {
    const names = columns.map((column) => result.columns[column] ?? "");
    const readers = columns.map((column) => cellReader(result, column));
    for await (const batch of paced(result, job)) {
      const values: Value[] = [];
      for (const row of batch) for (const read of readers) values.push(read(row));
      await timed(job, (signal) => job.thread.ask(signal, "load", result.id, names, values, batch.length));
    }
  }
}

async function readOutput(thread: SqlThread, columns: readonly string[], signal: AbortSignal) {
  const data: Row[] = [];
  const blank: Row = Object.fromEntries(columns.map((name) => [name, null]));
  for (let bytes = 0; bytes < limits.MOST_OUTPUT_BYTES && data.length <= limits.MOST_OUTPUT_ROWS; ) {
    const page = await thread.ask(signal, "read");
    for (let at = 0; at < page.values.length; ) {
      const row = { ...blank };
      for (const name of columns) row[name] = page.values[at++];
      data.push(row);
    }
    bytes += page.bytes;
    if (page.done && data.length <= limits.MOST_OUTPUT_ROWS) return { data, whole: true };
  }
  return { data: data.slice(0, limits.MOST_OUTPUT_ROWS), whole: false };
}

/** SQL's values are final: none is parsed or split into paragraphs again. */
const ALREADY_READ = { type: "mixed", longText: false, numericText: false } as const;

/** A column that is passed on unchanged keeps its unit and meaning. */
function fieldsOf({ outputs }: Plan, columns: readonly string[], tables: readonly Result[]): Record<string, Field> {
  return Object.fromEntries(
    outputs.flatMap(({ table, origin }, column) => {
      const field = origin && fieldOf(tables.find(({ id }) => id === table)?.fields ?? {}, origin);
      const name = columns[column] ?? "";
      return field && !name.includes("*") ? [[name, { ...field, ...ALREADY_READ }]] : [];
    }),
  );
}

const NO_ROWS = "no rows. Check the conditions and joins; = compares text exactly, while like ignores letter case";

async function run(job: Job, results: Results): Promise<Dataset> {
  const { thread, tables } = job;
  const plan = await timed(job, (signal) => planOf(job, results, signal));
  await load(job, plan);
  const columns = plan.outputs.map(({ name }) => name).map(uniqueNames());
  const { data, whole } = await timed(job, (signal) => readOutput(thread, columns, signal));

  const marks = inheritedMarks(tables);
  const cut = `incomplete: a query's output stops at ${count(data.length)} rows. Aggregate, filter, or go on with offset`;
  return {
    data,
    columns,
    ...marks,
    ...(!whole && { complete: false, notes: [cut, ...marks.notes] }),
    ...(data.length === 0 && { notes: [...marks.notes, NO_ROWS] }),
    fields: fieldsOf(plan, columns, tables),
    source: "query",
    readFromStart: true,
  };
}

/** Read-only SQL over an owner's results, loading only the columns that it needs. */
export async function queryResults(sql: string, results: Results, options: QueryOptions = {}): Promise<Dataset> {
  if (sql.length > limits.MOST_SQL_LENGTH)
    throw invalidArgument(`A query is limited to ${count(limits.MOST_SQL_LENGTH)} characters. Shorten it.`, "sql");
  return withThread(results.owner, (thread) => {
    const job: Job = { ...options, sql, thread, tables: [] };
    return run(job, results).catch((error) => {
      if (error?.code === "ERR_WORKER_OUT_OF_MEMORY") throw explain("out of memory", []);
      throw error instanceof SqlError ? explain(error.message, job.tables) : error;
    });
  });
}
