import { randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { deserialize, serialize } from "node:v8";
import { deflateRaw, inflateRaw } from "node:zlib";
import { FmpError, invalidArgument } from "../../common/errors.js";
import type { Cell } from "../types.js";

const GIGABYTE = 2 ** 30;
const MOST_ON_DISK = 2 * GIGABYTE;
/** Of compressed rows, when the disk refuses them. */
const MOST_IN_MEMORY = 48 * 2 ** 20;

type Chunk = { firstRow: number; rowCount: number } & ({ position: number; length: number } | { packed: Buffer });

/** The file has no name once it is open, so nobody else can read it and even a killed process leaves nothing. */
async function openNameless(folder: string): Promise<FileHandle> {
  const path = join(folder, `fmp-toolbox-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}

/** Rows that are too many for memory, in a temporary file. */
export class Spool {
  diskBytes = 0;
  memoryBytes = 0;
  private readonly chunks: Chunk[] = [];
  private file?: FileHandle;
  private diskFailed = false;
  private rowCount = 0;
  /** The store, and each reader at work. */
  private holders = 1;

  constructor(private readonly folder = tmpdir()) {}

  async append(rows: readonly Cell[][]): Promise<void> {
    // Not JSON: parsing it interns every short string, and a million tickers then stay until a full collection.
    const bytes = serialize(rows);
    if (this.diskBytes + bytes.length > MOST_ON_DISK)
      throw new FmpError("too_large", `A result is limited to ${MOST_ON_DISK / GIGABYTE} GB. Ask for less at a time.`);
    const place = (await this.write(bytes)) ?? (await this.pack(bytes));
    this.chunks.push({ firstRow: this.rowCount, rowCount: rows.length, ...place });
    this.rowCount += rows.length;
  }

  async *batches(start = 0): AsyncIterable<Cell[][]> {
    if (this.holders === 0) throw invalidArgument("That result has just expired. Fetch the data again.");
    this.holders++;
    try {
      for (const chunk of this.chunks) {
        if (chunk.firstRow + chunk.rowCount <= start) continue;
        const rows: Cell[][] = deserialize(await this.read(chunk));
        yield start > chunk.firstRow ? rows.slice(start - chunk.firstRow) : rows;
      }
    } finally {
      this.release();
    }
  }

  release(): void {
    if (--this.holders === 0) this.file?.close().catch(() => {});
  }

  private async write(bytes: Buffer) {
    if (this.diskFailed) return undefined;
    try {
      this.file ??= await openNameless(this.folder);
      await this.file.appendFile(bytes);
    } catch {
      this.diskFailed = true;
      return undefined;
    }
    this.diskBytes += bytes.length;
    return { position: this.diskBytes - bytes.length, length: bytes.length };
  }

  private async pack(bytes: Buffer) {
    const packed = await promisify(deflateRaw)(bytes, { level: 1 });
    this.memoryBytes += packed.length;
    if (this.memoryBytes <= MOST_IN_MEMORY) return { packed };
    throw new FmpError(
      "too_large",
      `This result is too large for memory, and ${this.folder} is full or read-only. Free some space there, or point TMPDIR at another folder.`,
    );
  }

  private async read(chunk: Chunk): Promise<Buffer> {
    if ("packed" in chunk) return promisify(inflateRaw)(chunk.packed);
    const bytes = Buffer.alloc(chunk.length);
    await this.file?.read(bytes, 0, chunk.length, chunk.position);
    return bytes;
  }
}
