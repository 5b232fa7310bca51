import type { McpServer } from "@modelcontextprotocol/server";
import { FmpError } from "../common/errors.js";
import { quoted } from "../common/nearest.js";
import { type Connection, MODES, type Mode } from "../server/types.js";
import type { Unchecked } from "./body.js";
import { type Exchange, header } from "./exchange.js";
import { badRequest } from "./refusal.js";
import type { Caller, Services } from "./types.js";

function modeOf(text: string | undefined): Mode | undefined {
  const mode = MODES.find((name) => name === text?.trim().toLowerCase());
  if (mode || !text) return mode;
  throw badRequest(`Unknown mode ${quoted(text)}. Use one of ${MODES.join(", ")}.`);
}

/** Gives `use` one caller's connection, narrowed by the URL's `toolsets` and `mode`. */
export function withConnection<Value>(
  exchange: Exchange,
  { downloads, site }: Services,
  caller: Caller,
  use: (connection: Connection) => Value,
): Value {
  const toolsets = exchange.query?.getAll("toolsets").flatMap((list) => list.match(/[^\s,]+/g) ?? []);
  try {
    return use({
      credentials: caller.credentials,
      files: downloads.sinkFor(caller.id, site.originFor(header(exchange, "host"))),
      toolsets: toolsets?.length ? toolsets : undefined,
      mode: modeOf(exchange.query?.get("mode") ?? undefined),
    });
  } catch (error) {
    throw error instanceof FmpError ? badRequest(error.message) : error;
  }
}

export const serverFor = (exchange: Exchange, services: Services, caller: Caller): McpServer =>
  withConnection(exchange, services, caller, services.runtime.serverFor);

/** Logs names only, and not a key that was pasted in the place of one. */
export function logMessage({ entry }: Exchange, caller: Caller, message: Unchecked | undefined): void {
  const keys = Object.values(caller.credentials);
  const nameOrNothing = (value: unknown) =>
    typeof value === "string" && /^[\w/]{1,40}$/.test(value) && !keys.includes(value) ? value : undefined;
  entry.rpc = nameOrNothing(message?.method);
  if (entry.rpc === "tools/call") entry.tool = nameOrNothing(message?.params?.name);
}
