import { checkArguments } from "../client/arguments.js";
import type { Arguments } from "../common/descriptor.js";
import { renderResult } from "../results/index.js";
import type { ToolResult } from "../results/types.js";
import { SwitchedOff } from "../tools/selection.js";
import { within } from "./deadline.js";
import { asInvented } from "./demo.js";
import { presentable, withoutKeys } from "./failure.js";
import type { Entry } from "./modes/offer.js";
import type { Services } from "./services.js";
import type { Caller, Outcome } from "./types.js";

const MAX_CALLS = 60;
const MAX_TOKENS = 8000;
/** Seconds. MCP clients give up after 60, and an error that says what to do is worth more than their silence. */
const DEADLINE = 55;

/** The tools within a caller's reach. */
export interface Reach {
  /** Throws for a tool that may not be called, saying how to get it. */
  find(name: string): Entry;
  has(name: string): boolean;
  /** The text without its pointers to tools that are out of reach. */
  tailor(text: string): string;
}

export interface Call extends Caller {
  name: string;
  input: Arguments;
  reach: Reach;
  services: Services;
}

/** The one call path: look up, check arguments, run, render, catch. It never throws. */
export async function invoke(call: Call): Promise<ToolResult> {
  const { format = "csv", maxTokens = MAX_TOKENS, timeout = 0 } = call.services.options;
  try {
    // An operator who lets one request wait longer than the deadline has a client that waits too.
    const outcome = await run(call, timeout < DEADLINE ? DEADLINE : timeout + DEADLINE);
    if ("reply" in outcome) return outcome.reply;
    const canQuery = call.reach.has("query_results");
    return await renderResult(outcome.result, { format, maxTokens, fields: outcome.fields, canQuery });
  } catch (thrown) {
    return { isError: true, content: [{ type: "text", text: `Error: ${failure(thrown, call, maxTokens).message}` }] };
  }
}

/** The same path for a caller who renders for itself and has no deadline. */
export async function execute(call: Call): Promise<Outcome> {
  try {
    return await run(call);
  } catch (thrown) {
    throw failure(thrown, call);
  }
}

async function run(call: Call, deadline?: number): Promise<Outcome> {
  const entry = call.reach.find(call.name);
  const { tool, input } = "route" in entry ? await entry.route(call.input) : { tool: entry, input: call.input };
  const naming = { tool: tool.name, unknownArgumentHint: tool.unknownArgumentHint };
  const { fields, refresh, ...args } = checkArguments(tool.parameters, input, naming);
  const context = await call.services.contextFor(call);
  const fetches = tool.annotations.openWorldHint;

  async function answer(signal?: AbortSignal): Promise<Outcome> {
    const budget = { left: call.services.options.maxCalls ?? MAX_CALLS };
    const options = { signal, budget, refresh: refresh === true, onProgress: call.onProgress };
    const running = tool.run(args, { ...context, options });
    const found = await (context.demo && fetches ? asInvented(tool, running, args, context.demo) : running);
    if ("content" in found) return { reply: found };
    const notes = found.notes.map((note) => call.reach.tailor(withoutKeys(note, call.credentials)));
    const result = await context.results.add({ ...found, notes }, { signal });
    return { result, fields: fields as string[] | undefined };
  }

  return deadline && fetches && !tool.bulk ? within(deadline, call.signal, answer) : answer(call.signal);
}

function failure(thrown: unknown, { credentials, reach }: Call, maxTokens = 0): Error {
  const tailor = thrown instanceof SwitchedOff ? String : reach.tailor;
  return presentable(thrown, (message) => tailor(withoutKeys(message, credentials)), maxTokens);
}
