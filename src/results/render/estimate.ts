// An upper estimate of o200k tokens that needs no vocabulary. The tokenizer first cuts text into words, groups of three
// digits and runs of punctuation, and no token spans a cut. Digits are therefore exact, and the rest is priced by how
// unusual it looks.
import { ONE_TOKEN_WORDS } from "./words.js";

const PIECE = /\d+| ?r_[a-z\d]{8}\b| ?(?:[A-Z]+(?![a-z])|[A-Z]?[a-z]+)| ?[!-/:-@[-`{-~]+\n?|[^!-~ ]+| /g;
const NEXT_LETTER = 0.3;
/** A word that follows a known one is very likely English too, and a run longer than any name is no word at all. */
const ENGLISH_SHARE = 0.3;
const LONGEST_ENGLISH = 14;
const ODDEST_ENGLISH = 0.42;
const LONGEST_NAME = 100;
const NEXT_CAPITAL = 0.62;
/** Added for a rare letter, and for a third consonant or vowel in a row. */
const ODDITY = 0.45;
const RARE_LETTERS = "jkqvwxyz";
const VOWELS = "aeiou";
/** What a mark adds after another in the pairs that CSV, JSON and links are made of. Any other mark adds a token. */
const USUAL_PAIRS: Readonly<Record<string, number>> = {
  '":': 0.1,
  ':"': 0.1,
  '",': 0.1,
  ',"': 0.1,
  "},": 0.4,
  ",{": 0.4,
  '{"': 0.3,
  '"}': 0.4,
  ",,": 0.4,
  ",-": 0.3,
  ":/": 0.3,
  "//": 0.3,
  "--": 0.3,
  ".\n": 0.2,
  '"\n': 0.4,
  "|\n": 0.2,
};
/** No run of marks is cheaper than this for each. */
const LEAST_A_MARK = 0.4;
/** Accented letters, Greek, Cyrillic, Hebrew, Arabic, and typographic dashes and quotes. */
const ONE_TOKEN = /[à-ÿα-ωА-яא-תا-غف-ي–—‘’“”]/;
/** Indic scripts, Thai, kana and the first half of the Chinese characters. */
const TWO_TOKENS = /[\u0900-\u0fbf\u3000-\u30ff\u4e00-\u5d3f]/;
const SAFETY = 1.02;

let knownWords: Set<string> | undefined;

function wordCost(word: string, afterKnown: boolean): number {
  const capitals = word.charCodeAt(1) < 97;
  let extra = (word.length - 1) * (capitals || word.length > LONGEST_NAME ? NEXT_CAPITAL : NEXT_LETTER);
  if (capitals) return 1 + extra;
  let run = 0;
  let wasVowel = false;
  for (const letter of word.toLowerCase()) {
    const isVowel = VOWELS.includes(letter);
    run = isVowel === wasVowel ? run + 1 : 1;
    wasVowel = isVowel;
    if (run > 2) extra += ODDITY;
    if (RARE_LETTERS.includes(letter)) extra += ODDITY;
  }
  const english = afterKnown && word.length <= LONGEST_ENGLISH && extra < word.length * ODDEST_ENGLISH;
  return Math.min(word.length, 1 + extra * (english ? ENGLISH_SHARE : 1));
}

function marksCost(marks: string): number {
  let cost = 1;
  for (let at = 1; at < marks.length; at++) cost += USUAL_PAIRS[marks.slice(at - 1, at + 1)] ?? 1;
  return Math.max(cost, marks.length * LEAST_A_MARK);
}

/** A token is at least a byte, whatever the script. */
function otherCost(text: string): number {
  let cost = 0;
  for (const sign of text) cost += ONE_TOKEN.test(sign) ? 1 : TWO_TOKENS.test(sign) ? 2 : Buffer.byteLength(sign);
  return cost;
}

const isLetter = (sign: string) => (sign >= "a" && sign <= "z") || (sign >= "A" && sign <= "Z");

function costBesideWords(piece: string): number {
  const first = piece.charAt(0);
  if (first >= "0" && first <= "9") return Math.ceil(piece.length / 3);
  return first > " " && first <= "~" ? marksCost(piece) : otherCost(piece);
}

/** The expected cost of a text. The costs of its lines add up to it. */
export function costOf(text: string): number {
  knownWords ??= new Set(ONE_TOKEN_WORDS.split(/\s/));
  let cost = 0;
  let afterKnown = false;
  for (const spaced of text.match(PIECE) ?? []) {
    // A space before a word or a mark is part of its first token.
    const piece = spaced.length > 1 && spaced[0] === " " ? spaced.slice(1) : spaced;
    const isWord = isLetter(piece.charAt(0));
    const known = isWord && knownWords.has(piece.charAt(0).toLowerCase() + piece.slice(1));
    // A result's id is random, and what is shown of a result must not depend on it.
    if (piece.startsWith("r_")) cost += piece.length;
    else cost += known ? 1 : isWord ? wordCost(piece, afterKnown) : costBesideWords(piece);
    afterKnown = known;
  }
  return cost * SAFETY;
}

/** Prices are averages, so a text needs a margin, which shrinks in proportion as errors even out. */
export const marginFor = (cost: number): number => Math.sqrt(cost) / 2;

export function estimateTokens(text: string): number {
  const cost = costOf(text);
  return Math.min(Buffer.byteLength(text), Math.ceil(cost + marginFor(cost)));
}
