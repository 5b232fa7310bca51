import { distance } from "fastest-levenshtein";
import { EVERYDAY, isContent, splitIdentifier, stem, stemsOf, termsOf, wholeName, writtenWords } from "./terms.js";
import vocabulary from "./vocabulary.json" with { type: "json" };
import { TERM } from "./weights.js";

/** What a person asked, as weighted search terms. */
export interface Request {
  weights: Map<string, number>;
  /** It names a company or ticker, which says nothing of the tool except that it takes a symbol. */
  namesCompany: boolean;
}

/** What is wanted by someone who gives only a name. */
const ABOUT_A_COMPANY = termsOf(stemsOf("company profile overview current price"));
const SHORTEST_TYPO = 4;
const LONG_WORD = 8;
const LONGEST_NAME = 8;

const COMPANIES = new Set(vocabulary.companies.split(" ").map(stem));
const TIME_WORDS = new Set(stemsOf(vocabulary.timeWords));
const SYNONYMS = Object.entries(vocabulary.synonyms).map(([meaning, variants]) => ({
  terms: termsOf(stemsOf(meaning)),
  variants: variants.map((variant) => ` ${stemsOf(variant).join(" ")} `),
}));

/** Identifiers, dates and sums are known by their shape, and companies named in plain words by their capitals. */
const SHAPES: readonly (readonly [RegExp, string])[] = [
  [/\b[A-Z]{2}[A-Z\d]{9}\d\b/g, "ISIN"],
  [/\b000\d{7}\b/g, "CIK"],
  [/\b\d{3}[A-Z\d]{5}\d\b/g, "CUSIP"],
  [/\b[A-Z]\d{6}\b/g, "Bioguide ID"],
  [/\b(19|20)\d\d-\d\d-\d\d\b/g, "on a past date"],
  [/\b(in|during|since|on|from|of) (19\d\d|20[01]\d|202[0-5])\b|\b(what|where|how much) (was|were)\b/gi, "$& past"],
  [/\b\d{1,2}(:\d\d)? ?[ap]m\b/gi, "time of day"],
  [/\b[A-Z]{1,5}(, (and )?[A-Z]{2,5}){2,}\b/g, "$& several tickers"],
  [/(?<=\d) ?(bn|B)\b/g, " billion"],
  [/(?<=\d) ?%/g, " percent"],
  [new RegExp(`\\b(${vocabulary.plainNames.join("|")})\\b`, "g"), "TICKR"],
];

function termWeight(term: string): number {
  const words = term.split(/[ _=]/).filter(Boolean);
  const meaningful = words.filter(isContent);
  const strength =
    meaningful.length === 0 ? TERM.empty : meaningful.every((word) => TIME_WORDS.has(word)) ? TERM.time : 1;
  return term.includes(" ") ? strength * TERM.pair : strength;
}

/** Every run of words that could be a whole name. */
function* runsOf(words: readonly string[]): Generator<string[]> {
  for (const start of words.keys())
    for (let end = start + 1; end <= Math.min(start + LONGEST_NAME, words.length); end++) yield words.slice(start, end);
}

const sorted = (word: string) => [...word].sort().join("");

/** The known word that is one slip away (two, for a long word). Swapped letters are one slip. */
function respelled(word: string, known: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = word.length < LONG_WORD ? 2 : 3;
  for (const candidate of known) {
    if (candidate[0] !== word[0] || Math.abs(candidate.length - word.length) > 2) continue;
    const edits = distance(word, candidate);
    const slips = edits === 2 && sorted(word) === sorted(candidate) ? 1 : edits;
    if (slips < fewest) [best, fewest] = [candidate, slips];
  }
  return best;
}

/** Capitals mark a ticker, or a name that does not merely start the sentence. */
const looksLikeName = (written: string, text: string) =>
  /^[A-Z]{1,5}$/.test(written) || (/^[A-Z]/.test(written) && !text.startsWith(written));

function spelledOut(query: string): string {
  const text = query.replace(/\b[a-z]{2,}[A-Z][A-Za-z\d]+/g, splitIdentifier);
  return SHAPES.reduce((spelt, [shape, name]) => spelt.replace(shape, name), text);
}

/** Makes a reader of requests from the words and terms that the catalogue uses. */
export function requestReader(
  texts: readonly string[],
  isIndexed: (term: string) => boolean,
): (query: string) => Request {
  const everyText = [...new Set(texts), vocabulary.stopWords, ...Object.values(vocabulary.synonyms).flat()];
  const spellings = new Set(everyText.flatMap(writtenWords).map((word) => word.toLowerCase()));
  const known = new Set([...spellings].map(stem));

  /** What a word may mean, likeliest first; nothing for a name. */
  function readings(written: string, text: string): string[] {
    const word = written.toLowerCase();
    const own = stem(word);
    if (COMPANIES.has(own)) return [];
    const isName = !known.has(own) && looksLikeName(written, text);
    const mayBeTypo = !spellings.has(word) && word.length >= (isName ? LONG_WORD : SHORTEST_TYPO);
    const guess = mayBeTypo ? respelled(word, spellings) : undefined;
    // A typo can have a real stem: "divident" has that of "divide".
    if (guess) return known.has(own) ? [own, stem(guess)] : [stem(guess)];
    return !known.has(own) && /^[A-Z]/.test(written) ? [] : [own];
  }

  /** Two words typed as one, such as "balancesheet", are taken apart. */
  function parted(written: string): string[] {
    const word = written.toLowerCase();
    if (known.has(stem(word)) || COMPANIES.has(stem(word))) return [written];
    for (let at = 3; at <= word.length - 3; at++) {
      const parts = [word.slice(0, at), word.slice(at)];
      if (isIndexed(parts.map(stem).join(" "))) return parts;
    }
    return [written];
  }

  return (query) => {
    const text = spelledOut(query);
    const meanings = writtenWords(text)
      .flatMap(parted)
      .map((written) => readings(written, text));
    const words = meanings.flatMap((stems) => stems.slice(0, 1));
    const phrase = ` ${words.join(" ")} `;
    const namesCompany = words.length < meanings.length;

    const weights = new Map<string, number>();
    const add = (terms: readonly string[], weight: number) => {
      for (const term of terms) weights.set(term, Math.max(weights.get(term) ?? 0, weight * termWeight(term)));
    };
    add([...termsOf(words), ...termsOf(words.filter(isContent))], 1);
    add(
      meanings.flatMap((stems) => stems.slice(1)),
      TERM.secondReading,
    );
    for (const run of runsOf(words)) {
      const weight = TERM.wholeName[Math.min(run.length, TERM.wholeName.length) - 1] ?? 0;
      add([wholeName(run)], run.length === words.length ? weight * TERM.wholeRequest : weight);
    }
    const synonyms = SYNONYMS.filter(({ variants }) => variants.some((variant) => phrase.includes(variant)));
    for (const { terms } of synonyms) add(terms, TERM.synonym / Math.sqrt(terms.length));
    if (namesCompany && synonyms.length === 0 && !words.some(isContent)) add(ABOUT_A_COMPANY, 1);
    if (namesCompany) add([EVERYDAY], TERM.everyday);
    return { weights, namesCompany };
  };
}
