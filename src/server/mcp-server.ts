import { McpServer, ProtocolError, ProtocolErrorCode, ResourceNotFoundError } from "@modelcontextprotocol/server";
import manifest from "../../package.json" with { type: "json" };
import { didYouMean, quoted } from "../common/nearest.js";
import { namesOf } from "../tools/names.js";
import { withoutKeys } from "./failure.js";
import { promptsFor } from "./guidance/prompts.js";
import { resourcesFor } from "./guidance/resources.js";
import { invoke } from "./invoke.js";
import type { Menu } from "./menu.js";
import { progressSender } from "./progress.js";
import type { Services } from "./services.js";
import type { Connection } from "./types.js";

const IDENTITY = { name: manifest.name, version: manifest.version };

/** Lists and pages depend on the options and the URL, never on who asks. */
const SAME_FOR_ALL = { ttlMs: 3_600_000, cacheScope: "public" } as const;
const CACHE_HINTS = {
  "tools/list": SAME_FOR_ALL,
  "prompts/list": SAME_FOR_ALL,
  "resources/list": SAME_FOR_ALL,
  "resources/templates/list": SAME_FOR_ALL,
  "resources/read": SAME_FOR_ALL,
};

/** Over HTTP this runs for every request, so it only sets handlers over a menu that is already made. */
export function mcpServer(menu: Menu, services: Services, { credentials, files }: Connection): McpServer {
  const mcp = new McpServer(IDENTITY, { instructions: menu.instructions, cacheHints: CACHE_HINTS });
  const { server } = mcp;
  const refusal = (message: string) =>
    new ProtocolError(ProtocolErrorCode.InvalidParams, withoutKeys(message, credentials));
  server.registerCapabilities({ tools: { listChanged: menu.mayChange }, resources: {}, prompts: {} });

  server.setRequestHandler("tools/list", () => ({ tools: menu.listing }));
  server.setRequestHandler("tools/call", ({ params: { name, arguments: input = {} } }, { mcpReq }) => {
    if (!menu.knows(name)) {
      const names = new Set([...namesOf(menu.listing), ...namesOf(menu.selection.dataTools)]);
      throw refusal(`Unknown tool ${quoted(name)}.${didYouMean(name, names)}`);
    }
    const onProgress = progressSender(mcpReq._meta?.progressToken, mcpReq.notify);
    return invoke({ name, input, reach: menu, services, credentials, files, signal: mcpReq.signal, onProgress });
  });

  server.setRequestHandler("resources/templates/list", () => ({ resourceTemplates: [] }));
  server.setRequestHandler("resources/list", () => ({
    resources: resourcesFor(menu).map(({ read, ...listed }) => listed),
  }));
  server.setRequestHandler("resources/read", async ({ params: { uri } }) => {
    const resource = resourcesFor(menu).find((one) => one.uri === uri);
    if (!resource) throw new ResourceNotFoundError(uri);
    return { contents: [{ uri, mimeType: resource.mimeType, text: await resource.read() }] };
  });

  server.setRequestHandler("prompts/list", () => ({ prompts: promptsFor(menu).map(({ write, ...listed }) => listed) }));
  server.setRequestHandler("prompts/get", ({ params: { name, arguments: input = {} } }) => {
    const prompts = promptsFor(menu);
    const prompt = prompts.find((one) => one.name === name);
    if (!prompt) throw refusal(`Unknown prompt ${quoted(name)}.${didYouMean(name, namesOf(prompts))}`);
    try {
      const content = { type: "text" as const, text: prompt.write(input) };
      return { description: prompt.description, messages: [{ role: "user" as const, content }] };
    } catch (error) {
      throw refusal((error as Error).message);
    }
  });
  return mcp;
}
