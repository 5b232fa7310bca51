import { readText } from "../body.js";
import { LIMITS } from "../limits.js";
import { badRequest } from "../refusal.js";
import type { Site } from "../site.js";
import type { RequestContext } from "../types.js";

/** A query string or a form, read by OAuth's rules: an empty value is absent, and a repeated one is an error. */
export class OAuthParameters {
  readonly #values: URLSearchParams;

  constructor(encoded: string) {
    this.#values = new URLSearchParams(encoded);
  }

  static async ofForm(c: RequestContext): Promise<OAuthParameters> {
    if (!c.req.header("content-type")?.toLowerCase().startsWith("application/x-www-form-urlencoded"))
      throw badRequest("Send the parameters as a form, with Content-Type: application/x-www-form-urlencoded.");
    return new OAuthParameters(await readText(c.env, LIMITS.oauthBodyBytes));
  }

  optional(name: string): string | undefined {
    const [value, ...repeats] = this.#values.getAll(name);
    if (repeats.length > 0) throw badRequest(`${name} is given more than once.`);
    return value || undefined;
  }

  required(name: string): string {
    const value = this.optional(name);
    if (value === undefined) throw badRequest(`${name} is required.`);
    return value;
  }

  /** Tokens are only ever made for this server, so a client that wants one for another is told. */
  checkResource(site: Site): void {
    for (const resource of this.#values.getAll("resource").filter(Boolean)) {
      const url = URL.parse(resource);
      if (!url || !site.issuers.includes(url.origin) || !/^\/((mcp|sse)\/?)?$/.test(url.pathname))
        throw badRequest(`resource must be this server, ${site.url}/mcp.`, "invalid_target");
    }
  }
}
