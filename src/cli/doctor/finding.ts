/** One line of the report. Whatever is not well comes with its fix. */
export type Finding = { topic: string; text: string } & (
  | { state: "ok" | "note"; fix?: string }
  | { state: "problem"; fix: string }
);

const SENTENCE_BREAK_OUTSIDE_BRACKETS = /(?<=\.) (?![^(]*\))/;

/** From an error's message, which gives the cause and then the next step. */
export function problem(topic: string, message: string): Finding {
  const [text = "", ...next] = message.split(SENTENCE_BREAK_OUTSIDE_BRACKETS);
  return { topic, state: "problem", text, fix: next.join(" ") || "Correct this, then run `fmp-toolbox doctor` again." };
}
