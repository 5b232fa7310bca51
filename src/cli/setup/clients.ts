import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { invalidArgument } from "../../common/errors.js";
import { didYouMean, quoted } from "../../common/nearest.js";

/** An application that starts MCP servers. */
export interface Assistant {
  id: string;
  title: string;
  aliases?: readonly string[];
  /** Its settings for the user, whether or not the file exists yet. */
  file: string;
  /** The key of the map of servers in that file. */
  map: string;
  installed: boolean;
}

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
  exists(path: string): boolean;
}

const thisMachine = (): Machine => ({
  platform: process.platform,
  home: homedir(),
  env: process.env,
  exists: existsSync,
});

export function assistants({ platform, home, env, exists }: Machine = thisMachine()): Assistant[] {
  const isWindows = platform === "win32";
  const { join } = isWindows ? win32 : posix;
  const xdg = (platform !== "darwin" && env.XDG_CONFIG_HOME) || join(home, ".config");
  const config = isWindows ? env.APPDATA || join(home, "AppData/Roaming") : xdg;
  const apps = platform === "darwin" ? join(home, "Library/Application Support") : config;
  const storePackages = join(env.LOCALAPPDATA || join(home, "AppData/Local"), "Packages");
  const storeClaude = isWindows ? [join(storePackages, "Claude_pzs8sxrjxfjjc/LocalCache/Roaming/Claude")] : [];

  /** In the first of the folders that exists, else in the usual one. */
  function located(name: string, usual: string, folders = [usual]) {
    const folder = folders.find(exists);
    return { file: join(folder ?? usual, name), installed: folder !== undefined, map: "mcpServers" };
  }
  const claude = join(apps, "Claude");
  const claudeCode = join(home, ".claude.json");
  const windsurf = join(home, ".codeium/windsurf");
  return [
    {
      id: "claude-desktop",
      title: "Claude Desktop",
      ...located("claude_desktop_config.json", claude, [...storeClaude, claude]),
    },
    {
      id: "claude-code",
      title: "Claude Code",
      file: claudeCode,
      map: "mcpServers",
      installed: exists(claudeCode) || exists(join(home, ".claude")),
    },
    { id: "cursor", title: "Cursor", ...located("mcp.json", join(home, ".cursor")) },
    { id: "vscode", title: "VS Code", ...located("mcp.json", join(apps, "Code/User")), map: "servers" },
    {
      id: "windsurf",
      title: "Windsurf",
      aliases: ["devin"],
      ...located("mcp_config.json", windsurf, [windsurf, join(config, "devin")]),
    },
    { id: "gemini-cli", title: "Gemini CLI", aliases: ["gemini"], ...located("settings.json", join(home, ".gemini")) },
    {
      id: "codex",
      title: "Codex",
      ...located("config.toml", env.CODEX_HOME || join(home, ".codex")),
      map: "mcp_servers",
    },
    {
      id: "zed",
      title: "Zed",
      ...located("settings.json", join(config, isWindows ? "Zed" : "zed")),
      map: "context_servers",
    },
  ];
}

export const idsOf = (list: readonly Assistant[]): string => list.map(({ id }) => id).join(", ");

const letters = (name: string) => name.toLowerCase().replace(/[^a-z]/g, "");

/** Names as people type them, such as "VS Code". `all` stands for those that are installed. */
export function assistantsNamed(names: readonly string[], known: readonly Assistant[]): Assistant[] {
  const named = names.flatMap((name) => {
    if (letters(name) === "all") return known.filter(({ installed }) => installed);
    const found = known.find(({ id, aliases = [] }) => [id, ...aliases].map(letters).includes(letters(name)));
    if (found) return found;
    const close = didYouMean(
      name,
      known.map(({ id }) => id),
    );
    throw invalidArgument(`Unknown client ${quoted(name)}.${close} The clients are: ${idsOf(known)}.`);
  });
  return [...new Set(named)];
}
