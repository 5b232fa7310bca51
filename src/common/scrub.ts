const REDACTED = "REDACTED";
/** A shorter key could equal a piece of real data, so it is only removed where it is labelled as a key. */
const SHORTEST_DISTINCTIVE = 8;

/** The text without the key, plain, URL-encoded, or in the one letter case that checking an argument can give it. */
export function scrub(text: string, key: string | undefined): string {
  if (!key) return text;
  const labels = key.length < SHORTEST_DISTINCTIVE ? ["apikey=", "api_key="] : [""];
  let clean = text;
  for (const form of new Set([key, key.toUpperCase(), key.toLowerCase(), encodeURIComponent(key.toWellFormed())]))
    for (const label of labels) clean = clean.replaceAll(label + form, label + REDACTED);
  return clean;
}
