// What the emitters of TypeScript share.
import { IndentationText, NewLineKind, Project, type StatementStructures } from "ts-morph";
import { byCodePoint, isIdentifier } from "../names.js";

/** Text by path from the project's folder. */
export type Files = Record<string, string>;
export type Statement = StatementStructures | string;

export const NOTICE = "Generated from openapi/ by `npm run regenerate`. Do not edit.";
const WIDTH = 120;

/** Stands in a literal as it is written. */
export class Code {
  constructor(readonly text: string) {}
}

export const propertyName = (name: string): string => (isIdentifier(name) ? name : JSON.stringify(name));

/** On one line where that fits. `used` is the width of what stands before it on its line. */
export function literal(value: unknown, used = 0, indent = ""): string {
  if (value instanceof Code) return value.text.replaceAll("\n", `\n${indent}`);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const parts = Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]) => {
      const label = isList ? "" : `${propertyName(key)}: `;
      return label + literal(part, inner.length + label.length, inner);
    });
  const line = isList ? `[${parts.join(", ")}]` : parts.length > 0 ? `{ ${parts.join(", ")} }` : "{}";
  if (parts.length === 0 || (used + line.length < WIDTH && !line.includes("\n"))) return line;
  return `${isList ? "[" : "{"}\n${parts.map((part) => `${inner}${part},\n`).join("")}${indent}${isList ? "]" : "}"}`;
}

/** A doc comment of these paragraphs, or none. */
export function docs(...paragraphs: (string | false | undefined)[]): string[] {
  const text = paragraphs.filter(Boolean).join("\n\n").replaceAll("*/", "*\\/");
  return text ? [text] : [];
}

/** As text, because ts-morph indents a declaration's later lines twice. */
export function constant(name: string, type: string | undefined, value: unknown, doc?: string): string {
  const start = `export const ${name}${type ? `: ${type}` : ""} = `;
  return [...docs(doc).map((text) => `/** ${text} */`), `${start}${literal(value, start.length)};`].join("\n");
}

/** No statement when there are no names. */
export function imports(from: string, names: Iterable<string>, keyword: "import" | "import type" = "import"): string[] {
  const sorted = [...new Set(names)].sort(byCodePoint);
  const line = `${keyword} { ${sorted.join(", ")} } from "${from}";`;
  if (sorted.length === 0) return [];
  return [
    line.length <= WIDTH ? line : `${keyword} {\n${sorted.map((name) => `  ${name},\n`).join("")}} from "${from}";`,
  ];
}

export function sourceFile(head: readonly string[], statements: readonly Statement[]): string {
  const project = new Project({
    useInMemoryFileSystem: true,
    skipLoadingLibFiles: true,
    manipulationSettings: { indentationText: IndentationText.TwoSpaces, newLineKind: NewLineKind.LineFeed },
  });
  const spaced = statements.flatMap((statement) => ["\n", statement]);
  const file = project.createSourceFile("file.ts", { statements: [`// ${NOTICE}`, ...head, ...spaced] });
  return file.getFullText().replace(/\n{3,}/g, "\n\n");
}
