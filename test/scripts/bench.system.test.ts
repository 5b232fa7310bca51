import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { COMMAND, sandbox } from "../support/command.js";

const bench = (...words) =>
  promisify(execFile)(process.execPath, ["--import", "tsx", "scripts/bench/main.ts", ...words]);

test("runs only what is named, with a peer, and writes the same tables as JSON", async () => {
  const file = join(sandbox().home, "bench.json");
  const peer = `FMP_MODE=dynamic "${process.execPath}" "${COMMAND}"`;
  const { stdout } = await bench("listing tokens", "date window", "--peer-command", peer, "--json", file);
  const [listing, times, memory] = JSON.parse(readFileSync(file, "utf8")).tables;
  const rowOf = (name) => listing.rows.find(([first]) => first === name).slice(1);
  expect(rowOf("Peer")).toEqual(rowOf("`--mode dynamic`"));
  expect(times.rows.map(([name]) => name)).toEqual(["Range past the date window"]);
  for (const cell of times.rows[0].slice(2)) expect(cell).toMatch(/^[\d.,]+ \/ [\d.,]+ \/ [\d.,]+ \(×[\d.]+\)$/);
  for (const { title } of [listing, times, memory]) expect(stdout).toContain(`### ${title}`);
});

test("stops at a peer that does not give the loopback FMP's quote", async () => {
  const peer = `"${process.execPath}" "${COMMAND}" --demo`;
  await expect(bench("quote CPU", "--peer-command", peer)).rejects.toThrow(/not the loopback FMP's|getQuote failed/);
});

test("refuses a name that matches nothing", async () => {
  await expect(bench("nonesuch")).rejects.toThrow("No measurement has such a name");
});
