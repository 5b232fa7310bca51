import type { Operation, Scalar } from "../../common/descriptor.js";
import { FmpError } from "../../common/errors.js";
import { scrub } from "../../common/scrub.js";
import type { Account } from "./account.js";
import { APIS } from "./apis.js";
import { failureOf } from "./classify.js";
import type { WireRequest } from "./transport.js";
import type { Stop } from "./waiting.js";

/** Arguments by our names, one symbol at a time. */
export type Values = Readonly<Record<string, Scalar | undefined>>;

export interface Job {
  account: Account;
  operation: Operation;
  params: WireRequest["params"];
}

const MB = 2 ** 20;
/** A bulk file streams; anything else has to fit in memory. */
const MOST_BYTES = { streamed: 1024 * MB, whole: 256 * MB };
/** The start of a failure says all that it has to say. */
const FAILURE_BYTES = MB;

export function jobFor(account: Account, operation: Operation, values: Values): Job {
  const params: Job["params"] = { path: {}, query: { ...operation.constants } };
  // Paging may need `limit` and `page` where callers are not offered them.
  for (const name of ["limit", "page"]) if (values[name] !== undefined) params.query[name] = values[name];
  for (const { name, wireName = name, in: place } of operation.parameters) {
    const value = values[name];
    if (value !== undefined && place !== "local") params[place][wireName] = value;
  }
  return { account, operation, params };
}

function wireRequest({ account, operation, params }: Job): WireRequest {
  const { key } = APIS[operation.api];
  const credential = { [key.name]: account.key };
  const address = { baseUrl: account.baseUrl, path: operation.path };
  if (key.in === "header") return { ...address, params, headers: credential };
  return { ...address, params: { ...params, query: { ...params.query, ...credential } }, headers: {} };
}

/** The original is not kept as `cause`: it can hold the request, and so the key. */
function networkFailure(error: unknown, { account, operation }: Job): FmpError {
  const { code, cause, message } = Object(error) as { code?: unknown; cause?: { code?: unknown }; message?: unknown };
  const detail = scrub(String(cause?.code ?? code ?? message ?? error), account.key).slice(0, 120);
  return new FmpError(
    "network",
    `The connection to ${APIS[operation.api].label} failed or was cut (${detail}). Check the network and any proxy, then try again.`,
    { retryable: true },
  );
}

function tooLarge(mostBytes: number): FmpError {
  return new FmpError(
    "too_large",
    `The reply is larger than the limit of ${mostBytes / MB} MB. Ask for less at a time.`,
  );
}

/** The chunks as one, up to the one that makes them `enough`. */
export async function joined(chunks: AsyncIterable<Uint8Array>, enough = Infinity): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    parts.push(chunk);
    if (size >= enough) break;
  }
  if (parts.length === 1 && parts[0]) return parts[0];
  const bytes = new Uint8Array(size);
  parts.reduce((at, part) => {
    bytes.set(part, at);
    return at + part.length;
  }, 0);
  return bytes;
}

const decoder = new TextDecoder();
export const textOf = (bytes: Uint8Array, { account }: Job): string => scrub(decoder.decode(bytes), account.key);

/** One request: the body of a success as it arrives. Time spent by the reader does not count towards the timeout. */
export async function* download(job: Job, stop: Stop): AsyncGenerator<Uint8Array> {
  if (stop.reason) throw stop.reason;
  const { transport, timeoutMs } = job.account.settings;
  const patiently = <T>(work: Promise<T> | T): Promise<T> => {
    let timer: ReturnType<typeof setTimeout>;
    const stalled = () => {
      const message = `${APIS[job.operation.api].label} sent nothing for ${timeoutMs / 1000} s, so the request timed out. Try again, or raise --timeout.`;
      return new FmpError("timeout", message, { retryable: true });
    };
    const outcome = new Promise<T>((resolve, reject) => {
      timer = setTimeout(() => reject(stalled()), timeoutMs);
      Promise.resolve(work).then(resolve, reject);
    });
    return stop.unless(outcome).finally(() => clearTimeout(timer));
  };

  let abort: (() => void) | undefined;
  try {
    const exchange = transport(wireRequest(job));
    abort = exchange.abort;
    const { status, retryAfter, contentLength, body } = await patiently(exchange.reply);
    const reader = Symbol.asyncIterator in body ? body[Symbol.asyncIterator]() : body[Symbol.iterator]();
    const mostBytes = job.operation.reply === "csv" ? MOST_BYTES.streamed : MOST_BYTES.whole;
    const chunks = async function* () {
      let size = 0;
      for (let next = await patiently(reader.next()); !next.done; next = await patiently(reader.next())) {
        size += next.value.length;
        if (size > mostBytes) throw tooLarge(mostBytes);
        yield next.value;
      }
      abort = undefined;
    };
    if (status < 200 || status >= 300)
      throw failureOf(job.operation, status, textOf(await joined(chunks(), FAILURE_BYTES), job), retryAfter);
    if (Number(contentLength) > mostBytes) throw tooLarge(mostBytes);
    yield* chunks();
  } catch (error) {
    throw error instanceof FmpError ? error : networkFailure(error, job);
  } finally {
    abort?.();
  }
}
