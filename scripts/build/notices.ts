import { readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGES = "node_modules/";
const LEGAL_FILE = /^(licen[cs]e|copying|notice|third-?party)/i;
const RULE = `\n\n${"=".repeat(100)}\n`;

/** `zod` for `zod/v4/core`, and `@scope/name` for `@scope/name/part`. */
export const packageNameOf = (path: string): string => path.split("/", path.startsWith("@") ? 2 : 1).join("/");

/** The files that left code in a bundle. */
export const inputsOf = ({ outputs }: Metafile): string[] =>
  Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs).filter((path) => inputs[path]?.bytesInOutput));

function packageFolderOf(input: string): string[] {
  const path = input.replaceAll("\\", "/");
  const start = path.lastIndexOf(PACKAGES) + PACKAGES.length;
  return path.includes(PACKAGES) ? [path.slice(0, start) + packageNameOf(path.slice(start))] : [];
}

async function noticeOf(folder: string): Promise<string> {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder, { withFileTypes: true })).filter((file) => LEGAL_FILE.test(file.name));
  const paths = await Promise.all(
    files.map(async (file) => {
      const path = join(folder, file.name);
      return file.isDirectory() ? (await readdir(path)).map((inner) => join(path, inner)) : path;
    }),
  );
  const texts = await Promise.all(paths.flat().map((path) => readFile(path, "utf8")));
  if (!license && texts.length === 0) throw new Error(`${name} is bundled, but states no licence.`);
  const heading = `${name} ${version} (${license ?? "see below"})\nSource: https://www.npmjs.com/package/${name}`;
  const byReference = `The package holds no licence file. Its terms: https://spdx.org/licenses/${license}.html`;
  return [heading, ...(texts.length > 0 ? texts : [byReference])].map((text) => text.trim()).join("\n\n");
}

/** Credits every package that these files belong to. */
export async function writeNotices(inputs: readonly string[]): Promise<void> {
  const notices = await Promise.all([...new Set(inputs.flatMap(packageFolderOf))].map(noticeOf));
  const preface = "fmp-toolbox includes the following software and fonts, unchanged except by bundling.";
  await writeFile("dist/THIRD-PARTY-NOTICES.txt", `${[preface, ...[...new Set(notices)].sort()].join(RULE)}\n`);
}
