import { ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "vitest";
import { connectTo } from "../support/mcp.js";
import { start } from "./support.js";

const QUOTE_CALL = { name: "getQuote", arguments: { symbol: "AAPL" } };

test("on an earlier revision, enabling and disabling change the list and announce it", async () => {
  const { client, call, names } = await start({ mode: "dynamic", client: "v1" });
  let announced = 0;
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => announced++);
  const atFirst = await names();
  expect(client.getServerCapabilities().tools.listChanged).toBe(true);
  expect((await call("getQuote", QUOTE_CALL.arguments)).text).toContain('enable_toolset {"name":"quotes"}');

  for (const round of [1, 2]) {
    await call("enable_toolset", { name: "quotes" });
    await call("enable_toolset", { name: "quotes" });
    expect(await names()).toHaveLength(atFirst.length + 16);
    expect((await call("getQuote", QUOTE_CALL.arguments)).text).toContain("250.5");
    expect((await call("list_tools")).text).toContain("getQuoteShort");

    await call("disable_toolset", { name: "quotes" });
    expect(await names()).toEqual(atFirst);
    expect((await call("getQuote", QUOTE_CALL.arguments)).isError).toBe(true);
    expect((await call("call_tool", QUOTE_CALL)).isError).toBe(true);
    expect((await call("list_tools")).text).not.toContain("getQuote");
    expect(announced).toBe(2 * round);
  }
});

test("a tool stays while any enabled toolset holds it", async () => {
  const { call, names } = await start({ mode: "dynamic" });
  for (const name of ["quotes", "core"]) await call("enable_toolset", { name });
  expect((await call("disable_toolset", { name: "quotes" })).text).toContain("1 of its tools stay");
  expect((await names()).filter((name) => name.startsWith("getQuote"))).toEqual(["getQuote"]);
  await call("disable_toolset", { name: "core" });
  expect(await names()).not.toContain("getQuote");
});

test("one connection's toolsets are not another's", async () => {
  const { runtime, call } = await start({ mode: "dynamic" });
  await call("enable_toolset", { name: "quotes" });
  const other = await connectTo((far) => runtime.serverFor({ credentials: {}, listMayChange: true }).connect(far));
  expect(await other.names()).not.toContain("getQuote");
});

test("on the new revision the list holds still, and enabling gives signatures for call_tool", async () => {
  const { client, call, names } = await start({ mode: "dynamic", client: "modern" });
  const atFirst = await names();
  expect(client.getServerCapabilities().tools.listChanged).toBe(false);
  expect((await call("enable_toolset", { name: "quotes" })).text).toMatch(/call_tool.*\ngetQuote,symbol,/s);
  expect((await client.listTools(undefined, { cacheMode: "bypass" })).tools.map(({ name }) => name)).toEqual(atFirst);
  expect((await call("call_tool", QUOTE_CALL)).text).toContain("250.5");
  expect((await call("disable_toolset", { name: "quotes" })).text).toContain("never changes");
});

test("toolsets are listed and described, and a misspelt one gets the nearest", async () => {
  const { call } = await start({ mode: "dynamic" });
  expect((await call("list_toolsets")).text).toMatch(/^cot,3,/m);
  expect((await call("describe_toolset", { name: "cot" })).text).toContain("getCOTReports");
  expect((await call("enable_toolset", { name: "qoutes" })).text).toMatch(/^Error: .*Did you mean quotes/);
});
