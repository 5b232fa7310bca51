import { validateHostHeader } from "@modelcontextprotocol/server";
import { quoted } from "../common/nearest.js";
import { type Exchange, header } from "./exchange.js";
import { badRequest, Refusal } from "./refusal.js";
import type { Site } from "./site.js";

const NAMES_A_CREDENTIAL = /(key|token|secret)$|^(auth|authorization|bearer|config)$/i;

/** Checks Host, Origin and the query string, and answers CORS for the listed origins. False once it has answered. */
export function guard(site: Site): (exchange: Exchange) => boolean {
  const hostnames = [...site.hostnames];
  let lastGoodHost: string | undefined;
  return (exchange) => {
    const host = header(exchange, "host");
    if (host !== lastGoodHost || !host) {
      if (!validateHostHeader(host, hostnames).ok) {
        const message = `This server does not answer to the host ${quoted(host)}. Use ${site.url}, or have its operator set --public-url or --allowed-hosts.`;
        throw new Refusal(403, "forbidden_host", message);
      }
      lastGoodHost = host;
    }

    const origin = header(exchange, "origin");
    if (origin !== undefined && !site.ownOrigins.includes(origin)) {
      if (!site.listedOrigins.includes(origin)) {
        const message = `Requests from pages of ${quoted(origin)} are not allowed. The server's operator can list that origin with --allowed-origins.`;
        throw new Refusal(403, "forbidden_origin", message);
      }
      allowCrossOrigin(exchange, origin);
      if (exchange.incoming.method === "OPTIONS") {
        exchange.outgoing.writeHead(204).end();
        return false;
      }
    }

    if (exchange.query && [...exchange.query.keys()].some((name) => NAMES_A_CREDENTIAL.test(name)))
      throw badRequest(
        "Keys and tokens are refused in the query string, because URLs end up in logs. Put an FMP key in the x-fmp-api-key header, a FRED key in x-fred-api-key, and a token in Authorization: Bearer.",
      );
    return true;
  };
}

/** Set on Node's response, so that refusals and raw event streams carry them too. */
function allowCrossOrigin(exchange: Exchange, origin: string): void {
  const { outgoing } = exchange;
  outgoing.setHeader("access-control-allow-origin", origin);
  outgoing.setHeader("access-control-expose-headers", "www-authenticate, retry-after");
  outgoing.setHeader("vary", "origin");
  if (exchange.incoming.method !== "OPTIONS") return;
  outgoing.setHeader("access-control-allow-methods", "GET, POST, DELETE");
  outgoing.setHeader("access-control-allow-headers", header(exchange, "access-control-request-headers") ?? "");
  outgoing.setHeader("access-control-max-age", "3600");
}
