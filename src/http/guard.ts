import { validateHostHeader } from "@modelcontextprotocol/server";
import type { MiddlewareHandler } from "hono";
import { quoted } from "../common/nearest.js";
import { badRequest, Refusal } from "./refusal.js";
import type { Site } from "./site.js";
import type { Env, RequestContext } from "./types.js";

const NAMES_A_CREDENTIAL = /(key|token|secret)$|^(auth|authorization|bearer|config)$/i;

/** Checks Host, Origin and the query string, and answers CORS for the listed origins. */
export function guard(site: Site): MiddlewareHandler<Env> {
  const hostnames = [...site.hostnames];
  let lastGoodHost: string | undefined;
  return async (c, next) => {
    const host = c.req.header("host");
    if (host !== lastGoodHost || !host) {
      if (!validateHostHeader(host, hostnames).ok) {
        const message = `This server does not answer to the host ${quoted(host)}. Use ${site.url}, or have its operator set --public-url or --allowed-hosts.`;
        throw new Refusal(403, "forbidden_host", message);
      }
      lastGoodHost = host;
    }

    const origin = c.req.header("origin");
    if (origin !== undefined && !site.ownOrigins.includes(origin)) {
      if (!site.listedOrigins.includes(origin)) {
        const message = `Requests from pages of ${quoted(origin)} are not allowed. The server's operator can list that origin with --allowed-origins.`;
        throw new Refusal(403, "forbidden_origin", message);
      }
      allowCrossOrigin(c, origin);
      if (c.req.method === "OPTIONS") return c.body(null, 204);
    }

    if (c.req.url.includes("?") && Object.keys(c.req.query()).some((name) => NAMES_A_CREDENTIAL.test(name)))
      throw badRequest(
        "Keys and tokens are refused in the query string, because URLs end up in logs. Put an FMP key in the x-fmp-api-key header, a FRED key in x-fred-api-key, and a token in Authorization: Bearer.",
      );
    return next();
  };
}

/** Set on Node's response, so that refusals and raw event streams carry them too. */
function allowCrossOrigin(c: RequestContext, origin: string): void {
  const { outgoing } = c.env;
  outgoing.setHeader("access-control-allow-origin", origin);
  outgoing.setHeader("access-control-expose-headers", "www-authenticate, retry-after");
  outgoing.setHeader("vary", "origin");
  if (c.req.method !== "OPTIONS") return;
  outgoing.setHeader("access-control-allow-methods", "GET, POST, DELETE");
  outgoing.setHeader("access-control-allow-headers", c.req.header("access-control-request-headers") ?? "");
  outgoing.setHeader("access-control-max-age", "3600");
}
