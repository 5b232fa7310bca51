// What the server costs a model's context, in o200k tokens.
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { MODES } from "../../src/server/types.js";
import type { Peer } from "./goals/goal.js";
import { ourServer, type Server, start, withServer } from "./servers.js";
import type { Stage } from "./stage.js";
import type { Cell, Table } from "./table.js";

const JOBS = "test/results/jobs.test.ts";

async function listing({ client }: Server) {
  const { tools } = await client.listTools();
  return { tools: tools.length, tokens: countTokens(JSON.stringify(tools)) };
}

export async function listingTokens(stage: Stage, { command, running }: Peer): Promise<Table> {
  const peer = await (running ? listing(running) : command && withServer(start(stage, command), listing));
  const rows: Cell[][] = [];
  for (const flags of [...MODES.map((mode) => ["--mode", mode]), ["--toolsets", "core"]]) {
    const { tools, tokens } = await withServer(start(stage, ourServer(stage, "stdio", flags)), listing);
    rows.push([`\`${flags.join(" ")}\``, tools, tokens, peer && peer.tokens / tokens]);
  }
  if (peer) rows.push(["Peer", peer.tools, peer.tokens, 1]);
  return { title: "Listing tokens", columns: ["Listing", "Tools", "Tokens", "Ratio"], rows };
}

/** The recipes' tests check each job's answer and count its tokens, so they are run and their counts collected. */
export async function jobTokens(): Promise<Table> {
  const { startVitest } = await import("vitest/node");
  const vitest = await startVitest("test", [JOBS], { watch: false, reporters: [{}] });
  await vitest.close();
  const files = vitest.state.getTestModules();
  if (files.length === 0 || !files.every((file) => file.ok())) throw new Error(`Failed: npx vitest run ${JOBS}`);
  const tests = files.flatMap((file) => [...file.children.allTests()]);
  const rows = tests.flatMap((test) =>
    test.annotations().map(({ message }) => {
      const [ours = NaN, plain = NaN] = message.match(/\d+/g)?.map(Number) ?? [];
      return [test.name.replace(/^./, (first) => first.toUpperCase()), ours, plain, plain / ours];
    }),
  );
  return { title: "Job tokens", columns: ["Job", "Tokens", "The same replies as indented JSON", "Ratio"], rows };
}
