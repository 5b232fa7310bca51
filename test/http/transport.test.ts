import { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport as OldTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  ALICE,
  BOB,
  call,
  connect,
  ERAS,
  eventually,
  exportLink,
  getAs,
  hosted,
  JSON_RPC,
  post,
  quote,
  textOf,
  toolCall,
  withKey,
} from "./support/hosting.js";

const alice = withKey(ALICE);
const quoteOf = (symbol) => ({ name: "getQuote", arguments: { symbol } });

async function oldClient(Transport, endpoint, headers) {
  const client = new OldClient({ name: "old", version: "1" });
  await client.connect(new Transport(new URL(endpoint), { requestInit: { headers } }));
  onTestFinished(() => client.close());
  return client;
}

describe.each(Object.keys(ERAS))("a client of revision %s", (era) => {
  it("lists and calls tools", async () => {
    const client = await connect(`${(await hosted()).url}/mcp`, alice, era);
    expect((await client.listTools()).tools.map((tool) => tool.name)).toContain("getQuote");
    expect(textOf(await client.callTool(quoteOf("AAPL")))).toContain("101.5");
  });

  it("cancels its call by closing the connection", async () => {
    const { url, fmp } = await hosted();
    const client = await connect(`${url}/mcp`, alice, era);
    const pending = client.callTool(quoteOf("HOLD")).catch(() => {});
    await eventually(() => expect(fmp.held).toHaveLength(1));
    await client.close();
    await pending;
    await eventually(() => expect(fmp.requests).toMatchObject([{ abandoned: true }]));
  });

  it("hears of progress when it asks", async () => {
    const client = await connect(`${(await hosted()).url}/mcp?toolsets=company`, alice, era);
    const heard = [];
    const profiles = { name: "getCompanyProfile", arguments: { symbol: "AAPL,MSFT,NVDA" } };
    expect(textOf(await client.callTool(profiles, { onprogress: (step) => heard.push(step) }))).toContain("NVDA");
    expect(heard).not.toEqual([]);
  });
});

describe("/mcp", () => {
  it("needs no session and no private header", async () => {
    const { url } = await hosted();
    const client = await oldClient(OldTransport, `${url}/mcp`, { authorization: `Bearer ${ALICE}` });
    expect(client.transport.sessionId).toBeUndefined();
    expect((await client.listTools()).tools).not.toEqual([]);
    expect((await fetch(`${url}/mcp`, { headers: alice })).status).toBe(405);
  });

  it("serves 200 clients at once, each with its own key", async () => {
    const { url, fmp } = await hosted();
    const keys = Array.from({ length: 200 }, (_, index) => `${100 + index}-key`);
    const clients = await Promise.all(keys.map((key) => connect(`${url}/mcp`, withKey(key))));
    const answers = Promise.all(clients.map((client) => client.callTool(quoteOf("HOLD"))));
    await eventually(() => expect(fmp.held).toHaveLength(200));
    fmp.release();
    expect((await answers).map((answer) => `${/for (\d+)/.exec(textOf(answer))[1]}-key`)).toEqual(keys);
  });

  it("lets the URL narrow the operator's selection, but not widen it", async () => {
    const { url } = await hosted({ server: { toolsets: ["quotes", "news"] } });
    const listed = async (query) =>
      (await (await connect(`${url}/mcp?${query}`, alice)).listTools()).tools.map((tool) => tool.name);
    expect(await listed("toolsets=&mode=")).toEqual(expect.arrayContaining(["getQuote", "getStockNews"]));
    expect(await listed("toolsets=quotes")).not.toContain("getStockNews");
    expect(await listed("mode=router")).toContain("quotes");
    for (const query of ["toolsets=statements", "toolsets=nonsense", "mode=nonsense"]) {
      const refused = await post(`${url}/mcp?${query}`, alice, toolCall("getQuote", { symbol: "AAPL" }));
      expect([refused.status, await refused.text()]).toEqual([400, expect.stringContaining(query.split("=")[1])]);
    }
  });

  it.each(["{", "", "null", "[]", "[null]", '"text"', '{"params":7}'])("refuses the body %j", async (body) => {
    const { url } = await hosted();
    const response = await fetch(`${url}/mcp`, { method: "POST", headers: { ...JSON_RPC, ...alice }, body });
    expect([response.status, (await response.json()).error.code]).toEqual([400, expect.any(Number)]);
  });
});

