// What every measurement runs on: a copy of the built package, empty home folders and the loopback FMP.
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort, launch, stopAll } from "./processes.js";

export const API_KEY = "benchkey0123456789abcdef01234567";

export interface Stage {
  /** A project that has the package installed. */
  folder: string;
  /** The installed package's `dist`. */
  dist: string;
  fmpUrl: string;
}

export interface Home {
  cwd: string;
  env: Record<string, string>;
}

/** The package is copied, so that a build during the run cannot change it. Everything is removed on exit. */
export async function openStage(packageFolder: string, fmpPort?: number): Promise<Stage> {
  if (!existsSync(join(packageFolder, "dist/cli/main.js"))) throw new Error("Nothing is built. Run npm run build.");
  const folder = mkdtempSync(join(tmpdir(), "fmp-bench-"));
  process.on("exit", () => {
    stopAll();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  });
  const installed = join(folder, "node_modules/fmp-toolbox");
  for (const part of ["package.json", "dist", "generated/openapi.json"])
    cpSync(join(packageFolder, part), join(installed, part), { recursive: true });

  const port = fmpPort ?? (await freePort());
  const entry = fileURLToPath(new URL("fmp/main.ts", import.meta.url));
  const fmp = launch(process.execPath, ["--import", "tsx", entry, String(port)], {
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const [said] = await Promise.race([once(fmp, "message"), once(fmp, "exit")]);
  if (said !== "listening") throw new Error(`The loopback FMP could not listen on port ${port}. Try another.`);
  return { folder, dist: join(installed, "dist"), fmpUrl: `http://127.0.0.1:${port}/stable` };
}

/** A new, empty home folder, and an environment that holds nothing of the user's but the search path. */
export function newHome({ folder, fmpUrl }: Stage): Home {
  const home = mkdtempSync(join(folder, "home-"));
  const folders = { HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home };
  return { cwd: home, env: { PATH: process.env.PATH ?? "", ...folders, FMP_API_KEY: API_KEY, FMP_BASE_URL: fmpUrl } };
}
