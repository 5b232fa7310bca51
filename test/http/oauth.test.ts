import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import {
  ALICE,
  BOB,
  bearer,
  call,
  getAs,
  hosted,
  OPERATOR,
  post,
  quote,
  scratchFolder,
  withKey,
} from "./support/hosting.js";
import {
  authorize,
  CALLBACK,
  clientIdFor,
  codeFor,
  outcome,
  postForm,
  redeem,
  refresh,
  register,
  revoke,
  sentBack,
  signIn,
  submit,
  VERIFIER,
} from "./support/oauth.js";

const DAY = 86_400;
const publicUrl = "https://mcp.example.com";
const INVALID_GRANT = "400 invalid_grant";

const travelTo = (time) => vi.useFakeTimers({ toFake: ["Date"], now: time });
const wait = (seconds) => travelTo(Date.now() + seconds * 1000);
afterEach(() => vi.useRealTimers());

const statusWith = async (server, token) => (await quote(server, bearer(token))).status;
const consentPage = async (server, changes) => authorize(server, await clientIdFor(server), changes);

describe("weaknesses seen in other servers' OAuth", () => {
  it("1: no key can be read from a code or a token", async () => {
    const server = await hosted();
    const { code, access_token, refresh_token } = await signIn(server);
    for (const sealed of [code, access_token, refresh_token]) {
      const decoded = sealed.split(".").map((part) => Buffer.from(part, "base64url").toString("latin1"));
      expect(decoded[1]).toBe('{"alg":"dir","enc":"A256GCM"}');
      expect(sealed + decoded.join()).not.toContain("AliceAlice");
    }
  });

  it("2: a code works once, even when raced, and for five minutes", async () => {
    const server = await hosted();
    const [raced, early, late] = [await codeFor(server), await codeFor(server), await codeFor(server)];
    const replies = await Promise.all(Array.from({ length: 20 }, async () => (await redeem(server, raced)).json()));
    const winners = replies.filter((reply) => reply.error !== "invalid_grant");
    expect(winners).toHaveLength(1);
    expect(await statusWith(server, winners[0].access_token)).toBe(200);
    wait(240);
    expect(await outcome(redeem(server, early))).toBe("200 ok");
    wait(62);
    expect(await outcome(redeem(server, late))).toBe(INVALID_GRANT);
  });

  it("3: a redirect must be a registered client's, exactly", async () => {
    const server = await hosted();
    const near = ["/", "/x", "?x=1", "#x", "/../callback"].map((end) => CALLBACK + end);
    const others = ["https://app.example:8443/callback", "http://app.example/callback", "https://APP.example/callback"];
    const replies = [await authorize(server, "unregistered")];
    for (const redirect_uri of [...near, ...others]) replies.push(await consentPage(server, { redirect_uri }));
    for (const reply of replies) expect([reply.status, reply.headers.get("location")]).toEqual([400, null]);
  });

  it("4: PKCE with S256 is required", async () => {
    const server = await hosted();
    const plain = { code_challenge_method: "plain", code_challenge: "p".repeat(43) };
    for (const changes of [{ code_challenge: undefined }, { code_challenge_method: undefined }, plain])
      expect(sentBack(await consentPage(server, changes))).toMatchObject({ error: "invalid_request" });
    const issued = await codeFor(server);
    expect(await outcome(redeem(server, { ...issued, code_verifier: undefined }))).toBe("400 invalid_request");
    expect(await outcome(redeem(server, { ...issued, code_verifier: `${VERIFIER}x` }))).toBe(INVALID_GRANT);
  });

  it("5: nothing sealed for one purpose works for another", async () => {
    const server = await hosted();
    const { client_id, access_token, refresh_token } = await signIn(server);
    const { code } = await codeFor(server);
    for (const token of [code, refresh_token, client_id]) expect(await statusWith(server, token)).toBe(401);
    for (const token of [access_token, refresh_token])
      expect(await outcome(redeem(server, { client_id, code: token }))).toBe(INVALID_GRANT);
    for (const token of [access_token, code])
      expect(await outcome(refresh(server, { client_id, refresh_token: token }))).toBe(INVALID_GRANT);
  });

  it("6: the page escapes outside text, names the redirect's host and cannot be framed", async () => {
    const server = await hosted();
    const markup = '"><img src=x>';
    const page = await authorize(server, await clientIdFor(server, { client_name: `${markup}\u202e` }), {
      state: markup,
    });
    expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(page.headers.get("x-frame-options")).toBe("DENY");
    const text = await page.text();
    expect(text).toContain("Connect &quot;&gt;&lt;img src=x&gt; to");
    expect(text).toContain("<strong>app.example</strong>");
    expect(text).not.toMatch(/<img|<script|\u202e/);
  });

  it("7: refresh tokens rotate, and either token can be revoked", async () => {
    const server = await hosted();
    const first = await signIn(server);
    const second = { ...first, ...(await (await refresh(server, first)).json()) };
    expect(await outcome(refresh(server, first))).toBe(INVALID_GRANT);
    for (const [session, kind] of [
      [second, "refresh_token"],
      [await signIn(server), "access_token"],
    ]) {
      expect(await statusWith(server, session.access_token)).toBe(200);
      expect(await outcome(revoke(server, session[kind]))).toBe("200 ok");
      expect(await statusWith(server, session.access_token)).toBe(401);
      expect(await outcome(refresh(server, session))).toBe(INVALID_GRANT);
    }
    expect(await outcome(revoke(server, "unknown"))).toBe("200 ok");
  });

  it("8: tokens are for this server only", async () => {
    const secrets = ["s".repeat(32)];
    const server = await hosted({ publicUrl, secrets });
    const resource = "https://other.example/mcp";
    expect(sentBack(await consentPage(server, { resource }))).toMatchObject({ error: "invalid_target" });
    const issued = await codeFor(server);
    expect(await outcome(redeem(server, { ...issued, resource }))).toBe("400 invalid_target");
    const tokens = await (await redeem(server, { ...issued, resource: `${publicUrl}/mcp?toolsets=quotes` })).json();
    expect(await statusWith(server, tokens.access_token)).toBe(200);
    expect(await statusWith(await hosted({ publicUrl: resource, secrets }), tokens.access_token)).toBe(401);
  });

  it("9: a damaged, foreign or expired token is a 401 and never reaches FMP", async () => {
    const server = await hosted();
    const token = (await signIn(server)).access_token;
    server.fmp.requests.length = 0;
    const lastBitChanged = token.slice(0, -1) + String.fromCharCode(token.at(-1).charCodeAt(0) + 1);
    const cut = [token.slice(0, -4), token.slice(0, 32), token.slice(0, 5), token.slice(6), token.slice(6, 36)];
    for (const bad of [lastBitChanged, ...cut, token.replaceAll(".", ""), "eyJhbGciOiJub25lIn0.e30.", "two words"])
      for (const headers of [bearer(bad), withKey(bad)]) expect((await quote(server, headers)).status, bad).toBe(401);
    for (const foreign of ["undefined", "not-a-real-token", "0b9f6c1e-52d4-4a7e-9c33-7e1d2a4f8b60"])
      expect(await statusWith(server, foreign), foreign).toBe(401);
    expect((await quote(server, withKey(token))).status).toBe(401);
    wait(7 * DAY + 2);
    expect(await statusWith(server, token)).toBe(401);
    expect(server.fmp.requests).toEqual([]);
  });

  it("10: the operator's key does not turn authentication off", async () => {
    const server = await hosted({ server: { apiKey: OPERATOR } });
    expect([(await quote(server, {})).status, server.fmp.requests]).toEqual([401, []]);
  });

  it.each(["apikey", "api_key", "fmp_api_key", "fred_key", "access_token", "FMP_ACCESS_TOKEN", "config"])(
    "11: ?%s= is refused with where to put it, and stays out of the log",
    async (name) => {
      const server = await hosted();
      const reply = await post(`${server.url}/mcp?${name}=${BOB}`, withKey(ALICE), {});
      expect([reply.status, await reply.text()]).toEqual([400, expect.stringContaining("x-fmp-api-key header")]);
      await server.close();
      expect(server.lines.join()).not.toContain(BOB);
    },
  );

  it("12: one key's cached replies are not another's", async () => {
    const server = await hosted();
    const ask = (key) => call(server, withKey(key), "getQuote", { symbol: "AAPL" });
    for (const key of [ALICE, ALICE, BOB]) expect(await ask(key)).toContain(`for ${key.slice(0, 3)}`);
    expect(await ask("wrong-key")).toMatch(/^Error: /);
    expect(server.fmp.requests.map((request) => request.key)).toEqual([ALICE, BOB, "wrong-key"]);
  });

  it("13: without a secret of its own the server does not start", async () => {
    const file = join(scratchFolder(), "file");
    writeFileSync(file, "");
    const configFolder = join(file, "config");
    await expect(hosted({ configFolder })).rejects.toThrow("set FMP_SERVER_SECRET");
    // With a secret it starts, but nothing is redeemed that could not be marked as used.
    const server = await hosted({ configFolder, secrets: ["s".repeat(32)] });
    expect(await outcome(redeem(server, await codeFor(server)))).toBe("503 temporarily_unavailable");
  });

  it("14: the issuer never comes from the request, and other sites are refused", async () => {
    const server = await hosted({ publicUrl });
    const metadata = `${server.url}/.well-known/oauth-authorization-server`;
    const proxied = { "x-forwarded-host": "other.example", "x-forwarded-proto": "http" };
    expect(JSON.parse((await getAs("localhost:9", metadata, proxied)).body).issuer).toBe(publicUrl);
    expect((await getAs("other.example", metadata)).status).toBe(403);
    expect((await fetch(metadata, { headers: { origin: "https://other.example" } })).status).toBe(403);
  });

  it("15: client_id and redirect_uri are required and compared", async () => {
    const server = await hosted();
    const issued = await codeFor(server);
    const client_id = await clientIdFor(server);
    for (const changes of [{ client_id: undefined }, { redirect_uri: undefined }])
      expect(await outcome(redeem(server, { ...issued, ...changes }))).toBe("400 invalid_request");
    for (const changes of [{ client_id }, { redirect_uri: `${CALLBACK}2` }])
      expect(await outcome(redeem(server, { ...issued, ...changes }))).toBe(INVALID_GRANT);
    expect(await outcome(refresh(server, { ...(await signIn(server)), client_id }))).toBe(INVALID_GRANT);
  });

  it("16: responses carry iss, the challenge a scope, and the metadata offers client documents", async () => {
    const server = await hosted();
    const challenge = (await quote(server, {})).headers.get("www-authenticate");
    expect(challenge).toContain('scope="fmp"');
    const resource = await (await fetch(/resource_metadata="([^"]+)"/.exec(challenge)[1])).json();
    const [iss] = resource.authorization_servers;
    expect(await (await fetch(`${iss}/.well-known/oauth-authorization-server`)).json()).toMatchObject({
      issuer: server.url,
      client_id_metadata_document_supported: true,
      authorization_response_iss_parameter_supported: true,
    });
    const state = "a b&c=d";
    const answer = async (fields) => sentBack(await submit(server, await consentPage(server, { state }), fields));
    expect(await answer({ fmp_api_key: ALICE })).toEqual({ code: expect.any(String), state, iss });
    expect(await answer({ deny: "yes" })).toEqual({ error: "access_denied", state, iss });
    expect(sentBack(await consentPage(server, { response_type: "token" }))).toMatchObject({ iss, state: "state-1" });
  });

  it("17: the key is checked with FMP, and token responses are not cached", async () => {
    const server = await hosted();
    const refused = await submit(server, await consentPage(server), { fmp_api_key: "wrong-key" });
    const page = await refused.text();
    expect([refused.headers.get("location"), page]).toEqual([null, expect.stringContaining("FMP rejected this key")]);
    expect(page).not.toContain("wrong-key");
    const issued = await codeFor(server);
    for (const reply of [refused, await redeem(server, issued), await redeem(server, issued)])
      expect(reply.headers.get("cache-control")).toBe("no-store");
  });
});

