import { Command, Option } from "commander";
import type { Arguments, Parameter } from "../../common/descriptor.js";
import type { Tool } from "../../tools/tool.js";

const PLACEHOLDERS: Partial<Record<Parameter["type"], string>> = {
  string: "text",
  symbols: "a,b",
  list: "a,b",
  object: "json",
};

function optionFor({ name, type, description, required, enum: choices, default: fallback }: Parameter): Option {
  const facts = [
    description,
    required && "required",
    choices?.join(", "),
    fallback !== undefined && `default ${fallback}`,
  ];
  return new Option(
    `--${name}${type === "boolean" ? "" : ` <${PLACEHOLDERS[type] ?? type}>`}`,
    facts.filter(Boolean).join("; "),
  );
}

function shellWord(value: unknown): string {
  const text = typeof value === "object" && !Array.isArray(value) ? JSON.stringify(value) : String(value);
  return /^[\w.,:/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A tool's help, laid out like the command's own. */
export function toolHelp(tool: Tool, example: Arguments | undefined, call: Command): string {
  const command = new Command(`fmp-toolbox call ${tool.name}`)
    .usage("[arguments]")
    .description(tool.description)
    .helpOption(false);
  for (const parameter of tool.parameters) command.addOption(optionFor(parameter).helpGroup("Arguments:"));
  const isAboutOutput = ({ long }: Option) => ["--format", "--output", "--overwrite"].includes(long ?? "");
  const taken = new Set(command.options.map(({ long }) => long));
  for (const { flags, description, long } of [...(call.parent?.options ?? []), ...call.options].filter(isAboutOutput))
    if (!taken.has(long)) command.addOption(new Option(flags, description).helpGroup("Output:"));

  const words = Object.entries(example ?? {}).map(([name, value]) => ` --${name} ${shellWord(value)}`);
  const returns = Object.keys(tool.fields ?? {}).join(", ");
  const wrapped = command.createHelp().boxWrap(returns, Math.min(process.stdout.columns || 80, 120) - 2);
  return [
    command.helpInformation(),
    returns && `Returns:\n${wrapped.replace(/^/gm, "  ")}\n`,
    tool.plan && `Lowest plan: ${tool.plan}\n`,
    example && `Example:\n  ${command.name()}${words.join("")}\n`,
  ]
    .filter(Boolean)
    .join("\n");
}
