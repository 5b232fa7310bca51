import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { loopback } from "../../support/fake-fmp.js";

const checkout = fileURLToPath(new URL("../../..", import.meta.url));
export const SCRIPT = join(checkout, "dist/cli/main.js");
export const KEY_FILE =
  process.platform === "darwin" ? "Library/Preferences/fmp-toolbox/.env" : ".config/fmp-toolbox/.env";

/** An empty home folder, removed after the test, and the built command running in it. */
export function newHome(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "fmp home é-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  function write(name, content) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  const read = (name) => readFileSync(path(name), "utf8");

  return {
    folder,
    path,
    write,
    read,
    entry: (name = ".cursor/mcp.json") => JSON.parse(read(name)).mcpServers["fmp-toolbox"],
    /** Every file's text by its name. */
    files: () =>
      Object.fromEntries(
        readdirSync(folder, { recursive: true, withFileTypes: true })
          .filter((file) => file.isFile())
          .map((file) => join(file.parentPath, file.name).slice(folder.length + 1))
          .map((name) => [name, read(name)]),
      ),
    /** Copies the built command to a folder of this home, and gives its script. */
    install(name) {
      for (const part of ["package.json", "dist/cli", "dist/assets"])
        cpSync(join(checkout, part), path(join(name, part)), { recursive: true });
      return path(join(name, "dist/cli/main.js"));
    },
    /** Standard input stays open unless `input` is given. `preload` is code that runs before the command. */
    run: (args, { env = {}, input = undefined, script = SCRIPT, preload = "" } = {}) =>
      new Promise((resolve) => {
        const before = preload ? ["--import", `data:text/javascript,${encodeURIComponent(preload)}`] : [];
        const options = { cwd: folder, env: { HOME: folder, USERPROFILE: folder, ...env } };
        const child = execFile(process.execPath, [...before, script, ...args], options, (error, stdout, stderr) =>
          resolve({ code: error ? (error.signal ?? error.code) : 0, stdout, stderr, text: stdout + stderr }),
        );
        if (input !== undefined) child.stdin.end(input);
      }),
  };
}

/** FMP on loopback. A key that starts with "invalid" is refused, and `closed` paths are outside the plan. */
export async function fmpWith(closed = []) {
  const fmp = await loopback(({ key, path }, response) => {
    if (key.startsWith("invalid")) return response.writeHead(401).end(`{"Error Message":"Invalid API KEY ${key}."}`);
    if (closed.includes(path)) return response.writeHead(402).end("Restricted Endpoint");
    return [{ symbol: "AAPL", price: 1 }];
  });
  onTestFinished(fmp.close);
  return fmp;
}
