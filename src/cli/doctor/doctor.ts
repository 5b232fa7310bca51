import manifest from "../../../package.json" with { type: "json" };
import type { Flags } from "../options.js";
import { print, printable, styled, widthOf } from "../terminal.js";
import { accountFindings } from "./account.js";
import { cacheFinding } from "./cache.js";
import { entryFindings } from "./entries.js";
import type { Finding } from "./finding.js";

const MARKS = { ok: ["green", "✓"], note: ["yellow", "-"], problem: ["red", "✗"] } as const;
const DEMO: Finding = { topic: "Key", state: "note", text: "not needed with --demo" };

function report(findings: readonly Finding[]): string[] {
  const width = widthOf(findings.map(({ topic }) => topic));
  return findings.flatMap(({ topic, state, text, fix }) => {
    const [colour, mark] = MARKS[state];
    const line = `${styled(colour, mark)} ${topic.padEnd(width)}  ${printable(text)}`;
    return fix ? [line, `${" ".repeat(width + 4)}Fix: ${printable(fix)}`] : [line];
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
