import { existsSync, realpathSync } from "node:fs";
import { cp, readdir, readFile, rm, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { invalidArgument } from "../../common/errors.js";
import { folders } from "../environment.js";
import { commonOptions } from "../options.js";
import { withHome } from "../server-options.js";

export const ENTRY_NAME = "fmp-toolbox";

/** How a client starts the server. Every path is absolute, so it needs no PATH, shell or working folder. */
export interface Entry {
  command: string;
  args: string[];
  env?: Record<string, string>;
}

const SCRIPT = "dist/cli/main.js";
/** The bundle lies two folders below the package. */
const packageFolder = () => fileURLToPath(new URL("../..", import.meta.url));
export const runningScript = (): string => join(packageFolder(), SCRIPT);

/** Where npx, pnpm dlx, yarn dlx and bunx unpack what they run. Cleaning a cache removes it. */
const DISPOSABLE = /[\\/](_npx|dlx|dlx-\d+|bunx-[^\\/]+)[\\/].*node_modules[\\/]/;

/** The folder that the entry runs: this copy of the package, or the place for a lasting copy of it. */
const lastingFolder = () => (DISPOSABLE.test(packageFolder()) ? join(folders().data, "app") : packageFolder());

async function differs(source: string, copy: string): Promise<boolean> {
  if (!existsSync(copy) || (await stat(source)).isDirectory()) return true;
  return !(await readFile(source)).equals(await readFile(copy));
}

/** Copies the command out of a disposable cache, and says where to. It is bundled, so it needs no other package. */
export async function keepCommand(): Promise<string | undefined> {
  const folder = lastingFolder();
  if (folder === packageFolder()) return undefined;
  for (const part of ["package.json", "dist/assets", "dist/cli"])
    await cp(join(packageFolder(), part), join(folder, part), { recursive: true, filter: differs });
  // Compiled code that an older version left behind must not be taken for this one's.
  for (const name of await readdir(folder, { recursive: true }))
    if (!existsSync(join(packageFolder(), name))) await rm(join(folder, name), { recursive: true, force: true });
  return folder;
}

/** Homebrew and snap keep each version in a folder that an upgrade removes, and a link to the current one. */
const NODE_LINKS = [
  "/opt/homebrew/bin/node",
  "/usr/local/bin/node",
  "/home/linuxbrew/.linuxbrew/bin/node",
  "/snap/node/current/bin/node",
];

const lastingNode = () =>
  NODE_LINKS.find((link) => existsSync(link) && realpathSync(link) === process.execPath) ?? process.execPath;

/** The options given to this command, as flags or as variables, spelt as flags. */
function serverArguments(program: Command): string[] {
  const local = new Set(commonOptions().map(({ long }) => long));
  local.delete("--transport");
  return program.options.flatMap((option) => {
    const { long = "", required, flags } = option;
    const source = program.getOptionValueSource(option.attributeName());
    const value: unknown = program.getOptionValue(option.attributeName());
    if (source === "cli" && !local.has(long) && value !== "stdio")
      throw invalidArgument(`setup adds a local server, so it does not take ${long}. See docs/hosting.md.`);
    if (!local.has(long) || (source !== "cli" && source !== "env")) return [];
    if (!required) return [long];
    return [long, flags.endsWith("<path>") ? resolve(withHome(String(value))) : String(value)];
  });
}

/** A client passes on few of the shell's variables. These decide where the key is found and where it is sent. */
function serverVariables(): [string, string][] {
  const usesXdg = process.platform !== "darwin" && process.platform !== "win32";
  const names = ["FMP_BASE_URL", "FRED_BASE_URL", ...(usesXdg ? ["XDG_CONFIG_HOME", "XDG_CACHE_HOME"] : [])];
  return names.flatMap((name): [string, string][] => {
    const value = process.env[name];
    return value ? [[name, value]] : [];
  });
}

export function entryFor(program: Command): Entry {
  const variables = serverVariables();
  return {
    command: lastingNode(),
    args: [join(lastingFolder(), SCRIPT), ...serverArguments(program)],
    ...(variables.length > 0 && { env: Object.fromEntries(variables) }),
  };
}