describe("redirects", () => {
  it.each([
    ["http://localhost/callback", "http://localhost:57470/callback", 200],
    ["http://127.0.0.1:33418", "http://127.0.0.1:50000", 200],
    ["http://[::1]:1/callback?a=1", "http://[::1]:2/callback?a=1", 200],
    ["cursor://anysphere.cursor-mcp/oauth/callback", "cursor://anysphere.cursor-mcp/oauth/callback", 200],
    ["http://localhost/callback", "http://localhost:57470/other", 400],
    ["http://localhost/callback", "http://127.0.0.1/callback", 400],
    ["http://localhost/callback", "http://localhost:1@app.example/callback", 400],
  ])("registered as %s and asked for as %s give %i", async (registered, redirect_uri, status) => {
    const server = await hosted();
    const client = await clientIdFor(server, { redirect_uris: [registered] });
    expect((await authorize(server, client, { redirect_uri })).status).toBe(status);
  });

  it("cannot be registered unless they are safe", async () => {
    const server = await hosted();
    const unsafe = [
      "http://app.example/",
      "javascript:alert(1)",
      "data:text/html,x",
      "file:///x",
      `${CALLBACK}#x`,
      "/x",
    ];
    for (const redirect_uris of [...unsafe.map((uri) => [uri]), [], [7], CALLBACK, Array(100).fill(CALLBACK)])
      expect(await outcome(register(server, { redirect_uris }))).toBe("400 invalid_redirect_uri");
  });
});

