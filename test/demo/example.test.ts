import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";

it("npm run demo lists, searches, fetches and queries over stdio", async () => {
  const cwd = new URL("../..", import.meta.url);
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", "examples/demo.ts"], { cwd });
  expect(stdout).toMatch(
    /tools\/list[\s\S]+search_metrics[\s\S]+invented demo data[\s\S]+symbol,revenue_bn,margin_pct\n\s+EMBL,/,
  );
});
