import manifest from "../../../package.json" with { type: "json" };
import type { Flags } from "../options.js";
import { print, printable, styled, terminalWidth, widthOf } from "../terminal.js";
import { accountFindings } from "./account.js";
import { cacheFinding } from "./cache.js";
import { entryFindings } from "./entries.js";
import type { Finding } from "./finding.js";

const MARKS = { ok: ["green", "✓"], note: ["yellow", "-"], problem: ["red", "✗"] } as const;
const NARROWEST_COLUMN = 30;
const DEMO: Finding = { topic: "Key", state: "note", text: "not needed with --demo" };

/** In a terminal, long text continues in its own column. A path is never broken. */
function wrapped(text: string, indent: string): string {
  const room = Math.max(terminalWidth() - indent.length, NARROWEST_COLUMN);
  const lines = process.stdout.isTTY && printable(text).match(new RegExp(`\\S(.{0,${room - 1}}(?= |$)|\\S*)`, "g"));
  return lines ? lines.join(`\n${indent}`) : printable(text);
}

function report(findings: readonly Finding[]): string[] {
  const width = widthOf(findings.map(({ topic }) => topic));
  const indent = " ".repeat(width + 4);
  return findings.flatMap(({ topic, state, text, fix }) => {
    const [colour, mark] = MARKS[state];
    const line = `${styled(colour, mark)} ${topic.padEnd(width)}  ${wrapped(text, indent)}`;
    return fix ? [line, indent + wrapped(`Fix: ${fix}`, indent)] : [line];
  });
}

export async function doctor({ demo, cache, timeout }: Flags): Promise<void> {
  const parts = await Promise.all([demo ? DEMO : accountFindings(timeout), cacheFinding(cache), entryFindings()]);
  const findings = parts.flat();
  const problems = findings.filter(({ state }) => state === "problem").length;
  const heading = styled("bold", `fmp-toolbox ${manifest.version}, Node ${process.versions.node}`);
  const verdict = problems === 0 ? "All is well." : `${problems} ${problems === 1 ? "problem" : "problems"}.`;
  await print([heading, "", ...report(findings), "", verdict].map((line) => `${line}\n`));
  if (problems > 0) process.exitCode = 1;
}
