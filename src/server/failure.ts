import { FmpError } from "../common/errors.js";
import { scrub } from "../common/scrub.js";
import { estimateTokens } from "../results/index.js";
import type { Credentials } from "./types.js";

const LONGEST_MESSAGE = 1500;

export const withoutKeys = (text: string, { apiKey, fredApiKey }: Credentials): string =>
  scrub(scrub(text, apiKey), fredApiKey);

/** The next step stands at the end, so a long message loses its middle. */
function shortened(message: string, maxTokens: number): string {
  let text = message;
  const isTooLong = () =>
    text.length > LONGEST_MESSAGE || (maxTokens > 0 && estimateTokens(`Error: ${text}`) > maxTokens);
  for (let each = Math.min(message.length, LONGEST_MESSAGE) / 2; each >= 1 && isTooLong(); each *= 0.9)
    text = `${message.slice(0, each)} … ${message.slice(-each)}`;
  return text;
}

/** Whatever was thrown, as an error that is fit to show: passed through `edit`, then bounded in size. */
export function presentable(thrown: unknown, edit: (message: string) => string, maxTokens: number): Error {
  const cause = thrown instanceof Error ? thrown.message : String(thrown);
  const isFault = thrown instanceof TypeError || thrown instanceof RangeError || thrown instanceof ReferenceError;
  const told = isFault ? `Unexpected fault: ${cause}. Try other arguments, and report it if it recurs.` : cause;
  const message = shortened(edit(told), maxTokens);
  if (!(thrown instanceof FmpError)) return new Error(message);
  const { kind, status, parameter, ceiling, retryable, retryAfterSeconds } = thrown;
  return new FmpError(kind, message, { status, parameter, ceiling, retryable, retryAfterSeconds });
}
