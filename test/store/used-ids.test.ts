import { mkdtempSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { fileUsedIds } from "../../src/store/used-ids.js";

it("gives an id to one of many claimants, and forgets it only after every token has expired", async () => {
  const folder = mkdtempSync(join(tmpdir(), "fmp-used-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const claims = await Promise.all(Array.from({ length: 20 }, () => fileUsedIds(folder).claim("recent")));
  expect(claims.filter(Boolean)).toHaveLength(1);

  await fileUsedIds(folder).claim("old");
  const daysAgo = (days) => new Date(Date.now() - days * 86_400_000);
  utimesSync(join(folder, "recent"), daysAgo(366), daysAgo(366));
  utimesSync(join(folder, "old"), daysAgo(371), daysAgo(371));
  await fileUsedIds(folder).claim("new");
  await vi.waitFor(() => expect(readdirSync(folder).sort()).toEqual(["new", "recent"]), 30_000);
});
