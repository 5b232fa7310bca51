// `npm run bench`: times the built package and prints Markdown tables. docs/performance.md has the method.
import { writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { Command, Option } from "commander";
import { wholeNumber } from "../../src/cli/options.js";
import { GOAL_COLUMNS, type Peer } from "./goals/goal.js";
import { quoteCpu } from "./goals/quote-cpu.js";
import { queryAndChart } from "./goals/results.js";
import { idleMemory, libraryImport, startUp } from "./goals/start-up.js";
import { attach, wordsOf } from "./servers.js";
import { openStage } from "./stage.js";
import { type Cell, markdown, type Table } from "./table.js";

interface Flags {
  json?: string;
  package: string;
  peerCommand?: string;
  peerUrl?: string;
  peerPid?: number;
  fmpPort?: number;
}

const program = new Command("npm run bench --")
  .argument("[names...]", 'run only what has one of these in its name, such as goals, tokens, features or "quote CPU"')
  .option("--json <path>", "also write the tables to this file")
  .option("--package <folder>", "the built package to measure", ".")
  .option("--peer-command <command>", "starts a peer; {fmp} is the loopback FMP's URL, and {port} makes it HTTP")
  .addOption(new Option("--peer-url <url>", "the MCP URL of a running peer").conflicts("peerCommand"))
  .option("--peer-pid <number>", "that peer's process, for CPU and memory", wholeNumber(1))
  .option("--fmp-port <number>", "the loopback FMP's port, for a peer that was started first", wholeNumber(1, 65_535))
  .parse();
const flags = program.opts<Flags>();

const isChosen = (name: string) =>
  program.args.length === 0 || program.args.some((word) => name.toLowerCase().includes(word.toLowerCase()));

async function run(): Promise<void> {
  const stage = await openStage(flags.package, flags.fmpPort);
  const peer: Peer = {
    command: flags.peerCommand ? wordsOf(flags.peerCommand) : undefined,
    running: flags.peerUrl ? await attach(flags.peerUrl, flags.peerPid) : undefined,
  };
  const rows: Cell[][] = [];
  for (const goal of [startUp, idleMemory, quoteCpu, libraryImport, queryAndChart])
    if (isChosen(`goals ${goal.name}`)) rows.push(...(await goal.measure(stage, peer)));
  const tables: Table[] = [{ title: "Goals", columns: GOAL_COLUMNS, rows }];
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB, Node ${process.version}`;
  console.log([`${machine}\n`, ...tables.map(markdown)].join("\n"));
  if (flags.json) writeFileSync(flags.json, JSON.stringify({ machine, tables }, null, 2));
}

process.on("SIGINT", () => process.exit(130));
await run().catch((error: Error) => program.error(error.message));
process.exit();
