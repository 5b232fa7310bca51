/** One line of the report. Whatever is not well comes with its fix. */
export type Finding = { topic: string; text: string } & (
  | { state: "ok" | "note"; fix?: string }
  | { state: "problem"; fix: string }
);
