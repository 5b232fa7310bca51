import { LRUCache } from "lru-cache";
import { invalidArgument } from "../common/errors.js";
import { didYouMean, quoted } from "../common/nearest.js";
import { searchRows } from "../tools/meta/search-metrics.js";
import { Selection } from "../tools/selection.js";
import { execute, invoke } from "./invoke.js";
import { mcpServer } from "./mcp-server.js";
import { Menu } from "./menu.js";
import { createServices } from "./services.js";
import { type Connection, MODES, type Mode, type Runtime, type ServerOptions } from "./types.js";

const MOST_MENUS = 100;

function checkedMode(mode: Mode): Mode {
  if (MODES.includes(mode)) return mode;
  const next = didYouMean(String(mode), MODES) || ` Use one of ${MODES.join(", ")}.`;
  throw invalidArgument(`Unknown mode ${quoted(mode)}.${next}`, "mode");
}

/** Throws at once, with the nearest names, for a mode, toolset or excluded tool that does not exist. */
export function createRuntime(options: ServerOptions = {}): Runtime {
  const selection = Selection.of(options);
  const services = createServices(options);
  const menus = new LRUCache<string, Menu>({ max: MOST_MENUS });
  if (options.mode) checkedMode(options.mode);

  function menuFor({ toolsets = [], mode = options.mode }: Pick<Connection, "toolsets" | "mode">): Menu {
    const key = JSON.stringify([mode, toolsets]);
    let menu = menus.get(key);
    if (!menu) {
      const narrowed = selection.narrow(toolsets, (tool) => `Add ${tool.module} to toolsets in the server's URL.`);
      const usualMode = toolsets.length > 0 || options.toolsets?.length ? "flat" : "search";
      menu = new Menu(narrowed, checkedMode(mode ?? usualMode));
      menus.set(key, menu);
    }
    return menu;
  }

  return {
    selection,
    clientFor: services.clientFor,
    search: (query, limit) => searchRows(query, selection, limit),
    execute: (name, input, caller) => execute({ ...caller, name, input, services, reach: menuFor({ mode: "flat" }) }),
    callTool(connection, { name, input, signal }) {
      const reach = menuFor(connection);
      const { credentials, files } = connection;
      return reach.knows(name) ? invoke({ name, input, reach, services, credentials, files, signal }) : undefined;
    },
    serverFor(connection) {
      const shared = menuFor(connection);
      if (shared.mode !== "dynamic" || !connection.listMayChange) return mcpServer(shared, services, connection);
      const own = new Menu(shared.selection, "dynamic", () => mcp.server.sendToolListChanged());
      const mcp = mcpServer(own, services, connection);
      return mcp;
    },
  };
}
