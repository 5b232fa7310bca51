import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { createResultStore, readRows } from "../../src/results/index.js";
import { memoryStore } from "../../src/store/memory.js";
import { bulk, datasetOf, prices, rowsOf, show } from "./support.js";

const small = datasetOf(prices("ACME", 3), { dateField: "date" });
const spoolDir = mkdtempSync(join(tmpdir(), "spool-"));
afterAll(() => rmSync(spoolDir, { recursive: true }));
afterEach(() => vi.useRealTimers());

test("a result is found by its owner alone, however the id is typed", async () => {
  const store = createResultStore({ shared: memoryStore() });
  const result = await store.forOwner("a").add(small);
  expect(result.id).toMatch(/^r_[a-z0-9]{8}$/);
  expect(await store.forOwner("a").get(` ${result.id.toUpperCase()} `)).toBe(result);
  await expect(store.forOwner("b").get(result.id)).rejects.toThrow(/unknown or has expired/);
  await expect(store.forOwner("a").get("prices")).rejects.toThrow(/not a result id/);
});

test("a result expires after the time that its error states", async () => {
  vi.useFakeTimers();
  const results = createResultStore().forOwner("a");
  const { id } = await results.add(small);
  vi.advanceTimersByTime(59 * 60_000);
  expect((await results.get(id)).id).toBe(id);
  vi.advanceTimersByTime(60_000);
  await expect(results.get(id)).rejects.toThrow(/kept for 60 minutes.*Fetch the data again/);
});

test("a busy owner loses their own least recently used results, not another's", async () => {
  const store = createResultStore({ perOwner: { memoryBytes: 20_000 }, overall: { memoryBytes: 40_000 } });
  const [quiet, busy] = [store.forOwner("quiet"), store.forOwner("busy")];
  const [theirs, used, unused] = [await quiet.add(small), await busy.add(small), await busy.add(small)];
  for (let count = 0; count < 100; count++) {
    await busy.add(small);
    await busy.get(used.id);
  }
  expect(await quiet.get(theirs.id)).toBe(theirs);
  await expect(busy.get(unused.id)).rejects.toThrow(/expired/);
});

test("all owners together have a bound too", async () => {
  const store = createResultStore({ overall: { count: 2 } });
  const [a, b] = [await store.forOwner("a").add(small), await store.forOwner("b").add(small)];
  await store.forOwner("c").add(small);
  await expect(store.forOwner("a").get(a.id)).rejects.toThrow(/expired/);
  expect(await store.forOwner("b").get(b.id)).toBe(b);
});

describe("with a shared store", () => {
  test("another replica shows the same result, until it is evicted", async () => {
    const shared = memoryStore();
    const [here, there] = [1, 2].map(() => createResultStore({ shared, perOwner: { count: 1 } }).forOwner("a"));
    const result = await here.add({ ...small, complete: false, invented: true });
    expect((await show(await there.get(result.id))).text).toBe((await show(result)).text);
    await here.add(small);
    await expect(there.get(result.id)).rejects.toThrow(/expired/);
  });

  test("a spooled result is shared too, and one past the limit says where it is", async () => {
    const shared = memoryStore();
    const [here, there] = [1, 2].map(() => createResultStore({ shared }).forOwner("a"));
    const large = await here.add(datasetOf(bulk(60_000)));
    expect(await readRows(await there.get(large.id))).toHaveLength(60_000);
    const huge = await here.add(datasetOf(bulk(5000, "x".repeat(4000))));
    await expect(there.get(huge.id)).rejects.toThrow(/only the process that fetched it/);
  });

  test.each([
    ["down", () => Promise.reject(new Error("refused"))],
    ["hanging", () => new Promise(() => {})],
  ])("that is %s, results are still kept", async (_, set) => {
    const results = createResultStore({ shared: { set, get: () => Promise.reject(new Error("refused")) } }).forOwner(
      "a",
    );
    const result = await results.add(small);
    expect(await results.get(result.id)).toBe(result);
    await expect(results.get("r_elsewhere")).rejects.toThrow(/cannot be reached/);
  });
});

describe("a bulk file", () => {
  const ROWS = 60_000;

  test.each([
    ["on disk", spoolDir],
    ["when the disk refuses it", join(spoolDir, "missing")],
  ])("keeps every row %s, and leaves no file", async (_, folder) => {
    const onProgress = vi.fn();
    const results = createResultStore({ spoolDir: folder }).forOwner("a");
    const result = await results.add(datasetOf(bulk(ROWS)), { onProgress });
    expect((await rowsOf(result)).every(({ symbol }, index) => symbol === `S${index}`)).toBe(true);
    expect(await readRows(result, ROWS - 1)).toEqual([["S59999", "2024-10-22", 14999.75, "59999"]]);
    const { text } = await show(result);
    for (const part of ["60,000 rows", "date=2024-10-22", "close 0 to 14999.75", "\nS0,", "\nS59999,"])
      expect(text).toContain(part);
    expect(onProgress).toHaveBeenCalled();
    expect(readdirSync(spoolDir)).toEqual([]);
  });

  test("that is evicted while it is being read is read to its end", async () => {
    const results = createResultStore({ spoolDir, perOwner: { diskBytes: 1000 } }).forOwner("a");
    const kept = await results.add(small);
    const result = await results.add(datasetOf(bulk(ROWS)));
    let read = 0;
    for await (const batch of result.batches()) {
      if (read === 0) await results.add(datasetOf(bulk(ROWS)));
      read += batch.length;
    }
    expect(read).toBe(ROWS);
    await expect(readRows(result)).rejects.toThrow(/expired/);
    expect(await results.get(kept.id)).toBe(kept);
  });

  test("that breaks off is an error, not a short table", async () => {
    async function* broken() {
      yield* bulk(ROWS);
      throw new Error("cut short");
    }
    await expect(createResultStore({ spoolDir }).forOwner("a").add(datasetOf(broken()))).rejects.toThrow("cut short");
  });
});
