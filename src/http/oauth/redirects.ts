import { isLoopback } from "../site.js";

/** Editors that take the redirect themselves, and reversed domain names, which RFC 8252 gives to native apps. */
const APP_SCHEME = /^(cursor|vscode|vscode-insiders|vscodium|windsurf|zed|claude|[a-z0-9-]+(\.[a-z0-9-]+){2,}):$/;
const LOOPBACK_PORT = /^(http:\/\/(?:localhost|127(?:\.\d+){3}|\[::1\]))(?::\d+)?(?=[/?]|$)/;

export function isSafeRedirect(address: string): boolean {
  const url = /^[!-~]{1,2000}$/.test(address) && !/[#\\]/.test(address) ? URL.parse(address) : null;
  if (!url || url.username || url.password) return false;
  if (url.protocol === "http:") return isLoopback(url.hostname);
  return url.protocol === "https:" || APP_SCHEME.test(url.protocol);
}

/** Exact, except for the port on loopback, which a desktop client picks anew at each sign-in. */
export function isRegistered(address: string, registered: readonly string[]): boolean {
  const portless = (text: string) => text.replace(LOOPBACK_PORT, "$1");
  return isSafeRedirect(address) && registered.some((candidate) => portless(candidate) === portless(address));
}

/** Where the user is sent, in words that they can judge. */
export function destinationOf(address: string): { place: string; onThisComputer: boolean } {
  const { protocol, host, hostname } = new URL(address);
  if (protocol.startsWith("http")) return { place: host, onThisComputer: isLoopback(hostname) };
  return { place: `${protocol}//${host}`, onThisComputer: true };
}
