import { once } from "node:events";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect } from "node:util";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { createFmpClient } from "../../src/client/index.js";
import { failure, fakeFmp, KEY, loopback, reply } from "../support/fake-fmp.js";

const AAPL = { symbol: "AAPL" };
afterEach(() => vi.unstubAllEnvs());

describe.each([
  ["node:http", {}],
  ["fetch", { fetch }],
])("over %s", (_, transport) => {
  async function serving(handle, options = {}) {
    for (const name of ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"]) vi.stubEnv(name, "");
    const server = await loopback(handle);
    onTestFinished(server.close);
    return {
      ...server,
      fmp: createFmpClient({ apiKey: KEY, baseUrl: `${server.url}/`, rateLimit: 0, ...transport, ...options }),
    };
  }

  it("sends the key in a header and reads a compressed reply", async () => {
    const { fmp, log } = await serving((_, response) =>
      response.setHeader("content-encoding", "gzip").end(gzipSync('[{"name":"Nestlé"}]')),
    );
    expect((await fmp.getQuote(AAPL)).data).toEqual([{ name: "Nestlé" }]);
    expect(log).toMatchObject([{ url: "/stable/quote?symbol=AAPL", key: KEY }]);
  });

  it("does not follow a redirect", async () => {
    const elsewhere = await serving(() => []);
    const { fmp } = await serving((_, response) =>
      response.writeHead(302, { location: `${elsewhere.url}/quote` }).end(),
    );
    expect((await failure(fmp.getQuote(AAPL))).message).toMatch("redirect");
    expect(elsewhere.log).toEqual([]);
  });

  it("times out on silence, not on a slow reply that keeps coming", async () => {
    const { fmp } = await serving(
      async ({ query }, response) => {
        for (const piece of query.symbol === "SLOW" ? [..."[{}]        "] : ["["])
          await sleep(60, response.write(piece));
        if (query.symbol === "SLOW") response.end();
      },
      { timeout: 0.5 },
    );
    expect((await fmp.getQuote({ symbol: "SLOW" })).data).toEqual([{}]);
    expect((await failure(fmp.getQuote(AAPL))).kind).toBe("timeout");
  });

  it("closes the connection when the call is cancelled", async () => {
    const caller = new AbortController();
    let closed;
    const { fmp } = await serving((_, response) => {
      closed = once(response, "close");
      caller.abort();
    });
    expect((await failure(fmp.getQuote(AAPL, { signal: caller.signal }))).kind).toBe("cancelled");
    await closed;
  });

  it("takes a bulk file whose connection is cut for an error, although its rows so far are whole", async () => {
    const { fmp } = await serving((_, response) =>
      response.write("symbol,peers\nA,B\n", () => setTimeout(() => response.destroy(), 20)),
    );
    expect((await failure(fmp.getStockPeersBulk())).kind).toBe("network");
  });

  it("stops a bulk download when its reader stops", async () => {
    let closed;
    const { fmp } = await serving((_, response) => {
      closed = once(response, "close");
      response.write("symbol,peers\nA,B\n");
    });
    for await (const row of fmp.stream("getStockPeersBulk", {})) {
      expect(row).toEqual({ symbol: "A", peers: "B" });
      break;
    }
    await closed;
  });

  it("gives a workbook byte for byte, and refuses a cut one or an error in its place", async () => {
    const workbook = Buffer.from(`504b0304ff80fe00504b0506${"00".repeat(18)}`, "hex");
    const bodies = { 2024: workbook, 2023: workbook.subarray(0, 8), 2022: "Error with query" };
    const { fmp } = await serving(({ query }, response) => response.end(bodies[query.year]));
    expect((await fmp.getFinancialReportXLSX({ ...AAPL, year: 2024 })).data).toEqual(new Uint8Array(workbook));
    expect((await failure(fmp.getFinancialReportXLSX({ ...AAPL, year: 2023 }))).kind).toBe("bad_reply");
    expect((await failure(fmp.getFinancialReportXLSX({ ...AAPL, year: 2022 }))).kind).toBe("not_found");
  });
});

it("goes through HTTPS_PROXY and HTTP_PROXY", async () => {
  const [origin, proxy] = await Promise.all([loopback(() => [{ price: 1 }]), loopback(() => [])]);
  onTestFinished(() => origin.close() ?? proxy.close());
  const { host, port } = new URL(origin.url);
  const tunnels = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    pipeline(socket, connect(port, "127.0.0.1"), socket, () => {});
  });
  for (const name of ["NO_PROXY", "no_proxy", "https_proxy", "http_proxy"]) vi.stubEnv(name, undefined);
  for (const name of ["HTTPS_PROXY", "HTTP_PROXY"]) vi.stubEnv(name, new URL(proxy.url).origin);

  // The origin speaks no TLS, so only the tunnel can be seen.
  await failure(createFmpClient({ apiKey: KEY, baseUrl: `https://${host}` }).getQuote(AAPL));
  expect(new Set(tunnels.splice(0))).toEqual(new Set([host]));
  expect((await createFmpClient({ apiKey: KEY, baseUrl: origin.url }).getQuote(AAPL)).data).toEqual([{ price: 1 }]);
  expect(tunnels).toEqual([host]);
});

