import { createHash, randomUUID } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Store } from "./store.js";

const BLOCK = 4096;
const ENTRY_NAME = /^[0-9a-f]{64}(\.[\w-]+\.tmp)?$/;
const ABANDONED_AFTER_MS = 10 * 60_000;
/** Until a process has swept, one write in so many does, so that short-lived processes share the work too. */
const SWEEP_ODDS = 200;

const sha256 = (text: string, more: Uint8Array | string = "") =>
  createHash("sha256").update(text).update(more).digest("hex");

async function readEntry(folder: string, key: string): Promise<string | undefined> {
  const file = await readFile(join(folder, sha256(key)));
  const [checksum, entry] = [file.toString("utf8", 0, 64), file.subarray(64)];
  const newline = entry.indexOf("\n");
  const usable = Number(entry.toString("utf8", 0, newline)) > Date.now() && checksum === sha256(key, entry);
  return usable ? entry.toString("utf8", newline + 1) : undefined;
}

/** Our files in the folder, with the room that each takes. */
export async function diskEntries(folder: string): Promise<{ path: string; bytes: number; written: number }[]> {
  const entries = [];
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const file = ENTRY_NAME.test(name) ? await stat(path).catch(() => undefined) : undefined;
    if (file) entries.push({ path, bytes: Math.ceil(file.size / BLOCK) * BLOCK, written: file.mtimeMs });
  }
  return entries;
}

/** Keeps the newest entries that fit, and removes what a killed process left half-written. */
async function sweep(folder: string, maxBytes: number): Promise<void> {
  let kept = 0;
  for (const { path, bytes, written } of (await diskEntries(folder)).sort((a, b) => b.written - a.written)) {
    kept += bytes;
    const unwanted = path.endsWith(".tmp") ? written < Date.now() - ABANDONED_AFTER_MS : kept > maxBytes;
    if (unwanted) await rm(path, { force: true });
  }
}

/**
 * One owner-only file per entry, safe to share between processes: each is written under another name and renamed, and
 * carries a checksum, so a reader sees a whole entry or none.
 */
export function diskStore(folder: string, maxBytes = 256 * 2 ** 20): Store {
  const slack = maxBytes / 10;
  let writtenSinceSweep = 0;
  let hasSwept = false;
  let sweeping: Promise<void> | undefined;
  let made: Promise<unknown> | undefined;
  return {
    get: (key) => readEntry(folder, key).catch(() => undefined),
    async set(key, value, ttlMs) {
      const path = join(folder, sha256(key));
      const draft = `${path}.${randomUUID()}.tmp`;
      const entry = `${Date.now() + ttlMs}\n${value}`;
      try {
        made ??= mkdir(folder, { recursive: true, mode: 0o700 });
        await made;
        await writeFile(draft, sha256(key, entry) + entry, { mode: 0o600 });
        await rename(draft, path);
      } catch (error) {
        made = undefined;
        await rm(draft, { force: true }).catch(() => {});
        throw error;
      }
      writtenSinceSweep += entry.length + BLOCK;
      const isChosen = !hasSwept && Math.random() < Math.max(1 / SWEEP_ODDS, entry.length / slack);
      if (sweeping || (writtenSinceSweep < slack && !isChosen)) return;
      hasSwept = true;
      writtenSinceSweep = 0;
      sweeping = sweep(folder, maxBytes - slack).finally(() => {
        sweeping = undefined;
      });
      await sweeping;
    },
  };
}
