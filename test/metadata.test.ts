import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import desktop from "../manifest.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import registry from "../server.json" with { type: "json" };
import { KEY_VARIABLES } from "../src/cli/environment.js";
import { commonOptions } from "../src/cli/options.js";

const [published] = registry.packages;

test("the desktop manifest, the registry entry and the changelog describe this version of this package", () => {
  const [, latest] = /^## (\S+)/m.exec(readFileSync(new URL("../CHANGELOG.md", import.meta.url), "utf8"));
  expect(new Set([desktop.version, registry.version, published.version, latest])).toEqual(new Set([manifest.version]));
  expect([registry.name, published.identifier]).toEqual([manifest.mcpName, manifest.name]);
  expect(desktop.server.entry_point).toBe(manifest.bin[manifest.name]);
});

test("they set only variables that the command reads, and keys are secret", () => {
  const keys = Object.values(KEY_VARIABLES).flat();
  const options = commonOptions().map(({ envVar, description }) => envVar ?? /env: (\w+)/.exec(description)?.[1]);
  const settings = [
    ...published.environmentVariables,
    ...Object.entries(desktop.server.mcp_config.env).map(([name, value]) => ({
      name,
      isSecret: desktop.user_config[/user_config\.(\w+)/.exec(value)[1]].sensitive,
    })),
  ];
  for (const { name, isSecret } of settings) expect(isSecret ? keys : options).toContain(name);
});
