import { estimateTokens } from "./estimate.js";

/** Even plain prose takes a token for fewer bytes than this, so a longer text need not be looked at. */
export const MOST_BYTES_A_TOKEN = 8;

/** A token is at least a byte, so a short text needs no estimate. */
export function fitsIn(budget: number, ...texts: readonly string[]): boolean {
  const sum = (measure: (text: string) => number) => texts.reduce((total, text) => total + measure(text), 0);
  const bytes = sum(Buffer.byteLength);
  return bytes <= budget || (bytes <= budget * MOST_BYTES_A_TOKEN && sum(estimateTokens) <= budget);
}

/** The greatest count up to `most` that passes a test which all smaller counts pass too; 0 if none does. */
export function mostThat(most: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** As many whole words as fit. */
export function clip(text: string, budget: number): string {
  if (fitsIn(budget, text)) return text;
  const words = text.split(" ", Math.ceil(budget) + 1);
  const start = (length: number) => `${words.slice(0, length).join(" ")}…`;
  const length = mostThat(words.length, (tried) => fitsIn(budget, start(tried)));
  return length > 0 ? start(length) : "";
}
