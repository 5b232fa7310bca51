import { statSync } from "node:fs";
import { mkdir, opendir, rm, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";

const DAY_MS = 86_400_000;

/** Longer than any token lives. */
export const USED_ID_RETENTION_MS = 370 * DAY_MS;

/** Ids that may be used once. This is a record and not a cache: when it cannot be reached, its methods reject. */
export interface UsedIds {
  /** True for exactly one of all callers, in any process, that ever claim this id. */
  claim(id: string): Promise<boolean>;
  claimedAt(id: string): Promise<number | undefined>;
  revoke(id: string): Promise<void>;
  isRevoked(id: string): Promise<boolean>;
}

export const revocationOf = (id: string): string => `revoked-${id}`;

/** One empty file per id, since creating a file is atomic across processes. Ids must be fit for file names. */
export function fileUsedIds(folder: string): UsedIds {
  let sweptAt = 0;
  const ids: UsedIds = {
    async claim(id) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      if (Date.now() - sweptAt > DAY_MS) {
        sweptAt = Date.now();
        sweep(folder).catch(() => {});
      }
      try {
        await writeFile(join(folder, id), "", { flag: "wx", mode: 0o600, flush: true });
        return true;
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
        throw error;
      }
    },
    // Asked on every request. The asynchronous `stat` costs ten times as much, most of it in making an error.
    claimedAt: async (id) => statSync(join(folder, id), { throwIfNoEntry: false })?.mtimeMs,
    revoke: async (id) => void (await ids.claim(revocationOf(id))),
    isRevoked: async (id) => (await ids.claimedAt(revocationOf(id))) !== undefined,
  };
  return ids;
}

async function sweep(folder: string): Promise<void> {
  for await (const { name } of await opendir(folder)) {
    const file = join(folder, name);
    if (Date.now() - (await stat(file)).mtimeMs > USED_ID_RETENTION_MS) await rm(file, { force: true });
  }
}
