import { FmpError } from "../common/errors.js";
import { scrub } from "../common/scrub.js";
import type { Credentials } from "./types.js";

const LONGEST_MESSAGE = 1500;

export const withoutKeys = (text: string, { apiKey, fredApiKey }: Credentials): string =>
  scrub(scrub(text, apiKey), fredApiKey);

/** Whatever was thrown, as an error that is fit to show: passed through `edit`, then bounded in size. */
export function presentable(thrown: unknown, edit: (message: string) => string): Error {
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  const isFault = thrown instanceof TypeError || thrown instanceof RangeError || thrown instanceof ReferenceError;
  const edited = edit(isFault ? `Unexpected fault: ${cause}. Try other arguments, and report it if it recurs.` : cause);
  // The next step stands at the end, so a long message loses its middle.
  const half = LONGEST_MESSAGE / 2;
  const message = edited.length > LONGEST_MESSAGE ? `${edited.slice(0, half)} … ${edited.slice(-half)}` : edited;
  if (!(thrown instanceof FmpError)) return new Error(message);
  const { kind, status, parameter, ceiling, retryable, retryAfterSeconds } = thrown;
  return new FmpError(kind, message, { status, parameter, ceiling, retryable, retryAfterSeconds });
}
