import { expect, it } from "vitest";
import { ALICE, hosted, post, toolCall, withKey } from "./support/hosting.js";

const quote = toolCall("getQuote", { symbol: "AAPL" });

it.each([
  ["a result", "/mcp", quote, {}],
  ["a text id", "/mcp", { ...quote, id: "a" }, {}],
  ["a tool's error", "/mcp", toolCall("getQuote", {}), {}],
  ["no arguments", "/mcp", toolCall("getQuote"), {}],
  ["a tool outside the URL's toolsets", "/mcp?toolsets=news", quote, {}],
  ["an unknown toolset", "/mcp?toolsets=nosuch", quote, {}],
  ["an unknown tool", "/mcp", toolCall("nosuch", {}), {}],
  ["arguments that are a list", "/mcp", toolCall("getQuote", []), {}],
  ["a list", "/mcp?mode=dynamic", { jsonrpc: "2.0", id: 1, method: "tools/list" }, {}],
  ["an unknown method", "/mcp/", { jsonrpc: "2.0", id: 1, method: "no/such" }, {}],
  ["a notification", "/mcp", { ...quote, id: undefined }, {}],
  ["a client that accepts only JSON", "/mcp", quote, { accept: "application/json" }],
])("answers %s as the SDK does", async (_, path, message, headers) => {
  const { url } = await hosted({ server: { cache: false } });
  const answer = async (version) => {
    const response = await post(url + path, { ...withKey(ALICE), ...headers, ...version }, message);
    const body = (await response.text()).replace(/r_\w+/, "r_id");
    return { status: response.status, type: response.headers.get("content-type"), body: body && JSON.parse(body) };
  };
  // Without the version header, a request always goes to the SDK.
  expect(await answer({ "mcp-protocol-version": "2025-11-25" })).toEqual(await answer({}));
});

it("refuses a call that is not JSON-RPC 2.0", async () => {
  const { url, fmp } = await hosted();
  const headers = { ...withKey(ALICE), "mcp-protocol-version": "2025-11-25" };
  expect([(await post(`${url}/mcp`, headers, { ...quote, jsonrpc: "1.0" })).status, fmp.requests]).toEqual([400, []]);
});
