import { expect, test } from "vitest";
import { demoArguments } from "../../src/demo/index.js";
import { catalogue } from "../../src/tools/catalogue.js";
import { start, tempFolder } from "./support.js";

const withoutIds = ({ text }) => text.replace(/\br_[a-z0-9]+/g, "r_id").replace(/\S+\.xlsx/, "file");

test.each(catalogue())("every tool of $name gives the same invented answer in every mode", async (module) => {
  const options = { demo: true, apiKey: undefined, exportDir: tempFolder() };
  const [flat, search, router, dynamic] = await Promise.all(
    ["flat", "search", "router", "dynamic"].map((mode) => start({ ...options, mode })),
  );
  for (const { name, example } of module.tools) {
    const args = demoArguments(example);
    const expected = await flat.call(name, args);
    expect(expected.isError, `${name}: ${expected.text}`).toBeUndefined();
    expect(expected.text, name).toContain("invented");
    const others = [
      await search.call("call_tool", { name, arguments: args }),
      await router.call(module.name.replaceAll("-", "_"), { indicator: name, ...args }),
      await dynamic.call("call_tool", { name, arguments: JSON.stringify(args) }),
    ];
    expect(others.map(withoutIds), name).toEqual(Array(3).fill(withoutIds(expected)));
  }
  expect(flat.requests).toEqual([]);
});
