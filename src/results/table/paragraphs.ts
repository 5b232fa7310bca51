const LONGEST = 900;
const SHORTEST = 300;
// Up to six words, the first and last capitalised, as in "Tim Cook: " or "A - Luca de Meo: ".
const SPEAKER = /^(\p{Lu}[\p{L}.'’-]{0,30}(?:(?: [\p{L}.'’-]{1,30},?){0,4} \p{Lu}[\p{L}.'’-]{0,30})?) ?: +(?=\S)/u;

export interface Paragraph {
  speaker: string | null;
  text: string;
}

/** The end of the last whole sentence in a stretch, or else of the last word. */
function breakIn(stretch: string): number {
  const sentence = Math.max(...[". ", "? ", "! ", "。"].map((end) => stretch.lastIndexOf(end)));
  if (sentence >= SHORTEST) return sentence + 1;
  const word = stretch.lastIndexOf(" ");
  if (word >= SHORTEST) return word;
  return /[\ud800-\udbff]$/.test(stretch) ? stretch.length - 1 : stretch.length;
}

/** Splits prose at its line breaks, and long lines between sentences. A speaker holds until the next is named. */
export function paragraphsOf(prose: string): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  let speaker: string | null = null;
  for (const line of prose.split("\n")) {
    let rest = line.trim();
    const named = SPEAKER.exec(rest);
    if (named) {
      speaker = named[1] ?? null;
      rest = rest.slice(named[0].length);
    }
    while (rest) {
      const end = rest.length > LONGEST ? breakIn(rest.slice(0, LONGEST)) : rest.length;
      paragraphs.push({ speaker, text: rest.slice(0, end) });
      rest = rest.slice(end).trimStart();
    }
  }
  return paragraphs;
}
