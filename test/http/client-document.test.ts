import { afterEach, describe, expect, it, vi } from "vitest";
import { fetchClientDocument } from "../../src/http/oauth/client-document.js";
import { ALICE, hosted } from "./support/hosting.js";
import { authorize, outcome, redeem, sentBack, submit } from "./support/oauth.js";

// Nothing here opens a connection: every address is only text handed to the guard.
const DOCUMENT_URL = "https://app.example/client.json";
const PUBLIC = "93.184.216.34";
const DOCUMENT = { client_id: DOCUMENT_URL, client_name: "Ledger", redirect_uris: ["http://localhost/callback"] };

function network({ addresses = [PUBLIC], status = 200, body = [Buffer.from(JSON.stringify(DOCUMENT))] } = {}) {
  return { resolve: vi.fn(async () => addresses), get: vi.fn(async () => ({ status, body })) };
}

afterEach(() => vi.useRealTimers());

describe("a client that names a metadata document", () => {
  const redirect_uri = "http://localhost:57470/callback";

  it("signs in without registering, on any loopback port", async () => {
    const documentNetwork = network();
    const server = await hosted({ documentNetwork });
    const page = () => authorize(server, DOCUMENT_URL, { redirect_uri });
    expect(await (await page()).text()).toMatch(/Connect Ledger.*localhost:57470.*published by <strong>app.example/s);
    const { code } = sentBack(await submit(server, await page(), { fmp_api_key: ALICE }));
    expect(await outcome(redeem(server, { code, client_id: DOCUMENT_URL, redirect_uri }))).toBe("200 ok");
    expect((await authorize(server, DOCUMENT_URL)).status).toBe(400);
    expect(documentNetwork.get.mock.calls).toEqual([[new URL(DOCUMENT_URL), PUBLIC, expect.any(AbortSignal)]]);
  });

  it("cannot borrow another's document", async () => {
    const server = await hosted({ documentNetwork: network() });
    const page = await authorize(server, "https://other.example/client.json", { redirect_uri });
    expect([page.status, await page.text()]).toEqual([400, expect.stringContaining("names another client_id")]);
  });
});

describe("fetching the document", () => {
  it.each([
    ...["127.0.0.1", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.0.1", "169.254.0.1", "100.64.0.1", "224.0.0.1"],
    ...["::1", "::", "fc00::1", "fe80::1", "::ffff:10.0.0.1", "::a00:1", "64:ff9b::a00:1", "2002:a00:1::"],
  ])("never connects to a name that also resolves to %s", async (address) => {
    const fake = network({ addresses: [PUBLIC, address] });
    await expect(fetchClientDocument(DOCUMENT_URL, fake)).rejects.toThrow("not at a public address");
    expect(fake.get).not.toHaveBeenCalled();
  });

  it.each([
    "http://app.example/client.json",
    "https://app.example/",
    "https://user@app.example/client.json",
    "https://app.example/a/../client.json",
    "https://app.example/client.json#x",
    "https://localhost/client.json",
    "https://app.localhost/client.json",
    "https://127.0.0.1/client.json",
    "https://[::1]/client.json",
  ])("refuses %s before looking it up", async (url) => {
    const fake = network();
    await expect(fetchClientDocument(url, fake)).rejects.toThrow("https:// URL");
    expect(fake.resolve).not.toHaveBeenCalled();
  });

  it("follows no redirect, and stops reading at 16 KiB", async () => {
    function* endless() {
      for (;;) yield Buffer.alloc(1024, " ");
    }
    await expect(fetchClientDocument(DOCUMENT_URL, network({ status: 302 }))).rejects.toThrow("status 302");
    await expect(fetchClientDocument(DOCUMENT_URL, network({ body: endless() }))).rejects.toThrow("larger than 16 KiB");
    await expect(fetchClientDocument(DOCUMENT_URL, network({ body: [Buffer.from("<")] }))).rejects.toThrow("not JSON");
  });

  it.each(["resolve", "get"])("gives up after five seconds when %s hangs", async (step) => {
    vi.useFakeTimers();
    const pending = fetchClientDocument(DOCUMENT_URL, { ...network(), [step]: () => new Promise(() => {}) });
    await Promise.all([expect(pending).rejects.toThrow("within 5 seconds"), vi.advanceTimersByTimeAsync(5000)]);
  });
});
