import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, it, onTestFinished } from "vitest";
import {
  ALICE,
  BOB,
  bearer,
  call,
  eventually,
  exportLink,
  fakeFmp,
  freePort,
  hostCommand,
  quote,
  resultOf,
  scratchFolder,
  withKey,
} from "./support/hosting.js";
import {
  authorize,
  clientIdFor,
  codeFor,
  outcome,
  redeem,
  refresh,
  revoke,
  sentBack,
  signIn,
  submit,
} from "./support/oauth.js";

const PUBLIC_URL = "https://mcp.example.com";

async function startRedis() {
  const port = await freePort();
  const args = ["--bind", "127.0.0.1", "--port", String(port), "--dir", scratchFolder(), "--appendonly", "yes"];
  let child;
  let exit;
  const redis = {
    url: `redis://127.0.0.1:${port}`,
    async start() {
      let output = "";
      child = spawn("redis-server", args);
      exit = once(child, "close");
      child.stdout.on("data", (part) => (output += part));
      await eventually(() => expect(output).toContain("Ready to accept connections"));
    },
    signal: (name) => child.kill(name),
    stop: () => redis.signal("SIGKILL") && exit,
  };
  await redis.start();
  onTestFinished(redis.stop);
  return redis;
}

/** Replicas have separate home folders, so Redis and the secret are all that they share. */
async function cluster(args = []) {
  const [redis, fmp] = [await startRedis(), await fakeFmp()];
  const env = { FMP_BASE_URL: fmp.url, FMP_SERVER_SECRET: "s".repeat(32) };
  const replica = () => hostCommand(["--redis-url", redis.url, "--public-url", PUBLIC_URL, ...args], env);
  const [first, second] = await Promise.all([replica(), replica()]);
  return { redis, fmp, first, second, replica };
}

const quoteText = (server, headers, symbol = "AAPL") => call(server, headers, "getQuote", { symbol });

describe("replicas on Redis", () => {
  it("share sign-ins, cache, results and downloads, and outlive each other", async () => {
    const { fmp, first, second } = await cluster();
    const client_id = await clientIdFor(first);
    const { code } = sentBack(await submit(first, await authorize(second, client_id), { fmp_api_key: ALICE }));
    const alice = bearer((await (await redeem(second, { client_id, code })).json()).access_token);

    const sql = `select name from ${await resultOf(second, alice)}`;
    const fetched = fmp.requests.length;
    expect(await call(first, alice, "query_results", { sql })).toContain("for Ali");
    expect(await call(first, withKey(BOB), "query_results", { sql })).toMatch(/^Error: /);
    expect(await quoteText(first, alice)).toContain("for Ali");
    expect(fmp.requests).toHaveLength(fetched);
    expect(await quoteText(first, withKey(BOB))).toContain("for Bob");
    const { link } = await exportLink(second, alice);

    const doomed = quote(second, alice, "HOLD");
    await eventually(() => expect(fmp.held).toHaveLength(1));
    second.child.kill("SIGKILL");
    await expect(doomed).rejects.toThrow();
    const retried = quoteText(first, alice, "HOLD");
    await eventually(() => expect(fmp.held).toHaveLength(2));
    fmp.release();
    expect(await retried).toContain("for Ali");
    expect(await call(first, alice, "query_results", { sql })).toContain("for Ali");
    expect(await (await fetch(link.replace(PUBLIC_URL, first.url))).text()).toContain("101.5");
  });

  it("redeem a raced code once, and honour each other's revocations", async () => {
    const { first, second } = await cluster();
    const issued = await codeFor(first);
    const racers = Array.from({ length: 20 }, (_, index) => outcome(redeem(index % 2 ? first : second, issued)));
    expect((await Promise.all(racers)).sort()).toEqual(["200 ok", ...Array(19).fill("400 invalid_grant")]);

    const session = await signIn(first);
    expect((await quote(second, bearer(session.access_token))).status).toBe(200);
    await revoke(first, session.refresh_token);
    expect((await quote(second, bearer(session.access_token))).status).toBe(401);
  });

  it("count a caller's requests, and requests to FMP, together", async () => {
    const { fmp, first, second } = await cluster(["--caller-rate", "8", "--rate-limit", "2"]);
    const statuses = [];
    for (let turn = 0; turn < 10; turn++)
      statuses.push((await quote(turn % 2 ? first : second, withKey(ALICE))).status);
    expect(statuses).toEqual([...Array(8).fill(200), 429, 429]);

    for (const server of [first, second]) await quoteText(server, withKey(BOB), server === first ? "ONE" : "TWO");
    await quote(first, withKey(BOB), "THREE", { signal: AbortSignal.timeout(2000) }).catch(() => {});
    expect(fmp.requests.filter(({ key }) => key === BOB).map(({ symbol }) => symbol)).toEqual(["ONE", "TWO"]);
  });

  it.each([
    ["is down", (redis) => redis.stop(), (redis) => redis.start()],
    ["hangs", (redis) => redis.signal("SIGSTOP"), (redis) => redis.signal("SIGCONT")],
  ])("answer calls but redeem nothing while Redis %s, and recover", async (_, fail, mend) => {
    const { redis, fmp, first, second, replica } = await cluster();
    const [session, revoked, waiting] = [await signIn(first), await signIn(first), await codeFor(first)];
    const alice = bearer(session.access_token);
    await revoke(first, revoked.access_token);
    const newer = await replica();
    await quoteText(newer, alice);

    await fail(redis);
    const late = await replica();
    for (const server of [first, second, newer]) {
      expect(await quoteText(server, alice)).toContain("for Ali");
      expect((await quote(server, bearer(revoked.access_token))).status).toBe(401);
    }
    for (const server of [first, late])
      for (const attempt of [redeem(server, waiting), refresh(server, session)])
        expect(await outcome(attempt)).toBe("503 temporarily_unavailable");
    // It has never seen the revocations, so it takes keys but no tokens.
    expect(await outcome(quote(late, bearer(revoked.access_token)))).toBe("503 temporarily_unavailable");
    expect(await quoteText(late, withKey(ALICE))).toContain("for Ali");

    await mend(redis);
    await eventually(async () => expect(await outcome(redeem(first, waiting))).toBe("200 ok"));
    await eventually(async () => expect(await outcome(refresh(late, session))).toBe("200 ok"));
    expect(await outcome(redeem(late, { code: session.code, client_id: session.client_id }))).toBe("400 invalid_grant");
    for (const server of [first, late]) await quoteText(server, alice, "MSFT");
    expect(fmp.requests.filter(({ symbol }) => symbol === "MSFT")).toHaveLength(1);
  });
});
