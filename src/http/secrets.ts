import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { link, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { invalidArgument } from "../common/errors.js";
import type { HostOptions } from "./types.js";

const SHORTEST = 32;
const HOW_TO_MAKE_ONE = "Make one with: openssl rand -hex 32";

/** Linking is atomic and never replaces, so processes that start together all end up with the same secret. */
async function makeSecret(file: string): Promise<void> {
  const draft = `${file}.${randomBytes(6).toString("hex")}.tmp`;
  await mkdir(dirname(file), { recursive: true, mode: 0o700 });
  try {
    await writeFile(draft, `${randomBytes(32).toString("hex")}\n`, { mode: 0o600, flush: true });
    await link(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

async function storedSecrets(file: string): Promise<string[]> {
  try {
    if (!existsSync(file)) await makeSecret(file);
    return (await readFile(file, "utf8")).match(/\S+/g) ?? [];
  } catch (error) {
    throw invalidArgument(
      `The server's secret cannot be kept in ${file} (${(error as NodeJS.ErrnoException).code}). Make that folder writable, or set FMP_SERVER_SECRET. ${HOW_TO_MAKE_ONE}`,
    );
  }
}

/** The secrets that tokens are sealed with, newest first. There is no built-in one to fall back on. */
export async function loadSecrets({ secrets: given, configFolder }: HostOptions): Promise<readonly string[]> {
  const file = join(configFolder, "server-secret");
  const secrets = given?.length ? given : await storedSecrets(file);
  if (secrets.length > 0 && secrets.every((secret) => secret.length >= SHORTEST)) return secrets;
  const source = secrets === given ? "FMP_SERVER_SECRET (commas separate them)" : file;
  throw invalidArgument(`Each secret in ${source} must have at least ${SHORTEST} characters. ${HOW_TO_MAKE_ONE}`);
}
