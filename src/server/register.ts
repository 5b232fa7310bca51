import { looseObject } from "zod";
import type { Arguments, PortableSchema } from "../common/descriptor.js";
import { memoryLimiter, memoryStore } from "../store/memory.js";
import { allTools, catalogue } from "../tools/catalogue.js";
import { withoutMentions } from "../tools/mentions.js";
import { namesOf } from "../tools/names.js";
import { resultTools } from "../tools/results/index.js";
import type { SelectionOptions } from "../tools/selection.js";
import type { Tool } from "../tools/tool.js";
import { invoke } from "./invoke.js";
import { GUIDE_TOOLS, listingOf } from "./menu.js";
import { type Notify, type ProgressToken, progressSender } from "./progress.js";
import { createServices, resultStoreFor } from "./services.js";
import type { ServerOptions } from "./types.js";

/** An `McpServer` from `@modelcontextprotocol/server` or from `@modelcontextprotocol/sdk`. */
export interface HostServer {
  registerTool(name: string, config: never, handler: never): unknown;
}

export type RegisterOptions = Omit<ServerOptions, keyof SelectionOptions | "mode">;

/** Without a key it uses `FMP_API_KEY` from the environment. */
export type RegisterTools = (server: HostServer, apiKeyOrOptions?: string | RegisterOptions) => void;

/** What a tool handler is told of its request: under `mcpReq` in SDK 2, and at the top in SDK 1. */
interface HostRequest {
  signal: AbortSignal;
  _meta?: { progressToken?: ProgressToken };
}
type HostContext = { mcpReq: HostRequest & { notify: Notify } } | (HostRequest & { sendNotification: Notify });

/** What the registrations on one server share, so that they keep to one rate limit and can query each other's results. */
const hosts = new WeakMap<HostServer, ReturnType<typeof newHost>>();

function newHost(options: RegisterOptions) {
  const absent = new Set([...namesOf([...allTools(), ...resultTools]), ...GUIDE_TOOLS]);
  return { absent, cache: memoryStore(), limiter: memoryLimiter(), results: resultStoreFor(options) };
}

function withEnvironment(given: RegisterOptions): RegisterOptions {
  const { env } = process;
  return {
    ...given,
    apiKey: given.apiKey || env.FMP_API_KEY || env.FMP_ACCESS_TOKEN || env.FINANCIAL_MODELING_PREP_API_KEY,
    fredApiKey: given.fredApiKey || env.FRED_API_KEY,
    baseUrl: given.baseUrl || env.FMP_BASE_URL || undefined,
    fredBaseUrl: given.fredBaseUrl || env.FRED_BASE_URL || undefined,
  };
}

/**
 * Lists as the given schema but lets every argument through. A typed zod schema would have the host strip a misspelt
 * argument unseen, and refuse a forgivable one, before our own check saw either.
 */
function passThrough(listed: PortableSchema) {
  const schema = looseObject({});
  schema._zod.toJSONSchema = () => ({ ...listed });
  return schema;
}

function register(server: HostServer, tools: readonly Tool[], given: Parameters<RegisterTools>[1]): void {
  const options = withEnvironment(typeof given === "string" ? { apiKey: given } : { ...given });
  const host = hosts.get(server) ?? newHost(options);
  hosts.set(server, host);
  const { absent, cache, limiter, results } = host;
  const services = createServices({ cache, limiter, ...options }, results);
  const tailor = (text: string) => withoutMentions(text, (name) => absent.has(name));
  const added = tools.filter((tool) => absent.delete(tool.name));

  for (const tool of added) {
    // The host does not serve the page that a tool's `_meta` points to.
    const { name, inputSchema, _meta, ...config } = listingOf(tool, tailor);
    const reach = { find: () => tool, has: (other: string) => !absent.has(other), tailor };
    const handler = (input: Arguments, context: HostContext) => {
      const request = "mcpReq" in context ? context.mcpReq : { ...context, notify: context.sendNotification };
      const onProgress = progressSender(request._meta?.progressToken, request.notify);
      return invoke({ name, input, reach, services, credentials: options, signal: request.signal, onProgress });
    };
    server.registerTool(name, { ...config, inputSchema: passThrough(inputSchema) } as never, handler as never);
  }
}

export const registrar =
  (module: string): RegisterTools =>
  (server, apiKeyOrOptions) =>
    register(server, catalogue().find(({ name }) => name === module)?.tools ?? [], apiKeyOrOptions);

/** Adds the `compute…` tools to your own MCP server. */
export const registerAnalyticsTools = registrar("analytics");

/** Adds `query_results`, `chart_result` and `export_result`. They reach the results of tools with the same key. */
export const registerResultTools: RegisterTools = (server, apiKeyOrOptions) =>
  register(server, resultTools, apiKeyOrOptions);
