import { hkdfSync, subtle } from "node:crypto";
import { EncryptJWT, jwtDecrypt } from "jose";
import { TOKEN_PREFIX } from "../callers.js";

/** Each purpose has a key of its own, so a code can never pass for a token, or one kind of token for another. */
export type Purpose = "client" | "consent" | "code" | "access" | "refresh";

export interface Sealer {
  /** Without a lifetime, in seconds, it never expires. */
  seal(purpose: Purpose, contents: object, lifetime?: number): Promise<string>;
  /** Nothing comes of text that is damaged, expired, or sealed for another purpose or server. */
  open<Contents>(purpose: Purpose, text: string): Promise<(Contents & { exp?: number }) | undefined>;
}

/** Base64 ignores the spare bits of a last character, so a changed one could otherwise still open. */
const isCanonical = (part: string) => Buffer.from(part, "base64url").toString("base64url") === part;

/** Encrypts with the first secret and opens with any. Tokens outlive releases: this format must never change. */
export function createSealer(secrets: readonly string[], audience: string): Sealer {
  const keys = new Map<Purpose, Promise<CryptoKey[]>>();
  function keysFor(purpose: Purpose): Promise<CryptoKey[]> {
    const derive = (secret: string) => {
      const bytes = hkdfSync("sha256", secret, "fmp-toolbox", `${TOKEN_PREFIX}${purpose}`, 32);
      return subtle.importKey("raw", bytes, "AES-GCM", false, ["encrypt", "decrypt"]);
    };
    const derived = keys.get(purpose) ?? Promise.all(secrets.map(derive));
    keys.set(purpose, derived);
    return derived;
  }

  return {
    async seal(purpose, contents, lifetime) {
      const [key] = await keysFor(purpose);
      if (!key) throw new Error("There is no secret to seal with.");
      const exp = lifetime && Math.ceil(Date.now() / 1000) + lifetime;
      const token = new EncryptJWT({ ...contents, aud: audience, exp });
      return TOKEN_PREFIX + (await token.setProtectedHeader({ alg: "dir", enc: "A256GCM" }).encrypt(key));
    },
    async open<Contents>(purpose: Purpose, text: string) {
      const token = text.slice(TOKEN_PREFIX.length);
      if (!text.startsWith(TOKEN_PREFIX) || !token.split(".").every(isCanonical)) return undefined;
      const rules = { audience, keyManagementAlgorithms: ["dir"], contentEncryptionAlgorithms: ["A256GCM"] };
      for (const key of await keysFor(purpose)) {
        const opened = await jwtDecrypt<Contents>(token, key, rules).catch(() => undefined);
        if (opened) return opened.payload;
      }
      return undefined;
    },
  };
}