describe("Host and Origin", () => {
  it("answers only to its own names, except on /health", async () => {
    const { url } = await hosted({ publicUrl: "https://mcp.example.com/mcp", allowedHosts: ["mcp.internal:8080"] });
    const statusAs = async (host, path = "/mcp") => (await getAs(host, url + path)).status;
    for (const host of ["mcp.example.com", "mcp.internal", "localhost:1"]) expect(await statusAs(host)).toBe(401);
    for (const host of ["other.example", "mcp.example.com.other.example"]) expect(await statusAs(host)).toBe(403);
    expect(await statusAs("replica-7", "/health")).toBe(200);
  });

  it("gives CORS to listed origins and refuses the rest", async () => {
    const origin = "https://app.example";
    const server = await hosted({ allowedOrigins: [`${origin}/`] });
    const asking = { origin, "access-control-request-headers": "x-fmp-api-key" };
    const preflight = await fetch(`${server.url}/mcp`, { method: "OPTIONS", headers: asking });
    expect([preflight.status, preflight.headers.get("access-control-allow-headers")]).toEqual([204, "x-fmp-api-key"]);
    for (const headers of [{ origin }, { origin, ...alice }])
      expect((await quote(server, headers)).headers.get("access-control-allow-origin")).toBe(origin);
    for (const other of ["https://other.example", "http://app.example", "http://localhost:1", "null"]) {
      const refused = await quote(server, { origin: other, ...alice });
      expect([refused.status, refused.headers.get("access-control-allow-origin")]).toEqual([403, null]);
    }
  });
});

describe("limits", () => {
  it("refuses a body over 1 MiB, whether or not its length is declared", async () => {
    const { url } = await hosted();
    const large = toolCall("getQuote", { symbol: "A".repeat(2 ** 20) });
    const streamed = { body: new Blob([JSON.stringify(large)]).stream(), duplex: "half" };
    for (const init of [{}, streamed]) expect((await post(`${url}/mcp`, alice, large, init)).status).toBe(413);
  });

  it("limits each key's rate, counting every message of a batch", async () => {
    const server = await hosted({ callerRate: 3 });
    const batch = [1, 2, 3].map((id) => toolCall("getQuote", { symbol: "AAPL" }, id));
    expect(await (await post(`${server.url}/mcp`, alice, batch)).json()).toHaveLength(3);
    const refused = await quote(server, { authorization: `Bearer ${ALICE}` });
    expect([refused.status, Number(refused.headers.get("retry-after")) > 0]).toEqual([429, true]);
    expect((await quote(server, withKey(BOB))).status).toBe(200);
  });

  it("limits each key's running calls, and frees the places of those that end", async () => {
    const server = await hosted({ callerConcurrency: 2 });
    const leaving = new AbortController();
    const calls = [
      quote(server, alice, "HOLD1"),
      quote(server, alice, "HOLD2", { signal: leaving.signal }).catch(() => {}),
    ];
    await eventually(() => expect(server.fmp.held).toHaveLength(2));
    expect((await quote(server, alice)).status).toBe(429);
    expect((await quote(server, withKey(BOB))).status).toBe(200);
    leaving.abort();
    await eventually(async () => expect((await quote(server, alice)).status).toBe(200));
    server.fmp.release();
    await Promise.all(calls);
  });

  it("lifts both with a rate limit of 0", async () => {
    const server = await hosted({ callerRate: 1, callerConcurrency: 1, server: { rateLimit: 0 } });
    const calls = Promise.all(["HOLD1", "HOLD2", "HOLD3"].map((symbol) => quote(server, alice, symbol)));
    await eventually(() => expect(server.fmp.held).toHaveLength(3));
    server.fmp.release();
    expect((await calls).map((response) => response.status)).toEqual([200, 200, 200]);
  });
});

