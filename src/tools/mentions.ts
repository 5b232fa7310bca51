import type { PortableSchema } from "../common/descriptor.js";

/** The shapes of a tool's name: camelCase or snake_case. */
const NAME = /\b[a-z]+[A-Z_]\w*/g;
/** The space after a sentence or a clause. */
const CLAUSE_BREAK = /(?<=[.;?]) (?=\S)/;

/**
 * Text that sends no reader to a tool which they lack. A later clause that names one is dropped; the first clause
 * carries the point of the text, so it stays and loses only the name.
 */
export function withoutMentions(text: string, isUnavailable: (name: string) => boolean): string {
  const mentions = (part: string) => part.match(NAME)?.some(isUnavailable);
  if (!mentions(text)) return text;
  const [first = "", ...rest] = text.split(CLAUSE_BREAK);
  let kept = first.replace(NAME, (name) => (isUnavailable(name) ? "another tool" : name));
  for (const clause of rest) {
    if (!mentions(clause)) kept += ` ${clause}`;
    else if (!clause.endsWith(";")) kept = kept.replace(/;$/, clause.endsWith(".") ? "." : "");
  }
  return kept;
}

/** A schema with every description passed through `edit`. */
export function withDescriptions(schema: PortableSchema, edit: (text: string) => string): PortableSchema {
  const edited = { ...schema };
  if (schema.description) edited.description = edit(schema.description);
  if (schema.properties) {
    const entries = Object.entries(schema.properties);
    edited.properties = Object.fromEntries(entries.map(([name, inner]) => [name, withDescriptions(inner, edit)]));
  }
  return edited;
}
