import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, it, onTestFinished } from "vitest";
import { connectTo } from "../support/mcp.js";
import { checkout, project, regenerate } from "./project.js";

/** A copy of the project with the manual's example entry added, and no other edit. */
async function projectWithPatents() {
  const { root, read, replace } = project({});
  for (const path of ["src", "openapi", "toolsets.json", "package.json", "docs/description.md"])
    cpSync(join(checkout, path), join(root, path), { recursive: true });
  symlinkSync(join(checkout, "node_modules"), join(root, "node_modules"), "junction");
  const [, entry] = /```yaml\n(.*?)```/s.exec(read("docs/description.md"));
  replace("openapi/company.yaml", /^paths:\n/m, `paths:\n${entry}`);
  expect(await regenerate(root)).toMatchObject({ status: 0 });

  const outfile = join(root, "dist/lib/index.js");
  const contents = 'export * from "./src/index.ts"; export { createFmpClient } from "./src/client/index.ts";';
  await build({
    stdin: { contents, resolveDir: root },
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  return { read, toolbox: await import(pathToFileURL(outfile).href) };
}

async function connect(server) {
  const { call, close } = await connectTo((transport) => server.connect(transport));
  onTestFinished(close);
  return async (name, args) => (await call(name, args)).text;
}

it("makes a method, a tool in every mode, a search hit, a demo answer and docs of one added entry", async () => {
  const { read, toolbox } = await projectWithPatents();
  expect(read("docs/reference/company.md")).toContain("## getPatents");
  expect(read("generated/methods.ts")).toContain("getPatents(args: GetPatentsArgs");

  const fetch = async ({ url }) => Response.json([{ symbol: "AAPL", title: url }]);
  const { data } = await toolbox.createFmpClient({ apiKey: "secret", fetch }).getPatents({ symbol: "AAPL" });
  expect(data[0].title).toBe("https://financialmodelingprep.com/stable/patents?symbol=AAPL");

  const demo = (mode) => connect(toolbox.createServer({ demo: true, mode }));
  const [flat, search, router, dynamic] = await Promise.all(["flat", "search", "router", "dynamic"].map(demo));
  expect(await search("search_metrics", { query: "intellectual property" })).toContain("getPatents");
  expect(await dynamic("enable_toolset", { name: "company" })).toContain("getPatents");
  const args = { symbol: "ACME" };
  const answers = [
    await flat("getPatents", args),
    await search("call_tool", { name: "getPatents", arguments: args }),
    await router("company", { indicator: "getPatents", ...args }),
    await dynamic("call_tool", { name: "getPatents", arguments: args }),
  ];
  for (const answer of answers) {
    expect(answer).toMatch(/invented/i);
    expect(answer).toMatch(/title,claims\n.+,\d/);
  }
});
