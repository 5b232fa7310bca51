import type { Row } from "../../common/descriptor.js";
import { scrub } from "../../common/scrub.js";
import type { CallOptions } from "../types.js";
import { LARGEST_CACHED, readCache, writeCache } from "./cache.js";
import { CsvReader } from "./csv.js";
import { download, type Job } from "./download.js";
import { withRetries } from "./retry.js";
import { onAbort, Stop } from "./waiting.js";

const PIECE = 2 ** 16;
const PROGRESS_EVERY = 2 ** 20;

async function* parse(job: Job, pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Row[]> {
  const reader = new CsvReader(job.operation, (text) => scrub(text, job.account.key));
  for await (const piece of pieces) {
    for (let at = 0; at < piece.length; at += PIECE) {
      const rows = reader.push(piece.slice(at, at + PIECE));
      if (rows.length > 0) yield rows;
    }
  }
  const rows = reader.push("", true);
  if (rows.length > 0) yield rows;
}

async function* downloadRows(job: Job, stop: Stop, { onProgress }: CallOptions): AsyncGenerator<Row[]> {
  const copy: string[] = [];
  let size = 0;
  async function* pieces() {
    const decoder = new TextDecoder();
    for await (const chunk of download(job, stop)) {
      const done = size + chunk.length;
      if (Math.floor(done / PROGRESS_EVERY) > Math.floor(size / PROGRESS_EVERY))
        onProgress?.({ done, message: `${Math.floor(done / PROGRESS_EVERY)} MB downloaded` });
      size = done;
      const text = decoder.decode(chunk, { stream: true });
      if (size > LARGEST_CACHED) copy.length = 0;
      else copy.push(text);
      yield text;
    }
  }
  yield* parse(job, pieces());
  if (size <= LARGEST_CACHED) await writeCache(job, scrub(copy.join(""), job.account.key), { empty: size === 0 });
}

/** A bulk file's rows in batches. It is retried only until its first rows have been handed on. */
export async function* bulkRows(
  job: Job,
  options: CallOptions,
  onCached: (ageMs: number) => void,
): AsyncGenerator<Row[]> {
  const cached = options.refresh ? undefined : await readCache(job, (text) => text);
  if (cached) {
    onCached(cached.ageMs);
    return yield* parse(job, [cached.value]);
  }
  const stop = new Stop();
  const stopListening = onAbort(options.signal, (reason) => stop.trigger(reason));
  let batches: AsyncGenerator<Row[]> | undefined;
  try {
    const first = await withRetries(job, stop, () => {
      batches = downloadRows(job, stop, options);
      return batches.next();
    });
    if (first.done || !batches) return;
    yield first.value;
    yield* batches;
  } finally {
    stopListening();
    await batches?.return(undefined);
  }
}
