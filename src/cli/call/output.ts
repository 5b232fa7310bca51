import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { basename, dirname, extname, resolve } from "node:path";
import { invalidArgument } from "../../common/errors.js";
import { folderSink } from "../../results/index.js";
import type { FileSink } from "../../results/types.js";

export interface OutputFile extends FileSink {
  extension: string;
  saved: boolean;
}

/** The file that `--output` names, written whole or not at all. Its faults are found before any request is spent. */
export function outputFile(name: string, extensions: readonly string[], overwrite = false): OutputFile {
  const path = resolve(name);
  const extension = extname(path).slice(1).toLowerCase();
  if (!extensions.includes(extension))
    throw invalidArgument(`--output must end in ${extensions.map((known) => `.${known}`).join(", ")} for this tool.`);
  if (existsSync(path) && !overwrite) throw invalidArgument(`${path} exists. Choose another name, or add --overwrite.`);
  return {
    extension,
    saved: false,
    async save(_suggested, bytes) {
      await rename(await folderSink(dirname(path)).save(basename(path), bytes), path);
      this.saved = true;
      return path;
    },
  };
}
