import { LRUCache } from "lru-cache";
import { quoted } from "../../common/nearest.js";
import { SCOPE } from "../callers.js";
import { MINUTE_MS } from "../limits.js";
import { badRequest } from "../refusal.js";
import { type DocumentNetwork, fetchClientDocument } from "./client-document.js";
import { isSafeRedirect } from "./redirects.js";
import type { Sealer } from "./seal.js";

export const GRANT_TYPES = ["authorization_code", "refresh_token"];
/** A registration is sealed into its `client_id`, which has to fit in a URL. */
const MOST_REDIRECT_CHARACTERS = 2000;
const LONGEST_NAME = 80;

export interface Client {
  name: string;
  redirects: string[];
  /** The host that vouches for it by serving its metadata document. */
  publisher?: string;
}

export type Clients = ReturnType<typeof createClients>;

function clientFrom(metadata: unknown): Client {
  const { client_name: name, redirect_uris: redirects }: Record<string, unknown> = Object(metadata);
  if (!Array.isArray(redirects) || redirects.length === 0 || !redirects.every((uri) => typeof uri === "string"))
    throw badRequest("The client's metadata must have redirect_uris, a list of URLs.", "invalid_redirect_uri");
  // Invisible characters could reorder the sentence that the name stands in.
  const visible = typeof name === "string" ? name.replace(/[\p{C}\s]+/gu, " ").trim() : "";
  return { name: [...visible].slice(0, LONGEST_NAME).join("") || "An unnamed application", redirects };
}

/** Clients, whether they registered or name a Client ID Metadata Document. All are public: PKCE protects them. */
export function createClients(sealer: Sealer, network?: DocumentNetwork) {
  const documents = new LRUCache<string, Client>({
    max: 500,
    ttl: 5 * MINUTE_MS,
    async fetchMethod(clientId) {
      const document: Record<string, unknown> = Object(await fetchClientDocument(clientId, network));
      if (document.client_id !== clientId)
        throw badRequest("The client's metadata document names another client_id than its URL.", "invalid_client");
      return { ...clientFrom(document), publisher: new URL(clientId).host };
    },
  });

  return {
    async register(metadata: unknown) {
      const client = clientFrom(metadata);
      if (client.redirects.join(" ").length > MOST_REDIRECT_CHARACTERS) {
        const message = `redirect_uris may have ${MOST_REDIRECT_CHARACTERS} characters in all. Register fewer.`;
        throw badRequest(message, "invalid_redirect_uri");
      }
      const unsafe = client.redirects.find((address) => !isSafeRedirect(address));
      if (unsafe !== undefined) {
        const message = `${quoted(unsafe)} cannot be a redirect. Use https, http on loopback or an app's own scheme, with no fragment.`;
        throw badRequest(message, "invalid_redirect_uri");
      }
      return {
        client_id: await sealer.seal("client", client),
        client_id_issued_at: Math.floor(Date.now() / 1000),
        client_name: client.name,
        redirect_uris: client.redirects,
        token_endpoint_auth_method: "none",
        grant_types: GRANT_TYPES,
        response_types: ["code"],
        scope: SCOPE,
      };
    },

    async find(clientId: string): Promise<Client> {
      const client = await (clientId.includes("://")
        ? documents.fetch(clientId)
        : sealer.open<Client>("client", clientId));
      if (client) return client;
      const message = "This client is not registered here. Remove the server from the application and add it again.";
      throw badRequest(message, "invalid_client");
    },
  };
}
