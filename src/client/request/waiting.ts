import { FmpError } from "../../common/errors.js";

export function cancellation(signal: AbortSignal): FmpError {
  if (signal.reason instanceof FmpError) return signal.reason;
  return signal.reason?.name === "TimeoutError"
    ? new FmpError("timeout", "The call ran out of time. Try again, or ask for less.", { retryable: true })
    : new FmpError("cancelled", "The call was cancelled.");
}

/**
 * Stops work that one or more callers wait for. It is a light AbortController: one is made for every request, and
 * Node's costs more CPU than reading a quote does.
 */
export class Stop {
  reason: FmpError | undefined;
  #interrupt: ((reason: FmpError) => void) | undefined;

  trigger(reason: FmpError): void {
    this.reason ??= reason;
    this.#interrupt?.(reason);
  }

  /** The work's outcome, or the reason for stopping as soon as there is one. One piece of work waits at a time. */
  unless<T>(work: Promise<T> | T): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#interrupt = reject;
      if (this.reason) reject(this.reason);
      Promise.resolve(work).then(resolve, reject);
    });
  }

  async sleep(ms: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const elapsed = new Promise((resolve) => {
      timer = setTimeout(resolve, ms);
    });
    await this.unless(elapsed).finally(() => clearTimeout(timer));
  }
}

const listeners = new WeakMap<AbortSignal, Set<(reason: FmpError) => void>>();

/** Gives a function that stops listening. A signal gets one real listener, however many requests share it. */
export function onAbort(signal: AbortSignal | undefined, listener: (reason: FmpError) => void): () => void {
  if (!signal) return () => {};
  if (signal.aborted) listener(cancellation(signal));
  const waiting = listeners.get(signal) ?? new Set();
  if (!listeners.has(signal)) {
    listeners.set(signal, waiting);
    const tellAll = () => {
      for (const each of waiting) each(cancellation(signal));
    };
    signal.addEventListener("abort", tellAll, { once: true });
  }
  waiting.add(listener);
  return () => waiting.delete(listener);
}
