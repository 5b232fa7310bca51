import { join } from "node:path";
import type { Command } from "commander";
import {
  EXPORT_FORMATS,
  type ExportFormat,
  exportBytes,
  folderSink,
  renderResult,
  resultNotes,
  writeRows,
} from "../../results/index.js";
import type { FileSink, Format, Result, ToolResult, WorkOptions } from "../../results/types.js";
import { withoutKeys } from "../../server/failure.js";
import { createRuntime } from "../../server/runtime.js";
import { diskStore } from "../../store/disk.js";
import type { Tool } from "../../tools/tool.js";
import { folders } from "../environment.js";
import { type Flags, textFormat } from "../options.js";
import { serverOptions } from "../server-options.js";
import { print, printNotes, progressBar } from "../terminal.js";
import { argumentsFrom } from "./arguments.js";
import { toolHelp } from "./help.js";
import { outputFile } from "./output.js";
import { terminalTable } from "./table.js";

interface CallFlags extends Flags {
  output?: string;
  overwrite?: boolean;
  help?: boolean;
}

async function printTable(
  result: Result,
  format: Format | undefined,
  options: WorkOptions & { fields?: readonly string[] },
): Promise<string[]> {
  const { fields } = options;
  if (format === "markdown") {
    const [block] = (await renderResult(result, { format, fields, maxTokens: 0, canQuery: false })).content;
    await print([block?.type === "text" ? `${block.text}\n` : ""]);
    return [];
  }
  const notes = await resultNotes(result, { fields });
  if (format || !process.stdout.isTTY) {
    await print(writeRows(result, format ?? "csv", process.stdout.isTTY ? { fields } : options));
    return notes;
  }
  const table = await terminalTable(result, fields);
  await print([table.text]);
  return [...notes, ...table.notes];
}

/** A terminal cannot show a chart, so it is saved. */
async function printReply({ content }: ToolResult, files: FileSink): Promise<void> {
  for (const block of content) {
    const text = block.type === "text" ? block.text : await files.save("chart.png", Buffer.from(block.data, "base64"));
    await print([`${text}\n`]);
  }
}

function extensionsFor({ parameters, meta, annotations }: Tool): readonly string[] {
  if (meta?.ui) return ["png"];
  return annotations.readOnlyHint || parameters.some(({ name }) => name === "format") ? EXPORT_FORMATS : ["xlsx"];
}

export async function call(command: Command): Promise<void> {
  const flags = command.optsWithGlobals<CallFlags>();
  const [name, ...words] = command.args;
  if (!name) return command.help({ error: !flags.help });
  const options = await serverOptions({ ...flags, format: undefined });
  // On disk, so that a later command can query, chart or export this one's result.
  const sharedResults = flags.cache
    ? diskStore(join(folders().cache, flags.demo ? "demo-results" : "results"))
    : undefined;
  const runtime = createRuntime({ ...options, sharedResults, maxWait: Infinity });
  const tool = runtime.selection.tool(withoutKeys(name, options));
  if (flags.help) {
    const example =
      flags.demo && tool.example ? (await import("../../demo/index.js")).demoArguments(tool.example) : tool.example;
    return print([toolHelp(tool, example, command)]);
  }

  const input = argumentsFrom(words, tool.parameters);
  const output =
    flags.output === undefined ? undefined : outputFile(flags.output, extensionsFor(tool), flags.overwrite);
  // The command's own --format takes that word before a tool with an argument of the same name can.
  const takesFormat = tool.parameters.some((parameter) => parameter.name === "format");
  if (takesFormat) input.format = output?.extension ?? flags.format;
  const format = takesFormat ? undefined : textFormat(flags);
  const files = output ?? folderSink(options.exportDir);
  const bar = progressBar();
  const outcome = await runtime
    .execute(tool.name, input, { credentials: options, files, onProgress: bar.show })
    .finally(bar.clear);
  if ("reply" in outcome) return printReply(outcome.reply, files);

  const { result, fields } = outcome;
  const work = { fields, onProgress: bar.show };
  if (!output || output.saved) return printNotes(await printTable(result, format, work).finally(bar.clear));
  const path = await output.save("", exportBytes([result], output.extension as ExportFormat, work)).finally(bar.clear);
  printNotes(await resultNotes(result, { fields }));
  await print([`${path}\n`]);
}
