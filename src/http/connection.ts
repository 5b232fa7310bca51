import type { McpServer } from "@modelcontextprotocol/server";
import { FmpError } from "../common/errors.js";
import { quoted } from "../common/nearest.js";
import { MODES, type Mode } from "../server/types.js";
import type { Unchecked } from "./body.js";
import { badRequest } from "./refusal.js";
import type { Caller, RequestContext, Services } from "./types.js";

function modeOf(text: string | undefined): Mode | undefined {
  const mode = MODES.find((name) => name === text?.trim().toLowerCase());
  if (mode || !text) return mode;
  throw badRequest(`Unknown mode ${quoted(text)}. Use one of ${MODES.join(", ")}.`);
}

/** The MCP server for one caller, narrowed by the URL's `toolsets` and `mode`. */
export function serverFor(c: RequestContext, { runtime, downloads, site }: Services, caller: Caller): McpServer {
  const toolsets = c.req.queries("toolsets")?.flatMap((list) => list.match(/[^\s,]+/g) ?? []);
  try {
    return runtime.serverFor({
      credentials: caller.credentials,
      files: downloads.sinkFor(caller.id, site.originFor(c.req.header("host"))),
      toolsets: toolsets?.length ? toolsets : undefined,
      mode: modeOf(c.req.query("mode")),
    });
  } catch (error) {
    throw error instanceof FmpError ? badRequest(error.message) : error;
  }
}

/** Names only: a key pasted in the wrong place has digits all through it, and stays out of the log. */
const NAME = /^(?=.{1,40}$)[a-z_/]+(\d+[a-z_]*)?$/i;
const nameOrNothing = (value: unknown) => (typeof value === "string" && NAME.test(value) ? value : undefined);

export function logMessage({ env: { entry } }: RequestContext, message: Unchecked | undefined): void {
  entry.rpc = nameOrNothing(message?.method);
  if (entry.rpc === "tools/call") entry.tool = nameOrNothing(message?.params?.name);
}

/** Runs `finish` when the response has been sent or its connection is lost, which may have happened already. */
export function whenClosed({ env: { outgoing } }: RequestContext, finish: () => void): void {
  if (outgoing.closed) finish();
  else outgoing.once("close", finish);
}