describe("the consent form", () => {
  it("takes posts from its own page only", async () => {
    const server = await hosted({ publicUrl });
    const statusFrom = async (headers) =>
      (await submit(server, await consentPage(server), { fmp_api_key: ALICE }, headers)).status;
    for (const headers of [{}, { cookie: "fmp_consent=x" }, { origin: CALLBACK }, { "sec-fetch-site": "cross-site" }])
      expect(await statusFrom(headers)).toBe(403);
    expect((await postForm(`${server.url}/oauth/authorize`, { fmp_api_key: ALICE })).status).toBe(400);
    expect(server.fmp.requests).toEqual([]);
    for (const origin of [publicUrl, server.url])
      expect(await statusFrom({ origin, "sec-fetch-site": "same-origin" })).toBe(303);
  });

  it("does not call a key wrong when FMP cannot be asked", async () => {
    const server = await hosted({ server: { fetch: async () => new Response("<html>Maintenance</html>") } });
    const reply = await submit(server, await consentPage(server), { fmp_api_key: ALICE });
    expect([reply.status, await reply.text()]).toEqual([503, expect.stringContaining("could not check the key")]);
  });

  it("works under the name localhost too", async () => {
    const { url, port } = await hosted();
    const { body } = await getAs(`localhost:${port}`, `${url}/.well-known/oauth-protected-resource/mcp`);
    expect(JSON.parse(body).resource).toBe(`http://localhost:${port}/mcp`);
  });
});

