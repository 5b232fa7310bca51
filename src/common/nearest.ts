import { distance } from "fastest-levenshtein";

const LONGEST_COMPARED = 80;
const bare = (text: string) =>
  text
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .replace(/[^a-z0-9]/g, "");

/** The candidates that look most like a mistyped word, best first; none when nothing is close. */
export function nearest(word: string, candidates: Iterable<string>, most = 3): string[] {
  const wanted = bare(word);
  const gap = (candidate: string) => {
    const name = bare(candidate);
    const edits = distance(wanted, name) / Math.max(wanted.length, name.length, 1);
    const nested = Math.min(wanted.length, name.length) >= 3 && (name.includes(wanted) || wanted.includes(name));
    return nested ? edits / 2 : edits;
  };
  return [...candidates]
    .map((candidate) => ({ candidate, gap: gap(candidate) }))
    .filter((entry) => entry.gap <= 0.5)
    .sort((a, b) => a.gap - b.gap)
    .slice(0, most)
    .map((entry) => entry.candidate);
}

/** " Did you mean a or b?", or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const close = nearest(word, candidates);
  return close.length > 0 ? ` Did you mean ${close.join(" or ")}?` : "";
}

/** Outside text, made fit to stand inside a message: one line, quoted and short. */
export function quoted(value: unknown, longest = 60): string {
  let parts = 0;
  // Only the start is shown, so a value that is huge, very deep or circular is followed only that far, in copies.
  const shown = (_: string, part: unknown) => {
    if (++parts > longest) return null;
    if (typeof part !== "object" || part === null) return typeof part === "bigint" ? String(part) : part;
    return Array.isArray(part) ? part.slice(0, longest) : { ...part };
  };
  const text = JSON.stringify(value, shown) ?? String(value);
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
