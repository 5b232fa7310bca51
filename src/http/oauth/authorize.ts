import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import { getCookie, setCookie } from "hono/cookie";
import { checkKey } from "../../client/check-key.js";
import { FmpError } from "../../common/errors.js";
import { fingerprint, keysFrom } from "../callers.js";
import { LIFETIMES } from "../limits.js";
import { badRequest, Refusal } from "../refusal.js";
import type { Env, RequestContext, Services } from "../types.js";
import type { Clients } from "./clients.js";
import type { Grants } from "./grants.js";
import { consentPage, errorPage, type Problem } from "./page.js";
import { OAuthParameters } from "./parameters.js";
import { isRegistered } from "./redirects.js";

const COOKIE = "fmp_consent";
const LONGEST_STATE = 4000;

/** A checked authorization request. It travels sealed in the form, so any replica can take the answer. */
interface Consent {
  client: string;
  name: string;
  publisher?: string;
  redirect: string;
  challenge: string;
  state?: string;
  /** The fingerprint of the cookie of the browser that was shown the form. */
  browser: string;
}

function challengeOf(query: OAuthParameters): string {
  if (query.required("response_type") !== "code")
    throw badRequest("response_type must be code.", "unsupported_response_type");
  const challenge = query.optional("code_challenge") ?? "";
  if (query.optional("code_challenge_method") === "S256" && /^[\w-]{43}$/.test(challenge)) return challenge;
  throw badRequest("PKCE is required: send code_challenge, with code_challenge_method=S256.");
}

/** `/oauth/authorize`: the consent page and its form. */
export function authorizeRoutes(services: Services, grants: Grants, clients: Clients): Hono<Env> {
  const { site, options, runtime } = services;
  const takesTeamToken = Boolean(options.teamToken);

  function sendBack(c: RequestContext, to: Pick<Consent, "redirect" | "state">, answer: Record<string, string>) {
    const iss = site.originFor(c.req.header("host"));
    const query = new URLSearchParams({ ...answer, ...(to.state && { state: to.state }), iss });
    const status = c.req.method === "POST" ? 303 : 302;
    return c.redirect(`${to.redirect}${to.redirect.includes("?") ? "&" : "?"}${query}`, status);
  }

  /** Browsers say where a post comes from. One that does not must hold the cookie, which other sites' posts lack. */
  function isOwnPost(c: RequestContext, consent: Consent): boolean {
    if ((c.req.header("sec-fetch-site") ?? "same-origin") !== "same-origin") return false;
    const origin = c.req.header("origin");
    return origin ? site.ownOrigins.includes(origin) : fingerprint(getCookie(c, COOKIE) ?? "") === consent.browser;
  }

  async function problemWithKey(apiKey: string): Promise<Problem | undefined> {
    const field = "fmp_api_key";
    try {
      await checkKey(runtime.clientFor({ apiKey }));
      return undefined;
    } catch (error) {
      if (!(error instanceof FmpError)) throw error;
      return error.kind === "invalid_key" || error.kind === "forbidden"
        ? { field, status: 400, message: "FMP rejected this key as invalid. Check it and paste it again." }
        : { field, status: 503, message: "FMP could not check the key just now. Try again in a moment." };
    }
  }

  const app = new Hono<Env>();

  app.get("/", async (c) => {
    const query = new OAuthParameters(new URL(c.req.url).search);
    const clientId = query.required("client_id");
    const redirect = query.required("redirect_uri");
    const state = query.optional("state");
    if (state && state.length > LONGEST_STATE) throw badRequest(`state may have ${LONGEST_STATE} characters at most.`);
    const { name, publisher, redirects } = await clients.find(clientId);
    if (!isRegistered(redirect, redirects))
      throw badRequest("redirect_uri is not one that this application registered, so you are not being sent there.");

    // Only from here on is it safe to report an error to the client.
    try {
      const challenge = challengeOf(query);
      query.checkResource(site);
      const cookie = getCookie(c, COOKIE) || randomUUID();
      const secure = site.url.startsWith("https:");
      setCookie(c, COOKIE, cookie, { path: "/oauth/authorize", httpOnly: true, sameSite: "Lax", secure });
      const [client, browser] = [fingerprint(clientId), fingerprint(cookie)];
      const consent: Consent = { client, name, publisher, redirect, challenge, state, browser };
      const request = await grants.sealer.seal("consent", consent, LIFETIMES.consent);
      return consentPage(c, { ...consent, request, takesTeamToken });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return sendBack(c, { redirect, state }, { error: error.code, error_description: error.message });
    }
  });

  app.post("/", async (c) => {
    const form = await OAuthParameters.ofForm(c);
    const request = form.required("request");
    const consent = await grants.sealer.open<Consent>("consent", request);
    if (!consent) throw badRequest("This page has expired. Start the sign-in again from your application.");
    if (!isOwnPost(c, consent))
      throw new Refusal(403, "access_denied", "This form was not sent from the sign-in page. Start the sign-in again.");
    if (form.optional("deny")) return sendBack(c, consent, { error: "access_denied" });

    const askAgain = (problem: Problem) => consentPage(c, { ...consent, request, takesTeamToken, problem });
    const keys = keysFrom(form.optional("fmp_api_key")?.trim() ?? "", options);
    const fredApiKey = form.optional("fred_api_key")?.trim() || undefined;
    const message = "That is not a valid key. Paste the key alone, without quotes or spaces.";
    if (!keys) return askAgain({ field: "fmp_api_key", status: 400, message });
    if (fredApiKey && !keysFrom(fredApiKey, options)?.apiKey)
      return askAgain({ field: "fred_api_key", status: 400, message });
    const problem = keys.apiKey && (await problemWithKey(keys.apiKey));
    if (problem) return askAgain(problem);
    return sendBack(c, consent, { code: await grants.issueCode({ ...keys, fredApiKey }, consent.client, consent) });
  });

  return app.onError((error, c) => {
    if (!(error instanceof Refusal)) throw error;
    c.env.entry.refused = error.code;
    return errorPage(c, error.status, error.message);
  });
}
