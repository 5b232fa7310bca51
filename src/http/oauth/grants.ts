import { randomUUID } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { UsedIds } from "../../store/used-ids.js";
import { fingerprint, type Keys, SCOPE } from "../callers.js";
import { HOUR_MS, LIFETIMES, LIMITS, MINUTE_MS } from "../limits.js";
import { badRequest, unavailable } from "../refusal.js";
import type { Services } from "../types.js";
import { createSealer } from "./seal.js";

/** One sign-in. Its code and every token that follows carry it, so there is no user database. */
interface Grant {
  grant: string;
  /** The fingerprint of the client's id. */
  client: string;
  keys: Keys;
}

/** What the client must prove to redeem a code. */
interface Proof {
  redirect: string;
  challenge: string;
}

interface SingleUse extends Grant {
  jti: string;
}

/** A second use this soon is a retry or a race between a client's windows. A later one means a stolen copy. */
const RETRY_GRACE_MS = MINUTE_MS;

export type Grants = ReturnType<typeof createGrants>;

const invalidGrant = (cause: string) => badRequest(`${cause} Sign in again.`, "invalid_grant");

export function createGrants(services: Services, secrets: readonly string[], usedIds: UsedIds) {
  const { options, site, admission, log } = services;
  const sealer = createSealer(secrets, site.url);
  const lifetime = options.tokenLifetime ?? LIFETIMES.access;
  const team = options.teamToken && fingerprint(options.teamToken);
  const opened = new LRUCache<string, Grant & { exp?: number }>({ max: 5000 });

  const orFailClosed = <Value>(lookup: Promise<Value>) =>
    lookup.catch((error: Error) => {
      log.error({ cause: error.message }, "The record of used ids cannot be reached.");
      throw unavailable("The server cannot reach its record of used tokens. Try again shortly.");
    });

  const isWithdrawn = async ({ grant, keys }: Grant) =>
    (keys.team && keys.team !== team) || orFailClosed(usedIds.isRevoked(grant));
  const revoke = ({ grant }: Grant) => orFailClosed(usedIds.revoke(grant));

  async function redeem(ticket: SingleUse, clientId: string, what: string) {
    const { grant, client, keys, jti } = ticket;
    if (client !== fingerprint(clientId)) throw invalidGrant(`The ${what} was issued to another client.`);
    if (await isWithdrawn(ticket)) throw invalidGrant("This sign-in was revoked.");
    // Every redemption leaves an id in the record for a year.
    const holder = `redemptions:${keys.team ?? fingerprint(keys.apiKey ?? "")}`;
    await admission.count(holder, LIMITS.redemptionsPerKeyPerHour, HOUR_MS, "new tokens an hour per key");

    if (!(await orFailClosed(usedIds.claim(jti)))) {
      const usedAt = (await orFailClosed(usedIds.claimedAt(jti))) ?? 0;
      if (Date.now() - usedAt > RETRY_GRACE_MS) await revoke(ticket);
      throw invalidGrant(`The ${what} was already used.`);
    }
    return {
      access_token: await sealer.seal("access", { grant, client, keys }, lifetime),
      token_type: "Bearer",
      expires_in: lifetime,
      refresh_token: await sealer.seal("refresh", { grant, client, keys, jti: randomUUID() }, LIFETIMES.refresh),
      scope: SCOPE,
    };
  }

  return {
    sealer,

    issueCode(keys: Keys, client: string, { redirect, challenge }: Proof): Promise<string> {
      const ticket: SingleUse & Proof = { grant: randomUUID(), jti: randomUUID(), client, keys, redirect, challenge };
      return sealer.seal("code", ticket, LIFETIMES.code);
    },

    async redeemCode(code: string, clientId: string, redirect: string, verifier: string) {
      const ticket = await sealer.open<SingleUse & Proof>("code", code);
      if (!ticket) throw invalidGrant("The code is not valid or has expired.");
      if (ticket.redirect !== redirect) throw invalidGrant("redirect_uri is not the one that the code was sent to.");
      if (ticket.challenge !== fingerprint(verifier)) throw invalidGrant("code_verifier does not match the challenge.");
      return redeem(ticket, clientId, "code");
    },

    async refresh(token: string, clientId: string) {
      const ticket = await sealer.open<SingleUse>("refresh", token);
      if (!ticket) throw invalidGrant("The refresh token is not valid or has expired.");
      return redeem(ticket, clientId, "refresh token");
    },

    /** Either token ends the whole sign-in. */
    async revoke(token: string): Promise<void> {
      const grant = (await sealer.open<Grant>("access", token)) ?? (await sealer.open<Grant>("refresh", token));
      if (grant) await revoke(grant);
    },

    /** The keys in a live access token. */
    async keysOf(token: string): Promise<Keys | undefined> {
      const grant = opened.get(token) ?? (await sealer.open<Grant>("access", token));
      if (!grant || (grant.exp ?? 0) * 1000 <= Date.now()) return undefined;
      opened.set(token, grant);
      return (await isWithdrawn(grant)) ? undefined : grant.keys;
    },
  };
}
