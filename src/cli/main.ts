#!/usr/bin/env node
import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { dropBlankVariables } from "./environment.js";
import { hostingOptions } from "./hosting.js";
import { commonOptions } from "./options.js";
import { serve } from "./serve.js";

dropBlankVariables();

const program = new Command("fmp-toolbox")
  .description("Financial Modeling Prep for assistants, terminals and scripts. With no command, it serves MCP.")
  .version(manifest.version)
  .showSuggestionAfterError()
  .addHelpText("after", "\nThe key is FMP_API_KEY, from the environment, ./.env, or where `setup` saved it.")
  .allowExcessArguments()
  .action(async (flags, { args: [word] }) => {
    if (word)
      program.error(`Error: unknown command "${word}". Lists take commas, as in --toolsets quotes,news. See --help.`);
    await serve(flags);
  });
for (const option of commonOptions()) program.addOption(option);
for (const option of hostingOptions) program.addOption(option.helpGroup("Hosting:"));

program
  .command("call")
  .description("call one tool; `call <tool> --help` shows its arguments")
  .usage("<tool> [--argument value ...]")
  .argument("[tool]")
  .option("-o, --output <file>", "save the whole result as .xlsx, .csv or .json")
  .option("--overwrite", "let --output replace a file")
  .option("-h, --help", "show the tool's arguments")
  .helpOption(false)
  .allowUnknownOption()
  .action(async (_tool, _flags, command) => (await import("./call/call.js")).call(command));

program
  .command("tools")
  .description("list the tools, or search them in plain words")
  .argument("[words...]")
  .action(async (words, _flags, command) => (await import("./tools.js")).listTools(words, command.optsWithGlobals()));

// A reader such as `head` may leave before the end.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

await program.parseAsync().catch((error: unknown) => {
  process.stderr.write(`Error: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
});
