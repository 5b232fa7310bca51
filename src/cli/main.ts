import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { dropBlankVariables } from "./environment.js";
import { hostingOptions } from "./hosting.js";
import { commaList, commonOptions } from "./options.js";
import { serve } from "./serve.js";

dropBlankVariables();

function refuseStray([word]: readonly string[], what: string, example: string): void {
  if (word !== undefined)
    throw new Error(`unknown ${what} "${word}". Lists take commas, as in ${example}. See --help.`);
}

const program = new Command("fmp-toolbox")
  .description("Financial Modeling Prep for assistants, terminals and scripts. With no command, it serves MCP.")
  .version(manifest.version)
  .showSuggestionAfterError()
  .addHelpText("after", "\nThe key is FMP_API_KEY, from the environment, ./.env, or where `setup` saved it.")
  .allowExcessArguments()
  .action(async (flags, { args }) => {
    refuseStray(args, "command", "--toolsets quotes,news");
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

program
  .command("setup")
  .description("connect your assistants: save the key and add an entry to each")
  .option("--client <names>", "ask nothing; set up these clients, or `all` that are installed", commaList)
  .option("--dry-run", "show what would change")
  .option("--remove", "take the entry out again")
  .addHelpText(
    "after",
    "\nClients: claude-desktop, claude-code, cursor, vscode, windsurf, gemini-cli, codex, zed." +
      "\nWith --client, the key is FMP_API_KEY or is piped in." +
      "\nServer options, such as --toolsets, --mode and --demo, go into the entry.",
  )
  .action(async (_flags, command) => {
    // Otherwise `setup --remove cursor` would take the entry out of every client.
    refuseStray(command.args, "argument", "--client cursor,codex");
    await (await import("./setup/setup.js")).setup(command, program);
  });

program
  .command("doctor")
  .description("check the key, the plan, the cache and each assistant's entry")
  .allowExcessArguments(false)
  .action(async (_flags, command) => (await import("./doctor/doctor.js")).doctor(command.optsWithGlobals()));

process.stdout.on("error", ({ code }: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave before the end.
  if (code === "EPIPE") process.exit(0);
  process.stderr.write(`Error: The output could not be written whole (${code}). Check the disk that it goes to.\n`);
  process.exit(1);
});

program.parseAsync().catch((error: unknown) => {
  process.stderr.write(`Error: ${error instanceof Error ? error.message : error}\n`);
  process.exitCode = 1;
});
