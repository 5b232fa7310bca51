import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  ALICE,
  bearer,
  eventually,
  fakeFmp,
  hostCommand,
  hosted,
  OPERATOR,
  quote,
  runCommand,
  scratchFolder,
  withKey,
} from "./support/hosting.js";
import { authorize, outcome, redeem, refresh, revoke, signIn } from "./support/oauth.js";

const publicUrl = "https://mcp.example.com";
const lending = { useMyKey: true, server: { apiKey: OPERATOR } };

describe("start-up", () => {
  it.each([
    [{ host: "0.0.0.0" }, "Add --public-url"],
    [{ host: "::" }, "Add --public-url"],
    [{ ...lending, publicUrl }, "FMP_TEAM_TOKEN"],
    [{ ...lending, host: "0.0.0.0" }, "only on loopback"],
    [{ ...lending, allowedHosts: ["mcp.internal"] }, "only on loopback"],
    [{ useMyKey: true }, "Set FMP_API_KEY"],
    [{ teamToken: "short", server: lending.server }, "at least 16"],
    [{ secrets: ["short"] }, "at least 32"],
    [{ publicUrl: "mcp.example.com" }, "whole addresses"],
    [{ publicUrl: `${publicUrl}/fmp` }, "cannot have a path"],
    [{ allowedOrigins: ["*"] }, "whole addresses"],
    [{ redisUrl: "localhost:6379" }, "redis://"],
    [{ server: { toolsets: ["nonsense"] } }, "nonsense"],
  ])("refuses %j", async (options, advice) => {
    await expect(hosted(options)).rejects.toThrow(advice);
  });

  it("names a port that is taken", async () => {
    await expect(hosted({ port: (await hosted()).port })).rejects.toThrow("already in use");
  });
});

describe("the secret", () => {
  it("is made once, even by servers that start together, for the owner only", async () => {
    const settings = { publicUrl, configFolder: join(scratchFolder(), "new") };
    const [first, second] = await Promise.all([hosted(settings), hosted(settings)]);
    expect((await quote(second, bearer((await signIn(first)).access_token))).status).toBe(200);
    if (process.platform !== "win32")
      expect(statSync(join(settings.configFolder, "server-secret")).mode & 0o777).toBe(0o600);
  });

  it("is not replaced when its file is damaged", async () => {
    const configFolder = scratchFolder();
    writeFileSync(join(configFolder, "server-secret"), "cut");
    await expect(hosted({ configFolder })).rejects.toThrow("at least 32");
    expect(readFileSync(join(configFolder, "server-secret"), "utf8")).toBe("cut");
  });

  it("can be rotated without signing anyone out", async () => {
    const [old, next] = ["o".repeat(32), "n".repeat(32)];
    const session = await signIn(await hosted({ publicUrl, secrets: [old] }));
    const during = await hosted({ publicUrl, secrets: [next, old] });
    expect((await quote(during, bearer(session.access_token))).status).toBe(200);
    const renewed = await (await refresh(during, session)).json();

    const after = await hosted({ publicUrl, secrets: [next] });
    expect((await quote(after, bearer(renewed.access_token))).status).toBe(200);
    expect(await outcome(refresh(after, { ...session, ...renewed }))).toBe("200 ok");
    expect((await quote(after, bearer(session.access_token))).status).toBe(401);
  });
});

describe("a restart", () => {
  it("keeps clients and sign-ins, and remembers what was used or revoked", async () => {
    const before = await hosted({ publicUrl });
    const [kept, revoked] = [await signIn(before), await signIn(before)];
    await refresh(before, kept);
    await revoke(before, revoked.refresh_token);
    await before.close();

    const after = await hosted({ publicUrl, configFolder: before.configFolder });
    expect((await authorize(after, kept.client_id)).status).toBe(200);
    expect((await quote(after, bearer(kept.access_token))).status).toBe(200);
    expect((await quote(after, bearer(revoked.access_token))).status).toBe(401);
    expect(await outcome(redeem(after, { code: kept.code, client_id: kept.client_id }))).toBe("400 invalid_grant");
    expect(await outcome(refresh(after, kept))).toBe("400 invalid_grant");
  });
});

describe("the command", () => {
  it("exits with the fix when told to bind every interface", async () => {
    const run = runCommand(["--transport", "http", "--host", "0.0.0.0"]);
    expect([(await run.exit) > 0, run.stderr]).toEqual([true, expect.stringContaining("Add --public-url")]);
  });

  it.skipIf(process.platform === "win32")("lets a call finish on SIGTERM, and logs only to stderr", async () => {
    const fmp = await fakeFmp();
    const run = await hostCommand([], { FMP_BASE_URL: fmp.url, FMP_API_KEY: OPERATOR, FMP_USE_MY_KEY: "false" });
    expect((await quote(run, {})).status).toBe(401);
    const running = quote(run, withKey(ALICE), "HOLD");
    await eventually(() => expect(fmp.held).toHaveLength(1));
    run.child.kill("SIGTERM");
    await eventually(() => expect(fetch(`${run.url}/health`)).rejects.toThrow());
    fmp.release();
    expect(await (await running).text()).toContain("101.5");
    expect([await run.exit, run.stdout]).toEqual([0, ""]);
    expect(JSON.parse(run.stderr.split("\n")[0])).toMatchObject({ url: `${run.url}/mcp` });
  });
});
