import { randomBytes } from "node:crypto";
import { basename } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { FmpError } from "../common/errors.js";
import type { FileSink } from "../results/types.js";
import type { Limiter, Store } from "../store/store.js";
import { fingerprint } from "./callers.js";
import { HOUR_MS, LIMITS } from "./limits.js";
import { Refusal, unavailable } from "./refusal.js";

const PIECES_PER_MEGABYTE = 4;
const PIECE_BYTES = 2 ** 20 / PIECES_PER_MEGABYTE;
/** Pieces outlast their link, so that a download that starts in time can finish. */
export const PIECE_LIFETIME_MS = 1.25 * HOUR_MS;

/** Stored after the pieces, so a link works only for a whole file. */
interface Listing {
  owner: string;
  name: string;
  bytes: number;
  pieces: number;
}

export type Downloads = ReturnType<typeof createDownloads>;

async function* piecesOf(content: Parameters<FileSink["save"]>[1]): AsyncGenerator<Buffer> {
  let piece = Buffer.allocUnsafe(PIECE_BYTES);
  let filled = 0;
  for await (const part of content instanceof Uint8Array ? [content] : content) {
    const bytes = Buffer.from(part);
    for (let taken = 0; taken < bytes.length; ) {
      if (filled === PIECE_BYTES) {
        yield piece;
        piece = Buffer.allocUnsafe(PIECE_BYTES);
        filled = 0;
      }
      const copied = bytes.copy(piece, filled, taken);
      filled += copied;
      taken += copied;
    }
  }
  yield piece.subarray(0, filled);
}

const tooLarge = (cause: string) => new FmpError("too_large", cause);

/** Exports as links that last an hour. Files are kept in pieces, so no replica ever holds a whole one in memory. */
export function createDownloads(store: Store, limiter: Limiter) {
  async function makeRoom(owner: string, piecesSoFar: number): Promise<void> {
    const { downloadMegabytes, callerDownloadMegabytesPerHour, serverDownloadMegabytesPerHour } = LIMITS;
    if (piecesSoFar >= downloadMegabytes * PIECES_PER_MEGABYTE)
      throw tooLarge(`A download holds at most ${downloadMegabytes} MB. Export fewer rows or columns.`);
    for (const [key, megabytes, whose] of [
      [`downloads:${owner}`, callerDownloadMegabytesPerHour, "This key's"],
      ["downloads", serverDownloadMegabytesPerHour, "This server's"],
    ] as const) {
      const waitMs = await limiter.take(key, megabytes * PIECES_PER_MEGABYTE, HOUR_MS);
      if (waitMs === 0) continue;
      const minutes = Math.ceil(waitMs / 60_000);
      throw tooLarge(`${whose} ${megabytes} MB of downloads an hour are used up. Try again in ${minutes} minutes.`);
    }
  }

  // The store's own error may name a path on the server.
  const put = (key: string, value: string, ttlMs: number) =>
    store.set(key, value, ttlMs).catch(() => {
      throw new FmpError("outage", "The server cannot store downloads just now. Try again later.", { retryable: true });
    });

  async function* read(key: string, pieces: number): AsyncGenerator<Uint8Array> {
    for (let index = 0; index < pieces; index++) {
      const piece = await store.get(`${key}:${index}`);
      if (piece === undefined) throw new Error("A piece of a download is gone.");
      yield Buffer.from(piece, "base64");
    }
  }

  return {
    sinkFor: (owner: string, origin: string): FileSink => ({
      async save(wantedName, content) {
        const id = randomBytes(24).toString("hex");
        const key = fingerprint(id);
        const name = basename(wantedName).replace(/^\.+|[^\w.-]+/g, "_") || "export";
        const listing: Listing = { owner, name: name.slice(-100), bytes: 0, pieces: 0 };
        for await (const piece of piecesOf(content)) {
          await makeRoom(owner, listing.pieces);
          await put(`${key}:${listing.pieces++}`, piece.toString("base64"), PIECE_LIFETIME_MS);
          listing.bytes += piece.length;
        }
        await put(key, JSON.stringify(listing), HOUR_MS);
        return `${origin}/downloads/${id}/${listing.name}`;
      },
    }),

    /** The link is the credential, since a browser has no other. A request that names another key is still refused. */
    async open(id: string, caller: string | undefined) {
      const key = fingerprint(id);
      const stored = await store.get(key).catch(() => {
        throw unavailable("Downloads cannot be read just now. Try again shortly.");
      });
      const listing: Listing | undefined = stored && JSON.parse(stored);
      if (!listing || (caller && caller !== listing.owner))
        throw new Refusal(404, "not_found", "There is no such download. Links last an hour; export the result again.");
      const headers = {
        "content-type": getMimeType(listing.name) ?? "application/octet-stream",
        "content-length": String(listing.bytes),
        "content-disposition": `attachment; filename="${listing.name}"`,
        "content-security-policy": "default-src 'none'; sandbox",
        "x-content-type-options": "nosniff",
        "cache-control": "no-store",
      };
      return { headers, content: read(key, listing.pieces) };
    },
  };
}
