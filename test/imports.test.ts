import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

/** A folder may import its own files and those of the layers below it, but not those beside it. */
const LAYERS = [
  ["cli", "entry"],
  ["http"],
  ["server"],
  ["tools", "demo"],
  ["results", "analytics", "client"],
  ["store", "generated"],
  ["common"],
];

/** The generated registration functions are part of the package's entry, and the method types part of the client. */
const PLACED = { "src/index": "entry", "generated/register": "entry", "generated/methods": "client" };

function folderOf(path) {
  const [root, folder] = path.split("/");
  return PLACED[path.replace(/\.[jt]s$/, "")] ?? (root === "src" ? folder : root);
}

const depthOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));

function wrongImports(path, text) {
  const from = folderOf(path);
  return [...text.matchAll(/(?:from|import)\s*\(?"(\.[^"]+\.js)"/g)]
    .map(([, target]) => posix.join(posix.dirname(path), target))
    .filter((target) => folderOf(target) !== from && !(depthOf(from) >= 0 && depthOf(folderOf(target)) > depthOf(from)))
    .map((target) => `${path} imports ${target}`);
}

const sources = ["src", "generated"]
  .flatMap((root) => readdirSync(root, { recursive: true }).map((name) => `${root}/${name.replaceAll("\\", "/")}`))
  .filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

it("imports run one way", () => {
  expect(sources.flatMap(({ path, text }) => wrongImports(path, text))).toEqual([]);
});

it.each([
  ["src/client/a.ts", 'import { b } from "../server/b.js";'],
  ["src/results/a.ts", 'await import("../client/b.js");'],
  ["src/new-folder/a.ts", 'export * from "../common/b.js";'],
])("notices %s with %s", (path, text) => {
  expect(wrongImports(path, text)).toHaveLength(1);
});

it("leaves the environment to the command, but for proxies and a registration function's key", () => {
  const readers = sources.filter(
    ({ path, text }) => !path.startsWith("src/cli/") && /process\.(env|argv)|\b(env|argv) \} = process/.test(text),
  );
  expect(readers.map(({ path }) => path).sort()).toEqual([
    "src/client/request/node-transport.ts",
    "src/server/register.ts",
  ]);
});
