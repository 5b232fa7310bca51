import { stemmer } from "stemmer";
import vocabulary from "./vocabulary.json" with { type: "json" };

/** Irregular forms. A word listed among its own forms is kept apart from its stem, as "news" is from "new". */
const STEMS = new Map(
  Object.entries(vocabulary.forms).flatMap(([base, list]) => {
    const forms = list.split(" ");
    return forms.map((form) => [form, forms.includes(base) ? `${base}'` : stemmer(base)] as const);
  }),
);

export const stem = (word: string): string => STEMS.get(word) ?? stemmer(word);

/** Words with no meaning for search at all. */
const FILLERS = new Set(vocabulary.fillers.split(" "));
/** Words that mean something only next to another, as in "who owns". */
const STOP_STEMS = new Set(vocabulary.stopWords.split(" ").map(stem));

/** `getSP500Constituents` is "get SP 500 Constituents", and `form13FDates` is "form 13F Dates". */
export const splitIdentifier = (name: string): string =>
  name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])/g, " ");

/** The words as they were written, with P/E, S&P and 10-K each made one, and 5min and SP500 each made two. */
export function writtenWords(text: string): string[] {
  const joined = text
    .replace(/(?<=\b[a-z]{1,2})[&/](?=[a-z]\b)/gi, "")
    .replace(/\b(\d{1,2})-([dfgkq])s?\b|\b([fs])-(\d)s?\b/gi, "$1$2$3$4")
    .replace(/\b(sp|nasdaq|dow)(\d+)|\b(\d+)(min|hour|hr|day|week|year|yr)/gi, "$1$3 $2$4");
  return (joined.match(/[\p{L}\d]+/gu) ?? []).filter((word) => !FILLERS.has(word.toLowerCase()));
}

export const stemsOf = (text: string): string[] => writtenWords(text).map((word) => stem(word.toLowerCase()));

export const isContent = (term: string): boolean => !STOP_STEMS.has(term) && !/^\d+$/.test(term);

/** What is indexed and searched: each word that carries meaning, and each pair of neighbours. */
export function termsOf(words: readonly string[]): string[] {
  const pairs = words.slice(1).map((word, at) => `${words[at]} ${word}`);
  return [...words.filter(isContent), ...pairs];
}

/** The term for a whole name, such as a field's. It matches only a request that has all its words in a row. */
export const wholeName = (words: readonly string[]): string => `=${words.join("_")}`;

/** A term that the core tools share with each request about a company, so that they fill a list of weak matches. */
export const EVERYDAY = "=";
