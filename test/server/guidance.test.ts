import { expect, test } from "vitest";
import { MODES } from "../../src/server/types.js";
import { withoutMentions } from "../../src/tools/mentions.js";
import { start } from "./support.js";

test.each(MODES)("instructions in %s mode are under 2 KB", async (mode) => {
  const instructions = (await start({ mode })).client.getInstructions();
  expect(instructions).toContain("query_results");
  expect(Buffer.byteLength(instructions)).toBeLessThan(2000);
});

test("each toolset has a page with its tools", async () => {
  const { client, runtime } = await start();
  const { resources } = await client.listResources();
  for (const { name, tools } of runtime.selection.toolsets) {
    const { contents } = await client.readResource({ uri: resources.find((one) => one.name === name).uri });
    expect(contents[0].text).toContain(`${tools[0].name}(`);
  }
  await expect(client.readResource({ uri: "fmp://toolsets/nothing" })).rejects.toThrow(/not found/i);
});

test("the chart's page is served only with its tool", async () => {
  const { client } = await start();
  const uri = (await client.listTools()).tools.find(({ name }) => name === "chart_result")._meta.ui.resourceUri;
  expect((await client.listResources()).resources.map((one) => one.uri)).toContain(uri);
  const without = await start({ excludeTools: ["chart_result"] });
  expect((await without.client.listResources()).resources.map((one) => one.uri)).not.toContain(uri);
});

test("prompts take their arguments, and are offered only with tools to follow them", async () => {
  const promptsOf = async (client) => (await client.listPrompts()).prompts.map(({ name }) => name);
  const { client } = await start();
  expect(await promptsOf(client)).toEqual(["company_brief", "earnings_preview", "peer_comparison", "portfolio_risk"]);
  const { messages } = await client.getPrompt({ name: "peer_comparison", arguments: { symbol: "ko", peers: "" } });
  expect(messages[0].content.text).toMatch(/^Compare KO with about five.*getStockPeers.*call_tool/s);
  await expect(client.getPrompt({ name: "company_brief" })).rejects.toThrow(/symbol is required/);
  expect(await promptsOf((await start({ toolsets: ["analytics"] })).client)).toEqual(["portfolio_risk"]);
});

test.each([
  ["Daily prices. For returns use getOther.", "Daily prices."],
  ["Daily prices; see getOther. Newest first.", "Daily prices. Newest first."],
  ["no rows; try getOther", "no rows"],
  ["Like getOther, but shorter. See getQuote.", "Like another tool, but shorter. See getQuote."],
  ["Get an id from getOtherThing.", "Get an id from getOtherThing."],
])("without getOther, %j reads %j", (text, expected) => {
  expect(withoutMentions(text, (name) => name === "getOther")).toBe(expected);
});
