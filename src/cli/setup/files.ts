import { randomUUID } from "node:crypto";
import {
  access,
  chown,
  constants,
  mkdir,
  readFile,
  readlink,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, resolve, sep } from "node:path";

const OWNER_ONLY = { file: 0o600, folder: 0o700 };
const LARGEST_MB = 100;

export interface TextFile {
  text: string;
  /** Undefined when there is no such file. */
  bytes?: Buffer;
  /** Other text as this file would hold it, behind the same byte-order mark. */
  encode(text: string): Buffer;
}

export const lineEndOf = (text: string): string => /\r\n|\r|\n/.exec(text)?.[0] ?? "\n";

/** The text, ready for another line. */
export const withLastLineEnded = (text: string): string => (/[^\r\n]$/.test(text) ? text + lineEndOf(text) : text);

export const shortPath = (path: string): string =>
  path.startsWith(homedir() + sep) ? `~${path.slice(homedir().length)}` : path;

const codeOf = (error: unknown) => (error as NodeJS.ErrnoException).code;

function undefinedIfAbsent(error: unknown): undefined {
  if (codeOf(error) !== "ENOENT") throw error;
}

/** Why a file could not be used, and what to do about it. */
export function fileFault(path: string, error: unknown): string {
  const code = codeOf(error);
  if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") return `${path} is not UTF-8 text. Save it as UTF-8.`;
  if (code) return `${path} cannot be read or written (${code}). Check it, its folder's permissions and the disk.`;
  return `${path} ${(error as Error).message}`;
}

export async function readTextFile(path: string): Promise<TextFile> {
  const found = await stat(path).catch(undefinedIfAbsent);
  if (!found) return { text: "", encode: (text) => Buffer.from(text) };
  if (!found.isFile()) throw new Error("is not a file. Move it away.");
  if (found.size > LARGEST_MB * 2 ** 20) throw new Error(`is larger than ${LARGEST_MB} MB. Edit it by hand.`);
  const bytes = await readFile(path);
  const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  const mark = bytes.subarray(0, bytes.length - Buffer.byteLength(text));
  return { text, bytes, encode: (edited) => Buffer.concat([mark, Buffer.from(edited)]) };
}

/** Where a chain of links ends, even if nothing is there yet. */
async function linkTarget(path: string): Promise<string> {
  const real = await realpath(path).catch(undefinedIfAbsent);
  if (real) return real;
  const link = await readlink(path).catch(undefinedIfAbsent);
  return link ? linkTarget(resolve(await realpath(dirname(path)), link)) : path;
}

/** A rename would get past a file that its owner has made read-only. */
export const checkWritable = (path: string): Promise<void> => access(path, constants.W_OK).catch(undefinedIfAbsent);

/** Writes an owner-only file in one step, through any link: whatever stops the process, it is wholly old or wholly new. */
export async function replaceFile(path: string, bytes: Buffer): Promise<void> {
  await checkWritable(path);
  const target = await linkTarget(path);
  const draft = `${target}.${randomUUID()}.tmp`;
  await mkdir(dirname(target), { recursive: true, mode: OWNER_ONLY.folder });
  const old = await stat(target).catch(undefinedIfAbsent);
  try {
    await writeFile(draft, bytes, { mode: OWNER_ONLY.file, flush: true });
    // Under sudo, the file would otherwise become root's alone.
    if (old && process.getuid?.() === 0) await chown(draft, old.uid, old.gid);
    await rename(draft, target);
  } finally {
    await rm(draft, { force: true });
  }
}
