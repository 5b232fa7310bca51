import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, it } from "vitest";
import { diskEntries, diskStore } from "../../src/store/disk.js";
import { layeredStore } from "../../src/store/layered.js";
import { memoryStore } from "../../src/store/memory.js";

const HOUR = 3_600_000;
let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "fmp-test-"));
});
afterEach(() => rmSync(folder, { recursive: true, force: true }));

it("gives an entry to another store on the folder until it expires, and to no other user", async () => {
  await diskStore(folder).set("a", "価格\n1", HOUR);
  await diskStore(folder).set("b", "old", -1);
  expect([await diskStore(folder).get("a"), await diskStore(folder).get("b")]).toEqual(["価格\n1", undefined]);
  for (const name of readdirSync(folder)) expect(statSync(join(folder, name)).mode & 0o077).toBe(0);
});

it.each([
  ["one changed digit", (text) => text.replace("123.5", "128.5")],
  ["a cut", (text) => text.slice(0, -2)],
  ["an empty file", () => ""],
])("takes %s for a miss", async (_, damage) => {
  await diskStore(folder).set("a", '[{"price":123.5}]', HOUR);
  const path = join(folder, readdirSync(folder)[0]);
  writeFileSync(path, damage(readFileSync(path, "utf8")));
  expect(await diskStore(folder).get("a")).toBeUndefined();
});

it("stays within its bound, keeps the newest, and removes only its own files", async () => {
  const abandoned = join(folder, `${"0".repeat(64)}.x.tmp`);
  for (const path of [abandoned, join(folder, "notes.txt")]) writeFileSync(path, "x");
  utimesSync(abandoned, 0, 0);
  const store = diskStore(folder, 500_000);
  for (let i = 0; i < 100; i++) await store.set(`k${i}`, "x".repeat(20_000), HOUR);
  expect((await diskEntries(folder)).reduce((sum, { bytes }) => sum + bytes, 0)).toBeLessThanOrEqual(500_000);
  expect([await store.get("k0"), (await store.get("k99")).length]).toEqual([undefined, 20_000]);
  expect(readdirSync(folder).filter((name) => name.includes("."))).toEqual(["notes.txt"]);
});

it("leaves the memory in front of it working when the disk cannot be written", async () => {
  writeFileSync(join(folder, "file"), "");
  const store = layeredStore(memoryStore(), diskStore(join(folder, "file", "cache")));
  await store.set("a", "1", HOUR);
  expect([await store.get("a"), await store.get("b")]).toEqual(["1", undefined]);
});

it("keeps brief entries off the disk when told to", async () => {
  const disk = diskStore(folder);
  await disk.set("shared", "1", HOUR);
  const store = layeredStore(memoryStore(), disk, 30_000);
  await store.set("brief", "2", 15_000);
  const found = [await store.get("brief", 15_000), await store.get("shared", HOUR), await store.get("shared", 15_000)];
  expect([found, readdirSync(folder).length]).toEqual([["2", "1", undefined], 1]);
});
