import { signatureOf } from "../client/arguments.js";
import { csvLine, csvText } from "../results/render/formats.js";
import { createRuntime } from "../server/runtime.js";
import type { Flags } from "./options.js";
import { serverOptions } from "./server-options.js";
import { aligned, clipped, print, printNotes, styled, terminalWidth } from "./terminal.js";

/** Every available tool by module, or the best matches for some words. */
export async function listTools(words: readonly string[], flags: Flags): Promise<void> {
  const runtime = createRuntime(await serverOptions(flags));
  const { dataTools, resultTools } = runtime.selection;
  const rows: { name: string; module?: string; signature: string; summary: string }[] =
    words.length > 0
      ? await runtime.search(words.join(" "))
      : [...dataTools, ...resultTools].map(({ name, module = "results", parameters, summary }) => {
          return { name, module, signature: signatureOf(parameters), summary };
        });
  const [first] = rows;
  if (!first) printNotes(["No tool matches. Try other words, or none to list them all."]);
  if (flags.format === "json") return print([`${JSON.stringify(rows, null, 2)}\n`]);
  if (!first) return;
  if (flags.format || !process.stdout.isTTY)
    return print([Object.keys(first), ...rows.map(Object.values)].map((cells) => `${csvLine(cells.map(csvText))}\n`));

  const lines = aligned(rows.map(({ name, summary }) => [name, summary])).map((line, index) => {
    const { module, signature } = rows[index] ?? first;
    const startsModule = module && module !== rows[index - 1]?.module;
    const heading = startsModule ? `${index > 0 ? "\n" : ""}${styled("bold", module)}\n` : "";
    const usage = module ? "" : `${styled("dim", clipped(`    ${signature}`, terminalWidth()))}\n`;
    return `${heading}${clipped(module ? `  ${line}` : line, terminalWidth())}\n${usage}`;
  });
  await print(lines);
  printNotes(["`fmp-toolbox call <tool> --help` shows a tool's arguments."]);
}
