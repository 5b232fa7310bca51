import { isDeepStrictEqual } from "node:util";
import type { Assistant } from "./clients.js";
import { ENTRY_NAME, type Entry } from "./entry.js";
import { checkWritable, readTextFile, replaceFile } from "./files.js";
import { isTable, type Table } from "./formats/format.js";
import { json } from "./formats/json.js";
import { toml } from "./formats/toml.js";

export interface Change {
  kind: "added" | "updated" | "removed" | "none";
  backup?: string;
}

const formatOf = ({ file }: Assistant) => (file.endsWith(".toml") ? toml : json);

/** The servers in a client's settings, and everything else there. */
function contents(assistant: Assistant, text: string): { servers: Table; rest: Table } {
  let document: unknown;
  try {
    // The copy has ordinary objects, whichever kind the parser makes.
    document = structuredClone(formatOf(assistant).parse(text));
  } catch (error) {
    throw new Error(`does not parse (${(error as Error).message}). Repair it, then run this again.`);
  }
  if (document === undefined) return { servers: {}, rest: {} };
  if (!isTable(document)) throw new Error("does not hold an object of settings. Repair it, then run this again.");
  const { [assistant.map]: servers = {}, ...rest } = document;
  if (!isTable(servers)) throw new Error(`has a "${assistant.map}" that is not a map of servers. Repair or delete it.`);
  return { servers, rest };
}

export const serversOf = async (assistant: Assistant): Promise<Table> =>
  contents(assistant, (await readTextFile(assistant.file)).text).servers;

/** What the user has added to the entry, such as a time limit or a variable, stays. */
function merged(old: Table, entry: Entry): Table {
  const env = entry.env && isTable(old.env) ? { env: { ...old.env, ...entry.env } } : {};
  return { ...old, ...entry, ...env };
}

function edited(assistant: Assistant, text: string, entry?: Entry): { text: string; kind: Change["kind"] } {
  const { map } = assistant;
  const format = formatOf(assistant);
  const { servers, rest } = contents(assistant, text);
  const { [ENTRY_NAME]: old, ...others } = servers;
  if (old !== undefined && !(isTable(old) && "command" in old))
    throw new Error(`has an entry "${ENTRY_NAME}" that is not a local command. Rename or delete it.`);
  const wanted = entry && merged(old ?? {}, entry);
  if (isDeepStrictEqual(old, wanted)) return { text, kind: "none" };

  const edit = wanted
    ? format[old ? "update" : "add"](text, map, ENTRY_NAME, wanted)
    : format.remove(text, map, ENTRY_NAME);
  const expected = { servers: wanted ? { ...others, [ENTRY_NAME]: wanted } : others, rest };
  if (!isDeepStrictEqual(contents(assistant, edit), expected))
    throw new Error(`cannot be edited safely. Check whether it has "${map}" or "${ENTRY_NAME}" twice.`);
  return { text: edit, kind: wanted ? (old ? "updated" : "added") : "removed" };
}

/** Puts the entry into a client's settings or, given none, takes it out. If this throws, the file is as it was. */
export async function changeSettings(assistant: Assistant, entry: Entry | undefined, dryRun = false): Promise<Change> {
  const file = await readTextFile(assistant.file);
  const { text, kind } = edited(assistant, file.text, entry);
  if (kind === "none") return { kind };
  await checkWritable(assistant.file);
  if (dryRun) return { kind };
  const backup = file.bytes && `${assistant.file}.${new Date().toISOString().replace(/[-:.]/g, "")}.bak`;
  if (backup && file.bytes) await replaceFile(backup, file.bytes);
  await replaceFile(assistant.file, file.encode(text));
  return { kind, backup };
}
