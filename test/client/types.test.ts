import { execFileSync } from "node:child_process";
import { expect, it } from "vitest";

it("makes a wrong argument or field a compile error", () => {
  const flags = "--noEmit --strict --skipLibCheck --target es2024 --module nodenext --types node".split(" ");
  const compile = () =>
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...flags, "test/client/usage.ts"], {
      stdio: "inherit",
    });
  expect(compile).not.toThrow();
});
