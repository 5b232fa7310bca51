import { mkdir, rm, writeFile } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import ts from "typescript";
import manifest from "../../../package.json" with { type: "json" };
import { packageNameOf } from "../notices.js";
import { LIBRARY_ENTRIES } from "./library.js";

const FOLDER = "dist/types";

function libraryProgram(): ts.Program {
  const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  return ts.createProgram(Object.values(LIBRARY_ENTRIES), {
    ...options,
    ...{
      noEmit: false,
      incremental: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: ".",
      outDir: FOLDER,
    },
    // `npm run typecheck` checks; this runs on every install from a clone.
    noCheck: true,
  });
}

/** The declarations that the public entries reach, and no others. They may import only what a user has installed. */
export default async function declarations(): Promise<string[]> {
  const program = libraryProgram();
  const sources = new Set(Object.values(LIBRARY_ENTRIES).map((entry) => resolve(entry)));
  const files = new Map<string, string>();

  for (const source of sources) {
    const file = program.getSourceFile(source);
    let declared: string | undefined;
    const keep = (path: string, text: string) => {
      declared = text;
      files.set(path, text);
    };
    const [fault] = file ? program.emit(file, keep).diagnostics : [];
    if (declared === undefined)
      throw new Error(`${source} has no declaration. ${ts.flattenDiagnosticMessageText(fault?.messageText, "\n")}`);
    for (const { fileName } of ts.preProcessFile(declared).importedFiles) {
      if (fileName.startsWith(".")) sources.add(resolve(dirname(source), fileName.replace(/\.js$/, ".ts")));
      else if (!(packageNameOf(fileName) in manifest.dependencies))
        throw new Error(`The public types reach ${fileName} through ${source}, but users do not have it installed.`);
    }
  }

  await rm(FOLDER, { recursive: true, force: true });
  for (const [path, text] of files) {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text);
  }
  return [];
}
