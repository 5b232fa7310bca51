// `npm run bench`: times the built package and prints Markdown tables. docs/performance.md has the method.
import { writeFileSync } from "node:fs";
import { availableParallelism, cpus, totalmem, type } from "node:os";
import { Command, Option } from "commander";
import { wholeNumber } from "../../src/cli/options.js";
import { featureTables } from "./features/measure.js";
import { GOAL_COLUMNS, type Peer } from "./goals/goal.js";
import { quoteCpu } from "./goals/quote-cpu.js";
import { queryAndChart } from "./goals/results.js";
import { idleMemory, libraryImport, startUp } from "./goals/start-up.js";
import { attach, wordsOf } from "./servers.js";
import { openStage, type Stage } from "./stage.js";
import { type Cell, markdown, type Table } from "./table.js";
import { jobTokens, listingTokens } from "./tokens.js";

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

async function goalTable(stage: Stage, peer: Peer): Promise<Table> {
  const rows: Cell[][] = [];
  for (const goal of [startUp, idleMemory, quoteCpu, libraryImport, queryAndChart])
    if (isChosen(`goals ${goal.name}`)) rows.push(...(await goal.measure(stage, peer)));
  return { title: "Goals", columns: GOAL_COLUMNS, rows };
}

async function* measuredTables(stage: Stage, peer: Peer): AsyncGenerator<Table> {
  yield await goalTable(stage, peer);
  if (isChosen("listing tokens")) yield await listingTokens(stage, peer);
  if (isChosen("job tokens")) yield await jobTokens();
  yield* await featureTables(stage, isChosen);
}

async function run(): Promise<void> {
  const stage = await openStage(flags.package, flags.fmpPort);
  const peer: Peer = {
    command: flags.peerCommand ? wordsOf(flags.peerCommand) : undefined,
    running: flags.peerUrl ? await attach(flags.peerUrl, flags.peerPid) : undefined,
  };
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, ${type()}, Node ${process.version}`;
  console.log(`Measured on ${machine}.\n`);
  const tables: Table[] = [];
  for await (const table of measuredTables(stage, peer)) {
    if (table.rows.length === 0) continue;
    tables.push(table);
    console.log(markdown(table));
  }
  if (tables.length === 0) throw new Error("No measurement has such a name. Try goals, tokens or features.");
  if (flags.json) writeFileSync(flags.json, `${JSON.stringify({ machine, tables }, null, 2)}\n`);
}

process.on("SIGINT", () => process.exit(130));
process.on("SIGTERM", () => process.exit(143));
await run().catch((error: Error) => program.error(error.message));
process.exit();
