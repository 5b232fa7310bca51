import { Hono } from "hono";
import { auth as basicCredentials } from "hono/utils/basic-auth";
import { readText } from "../body.js";
import { addressOf, SCOPE } from "../callers.js";
import { LIMITS } from "../limits.js";
import { badRequest, Refusal } from "../refusal.js";
import type { Env, RequestContext, Services } from "../types.js";
import { authorizeRoutes } from "./authorize.js";
import { createClients, GRANT_TYPES } from "./clients.js";
import type { Grants } from "./grants.js";
import { OAuthParameters } from "./parameters.js";

/** RFC 9728. */
const resourceMetadata = (origin: string, endpoint = "mcp") => ({
  resource: `${origin}/${endpoint}`,
  resource_name: "fmp-toolbox",
  authorization_servers: [origin],
  scopes_supported: [SCOPE],
  bearer_methods_supported: ["header"],
});

/** RFC 8414. */
const serverMetadata = (origin: string) => ({
  issuer: origin,
  authorization_endpoint: `${origin}/oauth/authorize`,
  token_endpoint: `${origin}/oauth/token`,
  registration_endpoint: `${origin}/oauth/register`,
  revocation_endpoint: `${origin}/oauth/revoke`,
  scopes_supported: [SCOPE],
  response_types_supported: ["code"],
  response_modes_supported: ["query"],
  grant_types_supported: GRANT_TYPES,
  code_challenge_methods_supported: ["S256"],
  token_endpoint_auth_methods_supported: ["none"],
  revocation_endpoint_auth_methods_supported: ["none"],
  authorization_response_iss_parameter_supported: true,
  client_id_metadata_document_supported: true,
});

async function readJson(c: RequestContext): Promise<unknown> {
  const text = await readText(c.env, LIMITS.oauthBodyBytes);
  try {
    return JSON.parse(text);
  } catch {
    throw badRequest("The body must be the client's metadata, as JSON.", "invalid_client_metadata");
  }
}

function issueTokens(c: RequestContext, form: OAuthParameters, grants: Grants) {
  const grantType = form.required("grant_type");
  if (!GRANT_TYPES.includes(grantType))
    throw badRequest(`grant_type must be ${GRANT_TYPES.join(" or ")}.`, "unsupported_grant_type");
  // Some clients name themselves by Basic authentication although they were given no secret.
  const clientId = basicCredentials(c.req.raw)?.username || form.required("client_id");
  if (grantType === "refresh_token") return grants.refresh(form.required("refresh_token"), clientId);
  const verifier = form.required("code_verifier");
  if (!/^[\w.~-]{43,128}$/.test(verifier))
    throw badRequest("code_verifier must be 43 to 128 letters, digits or -._~ characters.", "invalid_grant");
  return grants.redeemCode(form.required("code"), clientId, form.required("redirect_uri"), verifier);
}

/** The authorization server, and the metadata that leads a client to it. */
export function oauthRoutes(services: Services, grants: Grants): Hono<Env> {
  const { site, options, admission } = services;
  const clients = createClients(grants.sealer, options.documentNetwork);
  const originOf = (c: RequestContext) => site.originFor(c.req.header("host"));
  const app = new Hono<Env>({ strict: false });

  app.get("/.well-known/oauth-authorization-server", (c) => c.json(serverMetadata(originOf(c))));
  app.get("/.well-known/oauth-protected-resource", (c) => c.json(resourceMetadata(originOf(c))));
  for (const endpoint of options.sse ? ["mcp", "sse"] : ["mcp"])
    app.get(`/.well-known/oauth-protected-resource/${endpoint}`, (c) =>
      c.json(resourceMetadata(originOf(c), endpoint)),
    );

  app.use("/oauth/*", async (c, next) => {
    c.header("cache-control", "no-store");
    await admission.countRequest(addressOf(c.env, options));
    await next();
  });
  app.route("/oauth/authorize", authorizeRoutes(services, grants, clients));
  app.post("/oauth/register", async (c) => c.json(await clients.register(await readJson(c)), 201));
  app.post("/oauth/token", async (c) => {
    const form = await OAuthParameters.ofForm(c);
    form.checkResource(site);
    return c.json(await issueTokens(c, form, grants));
  });
  app.post("/oauth/revoke", async (c) => {
    await grants.revoke((await OAuthParameters.ofForm(c)).required("token"));
    return c.json({});
  });

  app.all("*", () => {
    throw new Refusal(404, "not_found", "There is nothing here. See /.well-known/oauth-authorization-server.");
  });
  // The application that mounts this one answers failures.
  return app.onError((error) => {
    throw error;
  });
}
