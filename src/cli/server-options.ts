import { readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";
import { invalidArgument } from "../common/errors.js";
import type { ServerOptions } from "../server/types.js";
import { diskStore } from "../store/disk.js";
import { layeredStore } from "../store/layered.js";
import { memoryStore } from "../store/memory.js";
import { findKeys, folders } from "./environment.js";
import { type Flags, textFormat } from "./options.js";

export const replyCacheFolder = (): string => join(folders().cache, "replies");

/** An MCP client starts the command without a shell, which would have done this. */
export const withHome = (path: string): string => path.replace(/^~(?=$|[/\\])/, homedir);

async function readToolsetsFile(path: string): Promise<ServerOptions["customToolsets"]> {
  const { parseJsonc } = await import("./jsonc.js");
  const bytes = await readFile(path).catch(({ code }) => {
    throw invalidArgument(`The toolsets file ${path} could not be read (${code}). Check --toolsets-file.`);
  });
  try {
    // The server checks the shape.
    return parseJsonc(new TextDecoder().decode(bytes)) as ServerOptions["customToolsets"];
  } catch (error) {
    throw invalidArgument(`The toolsets file ${path} is not JSON in UTF-8: ${(error as Error).message}.`);
  }
}

/** The flags, the environment and the user's files, as the options that the server and client take. */
export async function serverOptions(flags: Flags): Promise<ServerOptions> {
  const { toolsets, excludeTools, mode, maxTokens, maxCalls, rateLimit, timeout, cacheTtl, demo } = flags;
  // A host outlives its quotes many times over, and a file for each would double what one costs.
  const briefestOnDisk = flags.transport === "stdio" ? 0 : 30_000;
  const keys = demo ? {} : findKeys();
  return {
    ...{ toolsets, excludeTools, mode, maxTokens, maxCalls, rateLimit, timeout, cacheTtl, demo },
    format: textFormat(flags),
    customToolsets: flags.toolsetsFile ? await readToolsetsFile(withHome(flags.toolsetsFile)) : undefined,
    exportDir: flags.exportDir && withHome(flags.exportDir),
    apiKey: keys.fmp?.value,
    fredApiKey: keys.fred?.value,
    baseUrl: process.env.FMP_BASE_URL,
    fredBaseUrl: process.env.FRED_BASE_URL,
    cache: flags.cache && layeredStore(memoryStore(), diskStore(replyCacheFolder()), briefestOnDisk),
  };
}
