import { existsSync } from "node:fs";
import { access, constants } from "node:fs/promises";
import { dirname } from "node:path";
import { diskEntries } from "../../store/disk.js";
import { replyCacheFolder } from "../server-options.js";
import { shortPath } from "../setup/files.js";
import type { Finding } from "./finding.js";

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

export async function cacheFinding(isOn: boolean): Promise<Finding> {
  const topic = "Cache";
  if (!isOn) return { topic, state: "note", text: "switched off by --no-cache" };
  const folder = replyCacheFolder();
  const existing = nearestExisting(folder);
  try {
    // The trailing dot makes a file that stands in the folder's way an error.
    await access(`${existing}/.`, constants.W_OK);
    const entries = existing === folder ? await diskEntries(folder) : [];
    const megabytes = (entries.reduce((sum, { bytes }) => sum + bytes, 0) / 2 ** 20).toFixed(1);
    const held = `${entries.length.toLocaleString("en")} ${entries.length === 1 ? "reply" : "replies"}, ${megabytes} MB`;
    return { topic, state: "ok", text: `${entries.length > 0 ? held : "empty"}, in ${shortPath(folder)}` };
  } catch (error) {
    const text = `${shortPath(folder)} cannot be written (${(error as NodeJS.ErrnoException).code})`;
    return { topic, state: "problem", text, fix: `Make ${shortPath(existing)} a folder that you can write to.` };
  }
}
