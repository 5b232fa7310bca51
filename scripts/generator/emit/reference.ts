import type { Operation, OperationParameter } from "../../../src/common/descriptor.js";
import { valueTypes } from "../fields.js";
import type { Description, Module, RowType, Tool } from "../model.js";
import { type Files, NOTICE } from "./typescript.js";
import { argumentWords, fieldWords, sentences } from "./words.js";

const TYPE_WORDS: Record<string, string> = { symbols: "one or a list", cik: "CIK", string: "text" };

export const code = (text: string) => `\`${text}\``;
/** Outside code spans, Markdown would read these as markup. */
const prose = (text: string) => text.replace(/`[^`]*`|[<*&]/g, (found) => (found.length > 1 ? found : `\\${found}`));
export const page = (...blocks: (string | false | undefined)[]) =>
  `<!-- ${NOTICE} -->\n\n${blocks.filter(Boolean).join("\n\n")}\n`;
const link = ({ descriptor: { name } }: Tool, file = "") => `[${code(name)}](${file}#${name.toLowerCase()})`;

export function table(head: readonly string[], rows: readonly string[][]): string | undefined {
  const line = (cells: readonly string[]) =>
    `| ${cells.map((cell) => prose(cell).replaceAll("|", "\\|").replace(/\s+/g, " ")).join(" | ")} |`;
  return rows.length > 0 ? [line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n") : undefined;
}

function argumentRow(parameter: OperationParameter): string[] {
  const type = parameter.enum?.map(code).join(", ") ?? TYPE_WORDS[parameter.type] ?? parameter.type;
  return [code(parameter.name) + (parameter.required ? " (required)" : ""), type, argumentWords(parameter)];
}

/** Fields with something to explain get a table row; the plain rest is listed in a line. */
function fieldBlocks({ shape }: RowType): (string | false | undefined)[] {
  const fields = Object.entries(shape.properties ?? {}).map(([name, field]) => ({
    cells: [code(name), valueTypes(field).join(" or "), fieldWords(field)],
  }));
  return [
    `Fields: ${fields.map(({ cells }) => cells[0]).join(", ")}${shape.additionalProperties ? " and others" : ""}.`,
    table(
      ["Field", "Type", "Meaning"],
      fields.map(({ cells }) => cells).filter((cells) => cells[2]),
    ),
  ];
}

function facts({ descriptor: { operation, fixed = {} }, endpoint }: Tool): string {
  const settings = Object.entries(fixed).map(([name, value]) => code(`${name}=${value}`));
  const replies: Partial<Record<Operation["reply"], string>> = { csv: "A bulk download", binary: "Returns a file" };
  return sentences(
    [code(`GET ${operation.path}`), ...settings].join(", "),
    replies[operation.reply],
    operation.plan && `Lowest plan seen to answer: ${operation.plan}`,
    `Cached for ${endpoint.source["x-cache"]}`,
    operation.requireOneOf && `Needs one of ${operation.requireOneOf.map(code).join(", ")}`,
    operation.notes && `Note: ${operation.notes.join("; ")}`,
  );
}

function command({ descriptor: { name, example } }: Tool): string {
  const word = (value: unknown) => (/^[\w.,-]+$/.test(`${value}`) ? value : `"${value}"`);
  const options = Object.entries(example).map(([argument, value]) => ` --${argument} ${word(value)}`);
  return `\`\`\`sh\nfmp-toolbox call ${name}${options.join("")}\n\`\`\``;
}

function toolBlocks(tool: Tool, tools: readonly Tool[]) {
  const { row } = tool.endpoint;
  const home = tools.find((other) => other.descriptor.name === tool.descriptor.operation.id) ?? tool;
  return [
    `## ${tool.descriptor.name}`,
    prose(tool.descriptor.description),
    prose(facts(tool)),
    command(tool),
    table(["Argument", "Type", "Meaning"], tool.parameters.map(argumentRow)),
    ...(home === tool
      ? row
        ? fieldBlocks(row)
        : []
      : [`Fields as in ${link(home, `${home.descriptor.module}.md`)}.`]),
  ];
}

const modulePage = (module: Module, tools: readonly Tool[]) =>
  page(
    `# ${module.name}`,
    `${prose(sentences(module.description))} Serve it with ${code(`--toolsets ${module.name}`)}. [All modules](README.md).`,
    table(
      ["Tool", "Gives"],
      module.tools.map((tool) => [link(tool), tool.descriptor.summary]),
    ),
    ...module.tools.flatMap((tool) => toolBlocks(tool, tools)),
  );

export function emitReference({ modules, tools }: Description): Files {
  const index = page(
    "# Tool reference",
    `${tools.length} data tools in ${modules.length} modules. Each is also a method of the client. Beside its own arguments, a tool
takes \`fields\` (the columns to show) and \`refresh\` (skip the cache). Dates are YYYY-MM-DD.
The compute tools are in the [indicator reference](indicators.md).`,
    table(
      ["Module", "Tools", "Covers"],
      modules.map(({ name, tools, description }) => [`[${name}](${name}.md)`, `${tools.length}`, description]),
    ),
  );
  return {
    "docs/reference/README.md": index,
    ...Object.fromEntries(modules.map((module) => [`docs/reference/${module.name}.md`, modulePage(module, tools)])),
  };
}