describe("/sse", () => {
  it("exists only when asked for, and needs a key", async () => {
    expect((await fetch(`${(await hosted()).url}/sse`, { headers: alice })).status).toBe(404);
    const { url } = await hosted({ sse: true });
    expect((await fetch(`${url}/sse`, { method: "HEAD", headers: alice })).status).toBe(200);
    const challenge = (await fetch(`${url}/sse`)).headers.get("www-authenticate");
    const metadata = await fetch(/resource_metadata="([^"]+)"/.exec(challenge)[1]);
    expect(await metadata.json()).toMatchObject({ resource: `${url}/sse` });
  });

  it("keeps two clients connected, and each session to its own key", async () => {
    const { url } = await hosted({ sse: true });
    const first = await oldClient(SSEClientTransport, `${url}/sse`, alice);
    const second = await oldClient(SSEClientTransport, `${url}/sse`, withKey(BOB));
    expect(textOf(await first.callTool(quoteOf("AAPL")))).toContain("for Ali");
    expect(textOf(await second.callTool(quoteOf("AAPL")))).toContain("for Bob");
    const send = async (headers) => (await post(first.transport._endpoint, headers, toolCall("getQuote", {}))).status;
    expect([await send({}), await send(withKey(BOB)), await send(alice)]).toEqual([401, 404, 202]);
  });

  it("counts its calls until they are answered or cancelled, and finishes them before stopping", async () => {
    const server = await hosted({ sse: true, callerConcurrency: 1 });
    const client = await oldClient(SSEClientTransport, `${server.url}/sse`, alice);
    const cancel = new AbortController();
    client.callTool(quoteOf("HOLD1"), undefined, cancel).catch(() => {});
    await eventually(() => expect(server.fmp.held).toHaveLength(1));
    await expect(client.callTool(quoteOf("AAPL"))).rejects.toThrow("429");
    cancel.abort();
    await eventually(() => expect(server.fmp.requests[0].abandoned).toBe(true));

    const running = client.callTool(quoteOf("HOLD2"));
    await eventually(() => expect(server.fmp.held).toHaveLength(2));
    const closed = server.close();
    await eventually(() => expect(fetch(`${server.url}/health`)).rejects.toThrow());
    server.fmp.release();
    expect(textOf(await running)).toContain("101.5");
    await closed;
  });
});

describe("logs and metrics", () => {
  it("describe requests without keys or download links", async () => {
    const server = await hosted({ metrics: true });
    const { link } = await exportLink(server, alice);
    await (await fetch(link)).text();
    await call(server, alice, ALICE, {}).catch(() => {});
    for (const path of [`/mcp?apikey=${ALICE}`, `/${ALICE}`]) await fetch(server.url + path);
    await eventually(() => expect(server.lines.at(-1)).toContain("not_found"));

    const metrics = await (await fetch(`${server.url}/metrics`)).text();
    expect(metrics).toContain('fmp_http_requests_total{route="/downloads",status="200"} 1');
    expect(server.lines.map((line) => JSON.parse(line))).toContainEqual(
      expect.objectContaining({ level: "info", route: "/mcp", rpc: "tools/call", tool: "getQuote", status: 200 }),
    );
    expect(server.lines.join() + metrics).not.toMatch(new RegExp(`AliceAlice|${link.split("/").at(-2)}`));
  });

  it("has no /metrics unless asked", async () => {
    expect((await fetch(`${(await hosted()).url}/metrics`)).status).toBe(404);
  });
});
