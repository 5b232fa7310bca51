// The MCP SDK's declarations use Node's types without saying so.
/// <reference types="node" preserve="true" />
import type { McpServer } from "@modelcontextprotocol/server";
import { createRuntime } from "./server/runtime.js";
import type { Connection, ServerOptions } from "./server/types.js";

export * from "../generated/register.js";
export { FmpError, type FmpErrorKind } from "./common/errors.js";
export {
  type HostServer,
  type RegisterOptions,
  type RegisterTools,
  registerAnalyticsTools,
  registerResultTools,
} from "./server/register.js";
export type { Mode, ServerOptions } from "./server/types.js";

/** The whole MCP server, ready to connect to a transport. It uses the keys in the options. */
export function createServer(options: ServerOptions & Pick<Connection, "listMayChange"> = {}): McpServer {
  const { apiKey, fredApiKey, listMayChange } = options;
  return createRuntime(options).serverFor({ credentials: { apiKey, fredApiKey }, listMayChange });
}
