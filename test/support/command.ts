import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export const COMMAND = resolve("dist/cli/main.js");

/** An empty home folder for one test, and the built command run inside it with only these variables. */
export function sandbox(variables = {}) {
  const home = mkdtempSync(join(tmpdir(), "fmp-test-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const folders = {
    HOME: home,
    USERPROFILE: home,
    XDG_CONFIG_HOME: join(home, "config"),
    XDG_CACHE_HOME: join(home, "cache"),
  };
  const env = { PATH: process.env.PATH, ...folders, ...variables };
  async function run(args, more = {}) {
    const words = typeof args === "string" ? args.split(" ") : args;
    const child = spawn(process.execPath, [COMMAND, ...words], {
      cwd: home,
      env: { ...env, ...more },
      stdio: ["ignore", "pipe", "pipe"],
    });
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
    return { stdout, stderr, code };
  }
  return { home, env, run };
}
