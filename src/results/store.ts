import { randomInt } from "node:crypto";
import { invalidArgument } from "../common/errors.js";
import { quoted } from "../common/nearest.js";
import type { Store } from "../store/store.js";
import { sharedCopies } from "./shared.js";
import { type Kept, tabulate } from "./table/tabulate.js";
import type { Result, Results } from "./types.js";

const MEGABYTE = 2 ** 20;
const SWEEP_MS = 60_000;
const ID_LENGTH = 8;
const ID = /^r_[a-z0-9]{1,32}$/;

interface Usage {
  count: number;
  memoryBytes: number;
  diskBytes: number;
}

export interface ResultStoreOptions {
  /** Where other replicas can read results. Those over 16 MB stay with the replica that fetched them. */
  shared?: Store;
  /** Default: an hour. */
  lifetimeMs?: number;
  /** Past these bounds the least recently used results go. The newest always stays. */
  perOwner?: Partial<Usage>;
  overall?: Partial<Usage>;
  /** Where large results are spooled. Default: the system's temporary folder. */
  spoolDir?: string;
}

export interface ResultStore {
  forOwner(owner: string): Results;
}

const PER_OWNER: Usage = { count: 1000, memoryBytes: 48 * MEGABYTE, diskBytes: 2048 * MEGABYTE };
const OVERALL: Usage = { count: 20_000, memoryBytes: 192 * MEGABYTE, diskBytes: 8192 * MEGABYTE };

interface Entry extends Kept {
  owner: string;
  expires: number;
}

/** Entries from the least to the most recently used, and their sizes. */
class Shelf {
  readonly entries = new Map<string, Entry>();
  private memoryBytes = 0;
  private diskBytes = 0;

  put(entry: Entry): void {
    this.entries.set(entry.result.id, entry);
    this.memoryBytes += entry.memoryBytes;
    this.diskBytes += entry.spool?.diskBytes ?? 0;
  }

  take(entry: Entry): void {
    this.entries.delete(entry.result.id);
    this.memoryBytes -= entry.memoryBytes;
    this.diskBytes -= entry.spool?.diskBytes ?? 0;
  }

  /** The next entry that has to go for the shelf to keep its bounds. */
  surplus(bounds: Usage, newest: Entry): Entry | undefined {
    const crowded = this.entries.size > bounds.count || this.memoryBytes > bounds.memoryBytes;
    if (!crowded && this.diskBytes <= bounds.diskBytes) return undefined;
    for (const entry of this.entries.values()) if (entry !== newest && (crowded || entry.spool)) return entry;
    return undefined;
  }
}

export function createResultStore(options: ResultStoreOptions = {}): ResultStore {
  const { lifetimeMs = 3_600_000, spoolDir } = options;
  const perOwner = { ...PER_OWNER, ...options.perOwner };
  const overall = { ...OVERALL, ...options.overall };
  const copies = options.shared && sharedCopies(options.shared, lifetimeMs);
  const everything = new Shelf();
  const shelves = new Map<string, Shelf>();
  let sweepIsDue = false;

  function newId(): string {
    const id = `r_${randomInt(36 ** (ID_LENGTH - 1), 36 ** ID_LENGTH).toString(36)}`;
    return everything.entries.has(id) ? newId() : id;
  }

  function shelve(entry: Entry): Shelf {
    const shelf = shelves.get(entry.owner) ?? new Shelf();
    shelves.set(entry.owner, shelf);
    shelf.put(entry);
    everything.put(entry);
    return shelf;
  }

  function unshelve(entry: Entry): void {
    const shelf = shelves.get(entry.owner);
    shelf?.take(entry);
    if (shelf?.entries.size === 0) shelves.delete(entry.owner);
    everything.take(entry);
  }

  function discard(entry: Entry): void {
    unshelve(entry);
    entry.spool?.release();
    if (entry.expires > Date.now()) copies?.drop(entry.owner, entry.result.id);
  }

  function sweepLater(): void {
    if (sweepIsDue || everything.entries.size === 0) return;
    sweepIsDue = true;
    setTimeout(() => {
      for (const entry of everything.entries.values()) if (entry.expires <= Date.now()) discard(entry);
      sweepIsDue = false;
      sweepLater();
    }, SWEEP_MS).unref();
  }

  function keep(entry: Entry): void {
    const shelf = shelve(entry);
    const surplus = () => shelf.surplus(perOwner, entry) ?? everything.surplus(overall, entry);
    for (let old = surplus(); old; old = surplus()) discard(old);
    sweepLater();
  }

  async function find(owner: string, id: string): Promise<Result | undefined> {
    const entry = shelves.get(owner)?.entries.get(id);
    if (entry && entry.expires > Date.now()) {
      unshelve(entry);
      shelve(entry);
      return entry.result;
    }
    return copies?.read(owner, id);
  }

  return {
    forOwner: (owner) => ({
      owner,
      async add(dataset, work = {}) {
        const kept = await tabulate(newId(), dataset, work, spoolDir);
        keep({ ...kept, owner, expires: Date.now() + lifetimeMs });
        if (copies) await copies.write(owner, kept);
        return kept.result;
      },
      async get(typed) {
        const id = typed.trim().toLowerCase();
        if (!ID.test(id))
          throw invalidArgument(`${quoted(typed)} is not a result id. Use the r_... that starts an answer's notes.`);
        const result = await find(owner, id);
        if (result) return result;
        const kept = `results are kept for ${Math.ceil(lifetimeMs / 60_000)} minutes, while there is room`;
        throw invalidArgument(`Result ${id} is unknown or has expired (${kept}). Fetch the data again for a new id.`);
      },
    }),
  };
}
