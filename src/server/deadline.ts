import { FmpError } from "../common/errors.js";

/** Runs the work with a signal that also aborts after `seconds`, and then fails with what to do about it. */
export async function within<Value>(
  seconds: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const cancel = () => controller.abort(outer?.reason);
  if (outer?.aborted) cancel();
  outer?.addEventListener("abort", cancel);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expiry = new Promise<never>((_, reject) => {
    timer = setTimeout(() => {
      const next = "Call again, as what was fetched is cached, or ask for fewer symbols or a shorter range.";
      reject(new FmpError("timeout", `The call did not finish in ${seconds} s. ${next}`, { retryable: true }));
      controller.abort();
    }, seconds * 1000);
  });
  try {
    return await Promise.race([expiry, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", cancel);
  }
}
