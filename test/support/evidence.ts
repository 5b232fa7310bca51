import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

/** The folder of FMP recordings and their stand-in server. Tests that need it are skipped without it. */
export const evidenceDir = process.env.FMP_EVIDENCE_DIR && resolve(process.env.FMP_EVIDENCE_DIR);

export const evidenceText = (path) => readFileSync(join(evidenceDir, path), "utf8");
export const evidenceJson = (path) => JSON.parse(evidenceText(path));
export const loadStandin = () => import(pathToFileURL(join(evidenceDir, "tools/fmp-standin.mjs")).href);
