#!/usr/bin/env node
// The command's first file. Compiling is nearly half of start-up, so it loads the bundled program's chunks with the
// code that V8 compiled during the build. Node 20 has no compile cache of its own, and later ones fill theirs only on use.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

export const codeFolder = join(__dirname, `v8-${process.versions.v8}`);
const scripts = new Map<string, Script>();
const chunks = new Map<string, { exports: unknown }>();

/** V8 checks the saved code, and compiles the source if it does not suit. */
export function compile(name: string): Script {
  const [filename, code] = [join(__dirname, name), join(codeFolder, `${name}.bin`)];
  const source = `(function (require, module, exports, __filename) {${readFileSync(filename, "utf8")}\n})`;
  const script =
    scripts.get(name) ??
    new Script(source, { filename, cachedData: existsSync(code) ? readFileSync(code) : undefined });
  scripts.set(name, script);
  return script;
}

function load(id: string): unknown {
  if (!id.startsWith("./")) return require(id);
  const name = id.slice(2);
  const loaded = chunks.get(name);
  if (loaded) return loaded.exports;
  const chunk = { exports: {} };
  chunks.set(name, chunk);
  compile(name).runInThisContext()(load, chunk, chunk.exports, join(__dirname, name));
  return chunk.exports;
}

load("./program.js");
