import { encode } from "gpt-tokenizer/encoding/o200k_base";
import { describe, expect, test } from "vitest";
import { GUIDE_TOOLS } from "../../src/server/menu.js";
import { MODES } from "../../src/server/types.js";
import { allTools, catalogue } from "../../src/tools/catalogue.js";
import { CLIENTS } from "../support/mcp.js";
import { start } from "./support.js";

const listed = async (options) => (await (await start(options)).client.listTools()).tools;
const tokens = (tools) => encode(JSON.stringify(tools)).length;
const RESULT_TOOLS = ["query_results", "chart_result", "export_result"];

describe("token budgets", () => {
  test("the default is at most 3,500", async () => {
    const tools = await listed();
    expect(tokens(tools)).toBeLessThanOrEqual(3500);
    expect(tools.length).toBeLessThanOrEqual(40);
  });

  test("routers are at most 12,000", async () => {
    expect(tokens(await listed({ mode: "router" }))).toBeLessThanOrEqual(12_000);
  });

  test("flat tools are at most 160 each on average", async () => {
    const tools = await listed({ toolsets: ["all"] });
    expect(tools).toHaveLength(allTools().length + RESULT_TOOLS.length);
    expect(tokens(tools) / tools.length).toBeLessThanOrEqual(160);
  });
});

const KEYWORDS = ["type", "properties", "required", "description", "enum", "items", "minimum", "maximum"];
const RESERVED_IN_PYTHON = /^(from|in|is|as|if|or|and|not|for|class|def|import|lambda|global|pass|with|yield|return)$/;

function expectPortable(schema) {
  expect(KEYWORDS).toEqual(expect.arrayContaining(Object.keys(schema)));
  expect(typeof schema.type).toBe("string");
  if (schema.type === "array") expectPortable(schema.items);
  for (const value of schema.enum ?? []) expect(typeof value).toBe("string");
  for (const [name, property] of Object.entries(schema.properties ?? {})) {
    expect(name).toMatch(/^[a-z]\w*$/i);
    expect(name).not.toMatch(RESERVED_IN_PYTHON);
    expectPortable(property);
  }
}

const shapeOf = ({ type, enum: values, items }) => values?.join("|") ?? (items ? `${shapeOf(items)}[]` : type);
const bounds = ({ minimum = "", maximum = "" }) => (minimum === "" && maximum === "" ? "" : ` ${minimum}..${maximum}`);

function outline({ name, inputSchema: { properties, required = [] } }) {
  const parts = Object.entries(properties).map(
    ([key, schema]) => `${key}${required.includes(key) ? "" : "?"}: ${shapeOf(schema)}${bounds(schema)}`,
  );
  return `${name}(${parts.join(", ")})\n`;
}

describe.each(MODES)("%s mode", (mode) => {
  test("lists what every client and model API accepts", async () => {
    const tools = await listed({ mode });
    expect(new Set(tools.map((tool) => tool.name)).size).toBe(tools.length);
    expect(tools.map((tool) => tool.name)).toEqual(expect.arrayContaining(RESULT_TOOLS));
    for (const tool of tools) {
      expect(tool.name).toMatch(/^\w{1,40}$/);
      expect(Buffer.byteLength(tool.description)).toBeLessThan(2048);
      expect(JSON.stringify(tool.inputSchema).length).toBeLessThan(5000);
      expect(tool.outputSchema).toBeUndefined();
      expect(tool.inputSchema.type).toBe("object");
      expect(Object.values(tool.annotations).map((hint) => typeof hint)).toEqual(Array(4).fill("boolean"));
      expectPortable(tool.inputSchema);
    }
  });

  test("has the names and schemas last reviewed", async () => {
    const tools = await listed({ mode });
    await expect(tools.map(outline).join("")).toMatchFileSnapshot(`__snapshots__/${mode}.txt`);
  });

  test("lists the same to each SDK and revision, without a key", async () => {
    const [first, ...others] = await Promise.all(
      Object.keys(CLIENTS).map((client) => listed({ mode, client, apiKey: undefined })),
    );
    expect(others).toEqual([first, first]);
  });

  test.each(catalogue().map(({ name }) => name))("with only %s, names no tool that is out of reach", async (module) => {
    const { client } = await start({ mode, toolsets: [module], excludeTools: ["query_results"] });
    const { tools } = await client.listTools();
    const { prompts } = await client.listPrompts();
    const pages = await client.readResource({ uri: `fmp://toolsets/${module}` });
    const written = await Promise.all(
      prompts.map(({ name, arguments: [first] }) => client.getPrompt({ name, arguments: { [first.name]: "AAPL" } })),
    );
    const words = new Set(JSON.stringify([tools, pages, written, client.getInstructions()]).match(/\w+/g));
    const absent = [
      "query_results",
      ...GUIDE_TOOLS.filter((name) => !tools.some((tool) => tool.name === name)),
      ...allTools().flatMap((tool) => (tool.module === module ? [] : tool.name)),
    ];
    expect(absent.filter((name) => words.has(name))).toEqual([]);
  });
});

test("data tools are read-only, except the one that saves a workbook", async () => {
  const tools = (await listed({ toolsets: ["all"] })).filter((tool) => !RESULT_TOOLS.includes(tool.name));
  for (const { name, annotations } of tools) {
    const readOnlyHint = name !== "getFinancialReportXLSX";
    expect(annotations).toEqual({ readOnlyHint, destructiveHint: false, idempotentHint: true, openWorldHint: true });
  }
});

test("call_tool is read-only just when all that it reaches is", async () => {
  const hint = async (options) => (await listed(options)).find(({ name }) => name === "call_tool").annotations;
  expect((await hint()).readOnlyHint).toBe(false);
  expect((await hint({ excludeTools: ["getFinancialReportXLSX", "export_result"] })).readOnlyHint).toBe(true);
});

test("lists carry cache hints on the new revision", async () => {
  const { client } = await start({ client: "modern" });
  expect(await client.listTools()).toMatchObject({ ttlMs: 3_600_000, cacheScope: "public" });
});
