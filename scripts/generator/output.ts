import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import type { Files } from "./emit/typescript.js";

/** Everything in these is the generator's. */
const OUTPUT_FOLDERS = ["generated", "docs/reference"];

export interface Difference {
  path: string;
  state: "stale" | "missing" | "extra";
}

function filesOnDisk(root: string): string[] {
  return OUTPUT_FOLDERS.filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map((entry) => relative(root, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
}

export function differences(root: string, files: Files): Difference[] {
  const present = new Set(filesOnDisk(root));
  return [...new Set([...Object.keys(files), ...present])].flatMap((path): Difference[] => {
    if (!present.has(path)) return [{ path, state: "missing" }];
    if (!(path in files)) return [{ path, state: "extra" }];
    return readFileSync(join(root, path), "utf8") === files[path] ? [] : [{ path, state: "stale" }];
  });
}

/** Whoever reads the file meanwhile sees the old text or the new, never a part. */
export function writeAtomically(path: string, text: string): void {
  const temporary = join(dirname(path), `.${process.pid}.tmp`);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, text);
  renameSync(temporary, path);
}

export function applyDifferences(root: string, files: Files, found: readonly Difference[]): void {
  for (const { path } of found) {
    const text = files[path];
    if (text === undefined) rmSync(join(root, path));
    else writeAtomically(join(root, path), text);
  }
}
