import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { beforeAll, expect, it } from "vitest";
import { ALICE, eventually, fakeFmp, freePort, hostCommand, scratchFolder } from "./support/hosting.js";
import { clientIdFor, submit } from "./support/oauth.js";

const SUITE = "@modelcontextprotocol/conformance";
const SUITE_VERSION = "0.2.0-alpha.12";

/** These call fixtures that only a test server has, or optional features that this one does not declare. */
const NOT_FOR_ORDINARY_SERVERS = new RegExp(
  `^(${[
    "tools-call-",
    "prompts-get-",
    "resources-(read|templates-read|subscribe|unsubscribe)",
    "elicitation-",
    "input-required-result-",
    "json-schema-2020-12",
    "http-custom-header-server-validation",
    "completion-complete",
    "logging-set-level",
  ].join("|")})`,
);
const EVERYWHERE = ["tools-list", "resources-list", "prompts-list", "dns-rebinding-protection"];
const MUST_PASS = {
  "2025-11-25": [...EVERYWHERE, "server-initialize", "ping"],
  "2026-07-28": [...EVERYWHERE, "server-stateless", "caching", "http-header-validation", "sep-2164-resource-not-found"],
};

let program;
beforeAll(async () => {
  if (!process.env.NODE22_BIN) throw new Error("Set NODE22_BIN to a Node 22 executable, which the suite needs.");
  const folder = mkdtempSync(join(tmpdir(), "fmp-conformance-"));
  await promisify(execFile)("npm", ["install", "--prefix", folder, "--ignore-scripts", `${SUITE}@${SUITE_VERSION}`]);
  program = join(folder, "node_modules/.bin/conformance");
  return () => rmSync(folder, { recursive: true });
});

/** Its exit code counts the scenarios that do not apply, so the saved checks are read instead. */
function runSuite(args) {
  const folder = scratchFolder();
  const child = spawn(process.env.NODE22_BIN, [program, ...args, "--output-dir", folder], { cwd: folder });
  const checksIn = (name) => {
    const scenario = name.replace(/^server-|-\d{4}-\d\d-\d\dT.*/g, "");
    return JSON.parse(readFileSync(join(folder, name, "checks.json"), "utf8")).map((check) => ({ scenario, ...check }));
  };
  const run = { output: "", checks: once(child, "close").then(() => readdirSync(folder).flatMap(checksIn)) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (part) => (run.output += part));
  return run;
}

it.each(Object.keys(MUST_PASS))("passes the conformance suite for %s", async (revision) => {
  const { url } = await hostCommand(["--demo"]);
  const checks = await runSuite(["server", "--url", `${url}/mcp`, "--suite", "all", "--spec-version", revision]).checks;
  const applicable = checks.filter(
    ({ scenario, errorMessage = "" }) =>
      !NOT_FOR_ORDINARY_SERVERS.test(scenario) && !/^Not testable: .* diagnostic tool/.test(errorMessage),
  );
  expect(applicable.filter(({ status }) => status === "FAILURE")).toEqual([]);
  const passed = applicable.filter(({ status }) => status === "SUCCESS").map(({ scenario }) => scenario);
  expect(passed).toEqual(expect.arrayContaining(MUST_PASS[revision]));
});

it("passes the suite's authorization server scenarios", async () => {
  const server = await hostCommand([], { FMP_BASE_URL: (await fakeFmp()).url });
  const client = await clientIdFor(server, { redirect_uris: ["http://127.0.0.1/callback"] });
  const target = ["--url", server.url, "--resource", `${server.url}/mcp`];
  const run = runSuite(["authorization", ...target, "--client-id", client, "--port", String(await freePort())]);
  const address = await eventually(() => /http\S+\/oauth\/authorize\?\S+/.exec(run.output)[0]);
  const answer = await submit(server, await fetch(address), { fmp_api_key: ALICE });
  await eventually(() => fetch(answer.headers.get("location")));
  const checks = await run.checks;
  expect(checks.filter(({ status }) => status !== "SUCCESS" && status !== "INFO")).toEqual([]);
  expect(checks.map(({ id }) => id)).toEqual(
    expect.arrayContaining(["authorization-server-metadata", "authorization-code-grant"]),
  );
});
