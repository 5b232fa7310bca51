import { describe, expect, it } from "vitest";
import { ALICE, BOB, bearer, call, hosted, OPERATOR, quote, resultOf, withKey } from "./support/hosting.js";
import { outcome, refresh, signIn } from "./support/oauth.js";

const TEAM_TOKEN = "the-whole-team-knows-this";
const operator = { apiKey: OPERATOR, fredApiKey: "operator-fred" };

async function keySent(server, headers, tool = "getQuote", args = { symbol: "AAPL" }) {
  server.fmp.requests.length = 0;
  await call(server, headers, "call_tool", { name: tool, arguments: { ...args, refresh: true } });
  return server.fmp.requests[0]?.key;
}
const fredKeySent = (server, headers) => keySent(server, headers, "getFredSeries", { series_id: "GDP" });

describe("whose key", () => {
  it("is the header's, then the token's, then a bare bearer value", async () => {
    const server = await hosted();
    const { access_token } = await signIn(server);
    expect(await keySent(server, { ...withKey(BOB), ...bearer(access_token) })).toBe(BOB);
    expect(await keySent(server, { ...withKey(""), ...bearer(access_token) })).toBe(ALICE);
    expect(await keySent(server, { authorization: `bearer ${BOB}` })).toBe(BOB);
  });

  it("is found likewise for FRED, and is never the operator's", async () => {
    const server = await hosted({ server: operator });
    const token = bearer((await signIn(server, { fmp_api_key: ALICE, fred_api_key: " alice-fred " })).access_token);
    expect(await fredKeySent(server, token)).toBe("alice-fred");
    expect(await fredKeySent(server, { ...token, "x-fred-api-key": "other-fred" })).toBe("other-fred");
    expect(await fredKeySent(server, withKey(BOB))).toBeUndefined();
  });

  it("is the operator's with --use-my-key, unless the caller has a key or came through a proxy", async () => {
    const server = await hosted({ useMyKey: true, server: operator });
    expect([await keySent(server, {}), await fredKeySent(server, {})]).toEqual([OPERATOR, "operator-fred"]);
    expect(await keySent(server, withKey(BOB))).toBe(BOB);
    for (const headers of [{ "x-forwarded-for": "203.0.113.9" }, bearer("fmpt1.damaged")])
      expect((await quote(server, headers)).status).toBe(401);
  });

  it("is the operator's for holders of the team token, until that is changed", async () => {
    const settings = { publicUrl: "https://mcp.example.com", teamToken: TEAM_TOKEN, server: operator };
    const server = await hosted(settings);
    const session = await signIn(server, { fmp_api_key: TEAM_TOKEN });
    for (const headers of [bearer(TEAM_TOKEN), withKey(TEAM_TOKEN), bearer(session.access_token)])
      expect(await keySent(server, headers)).toBe(OPERATOR);
    expect((await quote(server, {})).status).toBe(401);

    const later = await hosted({ ...settings, teamToken: `${TEAM_TOKEN}-2`, configFolder: server.configFolder });
    expect((await quote(later, bearer(session.access_token))).status).toBe(401);
    expect(await outcome(refresh(later, session))).toBe("400 invalid_grant");
  });

  it("is nobody's in the demo", async () => {
    const server = await hosted({ server: { demo: true } });
    expect(await call(server, {}, "getQuote", { symbol: "ACME" })).toMatch(/^#.*ACME/s);
  });

  it("decides who can reach a result", async () => {
    const server = await hosted();
    const id = await resultOf(server, withKey(ALICE));
    const sql = `select name from ${id}`;
    expect(await call(server, bearer((await signIn(server)).access_token), "query_results", { sql })).toMatch(
      "for Ali",
    );
    expect(await call(server, withKey(BOB), "query_results", { sql })).toMatch(/^Error: /);
    expect(await call(server, withKey(BOB), "export_result", { results: [id], format: "csv" })).toMatch(/^Error: /);
  });
});
