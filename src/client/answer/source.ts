import { dayIn } from "../../common/dates.js";
import type { Operation, Row } from "../../common/descriptor.js";
import { FmpError } from "../../common/errors.js";
import type { Account } from "../request/account.js";
import type { Body } from "../request/body.js";
import { jobFor, type Values } from "../request/download.js";
import { getCached, getFresh } from "../request/get.js";
import { cancellation } from "../request/waiting.js";
import type { CallOptions } from "../types.js";

/** What was gathered for one symbol. */
export interface Part {
  rows: Row[];
  notes: string[];
  /** What is lacking, and how to get it. */
  missing: string[];
  /** Why rows after the last one could not be had. Whether any of them were wanted is decided later. */
  cut?: string;
  /** How to ask for the rows after the last one, if there may be some. */
  more?: string;
}

export const partOf = (rows: Row[] = []): Part => ({ rows, notes: [], missing: [] });

interface Fetching {
  /** Beyond a symbol's first request. It is paid from the budget, unless the cache has its reply. */
  extra?: boolean;
  /** How long to cache the reply, in place of the operation's lifetime. */
  seconds?: number;
  /** A reply that was cached before this time will not do. */
  since?: number;
}

class OutOfCalls extends Error {}

/** Why gathering stopped early. A failure that is not about this one request is thrown on. */
export function whyStopped(error: unknown): string {
  if (error instanceof OutOfCalls) return "the call's request budget (--max-calls) is spent";
  if (error instanceof FmpError && error.kind !== "cancelled") return error.message.replace(/\.$/, "");
  throw error;
}

/** The requests of one call: it keeps their budget, and the age of the oldest cached reply. */
export class Source {
  readonly account: Account;
  readonly operation: Operation;
  readonly budget: { left: number };
  readonly #options: CallOptions;
  #replies = 0;
  cachedForMs: number | undefined;
  /** Arguments whose defaults the plan refused, so that they were not used. */
  unused: Values = {};

  constructor(account: Account, operation: Operation, options: CallOptions) {
    this.account = account;
    this.operation = operation;
    this.budget = options.budget ?? { left: account.settings.maxCalls };
    this.#options = options;
  }

  get refresh(): boolean {
    return this.#options.refresh ?? false;
  }

  async get(values: Values, { extra, seconds, since = 0 }: Fetching = {}): Promise<Body & { fetchedAt: number }> {
    const { signal, onProgress } = this.#options;
    if (signal?.aborted) throw cancellation(signal);
    const job = jobFor(this.account, this.operation, values);
    const cached = this.refresh ? undefined : await getCached(job, seconds);
    if (cached && cached.writtenAt >= since) {
      this.cachedForMs = Math.max(this.cachedForMs ?? 0, cached.ageMs);
      return { ...cached.value, fetchedAt: cached.writtenAt };
    }
    if (extra && this.budget.left <= 0) throw new OutOfCalls();
    if (extra) this.budget.left--;
    const body = await getFresh(job, { signal, seconds });
    if (++this.#replies > 1) onProgress?.({ done: this.#replies, message: `${this.#replies} requests done` });
    return { ...body, fetchedAt: Date.now() };
  }
}

/** The day of a row, if it has a date that sorts. */
export const dayOf = (row: Row, { dateField }: Operation): string | undefined => dayIn(dateField && row[dateField]);

export function oldestDay(rows: readonly Row[], operation: Operation): string | undefined {
  let oldest: string | undefined;
  for (const row of rows) {
    const day = dayOf(row, operation);
    if (day && (!oldest || day < oldest)) oldest = day;
  }
  return oldest;
}

export const sends = ({ parameters }: Operation, name: string): boolean =>
  parameters.some((parameter) => parameter.name === name && parameter.in !== "local");

/** Remembers rows across replies. Equal rows within one reply are all real, since FMP's data has a few. */
export class SeenRows {
  readonly #counts = new Map<string, number>();

  /** The rows that earlier replies did not hold. */
  fresh(rows: readonly Row[]): Row[] {
    const here = new Map<string, number>();
    const fresh = rows.filter((row) => {
      const text = JSON.stringify(row);
      const count = (here.get(text) ?? 0) + 1;
      here.set(text, count);
      return count > (this.#counts.get(text) ?? 0);
    });
    for (const [text, count] of here) this.#counts.set(text, Math.max(count, this.#counts.get(text) ?? 0));
    return fresh;
  }
}