describe("the key", () => {
  it.each([
    ["an error body", () => reply(400, `Bad request: /quote?apikey=${KEY}`)],
    ["a long error body", () => reply(403, { "Error Message": `${"x".repeat(230)}${KEY}` })],
    [
      "a network error and its cause",
      () => Promise.reject(new Error(`no route for ${KEY}`, { cause: new Error(KEY) })),
    ],
  ])("is removed from %s", async (_, fault) => {
    expect(inspect(await failure(fakeFmp(fault).fmp.getQuote(AAPL)), { depth: 9 })).not.toMatch(KEY.slice(0, 9));
  });

  it("does not show when the client is logged", () => {
    expect(inspect(fakeFmp([]).fmp, { depth: 9, showHidden: true })).not.toMatch(KEY);
  });

  it("does not damage data that a short key happens to spell", async () => {
    const rows = [{ title: "latest test", link: "?apikey=test" }];
    expect((await fakeFmp(rows, { apiKey: "test" }).fmp.getQuote(AAPL)).data).toEqual([
      { title: "latest test", link: "?apikey=REDACTED" },
    ]);
  });

  it.each([
    [undefined, "missing_key"],
    ["abc\r\nx-other: 1", "invalid_key"],
  ])("%j is refused before any request", async (apiKey, kind) => {
    const { fmp, log } = fakeFmp([], { apiKey });
    expect((await failure(fmp.getQuote(AAPL))).kind).toBe(kind);
    expect(log).toEqual([]);
  });
});

describe("bulk CSV", () => {
  const inPieces = (text, size) => {
    const bytes = new TextEncoder().encode(text);
    const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
      bytes.slice(i * size, (i + 1) * size),
    );
    return new Response(ReadableStream.from(pieces));
  };
  const lines = [
    '"symbol","cik","price","description","isEtf","extra"',
    `"0700.HK","0001293451",3e-11,"腾讯, ""T""\n${KEY}",false,007`,
    "1234,,,,true,1.5",
  ];

  it.each([
    ["\n", "", 1],
    ["\r\n", "\r\n", 1],
    ["\n", "\n\n", 7],
    ["\r\n", "", 9999],
  ])("reads the same rows with line end %j, ending %j, in pieces of %i bytes", async (newline, ending, size) => {
    const { fmp, log } = fakeFmp(() => inPieces(`\ufeff${lines.join(newline)}${ending}`, size));
    const rows = [
      {
        symbol: "0700.HK",
        cik: "0001293451",
        price: 3e-11,
        description: '腾讯, "T"\nREDACTED',
        isEtf: false,
        extra: "007",
      },
      { symbol: "1234", cik: null, price: null, description: null, isEtf: true, extra: 1.5 },
    ];
    expect((await fmp.getCompanyProfilesBulk({ part: 0 })).data).toEqual(rows);
    expect((await fmp.getCompanyProfilesBulk({ part: 0 })).data).toEqual(rows);
    expect(log).toHaveLength(1);
  });

  it.each(["symbol,price,beta\nA,1,2\nB,3", 'symbol,description\nA,x\nB,"half'])(
    "refuses the cut file %j",
    async (text) => {
      expect((await failure(fakeFmp(() => reply(200, text)).fmp.getCompanyProfilesBulk({ part: 0 }))).kind).toBe(
        "bad_reply",
      );
    },
  );
});
