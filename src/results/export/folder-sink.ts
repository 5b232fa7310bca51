import { randomUUID } from "node:crypto";
import { link, mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { extname, join, resolve } from "node:path";
import { invalidArgument } from "../../common/errors.js";
import type { FileSink } from "../types.js";

const PARTIAL = /^\.fmp-toolbox-[\da-f-]{36}\.part$/;
const ABANDONED_MS = 600_000;
const LONGEST_STEM = 120;

const codeOf = (error: unknown) => (error instanceof Error && "syscall" in error && "code" in error ? error.code : "");

/** Removes what a killed process left half written. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of (await readdir(folder)).filter((entry) => PARTIAL.test(entry))) {
    const path = join(folder, name);
    if ((await stat(path)).mtimeMs < Date.now() - ABANDONED_MS) await rm(path);
  }
}

/** Gives the finished file its name, unless that is taken. */
async function claim(partial: string, path: string): Promise<boolean> {
  try {
    await link(partial, path).catch(async (error) => {
      if (codeOf(error) === "EEXIST") throw error;
      // Some file systems have no hard links.
      await (await open(path, "wx")).close();
      await rename(partial, path);
    });
    return true;
  } catch (error) {
    if (codeOf(error) === "EEXIST") return false;
    throw error;
  }
}

async function saveIn(folder: string, name: string, bytes: Parameters<FileSink["save"]>[1]): Promise<string> {
  const safe = name.replace(/[^\w.-]+/g, "-").replace(/\.{2,}/g, ".");
  const extension = extname(safe);
  const stem =
    safe
      .slice(0, safe.length - extension.length)
      .replace(/^[.-]+/, "")
      .slice(-LONGEST_STEM) || "export";
  await mkdir(folder, { recursive: true });
  await removeAbandoned(folder).catch(() => {});
  const partial = join(folder, `.fmp-toolbox-${randomUUID()}.part`);
  try {
    await writeFile(partial, bytes, { flag: "wx", flush: true });
    for (let copy = 1; ; copy++) {
      const path = join(folder, `${stem}${copy > 1 ? `-${copy}` : ""}${extension}`);
      if (await claim(partial, path)) return path;
    }
  } finally {
    await rm(partial, { force: true });
  }
}

/** Saves files in one folder, whole or not at all, and never over another. */
export function folderSink(dir?: string): FileSink {
  return {
    async save(name, bytes) {
      const folder = resolve(dir ?? join(homedir(), "Downloads", "fmp-toolbox"));
      try {
        return await saveIn(folder, name, bytes);
      } catch (error) {
        const code = codeOf(error);
        if (!code) throw error;
        const cause = code === "ENOSPC" || code === "EDQUOT" ? "the disk is full" : "it cannot be written to";
        throw invalidArgument(
          `Nothing was saved in ${folder}: ${cause} (${code}). Fix that, or choose another folder with --export-dir.`,
        );
      }
    },
  };
}
