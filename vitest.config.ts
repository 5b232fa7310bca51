import { defineConfig } from "vitest/config";

const patience = { testTimeout: 60_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { ...patience, name: "default", include: ["test/**/*.test.ts"], exclude: ["**/*.system.test.ts"] } },
      // These need Redis, Chromium, a newer Node or a package install.
      { test: { testTimeout: 300_000, hookTimeout: 300_000, name: "system", include: ["test/**/*.system.test.ts"] } },
    ],
  },
});
