import { randomBytes } from "node:crypto";
import { buffer } from "node:stream/consumers";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createDownloads } from "../../src/http/downloads.js";
import { memoryLimiter, memoryStore } from "../../src/store/memory.js";
import { ALICE, BOB, exportLink, hosted, withKey } from "./support/hosting.js";

afterEach(() => vi.useRealTimers());

describe("an export", () => {
  it("is a link that a browser can open for an hour, but not with another key", async () => {
    const server = await hosted();
    const { told, link } = await exportLink(server, withKey(ALICE));
    expect(link).toMatch(new RegExp(`^${server.url}/downloads/[0-9a-f]{48}/[\\w.-]+$`));
    expect(told.replaceAll(/http\S+/g, "")).not.toMatch(/[/\\]\w+[/\\]/);
    const file = await fetch(link);
    expect(file.headers.get("content-disposition")).toMatch(/^attachment; filename=".+\.csv"$/);
    expect(await file.text()).toContain("101.5");

    const statusOf = async (url, init) => (await fetch(url, init)).status;
    expect(await statusOf(link, { method: "HEAD" })).toBe(200);
    expect(await statusOf(link, { headers: withKey(ALICE) })).toBe(200);
    expect(await statusOf(link, { headers: withKey(BOB) })).toBe(404);
    expect(await statusOf(link.replace(/downloads\/./, "downloads/x"))).toBe(404);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 3_601_000 });
    expect(await statusOf(link)).toBe(404);
  });
});

describe("the download store", () => {
  const discarding = { get: async () => undefined, set: async () => {} };

  it.each([0, 1, 2 ** 18, 2 ** 18 + 1, 1_000_000])(
    "gives back %i bytes unchanged, under a harmless name",
    async (size) => {
      const downloads = createDownloads(memoryStore(), memoryLimiter());
      const bytes = randomBytes(size);
      const link = await downloads.sinkFor("alice", "").save('../a "b".csv', [bytes.subarray(0, 7), bytes.subarray(7)]);
      const [id, name] = link.split("/").slice(2);
      const { headers, content } = await downloads.open(id, undefined);
      expect([name, headers["content-length"]]).toEqual(["a_b_.csv", String(size)]);
      expect((await buffer(content)).equals(bytes)).toBe(true);
    },
  );

  it("refuses a file over 100 MB, and a key's 1,001st file in an hour", async () => {
    const downloads = createDownloads(discarding, memoryLimiter());
    const save = (owner, content) => downloads.sinkFor(owner, "").save("a.csv", content);
    await expect(save("bob", Array(101).fill(Buffer.alloc(2 ** 20)))).rejects.toThrow("at most 100 MB");
    for (let count = 0; count < 1000; count++) await save("alice", ["x"]);
    await expect(save("alice", ["x"])).rejects.toThrow("used up");
    await expect(save("bob", ["x"])).resolves.toContain("/downloads/");
  });

  it("gives no link, and no server path, when it cannot write", async () => {
    const full = { ...discarding, set: () => Promise.reject(new Error("ENOSPC: /srv/private")) };
    const saving = createDownloads(full, memoryLimiter()).sinkFor("alice", "").save("a.csv", ["x"]);
    await expect(saving).rejects.toThrow(/^The server cannot store downloads just now\. Try again later\.$/);
  });
});