describe("tokens", () => {
  it("last a week, then give a 401 that leads to sign-in, and can be refreshed for a year", async () => {
    const server = await hosted();
    const [session, forgotten] = [await signIn(server), await signIn(server)];
    expect(session.expires_in).toBe(7 * DAY);
    wait(7 * DAY - 600);
    expect(await statusWith(server, session.access_token)).toBe(200);
    wait(357 * DAY);
    const expired = await quote(server, bearer(session.access_token));
    expect(expired.headers.get("www-authenticate")).toMatch(/^Bearer error="invalid_token", resource_metadata="http/);
    expect(await statusWith(server, (await (await refresh(server, session)).json()).access_token)).toBe(200);
    wait(2 * DAY);
    expect(await outcome(refresh(server, forgotten))).toBe(INVALID_GRANT);
  });

  it("last as long as the operator says", async () => {
    const server = await hosted({ tokenLifetime: 600 });
    const { access_token } = await signIn(server);
    wait(602);
    expect(await statusWith(server, access_token)).toBe(401);
  });

  it("all stop working when a used refresh token turns up again later", async () => {
    const server = await hosted();
    const session = await signIn(server);
    const renewed = await (await refresh(server, session)).json();
    wait(120);
    expect(await outcome(refresh(server, session))).toBe(INVALID_GRANT);
    expect(await statusWith(server, renewed.access_token)).toBe(401);
  });

  // Users hold tokens for a year. Never regenerate this file: add one for each new format.
  it("of the first format still open", async () => {
    const frozen = JSON.parse(readFileSync(new URL("frozen-tokens-v1.json", import.meta.url), "utf8"));
    const configFolder = scratchFolder();
    writeFileSync(join(configFolder, "server-secret"), `${frozen.secret}\n`);
    mkdirSync(join(configFolder, "used-ids-v1"));
    writeFileSync(join(configFolder, "used-ids-v1", frozen.revoked.file), "");
    travelTo(new Date(frozen.issued));
    const server = await hosted({ publicUrl, configFolder });
    expect(await call(server, bearer(frozen.access_token), "getQuote", { symbol: "AAPL" })).toContain("for Ali");
    expect(await outcome(refresh(server, frozen))).toBe("200 ok");
    expect((await authorize(server, frozen.client_id)).status).toBe(200);
    expect(await statusWith(server, frozen.revoked.access_token)).toBe(401);
  });
});
