import { hash } from "node:crypto";
import { ALICE } from "./hosting.js";

export const CALLBACK = "https://app.example/callback";
export const VERIFIER = "a-verifier-of-at-least-forty-three-characters";

const encode = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value !== undefined));

export const postForm = (url, fields, headers = {}) =>
  fetch(url, { method: "POST", body: encode(fields), headers, redirect: "manual" });

export const register = ({ url }, metadata = {}) =>
  fetch(`${url}/oauth/register`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ client_name: "Ledger", redirect_uris: [CALLBACK], ...metadata }),
  });

export const clientIdFor = async (server, metadata) => (await (await register(server, metadata)).json()).client_id;

export function authorize({ url }, client_id, changes = {}) {
  const query = encode({
    response_type: "code",
    client_id,
    redirect_uri: CALLBACK,
    code_challenge: hash("sha256", VERIFIER, "base64url"),
    code_challenge_method: "S256",
    state: "state-1",
    ...changes,
  });
  return fetch(`${url}/oauth/authorize?${query}`, { redirect: "manual" });
}

/** Fills in the consent page. By default it sends the page's cookie and nothing else that a browser would. */
export async function submit(
  { url },
  page,
  fields,
  headers = { cookie: page.headers.get("set-cookie").split(";")[0] },
) {
  const request = /name="request" value="([^"]+)"/.exec(await page.text())[1];
  return postForm(`${url}/oauth/authorize`, { request, ...fields }, headers);
}

export const sentBack = (response) => Object.fromEntries(new URL(response.headers.get("location")).searchParams);

export async function codeFor(server, fields = { fmp_api_key: ALICE }) {
  const client_id = await clientIdFor(server);
  return { client_id, code: sentBack(await submit(server, await authorize(server, client_id), fields)).code };
}

export const redeem = ({ url }, fields) =>
  postForm(`${url}/oauth/token`, {
    grant_type: "authorization_code",
    redirect_uri: CALLBACK,
    code_verifier: VERIFIER,
    ...fields,
  });

export const refresh = ({ url }, { client_id, refresh_token }) =>
  postForm(`${url}/oauth/token`, { grant_type: "refresh_token", client_id, refresh_token });

export const revoke = ({ url }, token) => postForm(`${url}/oauth/revoke`, { token });

export async function signIn(server, fields) {
  const issued = await codeFor(server, fields);
  return { ...issued, ...(await (await redeem(server, issued)).json()) };
}

/** Such as "400 invalid_grant". */
export async function outcome(pending) {
  const response = await pending;
  return `${response.status} ${(await response.json()).error ?? "ok"}`;
}
