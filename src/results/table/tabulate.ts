import type { Row } from "../../common/descriptor.js";
import { count } from "../render/quoting.js";
import type { Cell, Dataset, Result, WorkOptions } from "../types.js";
import { batchesOf, TableBuilder } from "./build.js";
import { flatten } from "./flatten.js";
import type { Spool } from "./spool.js";
import { isRecord } from "./values.js";

/** A table that takes more memory than this goes to a temporary file. */
const MOST_IN_MEMORY = 8 * 2 ** 20;
const CHUNK_BYTES = 64 * 2 ** 10;
/** The result itself, and the statistics of one column. */
const RESULT_BYTES = 600;
const COLUMN_BYTES = 200;

/** A result, with what it takes to keep it. */
export interface Kept {
  result: Result;
  memoryBytes: number;
  /** Where the rows are: one or the other. */
  rows?: Cell[][];
  spool?: Spool;
}

const asRow = (value: unknown): Row => (isRecord(value) ? value : { value });
const isStream = (data: Dataset["data"]): data is AsyncIterable<Row[]> => Symbol.asyncIterator in data;

async function collect(
  source: AsyncIterable<Row[]> | Row[][],
  builder: TableBuilder,
  { signal, onProgress }: WorkOptions,
  spoolDir?: string,
): Promise<{ rows: Cell[][] } | { spool: Spool }> {
  let chunks: Cell[][][] = [];
  let chunk: Cell[][] = [];
  let chunkStart = 0;
  let spool: Spool | undefined;
  try {
    for await (const batch of source) {
      for (const row of batch) {
        chunk.push(builder.add(row));
        if (builder.bytes - chunkStart < CHUNK_BYTES) continue;
        chunks.push(chunk);
        chunk = [];
        chunkStart = builder.bytes;
        if (builder.bytes < MOST_IN_MEMORY) continue;
        signal?.throwIfAborted();
        spool ??= new (await import("./spool.js")).Spool(spoolDir);
        for (const full of chunks) await spool.append(full);
        chunks = [];
        onProgress?.({ done: builder.rowCount, message: `${count(builder.rowCount)} rows read` });
      }
    }
    if (!spool) return { rows: chunks.length > 0 ? [...chunks, chunk].flat() : chunk };
    await spool.append(chunk);
    return { spool };
  } catch (error) {
    spool?.release();
    throw error;
  }
}

/** Makes a table of any dataset. */
export async function tabulate(id: string, dataset: Dataset, options: WorkOptions, spoolDir?: string): Promise<Kept> {
  const { data, source, notes, complete, dateField } = dataset;
  const own = isStream(data) ? [] : Array.isArray(data) ? data.map(asRow) : [data];
  const flat = flatten(own, dataset.fields ?? {});
  const fields = flat ? { ...dataset.fields, ...flat.fields } : (dataset.fields ?? {});
  const builder = new TableBuilder(fields, dateField, dataset.columns);
  const held = await collect(isStream(data) ? data : [flat?.rows ?? own], builder, options, spoolDir);

  const { columns, stats, rowCount } = builder;
  const keepsOriginal = "rows" in held && !isStream(data) && (flat !== undefined || builder.reshaped);
  const result: Result = {
    id,
    source,
    notes,
    complete,
    invented: dataset.invented ?? false,
    fields,
    dateField,
    readFromStart: dataset.readFromStart ?? flat?.readFromStart,
    original: keepsOriginal ? own : undefined,
    expansions: flat?.expansions,
    columns,
    stats,
    rowCount,
    batches: "rows" in held ? batchesOf(held.rows) : held.spool.batches.bind(held.spool),
  };
  const rowBytes = "rows" in held ? builder.bytes * (keepsOriginal ? 2 : 1) : held.spool.memoryBytes;
  return { result, memoryBytes: RESULT_BYTES + COLUMN_BYTES * columns.length + rowBytes, ...held };
}
