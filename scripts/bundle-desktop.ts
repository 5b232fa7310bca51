// Packs the built command for Claude Desktop: `tsx scripts/bundle-desktop.ts [output.mcpb]`.
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packExtension } from "@anthropic-ai/mcpb";
import manifest from "../package.json" with { type: "json" };

const PARTS = ["manifest.json", "LICENSE", "dist/THIRD-PARTY-NOTICES.txt", "dist/cli", "dist/assets"];

const { name, version, type } = manifest;
const outputPath = process.argv[2] ?? `${name}-${version}.mcpb`;
const extensionPath = await mkdtemp(join(tmpdir(), `${name}-`));
try {
  for (const part of PARTS) await cp(part, join(extensionPath, part), { recursive: true });
  await writeFile(join(extensionPath, "package.json"), JSON.stringify({ name, version, type }));
  // It validates the manifest first, and prints any fault.
  if (await packExtension({ extensionPath, outputPath, silent: true })) console.log(outputPath);
  else process.exitCode = 1;
} finally {
  await rm(extensionPath, { recursive: true, force: true });
}
